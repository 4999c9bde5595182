"""Look, cover, write, check: words on a strip that folds away, and lines to write them on."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from gallery.draw.board import Board
from gallery.draw.elements import Art, Element, Style, Text
from gallery.draw.shapes import Area, Shape, polyline
from gallery.draw.text.fitting import LEADING, fitted
from gallery.draw.text.fonts import typeface
from gallery.draw.worksheet.boxes import POINT
from gallery.draw.worksheet.clues import INDENT, badge, hint, picture, text_width
from gallery.draw.worksheet.exercise import Exercise
from gallery.draw.worksheet.room import after, mirrored, rule

_TRIES = 3
_WORD_SIZE, _TALLEST_WORD = 18 * POINT, 180 * POINT
_NARROWEST_WORD, _WIDEST_WORD = 60 * POINT, 150 * POINT
_GAP, _LINE, _DASH = 10 * POINT, 28 * POINT, 5 * POINT
_HANDWRITING = 24 * POINT  # as wide as print of this size
_MOST_LINES = 3  # of one try


class Strip(NamedTuple):
    """One for the whole sheet, since paper folds along a straight line."""

    width: float
    backwards: bool

    def row(self, exercise: Exercise, room: Area, photo: Area) -> list[Element]:
        """The clues stand by the lines, so they stay in view once the strip is folded away."""
        board, answers = exercise.boxes.board, exercise.boxes.filled_in
        strip, body = room._replace(width=self.width - _GAP), after(room, self.width + _GAP)
        clues: list[Element] = []
        if board.photo:
            clues.append(picture(board.photo, body, photo))
            body = after(body, photo.width + _GAP)
        if board.hint:
            clues.append(hint(board, body, answered=answers))
            body = body._replace(y=clues[-1].area.bottom)
        elif clues:
            body = body._replace(y=max(body.y, clues[0].area.bottom - _LINE))
        elements = [
            badge(exercise.number, strip._replace(y=strip.y + POINT), board.theme),
            _printed(exercise.entry.text, board, after(strip, INDENT)),
            *clues,
            *_tries(exercise, body),
        ]
        return [self._turned(one, room) for one in elements]

    def fold(self, room: Area, colour: str) -> Element:
        starts = range(0, int(room.height) - _DASH, 2 * _DASH)
        dashes = (polyline((0, y), (0, y + _DASH)) for y in starts)
        shapes = tuple(Shape(dash, stroke=colour, width=0.75 * POINT) for dash in dashes)
        area = room._replace(x=room.x + self.width, width=POINT)
        return self._turned(Art("fold", area, shapes), room)

    def _turned(self, element: Element, room: Area) -> Element:
        return element._replace(area=mirrored(element.area, room)) if self.backwards else element


def strip_for(exercises: Sequence[Exercise]) -> Strip:
    """As wide as its entries need, on the side where most of them start."""
    widest = max(_width(one.entry.text, one.boxes.board) for one in exercises)
    width = INDENT + min(max(widest, _NARROWEST_WORD), _WIDEST_WORD) + _GAP
    return Strip(width, 2 * sum(one.boxes.board.backwards for one in exercises) > len(exercises))


def _tries(exercise: Exercise, room: Area) -> list[Element]:
    """Side by side if the answer can be written that small, or else one below the other."""
    board, answer = exercise.boxes.board, exercise.entry.answer
    ems = typeface(board.look).shape(answer).width or len(answer)  # if no font has it
    needed, third = ems * _HANDWRITING, (room.width + _GAP) // _TRIES
    if needed <= third - _GAP:
        lines = 1
        areas = [Area(room.x + at * third, room.y, third - _GAP, _LINE) for at in range(_TRIES)]
    else:
        lines = min(ceil(needed / room.width), _MOST_LINES)
        step = lines * _LINE + (_GAP if lines > 1 else 0)
        areas = [room._replace(y=room.y + at * step, height=lines * _LINE) for at in range(_TRIES)]
    ink = board.theme.ink
    elements: list[Element] = []
    for area in areas:
        ruled = [area._replace(y=area.y + at * _LINE, height=_LINE) for at in range(lines)]
        elements += [rule(one, ink) for one in ruled]
        if exercise.boxes.filled_in:
            elements.append(Text("word", ruled[0], answer, Style(ink, _WORD_SIZE)))
    return elements


def _printed(text: str, board: Board, room: Area) -> Text:
    """In an area that just holds it. A long word shrinks, since a broken one is hard to learn."""
    longest = max(_width(word, board) for word in text.split())
    size = max(min(_WORD_SIZE, int(_WORD_SIZE * room.width / longest)), _WORD_SIZE // 2)
    word = Text("word", room._replace(height=_TALLEST_WORD), text, Style(board.theme.ink, size))
    fit = fitted(typeface(board.look), word)
    width, height = min(room.width, _width(text, board)), ceil(len(fit.lines) * fit.size * LEADING)
    area = room._replace(width=width, height=height + POINT)
    return word._replace(area=area, style=word.style._replace(size=fit.size))


def _width(text: str, board: Board) -> int:
    return text_width(typeface(board.look), text, _WORD_SIZE)
