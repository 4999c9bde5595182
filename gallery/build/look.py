"""The look that the options ask for, with its files loaded from disk."""

from pathlib import Path

from gallery.build.options import Options
from gallery.draw.look import FontFile, Look
from gallery.problems import Place, failure


def load_look(options: Options) -> Look:
    """Raises `GalleryError`."""
    return options.look._replace(fonts=(_font(options.font),) if options.font else ())


def _font(path: Path) -> FontFile:
    from gallery.draw.text.fonts import font_file

    try:
        return font_file(str(path), path.read_bytes())
    except OSError as error:
        raise failure("unreadable-font", Place(str(path)), reason=error.strerror) from None
