"""Shapes to pixels: by Cairo where the system has it, and by resvg where it has not."""

import io
import sys
from functools import cache
from math import ceil
from typing import Any, Literal, NamedTuple

from gallery.draw.scene import Part
from gallery.draw.shapes import Area, Shape, rgb
from gallery.draw.svg import document, part_svg

Rasterizer = Literal["cairosvg", "resvg-py"]

# resvg shades an edge more coarsely than Cairo. That shows in narrower frames, so they are drawn
# larger and then reduced.
_FINE_WIDTH, _MOST_ZOOM = 1600, 4


class Pixels(NamedTuple):
    """Four bytes each, with the alpha multiplied in, so that blends are plain averages."""

    data: bytes
    width: int
    height: int
    order: str  # of the channels, in Pillow's notation: "RGBa", "BGRa" or "aRGB"


class View(NamedTuple):
    """A window on a part."""

    window: Area  # in pixels from the part's origin
    scale: float
    frame_width: int


@cache  # Python tries an import that failed again each time
def available_rasterizer() -> Rasterizer:
    try:
        import cairocffi  # noqa: F401 - loading it is the only sure test
    except (ImportError, OSError):
        return "resvg-py"
    return "cairosvg"


def svg_to_png(svg: str, rasterizer: Rasterizer, zoom: int = 1) -> bytes:
    if rasterizer == "resvg-py":
        import resvg_py

        return bytes(resvg_py.svg_to_bytes(svg_string=svg, zoom=zoom, skip_system_fonts=True))

    import cairosvg

    return bytes(cairosvg.svg2png(svg.encode(), scale=zoom))


def part_pixels(part: Part, view: View, rasterizer: Rasterizer) -> Pixels:
    return _with_cairo(part, view) if rasterizer == "cairosvg" else _with_resvg(part, view)


def _with_resvg(part: Part, view: View) -> Pixels:
    from PIL import Image

    x, y, width, height = view.window
    body = [f'<g transform="translate({-x} {-y}) scale({view.scale})">{part_svg(part)}</g>']
    zoom = min(ceil(_FINE_WIDTH / view.frame_width), _MOST_ZOOM)
    image = Image.open(io.BytesIO(svg_to_png(document(width, height, body), "resvg-py", zoom)))
    reduced = image.convert("RGBa").reduce(zoom)
    return Pixels(reduced.tobytes(), *reduced.size, "RGBa")


def _with_cairo(part: Part, view: View) -> Pixels:
    """By Cairo's own calls, which give CairoSVG's pixels in a third of the time."""
    import cairocffi as cairo

    width, height = int(view.window.width), int(view.window.height)
    surface = cairo.ImageSurface(cairo.FORMAT_ARGB32, width, height)
    context = cairo.Context(surface)
    context.translate(-view.window.x, -view.window.y)
    context.scale(view.scale)
    context.set_line_cap(cairo.LINE_CAP_ROUND)
    context.set_line_join(cairo.LINE_JOIN_ROUND)
    for shape in part:
        _paint(context, shape)
    surface.flush()
    order = "BGRa" if sys.byteorder == "little" else "aRGB"
    return Pixels(bytes(surface.get_data()), width, height, order)


def _paint(context: Any, shape: Shape) -> None:
    steps = {
        "M": context.move_to,
        "L": context.line_to,
        "C": context.curve_to,
        "Z": context.close_path,
    }
    context.new_path()
    for command, numbers in shape.cubic_segments():
        steps[command](*numbers)
    if shape.fill:
        context.set_source_rgb(*rgb(shape.fill))
        context.fill_preserve()
    if shape.stroke:
        context.set_source_rgb(*rgb(shape.stroke))
        context.set_line_width(shape.width)
        context.stroke()
