"""Vector shapes. Everything that is drawn is a path, so each format has one thing to convert."""

import re
from collections.abc import Iterable, Iterator
from itertools import cycle, pairwise
from typing import NamedTuple

Point = tuple[float, float]

# How far a Bézier handle reaches along the tangent to make a quarter of a circle.
_KAPPA = 0.5523
_ONLY_NUMBERS = str.maketrans("MLQCZ", "     ")
_NUMBER = re.compile("[^MLQCZ ]+")


class Area(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def inset(self, margin: float) -> "Area":
        return Area(
            self.x + margin, self.y + margin, self.width - 2 * margin, self.height - 2 * margin
        )

    def scaled(self, scale: float) -> "Area":
        return Area(*(measure * scale for measure in self))

    def overlaps(self, other: "Area") -> bool:
        side_by_side = self.right <= other.x or other.right <= self.x
        return not (side_by_side or self.bottom <= other.y or other.bottom <= self.y)


class Shape(NamedTuple):
    """A path of absolute M, L, Q, C and Z commands. Strokes have round ends and corners."""

    path: str
    fill: str = ""
    stroke: str = ""
    width: float = 0
    markup: str = ""  # its exact line in a classic SVG, where the assignment prescribes one

    def segments(self) -> Iterator[tuple[str, list[Point]]]:
        spaced = self.path
        for command in "MLQCZ":
            spaced = spaced.replace(command, f"|{command} ")
        for segment in spaced.split("|")[1:]:
            command, *words = segment.split()
            numbers = list(map(float, words))
            yield command, list(zip(numbers[::2], numbers[1::2], strict=True))

    def cubic_segments(self) -> Iterator[tuple[str, list[float]]]:
        """With each Q as a C, since PDF and Cairo have cubic curves only."""
        pen: Point = (0, 0)
        for command, points in self.segments():
            if command == "Q":
                (x, y), end = points
                handles = (((a + 2 * x) / 3, (b + 2 * y) / 3) for a, b in (pen, end))
                command, points = "C", [*handles, end]
            yield command, [number for point in points for number in point]
            pen = points[-1] if points else pen

    def moved(self, x: float, y: float, scale: float = 1, *, digits: int = 2) -> "Shape":
        """Scaled about the origin, then shifted."""
        numbers = zip(_numbers(self.path), cycle((x, y)), strict=False)
        moved = [round(shift + number * scale, digits) + 0 for number, shift in numbers]
        path = _NUMBER.sub("%g", self.path) % tuple(moved)
        return Shape(path, self.fill, self.stroke, round(self.width * scale, 2))


def rgb(colour: str) -> list[float]:
    """The shares of red, green and blue in #RRGGBB."""
    return [level / 255 for level in bytes.fromhex(colour[1:])]


def _segment(command: str, points: Iterable[Point]) -> str:
    # Adding zero turns -0.0 into 0.0.
    return command + " ".join(f"{round(n, 2) + 0:g}" for point in points for n in point)


def _numbers(path: str) -> list[float]:
    return list(map(float, path.translate(_ONLY_NUMBERS).split()))


def bounds(shapes: Iterable[Shape]) -> Area:
    """An area that holds all the ink: a curve stays within its control points."""
    xs, ys = [], []
    for shape in shapes:
        reach, numbers = shape.width / 2, _numbers(shape.path)
        xs += [min(numbers[::2]) - reach, max(numbers[::2]) + reach]
        ys += [min(numbers[1::2]) - reach, max(numbers[1::2]) + reach]
    return Area(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def edge_areas(shape: Shape) -> list[Area]:
    """Areas that together hold a shape's stroke and the edge of its fill. Elsewhere it is flat."""
    loops: list[list[list[Point]]] = []
    for command, points in shape.segments():
        if command == "M":
            loops.append([])
        if points:
            loops[-1].append(points)
    pieces = (
        [before[-1], *after] for loop in loops for before, after in pairwise([loop[-1], *loop])
    )
    return [_around(piece, shape.width / 2) for piece in pieces]


def _around(points: list[Point], reach: float) -> Area:
    xs, ys = zip(*points, strict=True)
    left, top = min(xs) - reach, min(ys) - reach
    return Area(left, top, max(xs) + reach - left, max(ys) + reach - top)


def polyline(*points: Point) -> str:
    return _segment("M", points[:1]) + "".join(_segment("L", [point]) for point in points[1:])


def polygon(*points: Point) -> str:
    return polyline(*points) + "Z"


def ellipse(x: float, y: float, rx: float, ry: float) -> str:
    return _rounded(Area(x - rx, y - ry, 2 * rx, 2 * ry), rx, ry)


def circle(x: float, y: float, radius: float) -> str:
    return ellipse(x, y, radius, radius)


def rectangle(area: Area, radius: float = 0) -> str:
    if radius:
        return _rounded(area, radius, radius)
    left, top, right, bottom = area.x, area.y, area.right, area.bottom
    return polygon((left, top), (right, top), (right, bottom), (left, bottom))


def _rounded(area: Area, rx: float, ry: float) -> str:
    left, top, right, bottom = area.x, area.y, area.right, area.bottom
    hx, hy = rx * (1 - _KAPPA), ry * (1 - _KAPPA)
    corners = [
        [(right - rx, top), (right - hx, top), (right, top + hy), (right, top + ry)],
        [(right, bottom - ry), (right, bottom - hy), (right - hx, bottom), (right - rx, bottom)],
        [(left + rx, bottom), (left + hx, bottom), (left, bottom - hy), (left, bottom - ry)],
        [(left, top + ry), (left, top + hy), (left + hx, top), (left + rx, top)],
    ]
    has_sides = area.width > 2 * rx or area.height > 2 * ry
    path = _segment("M", corners[0][:1])
    for number, (start, *curve) in enumerate(corners):
        path += (_segment("L", [start]) if number and has_sides else "") + _segment("C", curve)
    return path + "Z"
