"""Fonts from disk: those that are given, and those that are installed."""

import os
import sys
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any
from unicodedata import category

from gallery.draw.look import FontFile, InstalledFont, Look
from gallery.draw.text.installed import best_first, characters_of, region_of
from gallery.problems import Place, Report, failure
from gallery.rules.game import Game

FOLDERS_VARIABLE = "GALLERY_FONT_FOLDERS"

_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
_FOLDERS = {
    "win32": ["$WINDIR/Fonts", "$LOCALAPPDATA/Microsoft/Windows/Fonts"],
    "darwin": ["/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts"],
    "linux": ["/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts"],
}
_SERIFS = ("Serif", "Mincho", "Ming", "Song", "Sun", "Batang", "Myeongjo", "Myungjo", "Kai")
# The system's hidden fonts, and the one that draws a labelled box for any character.
_UNFIT = (".", "LastResort", "Last Resort")


def given_font(path: Path) -> FontFile:
    from gallery.draw.text.fonts import font_file

    try:
        return font_file(str(path), path.read_bytes())
    except OSError as error:
        raise failure("unreadable-font", Place(str(path)), reason=error.strerror) from None


class InstalledFonts:
    """The computer's fonts during one build. They are listed when the first one is asked for."""

    def __init__(self) -> None:
        self._ranked: dict[str, list[InstalledFont]] = {}

    def add_to(self, look: Look, game: Game, report: Report, prose: bool) -> Look:
        """With a font for each character of the game that no given or supplied one has."""
        from gallery.draw.text.coverage import named
        from gallery.draw.text.fonts import typeface

        given = tuple(font for font in look.fonts if isinstance(font, FontFile))
        face = typeface(look._replace(fonts=given))
        for character in characters_of(game if prose else game._replace(title="", hint="")):
            font = None if face.font_for(character) else self.find(character, region_of(game))
            if font and font not in look.fonts:
                look, missing = look._replace(fonts=(*look.fonts, font)), named([character])
                report.note("installed-font-used", game.place, missing=missing, family=font.family)
        return look

    def find(self, character: str, region: str) -> InstalledFont | None:
        from gallery.draw.text.fonts import Typeface

        if category(character[0]) == "Co":  # private use: each font has something else there
            return None
        if region not in self._ranked:
            self._ranked[region] = best_first(self._fonts, region)
        for font in self._ranked[region]:
            is_listed = self._fonts[font].get_nominal_glyph(ord(character[0]))
            if is_listed and Typeface((font,)).font_for(character):
                return font
        return None

    @cached_property
    def _fonts(self) -> dict[InstalledFont, Any]:
        return dict(found for path in _font_files() for found in _fonts_in(path))


def _font_files() -> Iterator[Path]:
    chosen = os.environ.get(FOLDERS_VARIABLE)
    folders = chosen.split(os.pathsep) if chosen else _FOLDERS.get(sys.platform, _FOLDERS["linux"])
    for folder in folders:
        for parent, _, names in os.walk(os.path.expanduser(os.path.expandvars(folder))):
            yield from (Path(parent, name) for name in names if name.lower().endswith(_SUFFIXES))


def _fonts_in(path: Path) -> Iterator[tuple[InstalledFont, Any]]:
    """A file that cannot be read holds none."""
    import uharfbuzz as hb

    from gallery.draw.text.fonts import BOLD, emboldened, family_of

    try:
        status, blob = path.stat(), hb.Blob.from_file_path(path)
    except (OSError, hb.HarfBuzzError):
        return
    for index in range(hb.Face(blob).count):
        font = emboldened(hb.Font(hb.Face(blob, index)))
        family, style = family_of(font), font.get_style_value
        if family and not family.startswith(_UNFIT):
            drawbacks = (
                bool(style(hb.StyleTag.ITALIC) or style(hb.StyleTag.SLANT_ANGLE)),
                any(word in family for word in _SERIFS),
                abs(style(hb.StyleTag.WEIGHT) - BOLD),
                abs(style(hb.StyleTag.WIDTH) - 100),
                "Mono" in family,
                "Sans" not in family,
            )
            stamp = (status.st_size, status.st_mtime_ns)
            yield InstalledFont(drawbacks, family, str(path), index, stamp), font
