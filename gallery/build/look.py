"""The look that the options ask for, with its files loaded from disk."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from gallery.build.fonts import given_font
from gallery.build.options import Options
from gallery.disk.image_files import ImageFiles
from gallery.draw.look import Look
from gallery.problems import PROGRAM, BadValueError, failure

Loaded = TypeVar("Loaded")


def load_look(options: Options, images: ImageFiles | None = None) -> Look:
    """Raises `GalleryError`."""
    images = images or ImageFiles()
    logo = _loaded(images.logo, options.logo) if options.logo else None
    pictures = tuple(
        one._replace(photos=_loaded(images.stages, Path(one.path))) for one in options.own_pictures
    )
    return options.look._replace(
        pictures=pictures, logo=logo, fonts=tuple(map(given_font, options.font))
    )


def _loaded(load: Callable[[Path], Loaded], path: Path) -> Loaded:
    try:
        if not os.path.exists(path):
            raise BadValueError("image-not-in-working-folder")
        return load(path)
    except BadValueError as error:
        raise failure("unusable-image", PROGRAM, name=str(path), cause=error.at(PROGRAM)) from None
