"""One 256-colour palette for each layout and picture: its flat colours, and blends for edges."""

from functools import cache, cached_property

import numpy as np
from numpy.typing import NDArray

from gallery.export.raster.rasterizers import Pixels

Bytes = NDArray[np.uint8]

COLOURS = 256
_BLEND_STEPS = 16


class Palette:
    """Index 0 is the paper, and a higher index is further from it, so `maximum` adds ink."""

    def __init__(self, paper: str, colours: frozenset[str], size: int) -> None:
        opaque = [
            [*bytes.fromhex(colour[1:]), 255] for colour in [paper, *sorted(colours - {paper})]
        ]
        flat = np.array(opaque, np.float32)
        clear = np.zeros((1, 4), np.float32)  # beyond the paper's round corners
        blends = np.concatenate([_blends(flat, flat), _blends(flat[:1], clear)])
        chosen = _spread(np.concatenate([flat, clear]), blends, size)
        self.entries = chosen[np.argsort(_distances(flat[:1], chosen)[0], kind="stable")]

    def indices(self, pixels: Pixels) -> Bytes:
        """The nearest entry to each pixel. Runs of one colour are looked up once."""
        packed = np.frombuffer(pixels.data, np.uint32)
        starts = np.flatnonzero(np.concatenate([[True], packed[1:] != packed[:-1]]))
        distinct, run_colours = np.unique(packed[starts], return_inverse=True)
        channels = [pixels.order.index(channel) for channel in "RGBa"]
        colours = distinct.view(np.uint8).reshape(-1, 4)[:, channels].astype(np.float32)
        nearest = _distances(colours, self.entries).argmin(axis=1).astype(np.uint8)
        lengths = np.diff(starts, append=packed.size)
        indices: Bytes = nearest[run_colours].repeat(lengths)
        return indices.reshape(pixels.height, pixels.width)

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


def _distances(these: NDArray[np.float32], those: NDArray[np.float32]) -> NDArray[np.float32]:
    """Squared, for every pair. Whole numbers this small are exact in 32 bits."""
    squares = (these**2).sum(axis=1)[:, None] + (those**2).sum(axis=1)
    distances: NDArray[np.float32] = squares - 2 * np.einsum("ik,kj->ij", these, those.T.copy())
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
