"""Fonts from the maker's own site, for the characters that no given or supplied font has."""

import json
import re
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory

from gallery.making.fonts import InstalledFont, Look, best_first, lacking_a_font
from gallery.making.games import Game
from maker.bridge.things import things

_INDEX = "fonts/index.json"
# Joiners and variation selectors, for which a font needs no glyph.
_INVISIBLE = re.compile("[\u200c\u200d\ufe00-\ufe0f\U000e0100-\U000e01ef]")


def with_served_fonts(look: Look, games: Iterable[Game]) -> tuple[Look, bool]:
    """And whether the page could get them all. Raises `LackingError`."""
    if not (lacking := lacking_a_font(look, games)):
        return look, True
    (index,) = things([_INDEX])
    needed = sorted({font for one in lacking if (font := _slice_for(index, *one))})
    fetched = zip(needed, things(font.path for font in needed), strict=True)
    served = [_on_disk(font, data) for font, data in fetched if data]
    lacks_letters = any(character[0].isalpha() for character, _ in lacking)
    has_all = len(served) == len(needed) and (bool(_slices(index, "zh")) or not lacks_letters)
    return look._replace(fonts=tuple(dict.fromkeys((*look.fonts, *served)))), has_all


@lru_cache(maxsize=16384)
def _slice_for(index: bytes, character: str, region: str) -> InstalledFont | None:
    signs = _INVISIBLE.sub("", character)
    having = (font for font, has in _slices(index, region) if all(one in has for one in signs))
    return next(having, None) if signs else None


@lru_cache(maxsize=8)
def _slices(index: bytes, region: str) -> list[tuple[InstalledFont, str]]:
    """Each with its characters, in the order in which drawing tries them. Paths are the site's."""
    try:
        entries = json.loads(index)
    except ValueError:  # offline, or a network's own page came instead
        return []
    slices = {
        InstalledFont((place,), entry["family"], entry["file"], 0, (0, 0)): entry["characters"]
        for place, entry in enumerate(entries)
    }
    return [(font, slices[font]) for font in best_first(slices, region)]


@cache
def _on_disk(font: InstalledFont, data: bytes) -> InstalledFont:
    # HarfBuzz keeps a font by its path, so other bytes must not get the same one.
    path = Path(_folder().name, f"{hash(data):x}-{Path(font.path).name}")
    path.write_bytes(data)
    return font._replace(path=str(path))


@cache
def _folder() -> TemporaryDirectory[str]:
    return TemporaryDirectory(ignore_cleanup_errors=True)  # Windows holds on to an open font
