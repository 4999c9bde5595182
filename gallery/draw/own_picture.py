"""A picture of one's own after so many errors."""

from collections.abc import Iterator
from itertools import pairwise
from math import hypot, sqrt

from gallery.draw.scene import Clue, Part
from gallery.draw.shapes import Area, Shape, rectangle
from gallery.draw.theme import Theme
from gallery.photo import OwnPicture

_JOINT, _ROUNDING = 0.025, 0.09  # of a piece's shorter side


def own_picture(picture: OwnPicture, errors: int, lives: int, room: Area, theme: Theme) -> Clue:
    """The last image, or the last piece, comes only with the last life."""
    photos = picture.photos
    image = Clue.within(room, photos[errors * (len(photos) - 1) // lives])._replace(name="picture")
    if len(photos) > 1 or not errors:
        return image
    return image._replace(cover=_cover(image.area.width, image.area.height, errors, lives, theme))


def _cover(width: float, height: float, errors: int, lives: int, theme: Theme) -> Part:
    """From the edges inwards, since a face is mostly in the middle."""

    def remoteness(piece: Area) -> float:
        x, y = (piece.x + piece.right) / width - 1, (piece.y + piece.bottom) / height - 1
        return round(hypot(x, y), 1)

    joints = tiles = ""
    for piece in sorted(_pieces(width, height, lives), key=remoteness, reverse=True)[:errors]:
        side = min(piece.width, piece.height)
        joints += rectangle(piece)
        tiles += rectangle(piece.inset(side * _JOINT), side * _ROUNDING)
    return Shape(joints, theme.card), Shape(tiles, theme.accent)


def _pieces(width: float, height: float, count: int) -> Iterator[Area]:
    """In rows, all about as large and about square."""
    rows = min(count, max(1, round(sqrt(count * height / width))))
    for before, after in pairwise(round(count * row / rows) for row in range(rows + 1)):
        top, bottom = (round(height * done / count) for done in (before, after))
        edges = (round(width * n / (after - before)) for n in range(after - before + 1))
        for left, right in pairwise(edges):
            yield Area(left, top, right - left, bottom - top)
