"""A flower that sheds one of its ten petals at each error, and dozes off as its seedlings bloom."""

from math import cos, sin, tau

from gallery.draw.pictures.picture import (
    OUTLINE,
    WHITE,
    Layer,
    Picture,
    cloud,
    landscape,
    outlined,
    stroked,
)
from gallery.draw.shapes import Area, Point, Shape, circle, ellipse, polygon, rectangle
from gallery.settings import LAST_STAGE

ROSE, PINK, YELLOW, ORANGE = "#EE5A8C", "#FFB8CF", "#FFD23F", "#F58A2E"
PLUM = "#B02E62"
LEAF, VEIN, CLAY, RIM = "#4FB062", "#2C7A43", "#D9703F", "#EE9A66"
SKY, BUSH, GRASS = "#CBE7FA", "#9CD0A4", "#BFE39A"
MIDDLE = 50
HEAD = (MIDDLE, 33)

# Where each petal lands and which way it points, in turns, in the order in which they fall.
FALLEN: list[tuple[Point, float]] = [
    ((63, 92.5), 0.25),
    ((79, 92.5), 0.24),
    ((64, 86.5), 0.23),
    ((79, 86.5), 0.22),
    ((70, 81.5), 0.22),
    ((37, 92.5), -0.25),
    ((21, 92.5), -0.24),
    ((36, 86.5), -0.23),
    ((21, 86.5), -0.22),
    ((30, 81.5), -0.22),
]

SMILE = "M-4.6 3Q0 8.4 4.6 3"
DOUBT = "M-3.2 5.2L3.2 4.6"
WORRY = "M-3.4 6.2Q0 3 3.4 6.2"
ASLEEP = "M-6.4 -2Q-4.2 0.6 -2 -2M2 -2Q4.2 0.6 6.4 -2M-2.6 4.2Q0 6.6 2.6 4.2"


def _turned(shape: Shape, turns: float) -> Shape:
    """Clockwise about the origin."""
    c, s = cos(tau * turns), sin(tau * turns)
    path = "".join(
        command + " ".join(f"{x * c - y * s:.2f} {x * s + y * c:.2f}" for x, y in points)
        for command, points in shape.segments()
    )
    return shape._replace(path=path)


def _petal() -> list[Shape]:
    """It points up from the origin."""
    return [
        Shape("M-2.6 0C-9 -11 -6 -20 0 -20.5C6 -20 9 -11 2.6 0Q0 1 -2.6 0Z", ROSE, PLUM, 0.9),
        Shape("M0 -1C-3.6 -8 -2.4 -13 0 -13.5C2.4 -13 3.6 -8 0 -1Z", PINK),
    ]


def _growing_petal(turns: float) -> list[Shape]:
    return [_turned(shape.moved(0, -10), turns).moved(*HEAD) for shape in _petal()]


def _fallen_petal(place: Point, turns: float) -> list[Shape]:
    return [_turned(shape, turns).moved(*place, 0.72) for shape in _petal()]


def _head() -> list[Shape]:
    shapes = [
        outlined(circle(0, 0, 12), YELLOW),
        Shape(circle(-7.4, 2.8, 2.1) + circle(7.4, 2.8, 2.1), ORANGE),
    ]
    return [shape.moved(*HEAD) for shape in shapes]


def _face(mouth: str) -> list[Shape]:
    eyes = Shape(circle(-4.2, -2.6, 1.5) + circle(4.2, -2.6, 1.5), OUTLINE)
    return [eyes.moved(*HEAD), stroked(mouth, width=1.1).moved(*HEAD)]


def _leaves(turns: float) -> list[Shape]:
    """The further they are turned from upright, the more they droop."""
    leaf = [
        outlined("M0 0C-7 -6 -5 -15 0 -20C5 -15 7 -6 0 0Z", LEAF),
        stroked("M0 -2L0 -15M0 -6L-2.4 -9M0 -9L2.2 -12", VEIN, 0.7),
    ]
    return [_turned(shape, way).moved(MIDDLE, 73) for way in (-turns, turns) for shape in leaf]


