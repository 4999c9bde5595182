"""Adding a round to a YAML file."""

import os
import sys
from contextlib import suppress
from io import FileIO
from pathlib import Path

from gallery.export.transcript import document
from gallery.problems import Place, Report, failure
from gallery.read.decoding import decode, encoding_of
from gallery.rules.game import Game

_PAST_ANY_TEXT = 2**31 - 2


def check_appendable(path: Path) -> None:
    """To be asked before a round starts, so that no round is played and then lost."""
    from gallery.read.yaml.nodes import documents

    place = Place(str(path))
    if path.suffix.lower() not in (".yaml", ".yml"):
        raise failure("record-not-yaml", place)
    try:
        held = path.read_bytes() if path.exists() else b""
    except OSError as error:
        raise failure("record-unreadable", place, reason=error.strerror) from None
    if not os.access(path if path.exists() else path.parent, os.W_OK):
        raise failure("record-unwritable", place)
    documents(decode(held, place, None, Report()), place)


def append(game: Game, path: Path) -> None:
    """Add a whole document in the file's own encoding, or leave the file as it was."""
    try:
        with path.open("a+b", buffering=0) as file:
            _lock(file)
            file.seek(0)
            held = file.readall()
            encoding = _to_go_on_in(held)
            kept = _without_ctrl_z(held, encoding)
            gap = "" if not kept or kept.endswith("\n".encode(encoding)) else "\n"
            # All text is in double quotes, where YAML reads these escapes.
            added = (gap + document(game)).encode(encoding, "backslashreplace")
            _replace_ending(file, len(kept), held[len(kept) :], added)
    except OSError as error:
        raise failure(
            "round-not-recorded", Place(str(path)), reason=error.strerror, round=document(game)
        ) from None


def _lock(file: FileIO) -> None:
    """Until it is closed, so that undoing a write cannot cut off another game's round.

    filelock would need a second file, in the user's folder.
    """
    with suppress(OSError):  # some network drives have no locks
        if sys.platform == "win32":
            import msvcrt

            file.seek(_PAST_ANY_TEXT)  # Windows lets nobody read a locked byte
            msvcrt.locking(file.fileno(), msvcrt.LK_LOCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX)


def _without_ctrl_z(data: bytes, encoding: str) -> bytes:
    """Old programs end a file with it, and YAML allows it nowhere else."""
    mark = "\x1a".encode(encoding)
    while data.endswith(mark):
        data = data.removesuffix(mark)
    return data


def _replace_ending(file: FileIO, start: int, old: bytes, new: bytes) -> None:
    try:
        if old:
            file.truncate(start)
        while new:
            new = new[file.write(new) :]
        os.fsync(file.fileno())  # a network drive may only now say that it is full
    except BaseException:
        file.truncate(start)
        file.write(old)
        raise


def _to_go_on_in(held: bytes) -> str:
    """In the file's byte order and with no second mark. Every older encoding holds ASCII."""
    found = encoding_of(held)
    if found in ("utf-16", "utf-32"):
        return f"{found}-le" if held.startswith(b"\xff") else f"{found}-be"
    return found if found.startswith("utf") else "ascii"
