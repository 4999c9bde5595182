"""One word on a worksheet: its number, its hint and picture, and its boxes."""

from typing import NamedTuple

from gallery.draw.board import Board
from gallery.draw.elements import Element
from gallery.draw.shapes import Area
from gallery.draw.text.fonts import typeface
from gallery.draw.worksheet.boxes import POINT, Boxes
from gallery.draw.worksheet.clues import HINT_SIZE, INDENT, badge, hint, picture, text_width
from gallery.draw.worksheet.room import after, below, mirrored
from gallery.language.entries import Entry

_BESIDE_PHOTO, _BELOW_PHOTO, _BELOW_HINT = 12 * POINT, 5 * POINT, 2 * POINT
_HINT_LINES_IN_A_COLUMN = 2


class Exercise(NamedTuple):
    number: int
    entry: Entry
    boxes: Boxes

    def fits(self, column: Area, pitch: int) -> bool:
        """Whether its boxes take one row there, and its hint few lines."""
        board = self._board
        widest = max(text_width(typeface(board.look), one, HINT_SIZE) for one in board.hint.texts)
        needed = max(self.boxes.length(pitch), widest / _HINT_LINES_IN_A_COLUMN)
        return needed <= after(column, INDENT).width

    def within(self, room: Area, pitch: int, photo: Area, *, paired: bool) -> list[Element]:
        """From the top of the room, in reading order, and no taller than the room."""
        board, body = self._board, after(room, INDENT)
        clues = [picture(board.photo, body, photo)] if board.photo else []
        beside = after(body, clues[0].area.width + _BESIDE_PHOTO) if clues else body
        hints = [hint(board, beside, answered=self.boxes.filled_in)] if board.hint.answered else []
        head: list[Element] = [badge(self.number, room, board.theme), *hints, *clues]
        if clues and (paired or self.boxes.length(pitch) > beside.width):
            rest = below(body, max(one.area.bottom for one in head) + _BELOW_PHOTO)
        else:
            rest = below(beside, hints[0].area.bottom + _BELOW_HINT) if hints else beside
        if board.backwards:
            head = [one._replace(area=mirrored(one.area, room)) for one in head]
            rest = mirrored(rest, room)
        return [*head, *self.boxes.within(rest, pitch)]

    @property
    def _board(self) -> Board:
        """Among the answers, an entry with extras stands after its hint."""
        board = self.boxes.board
        texts = [board.hint.answered, board.entry if board.has_extras else ""]
        return board._replace(hint=board.hint._replace(answered="  ·  ".join(filter(None, texts))))
