"""One 256-colour palette for each layout and picture: its flat colours, and blends for edges."""

from functools import cache, cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gallery.export.raster.rasterizers import Pixels

Bytes = NDArray[np.uint8]

COLOURS = 256
_BLEND_STEPS = 16


class Runs(NamedTuple):
    """Pixels as runs of one colour. They are small, and each colour is looked up only once."""

    colours: NDArray[np.float32]  # red, green, blue and alpha of each that occurs
    which: NDArray[np.int32]
    lengths: NDArray[np.int32]
    shape: tuple[int, int]


def runs_of(pixels: Pixels) -> Runs:
    packed = np.frombuffer(pixels.data, np.uint32)
    starts = np.flatnonzero(np.concatenate([[True], packed[1:] != packed[:-1]]))
    distinct, which = np.unique(packed[starts], return_inverse=True)
    channels = [pixels.order.index(channel) for channel in "RGBa"]
    return Runs(
        distinct.view(np.uint8).reshape(-1, 4)[:, channels].astype(np.float32),
        which.astype(np.int32),
        np.diff(starts, append=packed.size).astype(np.int32),
        (pixels.height, pixels.width),
    )


class Palette:
    """Index 0 is the paper, and a higher index is further from it, so `maximum` adds ink."""

    def __init__(self, paper: str, colours: frozenset[str], size: int) -> None:
        flat = np.array([_opaque(one) for one in [paper, *sorted(colours - {paper})]], np.float32)
        clear = np.zeros((1, 4), np.float32)  # beyond the paper's round corners
        blends = np.concatenate([_blends(flat, flat), _blends(flat[:1], clear)])
        chosen = _spread(np.concatenate([flat, clear]), blends, size)
        self.entries = chosen[np.argsort(_distances(flat[:1], chosen)[0], kind="stable")]

    def indices(self, runs: Runs, background: str) -> Bytes:
        """The nearest entry to each pixel, on that background. An empty one is none."""
        colours = runs.colours
        if background:
            below = np.array(_opaque(background), np.float32)
            colours = np.rint(colours + below * (1 - colours[:, 3:] / 255))
        nearest = _distances(colours, self.entries).argmin(axis=1).astype(np.uint8)
        indices: Bytes = nearest[runs.which].repeat(runs.lengths)
        return indices.reshape(runs.shape)

    @cached_property
    def rgb(self) -> bytes:
        """Translucent entries are all paper, at the corners."""
        opaque = np.where(self.entries[:, 3:] == 255, self.entries, self.entries[0])
        return opaque[:, :3].astype(np.uint8).tobytes()

    @cached_property
    def alpha(self) -> bytes:
        return self.entries[:, 3].astype(np.uint8).tobytes()


@cache
def palette_for(paper: str, colours: frozenset[str], size: int = COLOURS) -> Palette:
    return Palette(paper, colours, size)


def _opaque(colour: str) -> list[int]:
    return [*bytes.fromhex(colour[1:]), 255]


def _distances(these: NDArray[np.float32], those: NDArray[np.float32]) -> NDArray[np.float32]:
    """Squared, for every pair. Whole numbers this small are exact in 32 bits."""
    distances: NDArray[np.float32] = np.einsum("ik,kj->ij", -2 * these, those.T.copy())
    distances += (those**2).sum(axis=1)
    distances += (these**2).sum(axis=1)[:, None]
    return distances


def _blends(these: NDArray[np.float32], those: NDArray[np.float32]) -> NDArray[np.float32]:
    shares = np.arange(1, _BLEND_STEPS, dtype=np.float32)[:, None, None, None] / _BLEND_STEPS
    mixed: NDArray[np.float32] = np.rint(these[:, None] * shares + those * (1 - shares))
    return mixed.reshape(-1, 4)


def _spread(
    flat: NDArray[np.float32], blends: NDArray[np.float32], size: int
) -> NDArray[np.float32]:
    """Fill the palette by adding, again and again, the blend that it matches worst."""
    chosen = list(flat)
    gaps = _distances(flat, blends).min(axis=0)
    channels = blends.T.copy()
    while len(chosen) < size and gaps.max() > 0:
        chosen.append(blends[gaps.argmax()])
        gaps = np.minimum(gaps, ((channels - chosen[-1][:, None]) ** 2).sum(axis=0))
    return np.array(chosen)
