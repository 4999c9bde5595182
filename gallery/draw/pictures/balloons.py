"""A bear in a basket under ten balloons. One pops at each error, until he floats in a duck pond."""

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
from gallery.draw.shapes import Area, Point, Shape, circle, ellipse, polygon, polyline, rectangle
from gallery.settings import LAST_STAGE

RED, ORANGE, YELLOW, PINK = "#E0483E", "#F58A2E", "#FFD23F", "#FF9EB5"
GREEN, BLUE, PURPLE = "#3E9B54", "#3572C6", "#9466CF"
FUR, MUZZLE, WICKER, BARK = "#C08A57", "#FBE3C0", "#F2C879", "#7A4E2D"
SKY, FAR_HILL, GRASS, WATER = "#CBE7FA", "#9CD0A4", "#BFE39A", "#7CC4F0"
MIDDLE = 50

# In the order in which they pop: from the outside in, so that the bunch stays in balance.
BALLOONS: list[tuple[Point, str]] = [
    ((16, 30), PURPLE),
    ((84, 30), ORANGE),
    ((27, 17), ORANGE),
    ((73, 17), BLUE),
    ((42, 12), GREEN),
    ((58, 12), PINK),
    ((31, 34), BLUE),
    ((69, 34), GREEN),
    ((42, 27), YELLOW),
    ((57, 28), RED),
]

SMILE = "M-2.4 3.6Q0 6.2 2.4 3.6"
DOUBT = "M-1.9 4.6L1.9 4.3"
GASP = ellipse(0, 4.7, 1.1, 1.2)


def _balloon(colour: str) -> list[Shape]:
    return [
        outlined("M0 8L1.7 10.8L-1.7 10.8Z", colour),
        outlined("M0 -9C10.5 -9 10 5.5 0 9C-10 5.5 -10.5 -9 0 -9Z", colour),
        stroked("M-5 -1.5Q-5 -5.4 -2 -6.2", WHITE, 1.3),
    ]


def _star(inner: float, outer: float) -> str:
    corners = ((tau * n / 16, inner if n % 2 else outer) for n in range(16))
    return polygon(*((reach * cos(turn), reach * sin(turn)) for turn, reach in corners))


def _pop(colour: str) -> list[Shape]:
    shreds = "M6 -5L9 -4.4L8 -2ZM-6 5L-9 4.4L-8 2ZM-2 -8L-4.4 -9L-5 -6ZM2 8L4.4 9L5 6Z"
    return [Shape(_star(3.4, 7.4), WHITE, colour, 1.1), Shape(shreds, colour)]


def _bunch(stage: int, ring: Point) -> list[Shape]:
    """The balloons that are left, and the burst of the one that has just gone."""
    drop = stage * 1.2
    left = [(x, y + drop, colour) for (x, y), colour in BALLOONS[stage:]]
    shapes = [stroked(polyline((x, y + 10), ring), width=0.5) for x, y, _ in left]
    if stage:
        (x, y), colour = BALLOONS[stage - 1]
        shapes += [shape.moved(x, y + drop) for shape in _pop(colour)]
    return shapes + [shape.moved(x, y) for x, y, colour in left for shape in _balloon(colour)]


def _head(mouth: str) -> list[Shape]:
    return [
        outlined(circle(-6.6, -5.8, 3.2) + circle(6.6, -5.8, 3.2), FUR),
        Shape(circle(-6.8, -6, 1.6) + circle(6.8, -6, 1.6), PINK),
        outlined(ellipse(0, 0, 8.8, 7.8), FUR),
        Shape(ellipse(0, 3.2, 4.4, 3.6), MUZZLE),
        Shape(circle(-6.2, 2, 1.4) + circle(6.2, 2, 1.4), PINK),
        Shape(circle(-3.5, -1.6, 1.2) + circle(3.5, -1.6, 1.2), OUTLINE),
        Shape(ellipse(0, 1.5, 1.6, 1.1), OUTLINE),
        stroked(mouth, width=0.8),
    ]


