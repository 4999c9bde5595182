"""How colours look: their contrast by WCAG, and how far apart they are to any eye."""

from collections.abc import Iterable
from colorsys import hls_to_rgb, rgb_to_hls
from math import dist

READABLE = 4.5

Triple = tuple[float, float, float]
Matrix = tuple[Triple, Triple, Triple]

# Full colour vision, and Machado's models of lacking the red, green or blue cones.
_EYES: tuple[Matrix, ...] = (
    ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
)
# From linear sRGB to CIE XYZ, with white at 1, 1, 1.
_XYZ: Matrix = ((0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0177, 0.1095, 0.8728))


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted(_times(_XYZ, _linear(colour))[1] for colour in (one, other))
    return (lighter + 0.05) / (darker + 0.05)


def distance(one: str, other: str) -> float:
    """In CIELAB, for the kind of eye that tells them apart least."""
    return min(dist(*(_lab(_times(eye, _linear(c))) for c in (one, other))) for eye in _EYES)


def readable_on(colour: str, backgrounds: Iterable[str], *, lighter: bool) -> str:
    """The colour, made as much lighter or darker as text in it needs."""
    hue, lightness, saturation = rgb_to_hls(*_channels(colour))
    papers, end = list(backgrounds), 1 if lighter else 0
    for step in range(101):
        shade = hls_to_rgb(hue, lightness + (end - lightness) * step / 100, saturation)
        colour = "#" + "".join(f"{round(255 * channel):02X}" for channel in shade)
        if all(contrast(colour, paper) >= READABLE for paper in papers):
            break
    return colour


def _channels(colour: str) -> list[float]:
    return [byte / 255 for byte in bytes.fromhex(colour[1:])]


def _linear(colour: str) -> list[float]:
    return [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in _channels(colour)]


def _times(matrix: Matrix, vector: list[float]) -> list[float]:
    sums = (sum(a * b for a, b in zip(row, vector, strict=True)) for row in matrix)
    return [min(1, max(0, one)) for one in sums]


def _lab(linear: list[float]) -> Triple:
    x, y, z = (t ** (1 / 3) if t > 0.008856 else 7.787 * t + 16 / 116 for t in _times(_XYZ, linear))
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)
