"""A wooden frame and a scarecrow, made part by part from a pile of timber and a haystack.

The parts come in the assignment's order. Its own strokes are in `layouts/classic_pictures.py`.
"""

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

RED, ORANGE, YELLOW, PINK = "#E0483E", "#F58A2E", "#FFD23F", "#FFB3A7"
WOOD, BARK, SACK, DENIM = "#C08A57", "#7A4E2D", "#FBE3C0", "#3572C6"
SKY, FAR_HILL, GRASS, LEAF = "#CBE7FA", "#9CD0A4", "#BFE39A", "#3E9B54"
MIDDLE = 55
HEAD = (MIDDLE, 39)
LEFT, RIGHT = -1, 1

SMILE = "M-3.8 3.6Q0 7.2 3.8 3.6"
DOUBT = "M-2.6 5.2L2.6 4.8"


def _star(x: float, y: float, inner: float, outer: float, rays: int) -> str:
    corners = ((tau * n / (2 * rays), inner if n % 2 else outer) for n in range(2 * rays))
    return polygon(*((x + reach * cos(turn), y + reach * sin(turn)) for turn, reach in corners))


def _barn() -> list[Shape]:
    shapes = [
        Shape("M-7 0L-7 -8L-4.5 -12.5L0 -15L4.5 -12.5L7 -8L7 0Z", RED),
        stroked("M-7.8 -7L-4.7 -12.7L0 -15.3L4.7 -12.7L7.8 -7", BARK, 1.4),
        stroked("M-3 -0.4L-3 -6.5L3 -6.5L3 -0.4L-3 -6.5M-3 -0.4L3 -6.5", WHITE, 0.7),
        Shape(circle(0, -10.2, 1.3), WHITE),
    ]
    return [shape.moved(90, 71, 0.85) for shape in shapes]


def _sunflower(x: float, y: float, scale: float) -> list[Shape]:
    leaves = "M0.4 -2Q1 -8 6 -7.5Q5.5 -2.5 0.4 -2ZM0.4 -3.5Q-1 -9 -5.5 -8.5Q-5 -4 0.4 -3.5Z"
    shapes = [
        stroked("M0 0Q1 -7 0 -14", LEAF, 1.3),
        Shape(leaves, LEAF),
        Shape(_star(0, -15, 3.2, 5, 10), YELLOW, ORANGE, 0.6),
        Shape(circle(0, -15, 2.2), BARK),
    ]
    return [shape.moved(x, y, scale) for shape in shapes]


def _farm() -> list[Shape]:
    sky, meadow = landscape(SKY, GRASS, 80)
    return [
        sky,
        Shape(_star(86, 17, 7.4, 10.6, 12), ORANGE),
        Shape(circle(86, 17, 7), YELLOW),
        stroked("M83 18.6Q86 21.6 89 18.6M83.7 14.9L83.7 15.7M88.3 14.9L88.3 15.7"),
        cloud(22, 44, 0.9),
        cloud(87, 38, 0.65),
        Shape("M0 68Q18 59 48 73Q78 63 100 68L100 85L0 85Z", FAR_HILL),
        *_barn(),
        meadow,
        *_sunflower(84, 97, 0.8),
        *_sunflower(93, 94, 0.95),
    ]


def _plank(x: float, y: float, length: float, thickness: float) -> list[Shape]:
    middle = y + thickness / 2
    grain = f"M4 -0.6L{length * 0.35:g} -0.6M{length * 0.55:g} 0.7L{length - 4:g} 0.7"
    return [
        outlined(rectangle(Area(x, y, length, thickness), 1.2), WOOD),
        stroked(grain, BARK, 0.6).moved(x, middle),
    ]


def _haystack(scale: float) -> list[Shape]:
    stack = (
        "M-19 0C-20 -15 -11 -29 0 -29C11 -29 20 -15 19 0"
        "L15 -1.4L12 1L8 -1L4 1.4L0 -0.8L-4 1.4L-8 -1L-12 1L-15 -1.4Z"
    )
    stalks = (
        "M-4 -25L-7 -19M2 -25L3 -20M8 -22L11 -16M-11 -16L-13 -10M-3 -16L-4 -10"
        "M5 -15L6 -9M13 -11L14 -5M-9 -9L-9.5 -4M1 -8L1 -4"
    )
    shapes = [outlined(stack, YELLOW), stroked(stalks, ORANGE)]
    return [shape.moved(MIDDLE + 3, 91, scale)._replace(width=shape.width) for shape in shapes]


def _hen(x: float, y: float) -> list[Shape]:
    body = "M-6 -12C-3 -14 -1 -11 -0.5 -8.5Q3 -7 7 -12C9 -5 5 -2 0 -2C-6 -2 -8 -8 -6 -12Z"
    shapes = [
        stroked("M-1.5 -2L-1.5 0L-3 0M1.8 -2L1.8 0L0.4 0"),
        Shape(circle(-5.4, -13.4, 1.4) + circle(-3.2, -13.7, 1.5) + circle(-7, -8, 1.1), RED),
        Shape("M-6 -11.6L-9.6 -10.2L-6 -8.8Z", ORANGE, OUTLINE, 0.5),
        outlined(body, WHITE),
        stroked("M-1.6 -6Q1.4 -3 4.2 -6.6", width=0.7),
        Shape(circle(-4.3, -10.3, 0.75), OUTLINE),
    ]
    return [shape.moved(x, y) for shape in shapes]


