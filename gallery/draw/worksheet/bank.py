"""The words that a page of a worksheet asks for, out of order, in a frame."""

from collections.abc import Sequence
from math import ceil

from gallery.draw.elements import Element, Style, Text
from gallery.draw.shapes import Area
from gallery.draw.text.fonts import typeface
from gallery.draw.text.lines import balanced
from gallery.draw.worksheet.boxes import POINT
from gallery.draw.worksheet.clues import text_width
from gallery.draw.worksheet.exercise import Exercise
from gallery.rules.tasks import bank_order

_SIZE, _LINE, _PADDING, _BETWEEN = 14 * POINT, 22 * POINT, 9 * POINT, 26 * POINT
_MOST_LINES = 3  # of one phrase
TALLEST_FOR_ONE_WORD = _MOST_LINES * _LINE + 2 * _PADDING


def bank(exercises: Sequence[Exercise], room: Area) -> list[Element]:
    """From the top of the room, as tall as its words need."""
    board = exercises[0].boxes.board
    face, theme, inside = typeface(board.look), board.theme, room.inset(_PADDING)
    words = bank_order(["".join(one.boxes.answer) for one in exercises])
    lengths = [text_width(face, word, _SIZE) for word in words]
    # Each takes half of the space on either side with it.
    widths = [min(length + _BETWEEN, inside.width) for length in lengths]
    texts, y = [], inside.y
    for row in _rows(widths, inside.width):
        lines = min(ceil(max(lengths[at] for at in row) / inside.width), _MOST_LINES)
        x = inside.x + (inside.width - sum(widths[at] for at in row)) // 2
        for at in reversed(row) if board.backwards else row:
            area = Area(x, y, widths[at], lines * _LINE)
            texts.append(Text("word", area, words[at], Style(theme.ink, _SIZE, "centre")))
            x = area.right
        y += lines * _LINE
    edge = Style(theme.ink, _SIZE, "centre", theme.card, theme.ink, POINT, radius=10 * POINT)
    return [Text("bank", room._replace(height=y + _PADDING - room.y), "", edge), *texts]


def _rows(widths: Sequence[float], room: float) -> list[range]:
    """As one long word, which may break after any of them."""
    return balanced(widths, [False] * len(widths), room, 0) or []
