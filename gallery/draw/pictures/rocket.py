"""A rocket that is fuelled, takes its astronaut on board and flies to the moon."""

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
from gallery.draw.shapes import Area, Shape, circle, ellipse, polygon, polyline, rectangle

RED, ORANGE, YELLOW, PINK = "#E0483E", "#F58A2E", "#FFD23F", "#FFB3A7"
BLUE, GLASS, STEEL, SKIN = "#3572C6", "#7CC4F0", "#8D9BB5", "#E8B98A"
SKY, FAR_HILL, SAND, MOON, CRATER = "#C5D0F7", "#A9AEE6", "#F6DDB0", "#FFF0A8", "#EBCB62"
NIGHT, LAND = "#4A56A6", "#7FCB7A"
MIDDLE, GROUND = 54, 90
ON_PAD = 86

HULL = "M0 -66C13 -55 15 -30 9 -6L-9 -6C-15 -30 -13 -55 0 -66Z"
NOSE = "M0 -66Q6.6 -60.2 9.4 -50.5Q0 -47.5 -9.4 -50.5Q-6.6 -60.2 0 -66Z"
FINS = "M-10 -27Q-22 -18 -19 0Q-15 -8 -8 -9ZM10 -27Q22 -18 19 0Q15 -8 8 -9Z"
SMOKE = "M-14 0C-22 0 -21 -10 -14 -9C-15 -17 -5 -19 -2 -13C2 -18 10 -15 9 -9C16 -12 21 0 13 0Z"


def _placed(shapes: list[Shape], x: float, y: float, scale: float = 1) -> list[Shape]:
    """With outlines that stay bold enough to see, however small the thing is."""
    return [
        shape.moved(x, y, scale)._replace(width=round(shape.width * (1 + scale) / 2, 2))
        for shape in shapes
    ]


def _face() -> list[Shape]:
    return [
        Shape(ellipse(0, 0, 4.6, 4), SKIN, OUTLINE, 0.6),
        Shape(circle(-2.9, 1.1, 0.9) + circle(2.9, 1.1, 0.9), PINK),
        Shape(circle(-1.7, -0.7, 0.7) + circle(1.7, -0.7, 0.7), OUTLINE),
        stroked("M-1.5 1.3Q0 2.9 1.5 1.3", width=0.6),
    ]


def _astronaut() -> list[Shape]:
    limbs = "M-2 -7L-2.4 -2M2 -7L2.4 -2M-3 -11L-6.4 -7.6M3 -11L7.6 -14"
    return [
        stroked(limbs, width=4.2),
        stroked(limbs, ORANGE, 2.6),
        outlined(rectangle(Area(-4, -13.5, 8, 8.5), 2), ORANGE),
        Shape(rectangle(Area(-2, -10.2, 4, 2.8), 0.6), WHITE),
        outlined(ellipse(0, -17.5, 6.4, 5.9), WHITE),
        *_placed(_face(), 0, -17.4),
    ]


def _rocket() -> list[Shape]:
    return [
        outlined(polygon((-5, -7), (5, -7), (6.6, -1.5), (-6.6, -1.5)), STEEL),
        outlined(FINS, RED),
        outlined(HULL, WHITE),
        outlined(NOSE, RED),
        outlined("M-10.3 -12L10.3 -12L9 -6L-9 -6Z", BLUE),
        outlined("M0 -24Q3.4 -14 0 -3Q-3.4 -14 0 -24Z", RED),
        outlined(circle(0, -37, 8), BLUE),
        outlined(circle(0, -37, 6), GLASS),
        stroked("M-3.6 -37.6Q-3.2 -40.2 -0.8 -40.6", WHITE, 1.1),
    ]


def _boosters() -> list[Shape]:
    booster = [
        outlined(polygon((-2, -13), (2, -13), (3, -9), (-3, -9)), STEEL),
        outlined(rectangle(Area(-3.6, -36, 7.2, 24), 1.2), YELLOW),
        outlined("M-3.6 -35Q-3.2 -41 0 -44Q3.2 -41 3.6 -35Z", BLUE),
    ]
    return [*_placed(booster, -15.4, 0), *_placed(booster, 15.4, 0)]


def _passenger() -> list[Shape]:
    return [outlined(circle(0, -37, 6), WHITE), *_placed(_face(), 0, -37, 1.1)]


def _flame(length: float) -> list[Shape]:
    def tongue(width: float, reach: float) -> str:
        return (
            f"M{-width:g} -2Q{-width * 1.7:g} {reach * 0.4:g} 0 {reach:g}"
            f"Q{width * 1.7:g} {reach * 0.4:g} {width:g} -2Z"
        )

    return [Shape(tongue(6, length), ORANGE, RED, 0.9), Shape(tongue(3.2, length * 0.62), YELLOW)]


def _smoke(spread: float, scale: float) -> list[Shape]:
    puff = [Shape(SMOKE, WHITE, STEEL, 0.9)]
    return [*_placed(puff, MIDDLE - spread, 95, scale), *_placed(puff, MIDDLE + spread, 95, scale)]


def _launch_pad() -> list[Shape]:
    lattice = polyline(*((18 if n % 2 else 8, 53 + n * 7.4) for n in range(6)))
    return [
        stroked(lattice, RED, 1.2),
        stroked(polyline((8, GROUND), (8, 53), (18, 53), (18, GROUND)), RED, 1.7),
        outlined(rectangle(Area(5, 51, 16, 3), 1), STEEL),
        outlined(polygon((33, ON_PAD), (75, ON_PAD), (78, 91), (30, 91)), STEEL),
    ]


