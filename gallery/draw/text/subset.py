"""Fonts cut down to the characters that a page or a document needs."""

from functools import lru_cache

import uharfbuzz as hb

from gallery.draw.look import InstalledFont
from gallery.draw.text.fonts import FontName, Typeface, load_font
from gallery.language.text import characters


def subsets(face: Typeface, texts: set[str]) -> list[bytes]:
    """Each font that these texts need, in the order in which a browser should try them.

    Never an installed font, since its licence may forbid that.
    """
    needed: dict[FontName | None, set[str]] = {}
    for character in {character for text in texts for character in characters(text)}:
        needed.setdefault(face.font_for(character), set()).update(character)
    free = (font for font in face.fonts if not isinstance(font, InstalledFont))
    return [_subset(font, frozenset(needed[font])) for font in free if font in needed]


@lru_cache(maxsize=16)  # most lists of one language need the same
def _subset(font: FontName, code_points: frozenset[str]) -> bytes:
    wanted = hb.SubsetInput()
    wanted.unicode_set.update(set(map(ord, code_points)))
    wanted.flags = hb.SubsetFlags.NO_HINTING
    return bytes(hb.subset(load_font(font).face, wanted).blob.data)
