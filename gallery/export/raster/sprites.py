"""The fast path from a flat scene to pixels: each distinct part is drawn once, and then pasted."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise, product
from math import ceil, floor
from typing import NamedTuple

import numpy as np

from gallery.draw.scene import Clue, Part, Placed, Scene
from gallery.draw.shapes import Area, Shape, bounds, edge_areas
from gallery.export.raster.palette import COLOURS, Bytes, Palette, Runs, palette_for, runs_of
from gallery.export.raster.rasterizers import Rasterizer, View, part_pixels

# A part is drawn at the nearest sixteenth of a pixel, which moves an edge's shade by 8 of 255.
_SUBPIXELS = 16
# A large part is drawn in patches. Most are flat, or the same in the next stage.
_LONGEST_UNCUT, _PATCH = 256, 128
# The entries that an image gets, at the end of the palette.
_IMAGE_COLOURS = {"logo": 48, "picture": 136}
_CORNER = 0.04  # of the paper's height: as far as a round corner reaches


@dataclass(frozen=True, eq=False)
class Patch:
    """Palette indices. It is equal only to itself, which is quick to tell."""

    indices: Bytes


class Sprite(NamedTuple):
    left: int
    top: int
    bottom: int
    patch: Patch


class Rendering(NamedTuple):
    """All that decides a patch's pixels, besides what is drawn on it."""

    paper: Shape
    palette: Palette
    width: int
    height: int
    scale: float
    rasterizer: Rasterizer


def rendering_of(scene: Scene, width: int, rasterizer: Rasterizer) -> Rendering:
    scale = width / scene.width
    room = COLOURS - sum(_IMAGE_COLOURS[image.name] for image in scene.clues)
    palette = palette_for(scene.paper.fill, scene.flat_colours, room)
    return Rendering(
        scene.paper, palette, width, max(1, round(scene.height * scale)), scale, rasterizer
    )


