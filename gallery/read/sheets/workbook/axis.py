"""The rows or the columns of a sheet: which are hidden, and how large they are, in points."""

import math
from bisect import bisect_right
from functools import cached_property
from typing import NamedTuple

_MOST_UNDER_A_PICTURE = 100


class Extent(NamedTuple):
    """Where a picture lies along an axis. It has a length, or else an end."""

    first: int
    offset: float = 0
    length: float = math.inf
    end: tuple[int, float] | None = None  # an index, and the offset in it


class Axis:
    """It holds ranges, since a file may describe a million rows at once. Fill it, then ask."""

    def __init__(self, default_size: float) -> None:
        self.default_size = default_size
        self._hidden: list[tuple[int, int]] = []
        self._sizes: list[tuple[int, int, float]] = []

    def describe(self, start: int, stop: int, size: float | None, is_hidden: bool) -> None:
        if is_hidden or size == 0:
            self._hidden.append((start, stop))
        if size and size != self.default_size:
            self._sizes.append((start, stop, size))

    def hides(self, index: int) -> bool:
        return bisect_right(self._hidden_edges, index) % 2 == 1

    def next_shown(self, index: int) -> int:
        """This one, or the first after it that is not hidden."""
        edge = bisect_right(self._hidden_edges, index)
        return self._hidden_edges[edge] if edge % 2 else index

    def holding_most(self, extent: Extent) -> int:
        """A picture that starts in a hidden row may be that row's, so that one keeps its size."""
        index, offset, left = extent.first, extent.offset, extent.length
        last, last_offset = extent.end or (math.inf, 0)
        best, most = index, 0.0
        for _ in range(_MOST_UNDER_A_PICTURE):
            size = last_offset if index == last else self._size(index)
            share = min(max(size - offset, 0), left)
            if share > most:
                best, most = index, share
            index, offset, left = self.next_shown(index + 1), max(offset - size, 0), left - share
            if left <= most or index > last:
                break
        return best

    def _size(self, index: int) -> float:
        if position := bisect_right(self._sorted_sizes, (index, math.inf)):
            _, stop, size = self._sorted_sizes[position - 1]
            if index < stop:
                return size
        return self.default_size

    @cached_property
    def _sorted_sizes(self) -> list[tuple[int, int, float]]:
        return sorted(self._sizes)

    @cached_property
    def _hidden_edges(self) -> list[int]:
        """Starts and stops in turn, of ranges that do not touch."""
        edges: list[int] = []
        for start, stop in sorted(self._hidden):
            if edges and start <= edges[-1]:
                edges[-1] = max(edges[-1], stop)
            elif start < stop:
                edges += start, stop
        return edges
