"""The image files that a build names. Each is prepared once, however often it is used."""

import os
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from gallery.disk.look_alikes import LookAlikes
from gallery.photo import Cutout, Logo, Photo
from gallery.problems import PROGRAM, BadValueError
from gallery.read.source import Source
from gallery.settings import LAST_STAGE
from gallery.sync.output import digest_of

LARGEST_IMAGE_FILE = 100_000_000
FEWEST_STAGES, MOST_STAGES = 2, LAST_STAGE + 1

# With those that are refused, so that a stage is never skipped in silence.
_IMAGE_NAME = re.compile(r"(?i)[^.].*\.(jpe?g|png|webp|gif|hei[cf]|avif|svg|bmp|tiff?)")
_ADDRESS = re.compile(r"[a-z][a-z0-9+.-]+:|www\.|//|\\\\", re.IGNORECASE)


def stamp(path: Path) -> object:
    """It changes when the file does."""
    try:
        status = os.stat(path)
    except OSError:  # there is none, or an editor is replacing it
        return None
    return path, status.st_mtime_ns, status.st_size, status.st_mode


class ImageFiles:
    def __init__(self, earlier: Callable[[str], bytes | None] = lambda origin: None) -> None:
        """`earlier` may have the clue that was prepared from the file with a digest."""
        self._earlier = earlier
        self.looked_for: dict[Path, object] = {}  # each with its stamp from before it was read
        self._photos: dict[Path | Cutout, Photo] = {}
        self._stages: dict[tuple[Path, ...], tuple[Photo, ...]] = {}
        self._look_alikes = LookAlikes()

    def serving(self, source: Source) -> Source:
        """The same, able to find the images that it names."""
        folder = Path(source.name).parent
        return source._replace(
            photo_of=partial(self.photo, folder), stages_named=partial(self.stages_in, folder)
        )

    def photo(self, folder: Path, given: str | Cutout) -> Photo:
        """One that is named or pasted. A `BadValueError`'s message goes on from the name."""
        key = given if isinstance(given, Cutout) else self._watched(self._inside(folder, given))
        if key not in self._photos:
            from gallery.images.photos import prepare_photo, prepared_photo  # they load Pillow

            cutout = key if isinstance(key, Cutout) else Cutout(_read(key))
            ready = self._earlier(origin := digest_of(cutout.data + repr(cutout.kept).encode()))
            photo = prepared_photo(ready) if ready else prepare_photo(cutout)
            self._photos[key] = photo._replace(origin=origin)
        return self._photos[key]

    def stages_in(self, folder: Path, name: str) -> tuple[Photo, ...]:
        """A picture that a transcript names. Raises `BadValueError`, as `photo` does."""
        return self.stages(self._inside(folder, name), partial(_real_within, folder))

    def stages(self, path: Path, follow: Callable[[Path], Path] = Path) -> tuple[Photo, ...]:
        """One image, or a folder's. `follow` may refuse a file in that folder."""
        from gallery.images.photos import prepare_stages, stage_image

        is_folder = os.path.isdir(self._watched(path))
        files = tuple(map(follow, _numbered(path))) if is_folder else (path,)
        if files not in self._stages:
            images = []
            for file in files:
                try:
                    images.append(stage_image(_read(self._watched(file))))
                except BadValueError as error:
                    if not is_folder:
                        raise
                    cause = error.at(PROGRAM)
                    raise BadValueError("stage-unusable", name=file.name, cause=cause) from None
            self._stages[files] = prepare_stages(images)
        return self._stages[files]

    def logo(self, path: Path) -> Logo:
        """Raises `BadValueError`, whose message goes on from the name."""
        from gallery.images.logo import prepare_logo

        data = _read(path)
        if path.suffix.lower() == ".svg":
            from gallery.images.svg_logo import rasterized

            data = rasterized(data)
        return prepare_logo(data)

    def _watched(self, path: Path) -> Path:
        self.looked_for.setdefault(path, stamp(path))
        return path

    def _inside(self, folder: Path, name: str) -> Path:
        if _ADDRESS.match(name):
            raise BadValueError("image-is-an-address")
        steps = name.replace("\\", "/")  # Windows writes backslashes
        return _real_within(folder, self._look_alikes.path(Path(os.path.realpath(folder)), steps))


def _real_within(folder: Path, path: Path) -> Path:
    """With links followed, so that a published site cannot be made to hold any other file."""
    real = Path(os.path.realpath(path))
    if not real.is_relative_to(os.path.realpath(folder)):
        raise BadValueError("image-outside-folder")
    return real


def _numbered(folder: Path) -> list[Path]:
    """A folder's images, by the numbers in their names."""
    try:
        names = sorted(filter(_IMAGE_NAME.fullmatch, os.listdir(folder)))
    except OSError as error:
        raise BadValueError("image-unreadable", reason=error.strerror) from None
    if not FEWEST_STAGES <= len(names) <= MOST_STAGES:
        raise BadValueError("stage-count", count=len(names), low=FEWEST_STAGES, high=MOST_STAGES)
    files: dict[tuple[int, ...], Path] = {}
    for name in names:
        numbers = tuple(map(int, re.findall("[0-9]+", name)))
        if not numbers or numbers in files:
            raise BadValueError("stage-not-numbered", name=name)
        files[numbers] = folder / name
    return [files[numbers] for numbers in sorted(files)]


def _read(path: Path) -> bytes:
    if os.path.isdir(path):
        raise BadValueError("image-is-a-folder")
    if not os.path.isfile(path):
        raise BadValueError("image-not-there")
    try:
        if path.stat().st_size > LARGEST_IMAGE_FILE:
            raise BadValueError("image-too-large", megabytes=LARGEST_IMAGE_FILE // 10**6)
        return path.read_bytes()
    except OSError as error:
        raise BadValueError("image-unreadable", reason=error.strerror) from None
