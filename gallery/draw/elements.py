"""What a slide is made of, and when each piece shows.

A slide is composed once for all frames of a game. A frame is a handful of *facts*, such as the
number of errors, and `showing` picks the elements that go with those.
"""

from collections.abc import Collection, Iterable, Mapping
from typing import Literal, NamedTuple

from gallery.draw.scene import Clue, Part
from gallery.draw.shapes import Area

Facts = Mapping[str, int | str]


class Style(NamedTuple):
    colour: str
    size: int  # the largest that the type may be
    align: Literal["start", "left", "centre"] = "start"  # Hebrew and Arabic start at the right
    fill: str = ""  # of a box behind the text
    stroke: str = ""  # of that box's edge
    stroke_width: int = 0
    radius: int = 0  # of that box's corners
    padding: int = 0
    mark_colour: str = ""


class Text(NamedTuple):
    """Text that shrinks and wraps to fit its area. A deck keeps it editable."""

    name: str
    area: Area
    text: str
    style: Style
    marks: tuple[tuple[int, int], ...] = ()  # the start and end of what is underlined


class Art(NamedTuple):
    name: str
    area: Area
    part: Part  # its origin is the area's top left corner


Element = Text | Art | Clue


class Slot(NamedTuple):
    """Text that only a frame knows, such as the newest guess or a tile's letter."""

    name: str
    area: Area
    fact: str
    style: Style
    separator: str = " "  # between the words of the fact


class When(NamedTuple):
    """Pieces that show while a fact has one of these values."""

    fact: str
    values: Collection[int | str]
    pieces: tuple["Piece", ...]


Piece = Element | Slot | When


def when(fact: str, values: Collection[int | str], *pieces: Piece) -> When:
    return When(fact, values, pieces)


def showing(pieces: Iterable[Piece], facts: Facts) -> list[Element]:
    elements: list[Element] = []
    for piece in pieces:
        if isinstance(piece, When):
            if facts[piece.fact] in piece.values:
                elements += showing(piece.pieces, facts)
        elif isinstance(piece, Slot):
            text = str(facts[piece.fact]).replace(" ", piece.separator)
            elements.append(Text(piece.name, piece.area, text, piece.style))
        else:
            elements.append(piece)
    return elements
