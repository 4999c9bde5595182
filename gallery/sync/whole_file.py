"""Writing one file of the user's, so that a failure leaves the old one as it was."""

import os
import shutil
from pathlib import Path


def write_whole(path: Path, data: bytes) -> None:
    target = Path(os.path.realpath(path))
    if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
        target.write_bytes(data)  # a pipe takes it as it comes, and a protected file refuses it
        return
    partial = target.with_name(f".gallery-{os.getpid()}.partial")
    try:
        partial.write_bytes(data)
        if target.exists():
            shutil.copymode(target, partial)
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)
