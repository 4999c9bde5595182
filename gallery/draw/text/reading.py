"""What outlines say, and where: the lines that can be searched, selected and read aloud."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from gallery.draw.elements import Text
from gallery.draw.text.directions import in_display_order, starts_backwards
from gallery.draw.text.fitting import CAPITAL_HEIGHT, fitted, line_starts
from gallery.draw.text.fonts import Typeface
from gallery.language.text import characters, is_invisible

_EMPTY_TILE = "_"
_SPACE = 0.4  # of a tile's height; tiles within a word stand closer than this
_TILE_TYPE = 0.8  # of a tile's height


class Letter(NamedTuple):
    code_point: str
    width: float


class Line(NamedTuple):
    x: float
    baseline: float
    size: float
    letters: tuple[Letter, ...]  # from left to right, with nothing between them


def lines_of(face: Typeface, texts: Iterable[Text]) -> Iterator[Line]:
    """A row of tiles is one line, so that it reads as a word."""
    for (is_tile, _), row in groupby(texts, key=lambda text: (text.name == "tile", text.area.y)):
        if is_tile:
            yield _tile_line(sorted(row, key=lambda tile: tile.area.x))
        else:
            yield from (line for text in row if text.text for line in _prose_lines(face, text))


def _tile_line(tiles: list[Text]) -> Line:
    first = tiles[0].area
    ends = [*(tile.area.x for tile in tiles[1:]), tiles[-1].area.right]
    letters: list[Letter] = []
    for tile, end in zip(tiles, ends, strict=True):
        text, area = tile.text or _EMPTY_TILE, tile.area
        backwards = starts_backwards(text)
        if end - area.right > _SPACE * area.height:
            letters += [*_spread(text, area.width, backwards), Letter(" ", end - area.right)]
        else:
            letters += _spread(text, end - area.x, backwards)
    size = first.height * _TILE_TYPE
    return Line(first.x, first.y + (first.height + size * CAPITAL_HEIGHT) / 2, size, tuple(letters))


@lru_cache(maxsize=1024)
def _prose_lines(face: Typeface, element: Text) -> tuple[Line, ...]:
    size, texts, backwards = fitted(face, element)
    lines = []
    for text, (x, baseline) in zip(texts, line_starts(face, element), strict=True):
        pieces = characters(text)
        words = (list(word) for _, word in groupby(pieces, key=str.isspace))
        widths = [width * size for word in words for width in _widths(face, word)]
        letters = (
            letter
            for at, is_turned in in_display_order(pieces, backwards)
            if not is_invisible(pieces[at][0])
            for letter in _spread(pieces[at], widths[at], is_turned)
        )
        lines.append(Line(x, baseline, size, tuple(letters)))
    return tuple(lines)


def _widths(face: Typeface, word: list[str]) -> list[float]:
    """Each character's share of a word, in ems. Joined or kerned, it is not as wide as apart."""
    apart = [face.width(piece) for piece in word]
    scale = face.shape("".join(word)).width / (sum(apart) or 1)
    return [width * scale for width in apart]


def _spread(character: str, width: float, backwards: bool) -> list[Letter]:
    """Readers turn right-to-left text around by code points, so marks go left of their letter."""
    code_points = character[::-1] if backwards else character
    return [Letter(one, width / len(character)) for one in code_points]
