"""A word on a worksheet as rows of boxes, with given text between them and a scramble above."""

from collections.abc import Sequence
from typing import NamedTuple

from gallery.draw.board import Board
from gallery.draw.elements import Element, Style, Text
from gallery.draw.layouts.signs import sign
from gallery.draw.shapes import Area
from gallery.draw.text.fonts import typeface
from gallery.draw.text.lines import balanced
from gallery.language.text import characters
from gallery.rules.tasks import Task

# Glyphs stand on whole units, so a unit is a small part of a point.
POINT = 4
# A pitch is the distance from one box to the next. These give boxes of 12 and 10 mm wide.
PITCH, TIGHT_PITCH = 37 * POINT, 31 * POINT
# In pitches.
_GAP, _BOX_HEIGHT, _BETWEEN_ROWS, _SPACE, _ARROW = 0.08, 1.05, 0.2, 0.55, 0.6
_LETTER_TYPE, _GIVEN_TYPE, _FURTHER_LETTER = 0.58, 0.5, 0.3
_TOKEN, _TOKEN_TYPE = 0.56, 0.36


class Boxes(NamedTuple):
    board: Board
    task: Task
    answer: Sequence[str]
    filled_in: bool = False

    def length(self, pitch: int) -> float:
        """In a single row."""
        return (sum(self._widths) - _GAP) * pitch

    def within(self, room: Area, pitch: int) -> list[Element]:
        pitch, rows = self._rows(room, pitch)
        elements: list[Element] = []
        for number, row in enumerate(rows):
            y = round(room.y + number * pitch * self._row_height)
            elements += self._row(row, room._replace(y=y), pitch)
        return elements

    @property
    def _above(self) -> float:
        return _TOKEN + _GAP if self.task.scramble else 0

    @property
    def _row_height(self) -> float:
        return self._above + _BOX_HEIGHT + _BETWEEN_ROWS

    @property
    def _widths(self) -> list[float]:
        return [self._width(place) for place in range(len(self.answer))]

    def _width(self, place: int) -> float:
        tiles, text = self.board.tiles, self.answer[place]
        if not tiles[place].fixed:
            return 1 + _FURTHER_LETTER * (len(characters(text)) - 1)
        if not self.board.is_text(place):
            return _SPACE
        ends_text = not self.board.is_text(place + 1)
        # As in fitting, a character that no font has takes an em.
        ems = typeface(self.board.look).shape(text).width or 1
        return ems * _GIVEN_TYPE + 2 * _GAP * ends_text

    def _rows(self, room: Area, widest: int) -> tuple[int, list[range]]:
        """Boxes shrink a little to keep a word whole, and further only to stay on one page."""
        widths, spaces = self._widths, [text == " " for text in self.answer]
        for pitch in range(widest, TIGHT_PITCH - 1, -POINT):
            rows = balanced(widths, spaces, room.width / pitch + _GAP, sum(widths))
            if rows and len(rows) * pitch * self._row_height <= room.height:
                return pitch, rows
        pitch = widest
        while True:
            across = room.width / pitch - _ARROW
            rows = balanced(widths, spaces, across, across)
            if rows and len(rows) * pitch * self._row_height <= room.height:
                return pitch, rows
            pitch -= POINT

    def _row(self, row: range, room: Area, pitch: int) -> list[Element]:
        tiles, backwards, widths = self.board.tiles, self.board.backwards, self._widths
        height, gap = round(pitch * _BOX_HEIGHT), round(pitch * _GAP)
        y = room.y + round(pitch * self._above)
        length = pitch * sum(widths[place] for place in row)
        left = x = room.right - length + gap if backwards else room.x
        tokens: list[Element] = []
        boxes: list[Element] = []
        for piece in self.board.runs(row):
            place, width = piece[0], pitch * sum(widths[place] for place in piece)
            area = Area(round(x), y, round(width) - gap, height)
            x += width
            if self.board.is_text(place):
                style = Style(self.board.theme.ink, int(pitch * _GIVEN_TYPE), "centre")
                boxes.append(Text("tile", area, "".join(self.answer[at] for at in piece), style))
            elif not tiles[place].fixed:
                boxes.append(self._box(place, area, pitch))
                if self.task.scramble and self.task.scramble[place]:
                    tokens.append(self._token(place, area._replace(y=room.y), pitch))
        if row.stop < len(tiles) and tiles[row.stop].fixed != " ":
            size = round(pitch * _ARROW) - gap
            at = round(left - gap - size if backwards else x)
            name = "onward backwards" if backwards else "onward"
            boxes.append(sign(name, self.board.theme, x=at, y=y + (height - size) // 2, size=size))
        return [*tokens, *boxes]

    def _box(self, place: int, area: Area, pitch: int) -> Text:
        """A box to write in has the heavier edge, which also picks out the answers."""
        shown = self.task.shown[place]
        edge = POINT // 2 if shown else POINT + 1
        style = self._outlined(round(pitch * _LETTER_TYPE), edge, radius=4 * POINT)
        text = self.answer[place] if self.filled_in else shown
        return Text("tile", area, text, style._replace(padding=2 * POINT))

    def _token(self, place: int, box: Area, pitch: int) -> Text:
        """Round, like a counter that is still to be moved."""
        text, height = self.task.scramble[place], round(pitch * _TOKEN)
        ems = typeface(self.board.look).shape(text).width
        width = min(max(height, round((ems + 0.8) * pitch * _TOKEN_TYPE)), box.width)
        area = Area(box.x + (box.width - width) // 2, box.y, width, height)
        style = self._outlined(round(pitch * _TOKEN_TYPE), POINT // 2, radius=height // 2 - 1)
        return Text("tile", area, text, style._replace(padding=POINT))

    def _outlined(self, size: int, edge: int, radius: int) -> Style:
        theme = self.board.theme
        return Style(theme.ink, size, "centre", theme.card, theme.ink, edge, radius)