def _stem_and_pot() -> list[Shape]:
    stem = "M50 44Q47.5 60 50 72L50 80"
    return [
        stroked(stem, width=4.2),
        stroked(stem, LEAF, 2.4),
        outlined(polygon((39.5, 81.5), (60.5, 83), (58, 97), (42, 97)), CLAY),
        outlined(rectangle(Area(37.5, 79, 25, 5.5), 1.4), RIM),
        Shape(circle(45, 90.5, 1.3) + circle(50, 90.5, 1.3) + circle(55, 90.5, 1.3), WHITE),
    ]


def _bee(x: float, y: float) -> list[Shape]:
    shapes = [
        Shape(ellipse(-2.2, -5.2, 2, 3.2), WHITE, OUTLINE, 0.6),
        Shape(ellipse(1, -5.4, 2, 3.2), WHITE, OUTLINE, 0.6),
        outlined(ellipse(0, 0, 5.6, 4), YELLOW),
        stroked("M-2.8 -2.8Q-3.6 0 -2.8 2.8M0.2 -3.3Q-0.6 0 0.2 3.3", width=1.4),
        stroked("M-5.6 0L-7.2 0M2.4 1.4Q3.4 2.2 4.3 1.1", width=0.6),
        Shape(circle(3, -0.9, 0.75), OUTLINE),
    ]
    return [shape.moved(x, y) for shape in shapes]


def _seedling(x: float, y: float) -> list[Shape]:
    petal = Shape(circle(0, -5, 3.3), PINK, ROSE, 0.7)
    shapes = [
        stroked("M0 0Q1.4 12 0 24", VEIN, 1.5),
        Shape("M0.6 17Q1 10 7 10Q7 16 0.6 17ZM0.6 17Q0 10 -6 10Q-6 16 0.6 17Z", LEAF),
        *(_turned(petal, n / 6) for n in range(6)),
        Shape(circle(0, 0, 3.8), YELLOW, ORANGE, 0.7),
        stroked("M-1.5 1Q0 2.6 1.5 1M-1.3 -1.2L-1.3 -0.8M1.3 -1.2L1.3 -0.8", width=0.7),
    ]
    return [shape.moved(x, y) for shape in shapes]


def _garden() -> list[Shape]:
    sky, lawn = landscape(SKY, GRASS, 82)
    picket = Shape("M-2.4 0L-2.4 -15L0 -18L2.4 -15L2.4 0Z", WHITE)
    return [
        sky,
        cloud(87, 11, 0.7),
        cloud(11, 46, 0.55),
        Shape("M0 66Q8 58 17 66Q28 62 33 72L67 72Q72 61 83 65Q92 56 100 63L100 86L0 86Z", BUSH),
        Shape(rectangle(Area(0, 72, 100, 2.4)), WHITE),
        *(picket.moved(x, 84) for x in range(5, 100, 9)),
        lawn,
    ]


def picture() -> Picture:
    layers = [
        Layer(0, 3, _leaves(0.19)),
        Layer(4, 6, _leaves(0.23)),
        Layer(7, LAST_STAGE, _leaves(0.27)),
        Layer(0, LAST_STAGE, _stem_and_pot()),
        Layer(10, 10, [*_seedling(17, 60), *_seedling(83, 60)]),
    ]
    for number, (place, turns) in enumerate(FALLEN):
        layers.append(Layer(0, number, _growing_petal((number + 0.5) / len(FALLEN))))
        layers.append(Layer(number + 1, LAST_STAGE, _fallen_petal(place, turns)))
    layers += [
        Layer(0, LAST_STAGE, _head()),
        Layer(0, 3, _face(SMILE)),
        Layer(4, 6, _face(DOUBT)),
        Layer(7, 9, _face(WORRY)),
        Layer(10, 10, [stroked(ASLEEP, width=1.1).moved(*HEAD)]),
        Layer(10, 10, [stroked("M64 19L68 19L64 23L68 23M71 9L77 9L71 15L77 15", width=1.1)]),
        Layer(0, 9, _bee(12, 16)),
        Layer(10, 10, _bee(79, 43)),
    ]
    return Picture(_garden(), layers)
