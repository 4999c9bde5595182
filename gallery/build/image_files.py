"""The files that transcripts name as `image`. Each is prepared once, however often it is used."""

import os
import re
import unicodedata
from pathlib import Path

from gallery.photo import Photo
from gallery.problems import BadValueError

LARGEST_IMAGE_FILE = 100_000_000

_ADDRESS = re.compile(r"[a-z][a-z0-9+.-]+:|www\.|//|\\\\", re.IGNORECASE)


class ImageFiles:
    def __init__(self) -> None:
        self.looked_for: set[Path] = set()
        self._photos: dict[Path, Photo] = {}

    def photo(self, folder: Path, name: str) -> Photo:
        """Raises `BadValueError`, whose message goes on from the name."""
        if _ADDRESS.match(name):
            raise BadValueError("image-is-an-address")
        path = _inside(folder, name)
        self.looked_for.add(path)
        if path not in self._photos:
            from gallery.read.photos import prepare_photo  # it loads Pillow

            self._photos[path] = prepare_photo(_read(path))
        return self._photos[path]


def _inside(folder: Path, name: str) -> Path:
    """With links followed, so that a published site cannot be made to hold any other file."""
    folder = Path(os.path.realpath(folder))
    # Windows writes backslashes, and a Mac may store an accent apart from its letter.
    spellings = [unicodedata.normalize(form, name.replace("\\", "/")) for form in ("NFC", "NFD")]
    paths = [Path(os.path.realpath(folder / spelling)) for spelling in spellings]
    path = next(filter(os.path.exists, paths), paths[0])
    if not path.is_relative_to(folder):
        raise BadValueError("image-outside-folder")
    return path


def _read(path: Path) -> bytes:
    if not os.path.isfile(path):
        raise BadValueError("image-not-there")
    try:
        if path.stat().st_size > LARGEST_IMAGE_FILE:
            raise BadValueError("image-too-large", megabytes=LARGEST_IMAGE_FILE // 10**6)
        return path.read_bytes()
    except OSError as error:
        raise BadValueError("image-unreadable", reason=error.strerror) from None
