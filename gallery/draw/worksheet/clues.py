"""What stands with a word on any worksheet: its number, its picture and its hint."""

from math import ceil
from unicodedata import category

from gallery.draw.board import Board
from gallery.draw.elements import Style, Text
from gallery.draw.scene import Clue
from gallery.draw.shapes import Area
from gallery.draw.text.fitting import LEADING, fitted
from gallery.draw.text.fonts import Typeface, typeface
from gallery.draw.theme import Theme
from gallery.draw.worksheet.boxes import POINT
from gallery.language.text import characters
from gallery.photo import Photo
from gallery.rules.hints import Hint

INDENT, HINT_SIZE = 28 * POINT, 13 * POINT
PHOTO_SIZES = [Area(0, 0, 8 * step * POINT, 7 * step * POINT) for step in (12, 10, 8, 7, 6)]
_BADGE, _TALLEST_HINT = 20 * POINT, 120 * POINT


def badge(number: int, room: Area, theme: Theme) -> Text:
    style = Style(theme.card, 11 * POINT, "centre", fill=theme.ink, radius=_BADGE // 2)
    return Text("number", Area(room.x, room.y, _BADGE, _BADGE), str(number), style)


def picture(photo: Photo, room: Area, size: Area) -> Clue:
    """In the top left corner of the room."""
    clue = Clue.within(size, photo)
    return clue._replace(area=clue.area._replace(x=room.x, y=room.y))


def hint(board: Board, room: Area, *, answered: bool) -> Text:
    """In an area that just holds either face, so that both sheets are laid out alike."""
    face, ink, faces = typeface(board.look), board.theme.ink, board.hint
    style = Style(ink, size=HINT_SIZE, mark_colour=ink)
    tall = room._replace(height=_TALLEST_HINT)
    fits = [fitted(face, Text("hint", tall, text, style)) for text in faces.texts]
    size, lines = min(one.size for one in fits), max(len(one.lines) for one in fits)
    width = min(room.width, max(text_width(face, text, size) for text in faces.texts))
    area = Area(room.x, room.y, width, _BADGE + round((lines - 1) * size * LEADING))
    if answered:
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