def sprites_of(scene: Scene, rendering: Rendering) -> tuple[list[Sprite], bytes]:
    """Along with the red, green and blue of each index."""
    sprites, rgb = list(_corners(rendering)), rendering.palette.rgb
    for placed in scene.parts:
        sprites += _placed(placed, rendering)
    for image in scene.clues:
        sprite, own_rgb = _image(image, len(rgb) // 3, rendering)
        sprites.append(sprite)
        rgb += own_rgb
    return sprites, rgb


def paste(sprites: Iterable[Sprite], canvas: Bytes, canvas_top: int = 0) -> None:
    """A canvas starts as zeros, which is the paper. Whatever hangs over its edges is cut off."""
    height, width = canvas.shape
    for left, top, bottom, patch in sprites:
        inside, top, bottom = patch.indices, top - canvas_top, bottom - canvas_top
        if top < 0 or bottom > height:
            inside, top = inside[max(0, -top) : max(0, height - top)], max(0, top)
        if left < 0 or left + inside.shape[1] > width:
            inside, left = inside[:, max(0, -left) : max(0, width - left)], max(0, left)
        rows, columns = inside.shape
        target = canvas[top : top + rows, left : left + columns]
        np.maximum(target, inside, out=target)


@lru_cache(maxsize=64)
def _image(image: Clue, first_index: int, rendering: Rendering) -> tuple[Sprite, bytes]:
    from gallery.export.raster.images import reduced  # it loads Pillow

    left, top, width, height = (round(one) for one in image.area.scaled(rendering.scale))
    width, height = max(1, width), max(1, height)
    paper = rendering.paper.fill if image.photo.is_png else "#FFFFFF"  # no paper shows in a JPEG
    own, rgb, shows = reduced(image.photo, (width, height), paper, _IMAGE_COLOURS[image.name])
    indices = (own + np.uint8(first_index)) * shows
    if image.cover:
        # Stretched to whole pixels as the image is, so that no edge of that shows.
        scale = max(width / image.area.width, height / image.area.height)
        view = View(Area(0, 0, width, height), scale, rendering.width)
        pixels = part_pixels(image.cover, view, rendering.rasterizer)
        alpha = np.frombuffer(pixels.data, np.uint8)[pixels.order.index("a") :: 4]
        cover = rendering.palette.indices(runs_of(pixels), image.cover[0].fill)
        indices = np.where(alpha.reshape(cover.shape) > 127, cover, indices)
    return Sprite(left, top, top + height, Patch(indices)), rgb


def _corners(rendering: Rendering) -> tuple[Sprite, ...]:
    """They may be round. The rest of the paper is flat, and needs no drawing."""
    reach, paper = ceil(rendering.height * _CORNER), (rendering.paper,)
    return tuple(
        Sprite(x, y, y + reach, _patch(paper, Area(x, y, reach, reach), "", rendering))
        for x, y in product((0, rendering.width - reach), (0, rendering.height - reach))
    )


@lru_cache(maxsize=1024)  # most parts stand where they stood in the frame before
def _placed(placed: Placed, rendering: Rendering) -> tuple[Sprite, ...]:
    column, across = divmod(round(placed.x * rendering.scale * _SUBPIXELS), _SUBPIXELS)
    row, down = divmod(round(placed.y * rendering.scale * _SUBPIXELS), _SUBPIXELS)
    return tuple(
        Sprite(column + left, row + top, row + bottom, patch)
        for left, top, bottom, patch in _drawn(
            placed.part, across / _SUBPIXELS, down / _SUBPIXELS, rendering
        )
    )


@lru_cache(maxsize=2048)
def _drawn(part: Part, x: float, y: float, rendering: Rendering) -> tuple[Sprite, ...]:
    """A part with its origin at (x, y), within the first pixel."""
    inks = [bounds([shape]).scaled(rendering.scale) for shape in part]
    columns = _cuts(floor(x + min(ink.x for ink in inks)), ceil(x + max(ink.right for ink in inks)))
    rows = _cuts(floor(y + min(ink.y for ink in inks)), ceil(y + max(ink.bottom for ink in inks)))
    sprites = []
    for (left, right), (top, bottom) in product(pairwise(columns), pairwise(rows)):
        window = Area(left - x, top - y, right - left, bottom - top)
        if shapes := tuple(
            one for one, ink in zip(part, inks, strict=True) if ink.overlaps(window)
        ):
            sprites.append(
                Sprite(left, top, bottom, _patch(shapes, window, rendering.paper.fill, rendering))
            )
    return tuple(sprites)


def _cuts(start: int, end: int) -> list[int]:
    """On a grid from the part's origin, so that they fall alike in every stage."""
    if end - start <= _LONGEST_UNCUT:
        return [start, max(end, start + 1)]
    return [start, *range((start // _PATCH + 1) * _PATCH, end, _PATCH), end]


@lru_cache(maxsize=4096)  # a band is found again only if it has the very same patches
def _patch(shapes: Part, window: Area, background: str, rendering: Rendering) -> Patch:
    runs = _runs(shapes, View(window, rendering.scale, rendering.width), rendering.rasterizer)
    indices = rendering.palette.indices(runs, background)
    return Patch(np.broadcast_to(indices, (int(window.height), int(window.width))))


@lru_cache(maxsize=2048)  # without the paper, which changes its colour in the course of a game
def _runs(shapes: Part, view: View, rasterizer: Rasterizer) -> Runs:
    window = view.window
    is_whole_patch = (window.width, window.height) == (_PATCH, _PATCH)
    if is_whole_patch and not _has_edges(shapes, window.scaled(1 / view.scale)):
        view = view._replace(window=window._replace(width=1, height=1))  # one pixel tells all
    return runs_of(part_pixels(shapes, view, rasterizer))


def _has_edges(shapes: Part, area: Area) -> bool:
    return any(edge.overlaps(area) for shape in shapes for edge in edge_areas(shape))
