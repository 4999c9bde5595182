"""Shapes and scenes as SVG text."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from gallery.draw.scene import Clue, Part, Placed, Scene
from gallery.draw.shapes import Area, Shape
from gallery.photo import Photo

ROUND = 'stroke-linecap="round" stroke-linejoin="round"'
XLINK = 'xmlns:xlink="http://www.w3.org/1999/xlink"'


def escape(text: str) -> str:
    # The assignment leaves ">" alone, and XML allows that everywhere but in "]]>".
    return text.replace("&", "&amp;").replace("<", "&lt;").replace("]]>", "]]&gt;")


def shape_svg(shape: Shape) -> str:
    stroke = f' stroke="{shape.stroke}" stroke-width="{shape.width:g}" {ROUND}'
    return f'<path d="{shape.path}" fill="{shape.fill or "none"}"{stroke if shape.stroke else ""}/>'


@lru_cache(maxsize=4096)
def part_svg(part: Part) -> str:
    return "".join(map(shape_svg, part))


def document(
    width: float, height: float, body: Iterable[str], size: tuple[float, float] | None = None
) -> str:
    shown_width, shown_height = size or (width, height)
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" {XLINK} '
        f'width="{shown_width:g}" height="{shown_height:g}" viewBox="0 0 {width:g} {height:g}">'
    )
    return "\n".join([opening, *body, "</svg>\n"])


class Definitions:
    """Each distinct part is written once, and used wherever it stands."""

    def __init__(self) -> None:
        self._numbers: dict[Part, int] = {}

    def use(self, parts: Iterable[Placed]) -> list[str]:
        numbers = self._numbers
        return [
            f'<use xlink:href="#p{numbers.setdefault(part, len(numbers))}" x="{x}" y="{y}"/>'
            for x, y, part in parts
        ]

    def markup(self) -> list[str]:
        parts = (f'<g id="p{n}">{part_svg(part)}</g>' for part, n in self._numbers.items())
        return ["<defs>", *parts, "</defs>"]


def scene_svg(scene: Scene, size: tuple[int, int] | None = None) -> str:
    """At its own size, unless another is given."""
    definitions = Definitions()
    uses = definitions.use(scene.parts)
    body = [*definitions.markup(), shape_svg(scene.paper), *uses, *clues_svg(scene.clues)]
    return document(scene.width, scene.height, body, size)


def clues_svg(clues: Iterable[Clue]) -> Iterator[str]:
    """A photo that shows again is a shifted copy of the first."""
    firsts: dict[tuple[Photo, float, float], tuple[str, Area]] = {}
    for clue in clues:
        key = (clue.photo, clue.area.width, clue.area.height)
        if key in firsts:
            name, first = firsts[key]
            x, y = clue.area.x - first.x, clue.area.y - first.y
            yield f'<use xlink:href="#{name}" x="{x:g}" y="{y:g}"/>'
        else:
            name = f"c{len(firsts)}"
            firsts[key] = name, clue.area
            yield f'<g id="{name}">{_clue_svg(clue)}</g>'
        if clue.cover:
            shift = f"translate({clue.area.x:g} {clue.area.y:g})"
            yield f'<g transform="{shift}">{part_svg(clue.cover)}</g>'


def _clue_svg(clue: Clue) -> str:
    """The photo is within the file, because an SVG that is shown as an image may load nothing."""
    x, y, width, height = clue.area
    where = f'x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}"'
    return f'<image {where} preserveAspectRatio="none" xlink:href="{clue.photo.data_url}"/>'
