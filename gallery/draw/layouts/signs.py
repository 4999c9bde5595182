"""Hearts, ticks, arrows and tape, so that every state differs by more than its colour."""

from functools import lru_cache

from gallery.draw.elements import Art
from gallery.draw.scene import Part
from gallery.draw.shapes import Area, Shape, circle, polygon, rectangle
from gallery.draw.theme import Theme

_SIZE = 100
_HEART = "M50 90C18 66 6 51 6 34C6 10 38 4 50 28C62 4 94 10 94 34C94 51 82 66 50 90Z"
_STRIPE, _BAR = 40, 14


def sign(name: str, theme: Theme, *, x: float, y: float, size: int) -> Art:
    return Art(name, Area(x, y, size, size), _scaled(name, theme, size))


def _scaled(name: str, theme: Theme, size: int) -> Part:
    def disc(colour: str, mark: str) -> list[Shape]:
        return [Shape(circle(50, 50, 48), fill=colour), Shape(mark, stroke=theme.card, width=12)]

    signs = {
        "life": [Shape(_HEART, fill=theme.bad, stroke=theme.bad, width=7)],
        "lost life": [Shape(_HEART, stroke=theme.muted, width=7)],
        "right": disc(theme.good, "M28 52L44 68L73 35"),
        "wrong": disc(theme.bad, "M33 33L67 67M67 33L33 67"),
        "repeat": disc(theme.muted, "M30 39L70 39M30 61L70 61"),
        "onward": [Shape("M12 50L86 50M58 22L86 50L58 78", stroke=theme.muted, width=14)],
        "onward backwards": [Shape("M88 50L14 50M42 22L14 50L42 78", stroke=theme.muted, width=14)],
    }
    return tuple(shape.moved(0, 0, size / _SIZE) for shape in signs[name])


@lru_cache
def margin_bar(area: Area, theme: Theme) -> Art:
    """Down the left edge of an area, in the colour of what has just been revealed."""
    bar = Shape(rectangle(Area(0, 0, _BAR, area.height), _BAR / 2), fill=theme.highlight)
    return Art("bar", area._replace(width=_BAR), (bar,))


def warning_tape(area: Area, theme: Theme) -> Art:
    width, height = area.width, area.height
    slant = height * 0.9  # along an exact diagonal, two rasterizers differ in every pixel
    stripes = "".join(
        polygon((x + slant, 0), (x + slant + _STRIPE, 0), (x + _STRIPE, height), (x, height))
        for x in range(8, int(width - height - _STRIPE) + 1, 2 * _STRIPE)
    )
    band = Shape(rectangle(Area(0, 0, width, height)), fill=theme.bad)
    return Art("tape", area, (band, Shape(stripes, fill=theme.card)))
