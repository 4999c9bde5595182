"""The pictures of classic frames, where the gallows is the assignment's and not the slides'."""

from functools import cache

from gallery.draw.pictures import picture_named
from gallery.draw.pictures.picture import Layer, Picture, landscape
from gallery.draw.shapes import Shape, circle, polyline
from gallery.settings import LAST_STAGE

BLACK = "#000000"


@cache
def classic_picture(name: str) -> Picture:
    return _stick_gallows() if name == "gallows" else picture_named(name)


def _line(x1: int, y1: int, x2: int, y2: int) -> Shape:
    markup = f'<line x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}" />'
    return Shape(polyline((x1, y1), (x2, y2)), "", BLACK, 3, markup)


def _ring(x: int, y: int, radius: int) -> Shape:
    markup = f'<circle cx="{x}" cy="{y}" r="{radius}" fill="none" />'
    return Shape(circle(x, y, radius), "", BLACK, 3, markup)


def _stick_gallows() -> Picture:
    segments = [
        _line(5, 90, 95, 90),  # ground
        _line(15, 10, 15, 90),  # post
        _line(10, 10, 60, 10),  # beam
        _line(15, 30, 35, 10),  # brace
        _line(55, 10, 55, 30),  # rope
        _ring(55, 36, 6),  # head
        _line(55, 42, 55, 62),  # body
        _line(55, 42, 45, 52),  # arms
        _line(55, 42, 65, 52),
        _line(55, 62, 40, 77),  # legs
        _line(55, 62, 70, 77),
    ]
    layers = [Layer(stage, LAST_STAGE, [shape]) for stage, shape in enumerate(segments)]
    # The scenery never shows, but its colours are in the palette of every classic PNG and GIF.
    return Picture(landscape("#D6ECFA", "#B5DE9B", 86), layers)
