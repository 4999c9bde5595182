"""Seeded images that are as hard to compress as a school's own."""

from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw


def _clouds(width: int, height: int, grain: float = 0) -> Image.Image:
    """With detail at every scale, as a photo has."""
    chance, total = np.random.default_rng(1), np.zeros((height, width, 3))
    for across in (4, 16, 64, 256, 1024):
        noise = Image.fromarray(chance.integers(0, 256, (across, across, 3), np.uint8))
        layer = np.asarray(noise.resize((width, height), Image.Resampling.BICUBIC))
        total += (layer - 128.0) / across ** (0.35 - grain)
    return Image.fromarray((total + 128).clip(0, 255).astype(np.uint8))


def write_photo(path: Path) -> Path:
    _clouds(2000, 2000).save(path, quality=90)
    return path


def write_phone_photos(folder: Path, count: int) -> list[Path]:
    """Each is another part of one image, which is as grainy as a photo of a lawn."""
    whole = _clouds(4000 + count, 3000, grain=0.2)
    paths = [folder / f"{n}.jpg" for n in range(count)]
    for left, path in enumerate(paths):
        whole.crop((left, 0, left + 4000, 3000)).save(path, quality=90)
    return paths


def write_largest_png(path: Path) -> Path:
    image = _clouds(1000, 1000).resize((8000, 8000), Image.Resampling.NEAREST)
    image.putalpha(200)
    image.save(path, compress_level=1)
    return path


def write_logo(path: Path) -> Path:
    logo, shape = _clouds(900, 420), Image.new("L", (900, 420))
    ImageDraw.Draw(shape).ellipse((0, 0, *shape.size), 255)
    logo.putalpha(shape)
    logo.save(path)
    return path
