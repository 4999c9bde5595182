"""Fonts from disk."""

from pathlib import Path

from gallery.draw.look import FontFile
from gallery.problems import Place, failure


def given_font(path: Path) -> FontFile:
    from gallery.draw.text.fonts import font_file

    try:
        return font_file(str(path), path.read_bytes())
    except OSError as error:
        raise failure("unreadable-font", Place(str(path)), reason=error.strerror) from None
