"""A game as an animated GIF."""

import io
from collections.abc import Sequence

import numpy as np
from PIL import Image

from gallery.draw.board import Board
from gallery.draw.frames import frame_scene
from gallery.draw.scene import Scene
from gallery.export.raster.full_colour import full_colour_png
from gallery.export.raster.rasterizers import available_rasterizer
from gallery.export.raster.sprites import paste, rendering_of, sprites_of
from gallery.rules.game import Frame

WIDTH = 960
STEP_MS, HOLD_MS = 1200, 5000


def game_gif(board: Board, frames: Sequence[Frame]) -> bytes:
    images = [_image(frame_scene(board, frame)) for frame in frames]
    durations = [STEP_MS] * (len(images) - 1) + [HOLD_MS]
    file = io.BytesIO()
    images[0].save(
        file,
        "GIF",
        save_all=True,
        append_images=images[1:],
        duration=durations if len(images) > 1 else HOLD_MS,
        loop=0,
        optimize=False,
    )
    return file.getvalue()


def _image(scene: Scene) -> Image.Image:
    if not scene.flat_colours:
        png = full_colour_png(scene, WIDTH, available_rasterizer())
        return Image.open(io.BytesIO(png)).convert("RGB").quantize()
    rendering = rendering_of(scene, WIDTH, available_rasterizer())
    indices = np.zeros((rendering.height, WIDTH), np.uint8)
    sprites, rgb = sprites_of(scene, rendering)
    paste(sprites, indices)
    image = Image.fromarray(indices)
    image.putpalette(rgb)
    return image
