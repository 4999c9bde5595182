"""A frame as pure geometry: what SVG, PNG, GIF and PDF are all made from."""

from collections.abc import Sequence
from typing import NamedTuple

from gallery.draw.shapes import Area, Shape
from gallery.photo import Photo

# Shapes that always come together, around an origin of their own: a glyph, a tile, a stage.
Part = tuple[Shape, ...]


class Placed(NamedTuple):
    x: float
    y: float
    part: Part


class Clue(NamedTuple):
    """An image, and the area that it fills: a picture clue, or else what its name says."""

    name: str
    area: Area
    photo: Photo
    cover: Part = ()  # on top of it, from its top left corner; the first shape holds the others

    @classmethod
    def within(cls, room: Area, photo: Photo) -> "Clue":
        scale = min(room.width / photo.width, room.height / photo.height)
        width, height = max(1, round(photo.width * scale)), max(1, round(photo.height * scale))
        x, y = room.x + (room.width - width) // 2, room.y + (room.height - height) // 2
        return cls("clue", Area(x, y, width, height), photo)


class Scene(NamedTuple):
    width: int
    height: int
    paper: Shape
    parts: Sequence[Placed]
    # Where the parts are flat and never stand on each other: all the colours that such a scene may
    # use, besides those of its images. That allows the fast path to pixels. Others have none.
    flat_colours: frozenset[str] = frozenset()
    clues: Sequence[Clue] = ()  # on top of the parts