def _bear_in_basket(mouth: str) -> list[Shape]:
    """The middle of the basket's rim is at the origin."""
    weave = "M-11 4.8L11 4.8M-10 8L10 8M-6.6 1L-5.6 11M0 1L0 11M6.6 1L5.6 11"
    return [
        outlined(ellipse(0, 0, 8, 4.5), RED),
        *(shape.moved(0, -10.2) for shape in _head(mouth)),
        outlined("M-12.5 0L12.5 0L10.6 9Q10 11.4 8 11.4L-8 11.4Q-10 11.4 -10.6 9Z", WICKER),
        stroked(weave, BARK, 0.6),
        outlined(rectangle(Area(-14, -1, 28, 3), 1.4), WICKER),
        outlined(ellipse(-8, -0.4, 2.6, 2.3) + ellipse(8, -0.4, 2.6, 2.3), FUR),
    ]


def _flight(stage: int, mouth: str) -> list[Shape]:
    rim = 70 + stage * 1.5
    ring = (MIDDLE, rim - 22)
    handle = stroked("M-12.6 0C-17 -29.3 17 -29.3 12.6 0", BARK, 1.3)
    basket = [handle, *_bear_in_basket(mouth), outlined(circle(0, -22, 1.5), RED)]
    return [*_bunch(stage, ring), *(shape.moved(MIDDLE, rim) for shape in basket)]


def _splash() -> list[Shape]:
    wave = "M36 94Q39.5 90 43 93Q46.5 90 50 93Q53.5 90 57 93Q60.5 90 64 94"
    spray = "M33 88C24 86 24 78 28 80Q31 82 33 88ZM67 88C76 86 76 78 72 80Q69 82 67 88Z"
    return [
        Shape(wave + "L62 97.4L38 97.4Z", WATER),
        stroked(wave, WHITE),
        Shape(spray, WATER, OUTLINE, 0.5),
    ]


def _duck(x: float, y: float, scale: float) -> list[Shape]:
    shapes = [
        Shape("M-6 -9.6L-10.4 -8L-6 -6.6Z", ORANGE, OUTLINE, 0.6),
        outlined("M-4 -6Q2 -4.6 7 -8C8 -2 5 0 0 0C-7 0 -7 -4 -4 -6Z", YELLOW),
        outlined(circle(-3.4, -8.6, 3.4), YELLOW),
        stroked("M-1 -3.2Q1.6 -1.2 4 -3.8", width=0.7),
        Shape(circle(-4.4, -9.2, 0.8), OUTLINE),
    ]
    return [shape.moved(x, y, scale) for shape in shapes]


def _reeds() -> list[Shape]:
    return [
        stroked("M15 92L13 79M18 91L19 76M16.5 92Q15 86 9 85M18 92Q20 85 24 84", GREEN, 1.1),
        stroked("M13.3 81L12.6 76.4M18.8 78.6L19.1 73.6", BARK, 2.6),
    ]


def picture() -> Picture:
    sky, meadow = landscape(SKY, GRASS, 86)
    hills = Shape("M0 77Q18 68 48 83Q78 70 100 76L100 90L0 90Z", FAR_HILL)
    scenery = [sky, cloud(16, 59, 0.85), cloud(85, 62, 0.7), hills, meadow]
    mouths = [SMILE] * 4 + [DOUBT] * 3 + [GASP] * 3 + [SMILE]
    layers = [
        Layer(0, LAST_STAGE, [Shape(ellipse(MIDDLE, 92.5, 39, 6), WATER), *_reeds()]),
        # The duck swims out of the way, and comes back to ride along.
        Layer(0, 1, _duck(54, 96, 0.85)),
        Layer(2, 9, _duck(78, 94, 0.85)),
        *(Layer(stage, stage, _flight(stage, mouth)) for stage, mouth in enumerate(mouths)),
        Layer(10, 10, [*_splash(), *_duck(MIDDLE + 1, 63, 1)]),
    ]
    return Picture(scenery, layers)
