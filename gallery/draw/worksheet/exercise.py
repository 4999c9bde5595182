"""One word on a worksheet: its number, its hint and picture, and its boxes."""

from math import ceil
from typing import NamedTuple
from unicodedata import category

from gallery.draw.board import Board
from gallery.draw.elements import Element, Style, Text
from gallery.draw.scene import Clue
from gallery.draw.shapes import Area
from gallery.draw.text.fitting import LEADING, fitted
from gallery.draw.text.fonts import Typeface, typeface
from gallery.draw.worksheet.boxes import POINT, Boxes
from gallery.language.text import characters
from gallery.rules.hints import Hint

_BADGE, _INDENT = 20 * POINT, 28 * POINT
_GAP, _BELOW_HINT = 8 * POINT, 2 * POINT
_PHOTO_WIDTH, _PHOTO_HEIGHT = 96 * POINT, 84 * POINT
_HINT_SIZE, _TALLEST_HINT = 13 * POINT, 120 * POINT
_HINT_LINES_IN_A_COLUMN = 2


class Exercise(NamedTuple):
    number: int
    boxes: Boxes

    def fits(self, column: Area, pitch: int) -> bool:
        """Whether its boxes take one row there, and its hint few lines. A picture never does."""
        board, body = self.boxes.board, _after(column, _INDENT)
        hint = max(text_width(typeface(board.look), one, _HINT_SIZE) for one in self._faces.texts)
        needed = max(self.boxes.length(pitch), hint / _HINT_LINES_IN_A_COLUMN)
        return not board.photo and needed <= body.width

    def within(self, room: Area, pitch: int) -> list[Element]:
        """From the top of the room, in reading order, and no taller than the room."""
        board, theme = self.boxes.board, self.boxes.board.theme
        style = Style(theme.card, 11 * POINT, "centre", fill=theme.ink, radius=_BADGE // 2)
        badge = Text("number", Area(room.x, room.y, _BADGE, _BADGE), str(self.number), style)
        body = _after(room, _INDENT)
        clues = []
        if board.photo:
            clue = Clue.within(body._replace(width=_PHOTO_WIDTH, height=_PHOTO_HEIGHT), board.photo)
            clues.append(clue._replace(area=clue.area._replace(x=body.x, y=body.y)))
        beside = _after(body, clues[0].area.width + 2 * _GAP) if clues else body
        hints = [self._hint(beside)] if self._faces.answered else []
        head: list[Element] = [badge, *hints, *clues]
        if clues and self.boxes.length(pitch) > beside.width:
            below = _below(body, max(one.area.bottom for one in head) + _GAP)
        else:
            below = _below(beside, hints[0].area.bottom + _BELOW_HINT) if hints else beside
        if board.backwards:
            head = [one._replace(area=_mirrored(one.area, room)) for one in head]
            below = _mirrored(below, room)
        return [*head, *self.boxes.within(below, pitch)]

    @property
    def _faces(self) -> Hint:
        """Among the answers, an entry with extras stands after its hint."""
        board = self.boxes.board
        texts = [board.hint.answered, board.entry if board.has_extras else ""]
        return board.hint._replace(answered="  ·  ".join(filter(None, texts)))

    def _hint(self, room: Area) -> Text:
        """In an area that just holds either face, so that both sheets are laid out alike."""
        board, faces = self.boxes.board, self._faces
        face, ink = typeface(board.look), board.theme.ink
        style = Style(ink, size=_HINT_SIZE, mark_colour=ink)
        tall = room._replace(height=_TALLEST_HINT)
        fits = [fitted(face, Text("hint", tall, text, style)) for text in faces.texts]
        size, lines = min(one.size for one in fits), max(len(one.lines) for one in fits)
        width = min(room.width, max(text_width(face, text, size) for text in faces.texts))
        area = Area(room.x, room.y, width, _BADGE + round((lines - 1) * size * LEADING))
        if self.boxes.filled_in:
            return Text("hint", area, faces.answered, style._replace(size=size), faces.marks)
        return Text("hint", area, faces.asked, style._replace(size=size))


def with_legible_hint(board: Board) -> Board:
    """A hint is no clue unless the fonts have most of it, spaces and punctuation aside."""
    face = typeface(board.look)
    signs = [one for one in characters(board.hint.asked) if category(one[0])[0] not in "PZ"]
    drawn = sum(face.font_for(one) is not None for one in signs)
    return board if 2 * drawn > len(signs) else board._replace(hint=Hint())


def text_width(face: Typeface, text: str, size: int) -> int:
    """Lines are broken by the widths of their letters apart, which joined letters undercut."""
    apart = sum(face.width(piece) or 1 for piece in characters(text))
    return ceil(max(apart, face.shape(text).width) * size) + 1


def _after(area: Area, indent: float) -> Area:
    return area._replace(x=area.x + indent, width=area.width - indent)


def _below(area: Area, y: float) -> Area:
    return area._replace(y=y, height=area.bottom - y)


def _mirrored(area: Area, room: Area) -> Area:
    return area._replace(x=room.x + room.right - area.right)
