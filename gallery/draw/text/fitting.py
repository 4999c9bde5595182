"""Text made to fit its area, and any element as outlines."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import Literal, NamedTuple

from gallery.draw.elements import Art, Element, Style, Text
from gallery.draw.scene import Clue, Part, Placed, Scene
from gallery.draw.shapes import Area, Point, Shape, rectangle
from gallery.draw.text.breaks import breaks_in
from gallery.draw.text.directions import line_from, reads_backwards, with_whole_asides
from gallery.draw.text.fonts import Shaped, Typeface, glyph_shape
from gallery.draw.text.lines import balanced, wrap
from gallery.draw.text.marks import Run, runs_in
from gallery.language.text import ZERO_WIDTH_SPACE, characters, is_invisible

LEADING = 1.25
CAPITAL_HEIGHT = 0.7
SMALLEST_TYPE = 6
# In ems. The slack allows for kerning.
_BELOW_BASELINE, _UNDERLINE, _SLACK = 0.22, 0.05, 0.1


class Fitted(NamedTuple):
    size: int
    lines: tuple[str, ...]
    backwards: bool

    def alignment(self, style: Style) -> Literal["left", "centre", "right"]:
        if style.align == "start":
            return "right" if self.backwards else "left"
        return style.align


def fitted(face: Typeface, element: Text) -> Fitted:
    area, style = element.area, element.style
    width, height = area.width - 2 * style.padding, area.height - 2 * style.padding
    return _fit(face, element.text, width, height, style.size)


@lru_cache(maxsize=4096)
def _fit(face: Typeface, text: str, width: float, height: float, size: int) -> Fitted:
    backwards = reads_backwards(text)
    pieces = characters(with_whole_asides(text, backwards))
    # A deck keeps a character that no font here has, so leave it room.
    widths = [0.0 if is_invisible(one[0]) else face.width(one) or 1.0 for one in pieces]
    spaces, breaks = [piece in (" ", ZERO_WIDTH_SPACE) for piece in pieces], breaks_in(pieces)
    while size > SMALLEST_TYPE:
        rows = wrap(widths, spaces, width / size, 0, breaks)
        if rows is not None and len(rows) * size * LEADING <= height:
            # So that no word is left alone on the last line.
            rows = balanced(widths, spaces, width / size, width / size, breaks) or rows
            lines = tuple(line_from(pieces, row) for row in rows)
            if _ink_fits(
                [face.shape(line, backwards) for line in lines], width / size, height / size
            ):
                return Fitted(size, lines, backwards)
        size -= 1 + size // 20
    return Fitted(size, (text,), backwards)


def _ink_fits(lines: list[Shaped], width: float, height: float) -> bool:
    """Joined letters are not as wide as apart, and a tail or a stack of accents may stick out."""
    spare = (height - (len(lines) - 1) * LEADING) / 2
    return all(
        line.width <= width
        and max(-line.top - CAPITAL_HEIGHT / 2, line.bottom + CAPITAL_HEIGHT / 2) <= spare
        for line in lines
    )


def scene_of(
    elements: Sequence[Element], face: Typeface, width: int, height: int, paper: Shape
) -> Scene:
    clues = tuple(one for one in elements if isinstance(one, Clue))
    parts = [part for one in elements if not isinstance(one, Clue) for part in outlines(face, one)]
    return Scene(width, height, paper, tuple(parts), clues=clues)


@lru_cache(maxsize=4096)
def outlines(face: Typeface, element: Text | Art) -> tuple[Placed, ...]:
    x, y, width, height = element.area
    if isinstance(element, Art):
        return (Placed(x, y, element.part),)
    if not element.style.fill:
        return tuple(_glyphs(face, element))
    # At the origin, so that equal tiles are one part wherever they stand.
    box = _boxed(face, element._replace(name="", area=Area(0, 0, width, height)))
    return (Placed(x, y, box),)


@lru_cache(maxsize=4096)
def _boxed(face: Typeface, element: Text) -> Part:
    style, width, height = element.style, element.area.width, element.area.height
    edge = style.stroke_width
    outline = rectangle(Area(edge / 2, edge / 2, width - edge, height - edge), style.radius)
    letters = (shape.moved(x, y) for x, y, part in _glyphs(face, element) for shape in part)
    return (Shape(outline, style.fill, style.stroke, edge), *letters)


def line_starts(face: Typeface, element: Text) -> list[Point]:
    """The left end of each line's baseline."""
    area, style = element.area, element.style
    size, lines, backwards = fit = fitted(face, element)
    share = {"left": 0, "centre": 0.5, "right": 1}[fit.alignment(style)]
    middle = area.y + area.height / 2 - (len(lines) - 1) * size * LEADING / 2
    starts = []
    for row, line in enumerate(lines):
        spare = area.width - 2 * style.padding - face.shape(line, backwards).width * size
        left = area.x + style.padding + spare * share
        starts.append((left, middle + size * (row * LEADING + CAPITAL_HEIGHT / 2)))
    return starts


def _glyphs(face: Typeface, element: Text) -> list[Placed]:
    """On whole pixels, so that a raster needs each glyph only once."""
    size, lines, backwards = fitted(face, element)
    placed = []
    style, starts = element.style, line_starts(face, element)
    runs = runs_in(element, lines) if element.marks else [[]] * len(lines)
    for line, own, (left, baseline) in zip(lines, runs, starts, strict=True):
        marked = _marked_stretches(face, own, backwards)
        for font, number, x, y in face.shape(line, backwards).glyphs:
            is_marked = any(start - _SLACK <= x < end - _SLACK for start, end in marked)
            part = (
                glyph_shape(font, number, size, style.mark_colour if is_marked else style.colour),
            )
            placed.append(Placed(round(left + x * size), round(baseline + y * size), part))
        for start, end in marked:
            bar = Area(0, 0, round((end - start) * size), max(2, round(_UNDERLINE * size)))
            top = round(baseline + _BELOW_BASELINE * size)
            placed.append(
                Placed(round(left + start * size), top, (Shape(rectangle(bar), style.mark_colour),))
            )
    return placed


def _marked_stretches(
    face: Typeface, runs: list[Run], backwards: bool
) -> list[tuple[float, float]]:
    """In ems from the line's left end."""
    edges = [
        face.shape(text, backwards).width
        for text in accumulate((text for text, _ in runs), initial="")
    ]
    stretches = [
        pair for pair, (_, is_marked) in zip(pairwise(edges), runs, strict=True) if is_marked
    ]
    return (
        [(edges[-1] - end, edges[-1] - start) for start, end in stretches]
        if backwards
        else stretches
    )
