"""A picture as one SVG, whose layers say at which stages they show."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import groupby

from gallery.draw.own_picture import own_picture
from gallery.draw.pictures import picture_named
from gallery.draw.pictures.picture import OUTLINE, SIZE
from gallery.draw.shapes import Area, Shape
from gallery.draw.svg import ROUND
from gallery.draw.theme import Theme
from gallery.photo import OwnPicture
from gallery.settings import LAST_STAGE, Settings

# Large enough for whole numbers, which make a much smaller page.
_SIDE = 1000
_USUAL_WIDTH = 9


@cache
def supplied_svg(name: str) -> str:
    picture = picture_named(name)
    layers = [(0, LAST_STAGE, picture.scenery), *picture.layers]
    return _svg(
        _layer(first, last, _paths(one.moved(0, 0, _SIDE / SIZE, digits=0) for one in shapes))
        for first, last, shapes in layers
    )


def own_svg(picture: OwnPicture, settings: Settings, theme: Theme) -> str:
    room, errors = Area(0, 0, _SIDE, _SIDE), range(settings.lives + 1)
    clues = {
        settings.stage(n): own_picture(picture, n, settings.lives, room, theme) for n in errors
    }
    x, y, width, height = clues[0].area

    def layers() -> Iterator[str]:
        for photo, group in groupby(clues, key=lambda stage: clues[stage].photo):
            stages = list(group)
            image = f'<image width="{width}" height="{height}" href="{photo.data_url}"/>'
            yield _layer(stages[0], stages[-1], image)
        yield from (_layer(n, n, _paths(clue.cover)) for n, clue in clues.items() if clue.cover)

    return _svg(layers(), origin=(-x, -y))


def _svg(layers: Iterable[str], origin: tuple[float, float] = (0, 0)) -> str:
    box = f'viewBox="{origin[0]} {origin[1]} {_SIDE} {_SIDE}"'
    usual = f'stroke="{OUTLINE}" stroke-width="{_USUAL_WIDTH}" {ROUND}'
    return f"<svg {box} {usual}>{''.join(layers)}</svg>"


def _layer(first: int, last: int, markup: str) -> str:
    return f'<g data-stages="{first} {last}">{markup}</g>'


def _paths(shapes: Iterable[Shape]) -> str:
    return "".join(
        f'<path d="{one.path}" fill="{one.fill or "none"}"{_stroke(one)}/>' for one in shapes
    )


def _stroke(shape: Shape) -> str:
    colour = "" if shape.stroke == OUTLINE else f' stroke="{shape.stroke or "none"}"'
    is_usual = not shape.stroke or shape.width == _USUAL_WIDTH
    return colour + ("" if is_usual else f' stroke-width="{shape.width:g}"')