def _post() -> list[Shape]:
    return [
        outlined(rectangle(Area(12, 4, 7.5, 80), 1.2), WOOD),
        stroked("M14.6 19L14.6 31M17 42L17 56M14.6 52L14.6 62M16.6 68L16.6 77", BARK, 0.6),
        Shape("M8 85L7 80L10.5 83L12 79L14 83L16 80L18 83L20 79L21.5 83L25 80L24 85Z", LEAF),
    ]


def _beam() -> list[Shape]:
    return [*_plank(7, 6.5, 61, 6.5), Shape(circle(15.7, 9.7, 1.1), OUTLINE)]


def _brace() -> list[Shape]:
    return [
        outlined(polygon((13.5, 31), (36, 8.5), (40, 12.5), (17.5, 35)), WOOD),
        Shape(circle(17.3, 31.2, 0.9) + circle(36.2, 12.3, 0.9), OUTLINE),
    ]


def _rope() -> list[Shape]:
    """It ends in a bow, which ties it to the top of the scarecrow's hat."""
    shapes = [
        outlined(rectangle(Area(-1.5, 12, 3, 12)), SACK),
        stroked("M-1.2 16L1.2 14.8M-1.2 18.6L1.2 17.4M-1.2 21.2L1.2 20", BARK, 0.7),
        *(outlined(rectangle(Area(x, 5.3, 2.8, 9), 1.3), SACK) for x in (-4.2, -1.4, 1.4)),
        outlined("M0 23C-9 15 -9 29 0 23C9 15 9 29 0 23Z", RED),
        outlined(circle(0, 23, 1.6), RED),
    ]
    return [shape.moved(MIDDLE, 0) for shape in shapes]


def _head() -> list[Shape]:
    shapes = [
        outlined("M-8 -6L-13 0L-10 -0.6L-11.5 4L0 1L11.5 4L10 -0.6L13 0L8 -6Z", YELLOW),
        outlined(ellipse(0, 0, 9, 8.6), SACK),
        Shape(circle(-5.8, 2.8, 1.7) + circle(5.8, 2.8, 1.7), PINK),
        Shape(circle(-3.4, -0.8, 1.25) + circle(3.4, -0.8, 1.25), OUTLINE),
        Shape(polygon((0, -0.2), (1.6, 2.4), (-1.6, 2.4)), ORANGE),
        outlined("M-7.5 -6Q-6.5 -14.5 0 -14.5Q6.5 -14.5 7.5 -6Z", LEAF),
        outlined("M-13.5 -4.6Q0 -12 13.5 -4.6Q0 -3.4 -13.5 -4.6Z", LEAF),
    ]
    return [shape.moved(*HEAD) for shape in shapes]


def _body() -> list[Shape]:
    shapes = [
        outlined("M-7.5 48Q0 44.5 7.5 48L8.5 62L-8.5 62Z", RED),
        stroked("M-4 48.6L-4 55M4 48.6L4 55", DENIM, 2),
        outlined("M-5.4 53.5L5.4 53.5L5.8 59L8.5 60L9 67Q0 70 -9 67L-8.5 60L-5.8 59Z", DENIM),
        Shape(circle(-3.4, 55.8, 0.9) + circle(3.4, 55.8, 0.9), YELLOW),
        Shape(rectangle(Area(-2.4, 59.5, 4.8, 4.2), 0.6), ORANGE),
    ]
    return [shape.moved(MIDDLE, 0) for shape in shapes]


def _on_side(side: int, *corners: Point) -> str:
    return polygon(*((MIDDLE + side * x, y) for x, y in corners))


def _arm(side: int) -> list[Shape]:
    straw = (18, 53), (25, 52.5), (22.5, 55), (26, 57.5), (22, 58), (22.5, 62), (17, 57)
    return [
        outlined(_on_side(side, *straw), YELLOW),
        outlined(_on_side(side, (7, 47.8), (20, 52), (17.6, 59), (6, 54.6)), RED),
    ]


def _leg(side: int) -> list[Shape]:
    straw = (12.5, 78), (17.5, 83), (13.6, 82.6), (13.6, 86.6), (10.6, 83.6), (8, 87), (7, 80)
    return [
        outlined(_on_side(side, *straw), YELLOW),
        outlined(_on_side(side, (8.8, 65), (14, 78.5), (6, 81.5), (0, 67)), DENIM),
    ]


def picture() -> Picture:
    def since(stage: int, shapes: list[Shape]) -> Layer:
        return Layer(stage, LAST_STAGE, shapes)

    layers = [
        # The timber and the straw that are not used yet.
        Layer(0, 2, _plank(4, 91.5, 32, 4.5)),
        Layer(0, 1, _plank(7, 87, 27, 4.5)),
        Layer(0, 0, _plank(5, 82.5, 30, 4.5)),
        Layer(0, 4, [*_haystack(1), *_hen(MIDDLE + 3, 62)]),
        *(Layer(n, n, _haystack(1.4 - n * 0.13)) for n in range(5, 9)),
        # From back to front, so that the limbs come from behind the body.
        since(1, _post()),
        since(2, _beam()),
        since(3, _brace()),
        since(7, _arm(LEFT)),
        since(8, _arm(RIGHT)),
        since(9, _leg(LEFT)),
        since(10, _leg(RIGHT)),
        since(6, _body()),
        since(5, _head()),
        since(4, _rope()),
        Layer(5, 7, [stroked(SMILE).moved(*HEAD)]),
        Layer(8, 9, [stroked(DOUBT).moved(*HEAD)]),
        since(10, [stroked(SMILE).moved(*HEAD)]),
        since(5, _hen(26, 98)),
    ]
    return Picture(_farm(), layers)
