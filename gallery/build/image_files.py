"""The image files that a build names. Each is prepared once, however often it is used."""

import os
import re
from contextlib import suppress
from functools import partial
from pathlib import Path

from gallery.language.text import clean_prose
from gallery.photo import Logo, Photo
from gallery.problems import BadValueError
from gallery.read.source import Source

LARGEST_IMAGE_FILE = 100_000_000

_ADDRESS = re.compile(r"[a-z][a-z0-9+.-]+:|www\.|//|\\\\", re.IGNORECASE)


def stamp(path: Path) -> object:
    """It changes when the file does."""
    try:
        status = os.stat(path)
    except OSError:  # there is none, or an editor is replacing it
        return None
    return path, status.st_mtime_ns, status.st_size, status.st_mode


class ImageFiles:
    def __init__(self) -> None:
        self.looked_for: dict[Path, object] = {}  # each with its stamp from before it was read
        self._photos: dict[Path, Photo] = {}
        self._names: dict[Path, dict[str, str]] = {}

    def serving(self, source: Source) -> Source:
        """The same, able to find the images that it names."""
        return source._replace(photo_named=partial(self.photo, Path(source.name).parent))

    def photo(self, folder: Path, name: str) -> Photo:
        """Raises `BadValueError`, whose message goes on from the name."""
        if _ADDRESS.match(name):
            raise BadValueError("image-is-an-address")
        path = self._inside(folder, name)
        self.looked_for.setdefault(path, stamp(path))
        if path not in self._photos:
            from gallery.read.photos import prepare_photo  # it loads Pillow

            self._photos[path] = prepare_photo(_read(path))
        return self._photos[path]

    def logo(self, path: Path) -> Logo:
        """Raises `BadValueError`, whose message goes on from the name."""
        from gallery.build.logo import prepare_logo

        data = _read(path)
        if path.suffix.lower() == ".svg":
            from gallery.build.svg_logo import rasterized

            data = rasterized(data)
        return prepare_logo(data)

    def _inside(self, folder: Path, name: str) -> Path:
        """With links followed, so that a published site cannot be made to hold any other file."""
        folder = path = Path(os.path.realpath(folder))
        for step in Path(name.replace("\\", "/")).parts:  # Windows writes backslashes
            path /= step if os.path.lexists(path / step) else self._look_alike(path, step)
        path = Path(os.path.realpath(path))
        if not path.is_relative_to(folder):
            raise BadValueError("image-outside-folder")
        return path

    def _look_alike(self, folder: Path, name: str) -> str:
        """A Mac stores an accent apart from its letter, and has a narrow space in screenshots."""
        if folder not in self._names:
            self._names[folder] = {}
            with suppress(OSError):
                self._names[folder] = {clean_prose(one): one for one in sorted(os.listdir(folder))}
        return self._names[folder].get(clean_prose(name), name)


def _read(path: Path) -> bytes:
    if not os.path.isfile(path):
        raise BadValueError("image-not-there")
    try:
        if path.stat().st_size > LARGEST_IMAGE_FILE:
            raise BadValueError("image-too-large", megabytes=LARGEST_IMAGE_FILE // 10**6)
        return path.read_bytes()
    except OSError as error:
        raise BadValueError("image-unreadable", reason=error.strerror) from None
