"""A frame as a PNG file.

Frames differ from each other in few of their rows. So a flat frame is compressed in bands, and a
band that an earlier frame had is neither pasted nor compressed again.
"""

import struct
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from zlib_ng import zlib_ng

from gallery.draw.board import Board
from gallery.draw.frames import frame_scene
from gallery.draw.scene import Scene
from gallery.export.raster.rasterizers import Rasterizer, available_rasterizer
from gallery.export.raster.sprites import Rendering, Sprite, paste, rendering_of, sprites_of
from gallery.rules.game import Frame

_BAND_HEIGHT = 68  # on a slide, one band then ends between the hint and the newest guess
# As fast as level 1 on flat colour, and half the size.
_LEVEL = 2

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BIT_DEPTH, _INDEXED_COLOUR = 8, 3
_ZLIB_HEADER, _EMPTY_LAST_BLOCK = b"\x78\x5e", b"\x03\x00"
_ADLER_MODULUS = 65521


def frame_png(board: Board, frame: Frame, width: int) -> bytes:
    return scene_png(frame_scene(board, frame), width, available_rasterizer())


def scene_png(scene: Scene, width: int, rasterizer: Rasterizer) -> bytes:
    if not scene.flat_colours:
        from gallery.export.raster.full_colour import full_colour_png

        return full_colour_png(scene, width, rasterizer)
    rendering = rendering_of(scene, width, rasterizer)
    tops = range(0, rendering.height, _BAND_HEIGHT)
    crossing: list[list[Sprite]] = [[] for _ in tops]
    sprites, rgb = sprites_of(scene, rendering)
    for sprite in sprites:
        for band in crossing[
            max(0, sprite.top) // _BAND_HEIGHT : (sprite.bottom - 1) // _BAND_HEIGHT + 1
        ]:
            band.append(sprite)
    bands = [
        _band(tuple(own), top, min(_BAND_HEIGHT, rendering.height - top), width)
        for top, own in zip(tops, crossing, strict=True)
    ]
    return _encode(bands, rgb, rendering)


class _Band(NamedTuple):
    compressed: bytes
    length: int  # before it was compressed
    checksum: int


@lru_cache(maxsize=2048)
def _band(sprites: tuple[Sprite, ...], top: int, height: int, width: int) -> _Band:
    # Each row starts with its filter type. Filters gain nothing on palette indices, so that is 0.
    rows = np.zeros((height, 1 + width), np.uint8)
    paste(sprites, rows[:, 1:], top)
    deflater = zlib_ng.compressobj(_LEVEL, wbits=-zlib_ng.MAX_WBITS)
    compressed = deflater.compress(rows.data) + deflater.flush(zlib_ng.Z_SYNC_FLUSH)
    return _Band(compressed, rows.size, zlib_ng.adler32(rows.data))


def _encode(bands: list[_Band], rgb: bytes, rendering: Rendering) -> bytes:
    stream = [
        _ZLIB_HEADER,
        *(band.compressed for band in bands),
        _EMPTY_LAST_BLOCK,
        _checksum(bands),
    ]
    header = struct.pack(">IIBBxxx", rendering.width, rendering.height, _BIT_DEPTH, _INDEXED_COLOUR)
    chunks = [
        (b"IHDR", header),
        (b"PLTE", rgb),
        (b"tRNS", rendering.palette.alpha),
        (b"IDAT", b"".join(stream)),
        (b"IEND", b""),
    ]
    return _SIGNATURE + b"".join(
        len(data).to_bytes(4) + kind + data + zlib_ng.crc32(kind + data).to_bytes(4)
        for kind, data in chunks
    )


def _checksum(bands: list[_Band]) -> bytes:
    """The Adler-32 of all rows: their sum plus one, and the sum of its running totals."""
    total, running = 1, 0
    for band in bands:
        band_running, band_total = divmod(band.checksum, 1 << 16)
        running += band_running + band.length * (total - 1)
        total += band_total - 1
    return struct.pack(">HH", running % _ADLER_MODULUS, total % _ADLER_MODULUS)