def _bridge() -> list[Shape]:
    return [
        stroked("M21 44.5L44 44.5M21 44.5L21 51M28.5 44.5L28.5 51M36 44.5L36 51", BLUE, 1.1),
        outlined(rectangle(Area(19, 51, 26, 3), 1), YELLOW),
    ]


def _tanker() -> list[Shape]:
    wheels = (-6, 7)
    truck = [
        stroked("M-4 -15C-3 -30 -12 -34 -22 -33", width=2),
        outlined(rectangle(Area(-12, -16, 16, 11.5), 4.5), YELLOW),
        Shape("M-4 -14C0 -9 -2 -7 -4 -7C-6 -7 -8 -9 -4 -14Z", RED),
        outlined("M4 -14L9.5 -14L12.5 -8.5L12.5 -3L-12 -3L-12 -5L4 -5Z", BLUE),
        Shape(polygon((5.8, -12.2), (8.6, -12.2), (10.5, -8.6), (5.8, -8.6)), WHITE),
        *(Shape(circle(x, -2.4, 2), WHITE, OUTLINE, 1.8) for x in wheels),
    ]
    return _placed(truck, 85, 96)


def _moon() -> list[Shape]:
    craters = circle(-4.4, -3, 2.2) + circle(4.4, 1, 1.6) + circle(-1, 5.4, 1.9) + circle(2, -5, 1)
    return [Shape(circle(0, 0, 10), MOON, OUTLINE, 0.6), Shape(craters, CRATER)]


def _flag() -> list[Shape]:
    return [outlined("M0 -22L11 -18L0 -14Z", RED), stroked("M0 0L0 -22.5", width=1.1)]


def _star(x: float, y: float, scale: float) -> Shape:
    path = "M0 -3Q0.5 -0.5 3 0Q0.5 0.5 0 3Q-0.5 0.5 -3 0Q-0.5 -0.5 0 -3Z"
    return Shape(path, WHITE).moved(x, y, scale)


def _earth() -> list[Shape]:
    land = "M-6 -4Q-2 -8 0 -4Q-2 -2 -1 1Q-2 5 -4 1Q-7 -1 -6 -4ZM2 0Q5 -4 7 0Q6 5 3 6Q3 2 2 0Z"
    return [outlined(circle(0, 0, 8), GLASS), Shape(land, LAND)]


def _landing() -> list[Shape]:
    """The moon, as it is seen through a telescope."""
    ground = "M9.3 73.5Q50 58 90.7 73.5C82.3 88 66.8 97 50 97C33.2 97 17.7 88 9.3 73.5Z"
    craters = ellipse(33, 84, 6, 2.4) + ellipse(52, 90, 5, 2) + ellipse(72, 83, 4, 1.7)
    stars = (17, 38, 1), (47, 12, 0.9), (87, 42, 0.8)
    return [
        Shape(circle(50, 50, 47), NIGHT),
        *(_star(*star) for star in stars),
        *_placed(_earth(), 67, 25),
        Shape(ground, MOON),
        Shape(craters, CRATER),
        Shape(circle(50, 50, 47), "", STEEL, 1.4),
        *_placed(_rocket(), 35, 75, 0.78),
        *_placed(_flag(), 73.5, 76, 1.25),
        *_placed(_astronaut(), 63, 80, 1.25),
    ]


def _desert() -> list[Shape]:
    sky, sand = landscape(SKY, SAND, 84)
    stars = (10, 10, 1), (27, 18, 0.7), (40, 7, 0.9), (92, 8, 0.8), (93, 42, 0.9), (6, 24, 0.6)
    hills = Shape("M0 74Q20 64 48 79Q78 66 100 72L100 88L0 88Z", FAR_HILL)
    return [sky, *(_star(*star) for star in stars), cloud(87, 56, 0.65), hills, sand]


def picture() -> Picture:
    manned = [*_boosters(), *_rocket(), *_passenger()]
    layers = [
        Layer(0, 7, _placed(_moon(), 82, 25, 0.75)),
        Layer(8, 8, _placed(_moon(), 82, 28, 1.05)),
        Layer(9, 9, _placed(_moon(), 76, 32, 1.6)),
        Layer(0, 9, _launch_pad()),
        # Getting ready.
        Layer(3, 4, _bridge()),
        Layer(1, 5, _placed(_boosters(), MIDDLE, ON_PAD)),
        Layer(0, 5, _placed(_rocket(), MIDDLE, ON_PAD)),
        Layer(2, 3, _tanker()),
        Layer(0, 2, _placed(_astronaut(), 24, 97)),
        Layer(3, 3, _placed(_astronaut(), 13, 51)),
        Layer(4, 4, _placed(_astronaut(), 31, 51)),
        Layer(5, 5, [*_placed(_passenger(), MIDDLE, ON_PAD), *_smoke(14, 0.55)]),
        # Leaving.
        Layer(6, 6, [*_placed(_flame(13) + manned, MIDDLE, 81), *_smoke(22, 0.95)]),
        Layer(7, 7, [*_placed(_flame(24) + manned, MIDDLE, 68, 0.95), *_smoke(22, 1.1)]),
        Layer(8, 8, [*_placed(_flame(36) + manned, 52, 50, 0.7), *_smoke(17, 0.75)]),
        Layer(9, 9, _placed([*_flame(36), *_rocket(), *_passenger()], 47, 35, 0.48)),
        Layer(10, 10, _landing()),
    ]
    return Picture(_desert(), layers)
