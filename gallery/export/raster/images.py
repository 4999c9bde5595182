"""A logo or a picture of one's own in few colours, so that it can be pasted as parts are."""

import io
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from PIL import Image

from gallery.export.raster.palette import Bytes
from gallery.photo import Photo

_SAMPLE_SIDE = 160


class Reduced(NamedTuple):
    indices: Bytes
    rgb: bytes
    shows: Bytes  # 0 where it is wholly transparent, and else 1


@lru_cache(maxsize=32)
def reduced(photo: Photo, size: tuple[int, int], paper: str, colours: int) -> Reduced:
    """As it looks on that paper."""
    image = Image.open(io.BytesIO(photo.data)).convert("RGBA")
    image = image.resize(size, Image.Resampling.LANCZOS)
    flat = Image.alpha_composite(Image.new("RGBA", size, paper), image).convert("RGB")
    sample = flat.copy()
    sample.thumbnail((_SAMPLE_SIDE, _SAMPLE_SIDE), Image.Resampling.NEAREST, None)
    palette = sample.quantize(colours, Image.Quantize.MAXCOVERAGE, kmeans=100)
    rgb = bytes(palette.getpalette() or ())[: 3 * colours]
    palette.putpalette(rgb)
    indices = np.asarray(flat.quantize(palette=palette, dither=Image.Dither.NONE))
    shows = np.minimum(np.asarray(image.getchannel("A")), 1)
    return Reduced(indices, rgb.ljust(3 * colours, b"\0"), shows)
