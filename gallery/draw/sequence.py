"""Frames side by side in one scene, wrapped into rows, each above its caption."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import zip_longest
from math import ceil, log
from typing import NamedTuple

from gallery.draw.board import Board
from gallery.draw.elements import Style, Text
from gallery.draw.frames import frame_scene, frame_size, frame_texts
from gallery.draw.scene import Clue, Part, Placed, Scene
from gallery.draw.shapes import Area, Shape, rectangle
from gallery.draw.storyboard import Storyboard
from gallery.draw.text.fitting import outlines
from gallery.draw.text.fonts import typeface

# Text stands on whole units, so a frame that is less high than this is enlarged.
_LEAST_HEIGHT = 600
_BEST_RATIO = 16 / 9
# As shares of a frame's height.
_GAP, _CAPTION_HEIGHT, _CAPTION_SIZE, _EDGE = 0.07, 0.19, 0.11, 0.008


class _Cell(NamedTuple):
    """Where a frame stands."""

    area: Area
    zoom: int

    def place(self, area: Area) -> Area:
        x, y, width, height = area.scaled(self.zoom)
        return Area(self.area.x + x, self.area.y + y, width, height)


def sequence_scene(story: Storyboard) -> Scene:
    board, cells = story.board, _cells(story)
    face, parts = typeface(board.look), []
    clues: list[Clue] = []
    for cell, frame, caption in zip_longest(cells, story.frames, story.captions):
        scene = frame_scene(board, frame)
        # Without an edge, pale paper would melt into the page.
        edge = round(scene.height * _EDGE, 2)
        outline = Shape(scene.paper.path, "", board.theme.muted, edge)
        for x, y, part in (Placed(0, 0, (scene.paper,)), *scene.parts, Placed(0, 0, (outline,))):
            x, y, *_ = cell.place(Area(x, y, 0, 0))
            parts.append(Placed(round(x, 2), round(y, 2), _enlarged(part, cell.zoom)))
        parts += outlines(face, _caption(board, cell, caption)) if caption else []
        clues += [
            clue._replace(area=cell.place(clue.area), cover=_enlarged(clue.cover, cell.zoom))
            for clue in scene.clues
        ]
    margin = cells[0].area.x
    width = round(max(cell.area.right for cell in cells) + margin)
    last = _caption(board, cells[-1], "") if story.captions else cells[-1]
    height = round(last.area.bottom + margin)
    paper = Shape(rectangle(Area(0, 0, width, height)), board.theme.card)
    return Scene(width, height, paper, parts, clues=clues)


def sequence_texts(story: Storyboard) -> Iterator[Text]:
    """What the scene says, in the order in which it is read."""
    for cell, frame, caption in zip_longest(_cells(story), story.frames, story.captions):
        for text in frame_texts(story.board, frame):
            style = text.style._replace(size=text.style.size * cell.zoom)
            yield text._replace(area=cell.place(text.area), style=style)
        if caption:
            yield _caption(story.board, cell, caption)


def _cells(story: Storyboard) -> list[_Cell]:
    width, height = frame_size(story.board.settings)
    zoom = ceil(_LEAST_HEIGHT / height)
    width, height = width * zoom, height * zoom
    gap = round(height * _GAP)
    below = round(height * _CAPTION_HEIGHT) if story.captions else 0
    across, down = width + gap, height + below + gap
    columns = story.per_row or _columns(len(story.frames), across / down)
    places = (divmod(number, columns) for number in range(len(story.frames)))
    return [
        _Cell(Area(gap + column * across, gap + row * down, width, height), zoom)
        for row, column in places
    ]


def _columns(count: int, cell_ratio: float) -> int:
    """As many as give about a slide's shape, with a last row that is not too empty."""

    def untidiness(columns: int) -> float:
        rows = ceil(count / columns)
        empty = 1 - count / (columns * rows)
        return abs(log(cell_ratio * columns / rows / _BEST_RATIO)) + 2 * empty

    return min(range(1, count + 1), key=untidiness)


def _caption(board: Board, cell: _Cell, text: str) -> Text:
    frame = cell.area
    area = frame._replace(y=frame.bottom, height=round(frame.height * _CAPTION_HEIGHT))
    style = Style(board.theme.ink, round(frame.height * _CAPTION_SIZE), "centre")
    return Text("caption", area, text, style)


@lru_cache(maxsize=1024)
def _enlarged(part: Part, zoom: int) -> Part:
    return part if zoom == 1 else tuple(shape.moved(0, 0, zoom) for shape in part)
