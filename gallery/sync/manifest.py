"""The record of which files a build wrote, and with which bytes.

After its format line it has a line `DIGEST KEY PATH` for each file. A build adds the line for a
file before it writes that file, and drops outdated lines only at its end. So whenever it stops,
both the old bytes and the new are known to be its own. A key of `-`, which earlier releases gave
to pages and SVGs, matches no output.
"""

import io
import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from gallery.problems import failure
from gallery.sync.folder import MANIFEST, Folder
from gallery.sync.output import digest_of

FORMAT = 1

_HEADER = f"hangman-gallery manifest, format {FORMAT}\n"
_ANY_HEADER = re.compile(r"hangman-gallery manifest, format ([0-9]{1,9})\n")
# No name may start with a dot or hold a drive or backslash, so no path can lead outside.
_NAME = r"[^./\\:\x00-\x1f][^/\\:\x00-\x1f]{0,200}"
_LINE = re.compile(rf"([0-9a-f]{{32}}) ([0-9a-f]{{32}}|-) ({_NAME}(?:/{_NAME}){{0,9}})\n")


class Record(NamedTuple):
    digest: str
    key: str
    path: str


def records(folder: Folder) -> Iterator[Record]:
    """A line that is damaged is passed over: its file then counts as someone else's."""
    held = io.BytesIO(folder.read(MANIFEST) or b"")
    for text in io.TextIOWrapper(held, "utf-8", "replace"):
        if record := _LINE.fullmatch(text):
            yield Record(*record.groups())
        elif (header := _ANY_HEADER.fullmatch(text)) and int(header[1]) > FORMAT:
            raise failure("newer-manifest", folder.place(MANIFEST))


def line(path: str, digest: str, key: str) -> str:
    return f"{digest} {key} {path}\n"


class History:
    """The versions of one file that builds have written: each a digest, and the key it was for."""

    __slots__ = ("_versions",)

    def __init__(self) -> None:
        self._versions = ""  # "DIGEST KEY;" for each. A large build has no memory for tuples.

    def __bool__(self) -> bool:
        return bool(self._versions)

    def add(self, digest: str, key: str) -> None:
        if not self.is_current(digest, key):
            self._versions += f"{digest} {key};"

    def wrote(self, digest: str) -> bool:
        return f"{digest} " in self._versions

    def is_current(self, digest: str, key: str) -> bool:
        """Whether these are the bytes that were made for this key."""
        return f"{digest} {key};" in self._versions

    def lines(self, path: str) -> str:
        return "".join(line(path, *one.split()) for one in self._versions.split(";")[:-1])


_NEVER_WRITTEN = History()


class Manifest:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._histories: dict[str, History] = {}
        self._has_added = False
        for digest, key, path in records(folder):
            self._histories.setdefault(path, History()).add(digest, key)

    def take(self, path: str) -> History:
        """What is on record for a path. Whatever is never taken is stale."""
        return self._histories.pop(path, _NEVER_WRITTEN)

    def remaining(self) -> dict[str, History]:
        return self._histories

    def add(self, lines: list[str]) -> None:
        if lines:
            # The newline ends a line that an interrupted build may have left half written.
            start = "" if self._has_added else "\n" + _HEADER
            self._folder.append(MANIFEST, (start + "".join(lines)).encode())
            self._has_added = True

    def replace(self, lines: Iterable[str]) -> None:
        before = self._folder.look(MANIFEST)
        # Line by line, so that a large manifest is in memory only once.
        file = io.BytesIO()
        file.writelines(text.encode() for text in chain([_HEADER], lines))
        if before is None or before.digest != digest_of(file.getvalue()):
            self._folder.write(MANIFEST, file.getvalue())
