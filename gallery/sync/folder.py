"""The output folder. All reading, writing and removing goes through here, and follows no link."""

import os
import posixpath
import stat
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from itertools import count
from pathlib import Path
from typing import NamedTuple

from gallery.problems import Place, failure
from gallery.sync.output import digest_of_file

STATE = ".gallery"
MANIFEST = f"{STATE}/manifest"
_LOCK = f"{STATE}/lock"
_PARTIAL = f"{STATE}/partial"
_WINDOWS_JUNCTION = 0xA0000003


class Found(NamedTuple):
    digest: str
    size: int


# A file's stamp, which any change to it changes, and the digest and size that it had then.
Sighting = tuple[tuple[int, ...], str, int]
Sightings = dict[str, Sighting]


class InTheWayError(Exception):
    """A link, a folder where a file belongs, or a file where a folder belongs."""

    def __init__(self, path: str) -> None:
        self.path = path


def was_built(folder: Path) -> bool:
    return os.path.isfile(folder / MANIFEST)


class Folder:
    def __init__(self, root: Path, sightings: Callable[[], Sightings] = dict) -> None:
        """Each of the `sightings` saves one look at a file, if its stamp still holds."""
        self.root = root
        self._prefix = os.path.join(root, "")
        self._real_folders = {""}
        self._sightings = cache(sightings)  # it may have to wait, so it is called late

    def place(self, path: str) -> Place:
        return Place(str(self.root / path))

    @contextmanager
    def claimed(self, on_wait: Callable[[], None]) -> Iterator[None]:
        """One build at a time. The system releases the lock if the build is killed."""
        from filelock import FileLock, Timeout

        if os.path.lexists(self.root) and not self.root.is_dir():
            raise failure("not-a-folder", self.place(""))
        for path in (MANIFEST, _LOCK):
            self._file_status(path)
        lock = FileLock(self.root / _LOCK)
        for attempt in count():
            (self.root / STATE).mkdir(parents=True, exist_ok=True)
            with suppress(Timeout, FileNotFoundError):  # the holder may take its folder along
                lock.acquire(blocking=False)
                break
            if attempt == 0:
                on_wait()
            time.sleep(0.1)
        try:
            self._discard_partial()
            yield
        finally:
            self._discard_partial()
            # A first build that was refused leaves nothing behind.
            with suppress(OSError):
                if not was_built(self.root):
                    (self.root / _LOCK).unlink()
            lock.release()
            with suppress(OSError):
                (self.root / STATE).rmdir()

    def read(self, path: str) -> bytes | None:
        if not self._file_status(path):
            return None
        with open(self._prefix + path, "rb", buffering=0) as file:
            return file.readall()

    def look(self, path: str) -> Found | None:
        """By content, because sizes and times do not survive a copy, a sync or a checkout."""
        sighting = self.sight(path)
        return sighting and Found(*sighting[1:])

    def sight(self, path: str) -> Sighting | None:
        if not (status := self._file_status(path)):
            return None
        stamp = (status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns)
        if (earlier := self._sightings().pop(path, None)) and earlier[0] == stamp:
            return earlier
        with open(self._prefix + path, "rb", buffering=0) as file:
            return stamp, digest_of_file(file), file.tell()

    def write(self, path: str, data: bytes) -> None:
        """The file appears whole, or not at all."""
        parent = posixpath.dirname(path)
        if not self._has_folder(parent):
            os.makedirs(self._prefix + parent, exist_ok=True)
        with open(self._prefix + _PARTIAL, "xb") as file:
            file.write(data)
        # On Windows a reader, such as a virus scanner or the preview, blocks this for a moment.
        for pause in (0.05, 0.2, 1, None):
            try:
                os.replace(self._prefix + _PARTIAL, self._prefix + path)
                return
            except PermissionError:
                if pause is None:
                    self._discard_partial()
                    raise
                time.sleep(pause)

    def append(self, path: str, data: bytes) -> None:
        with open(self._prefix + path, "ab") as file:
            file.write(data)

    def remove(self, path: str) -> None:
        os.unlink(self._prefix + path)

    def prune(self, folder: str) -> None:
        """Remove a folder if it is empty, and so on upwards."""
        with suppress(OSError, InTheWayError):
            while folder:
                if self._has_folder(folder):
                    os.rmdir(self._prefix + folder)
                    self._real_folders.remove(folder)
                folder = posixpath.dirname(folder)

    def _discard_partial(self) -> None:
        (self.root / _PARTIAL).unlink(missing_ok=True)

    def _file_status(self, path: str) -> os.stat_result | None:
        in_folder = self._has_folder(path.rpartition("/")[0])
        return self._status(path, stat.S_ISREG) if in_folder else None

    def _has_folder(self, path: str) -> bool:
        if path in self._real_folders:
            return True
        if self._has_folder(posixpath.dirname(path)) and self._status(path, stat.S_ISDIR):
            self._real_folders.add(path)
        return path in self._real_folders

    def _status(self, path: str, is_right_kind: Callable[[int], bool]) -> os.stat_result | None:
        try:
            status = os.lstat(self._prefix + path)
        except FileNotFoundError:
            return None
        is_junction = getattr(status, "st_reparse_tag", 0) == _WINDOWS_JUNCTION
        if is_junction or not is_right_kind(status.st_mode):
            raise InTheWayError(path)
        return status
