"""What decides a file's bytes besides its input. When that changes, the file is made anew."""

import hashlib
import os
import sys
from functools import cache
from importlib.metadata import version
from pathlib import Path

_PACKAGE = Path(__file__).parent.parent
_BEHIND_ANY_FILE = (
    *("uharfbuzz", "pymupdf-fonts", "python-bidi", "budoux", "regex"),
    *("jinja2", "pillow", "pyyaml", "segno"),
)


def versions(*libraries: str) -> str:
    """Of Python, this package, the libraries that any file may need, and these."""
    named = (*_BEHIND_ANY_FILE, *libraries)
    return " ".join([sys.version, _source_digest(), *map(_installed, named)])


# Both are cached, because a preview goes on running the code that it started with.
@cache
def _installed(library: str) -> str:
    return f"{library}={version(library)}"


@cache
def _source_digest() -> str:
    """Stands in for this package's version, which an edit or an install from git does not bump."""
    digest = hashlib.sha256()
    for folder, subfolders, names in os.walk(_PACKAGE):
        subfolders[:] = sorted(set(subfolders) - {"__pycache__"})
        for name in sorted(names):
            with open(os.path.join(folder, name), "rb", buffering=0) as file:
                digest.update(file.readall())
    return digest.hexdigest()
