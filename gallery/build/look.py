"""The look that the options ask for, with its files loaded from disk."""

from gallery.build.fonts import given_font
from gallery.build.image_files import ImageFiles
from gallery.build.options import Options
from gallery.draw.look import Look


def load_look(options: Options, images: ImageFiles | None = None) -> Look:
    """Raises `GalleryError`."""
    return options.look._replace(fonts=tuple(map(given_font, options.font)))
