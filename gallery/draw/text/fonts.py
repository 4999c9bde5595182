"""Fonts, and text shaped with them into outlines that look the same on every machine."""

import hashlib
from collections.abc import Iterator
from functools import cache, lru_cache, partialmethod
from itertools import groupby
from typing import Any, NamedTuple

import pymupdf_fonts
import uharfbuzz as hb

from gallery.draw.look import FontFile, InstalledFont, Look
from gallery.draw.shapes import Shape
from gallery.draw.text.directions import Standing, in_display_order, starts_backwards
from gallery.language.text import characters, clean_prose, clean_word, script_of
from gallery.problems import Place, failure

# pymupdf-fonts' names for FiraGO Bold, Cascadia Mono Bold, Noto Sans Bold and Noto's symbols.
_FALLBACKS = ("notosbo", "symbol2", "symbol1", "math")
_PROPORTIONAL = ("figbo", "cascadiab", *_FALLBACKS)
_MONOSPACED = ("cascadiab", "figbo", *_FALLBACKS)

# A font that is supplied goes by its name.
FontName = str | FontFile | InstalledFont
BOLD = 700


class Glyph(NamedTuple):
    font: FontName
    number: int
    x: float  # in ems from the start of the baseline
    y: float


class Shaped(NamedTuple):
    glyphs: tuple[Glyph, ...]
    width: float
    top: float  # of the ink; above the baseline is negative
    bottom: float


def font_file(name: str, data: bytes) -> FontFile:
    if not hb.Face(data).glyph_count:
        raise failure("not-a-font", Place(name))
    return FontFile(hashlib.sha256(data).hexdigest(), data)


@cache
def load_font(font: FontName) -> Any:
    if isinstance(font, InstalledFont):
        return emboldened(hb.Font(hb.Face(hb.Blob.from_file_path(font.path), font.number)))
    data = pymupdf_fonts.myfont(font) if isinstance(font, str) else font.data
    return hb.Font(hb.Face(data))


def emboldened(font: Any) -> Any:
    """A variable font may start at its thinnest. Any other stays as it is."""
    font.set_variations({"wght": BOLD})
    return font


def family_of(font: Any) -> str:
    """As a word processor lists it."""
    return clean_prose(font.face.get_name(hb.OTNameIdPredefined.FONT_FAMILY) or "")


class Typeface(NamedTuple):
    """Fonts in the order in which they are tried for each character."""

    fonts: tuple[FontName, ...]

    def font_for(self, character: str) -> FontName | None:
        return _font_for(self, character)

    def missing(self, text: str) -> list[str]:
        distinct = dict.fromkeys(characters(text))
        return [character for character in distinct if _font_for(self, character) is None]

    def shape(self, text: str, backwards: bool | None = None) -> Shaped:
        """One line of text, left to right. Characters that no font has are left out."""
        return _shape(self, text, starts_backwards(text) if backwards is None else backwards)

    def width(self, character: str) -> float:
        """In ems, standing alone. It is zero if no font has it."""
        return _width(self, character)


def typeface(look: Look, *, monospaced: bool = False) -> Typeface:
    supplied = _MONOSPACED if monospaced else _PROPORTIONAL
    given = (font for font in look.fonts if isinstance(font, FontFile))
    installed = (font for font in look.fonts if isinstance(font, InstalledFont))
    return Typeface((*given, *supplied, *installed))


def _run(font: FontName, text: str, backwards: bool) -> Iterator[tuple[int, Any]]:
    buffer = hb.Buffer()
    buffer.add_str(text)
    buffer.direction = "rtl" if backwards else "ltr"
    buffer.language = "und"  # else the machine's own language would choose letter forms
    buffer.guess_segment_properties()
    # Cascadia would join "??" or "--" into one sign.
    hb.shape(load_font(font), buffer, {"calt": False, "liga": False})
    numbers = (info.codepoint for info in buffer.glyph_infos)
    return zip(numbers, buffer.glyph_positions, strict=True)


@lru_cache(maxsize=16384)
def _font_for(face: Typeface, character: str) -> FontName | None:
    for font in face.fonts:
        numbers = [number for number, _ in _run(font, character, False)]
        # A colour emoji font has the glyph, but no outline for it.
        has_ink = not clean_word(character) or any(_outline(font, one).path for one in numbers)
        if all(numbers) and has_ink:
            return font
    return None


@lru_cache(maxsize=16384)
def _width(face: Typeface, character: str) -> float:
    return face.shape(character).width


@lru_cache(maxsize=512)  # a line takes some kilobytes, and seldom recurs after its own game
def _shape(face: Typeface, text: str, backwards: bool) -> Shaped:
    glyphs, pen, tops, bottoms = [], 0.0, [0.0], [0.0]
    for font, run, is_turned in _runs(face, text, backwards):
        em = load_font(font).face.upem
        for number, at in _run(font, run, is_turned):
            path, top, bottom = _outline(font, number)
            if path:
                glyphs.append(Glyph(font, number, pen + at.x_offset / em, -at.y_offset / em))
                tops.append((top - at.y_offset) / em)
                bottoms.append((bottom - at.y_offset) / em)
            pen += at.x_advance / em
    return Shaped(tuple(glyphs), pen, min(tops), max(bottoms))


def _runs(face: Typeface, text: str, backwards: bool) -> Iterator[tuple[FontName, str, bool]]:
    """From left to right, the stretches that have one font, one direction and one script."""
    pieces = characters(text)
    fonts = {one: font for one in set(pieces) if (font := _font_for(face, one))}
    drawable = [one for one in pieces if one in fonts]
    if text.isascii() and not backwards:  # as most is, and then only the font can change
        for font, alike in groupby(drawable, key=fonts.__getitem__):
            yield font, "".join(alike), False
        return

    def style(one: Standing) -> tuple[FontName, bool, str]:
        character = drawable[one.place]
        script = "LATIN" if character.isascii() else script_of(character)
        return fonts[character], one.backwards, script

    for (font, is_turned, _), run in groupby(in_display_order(drawable, backwards), key=style):
        yield font, "".join([drawable[place] for place, _ in sorted(run)]), is_turned


class _PathPen:
    """Writes down what HarfBuzz draws, with the y axis pointing down."""

    def __init__(self) -> None:
        self.path = ""

    def _add(self, command: str, *points: tuple[float, float]) -> None:
        self.path += command + " ".join(f"{x:g} {-y:g}" for x, y in points)

    # The names are those of the fontTools pen protocol.
    moveTo = partialmethod(_add, "M")  # noqa: N815
    lineTo = partialmethod(_add, "L")  # noqa: N815
    qCurveTo = partialmethod(_add, "Q")  # noqa: N815
    curveTo = partialmethod(_add, "C")  # noqa: N815
    closePath = partialmethod(_add, "Z")  # noqa: N815


class _Outline(NamedTuple):
    path: str
    top: float = 0
    bottom: float = 0


@lru_cache(maxsize=16384)
def _outline(font: FontName, number: int) -> _Outline:
    pen = _PathPen()
    load_font(font).draw_glyph_with_pen(number, pen)
    if not pen.path:
        return _Outline("")
    ink = load_font(font).get_glyph_extents(number)
    return _Outline(pen.path, -ink.y_bearing, -(ink.y_bearing + ink.height))


@lru_cache(maxsize=8192)
def glyph_shape(font: FontName, number: int, size: float, colour: str) -> Shape:
    scale = size / load_font(font).face.upem
    return Shape(_outline(font, number).path, colour).moved(
        0, 0, scale, digits=1 if size > 24 else 2
    )
