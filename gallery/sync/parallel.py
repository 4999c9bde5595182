"""Making outputs in order. Costly ones are made ahead by workers."""

from collections import deque
from collections.abc import Iterator, Sequence

from gallery.sync.output import Output
from gallery.sync.pool import WorkerPool

Batch = Sequence[Output]

# A batch keeps a worker busy for a while, and neighbouring frames share most of their parts.
_BATCH_COST, _BATCH_LENGTH = 100, 96
# A worker takes about this long to load its libraries and draw its first parts.
_COST_PER_WORKER = 500
_BATCHES_AHEAD_PER_WORKER = 2
# Bytes of images: in a batch, and in all batches that are under way.
_BATCH_BULK, _BULK_AHEAD = 2_000_000, 16_000_000


class _UnderWay:
    """A batch whose cheap outputs are made, while a worker is busy with the others."""

    def __init__(self, batch: Batch, pool: WorkerPool) -> None:
        self.costly = pool.start([output for output in batch if output.recipe.cost])
        self.bulk = sum(output.basis.bulk for output in batch)
        self._made = [None if output.recipe.cost else output.make() for output in batch]

    def finished(self) -> list[bytes]:
        costly = iter(self.costly.result())
        return [next(costly) if data is None else data for data in self._made]


def make_batches(outputs: Batch, pool: WorkerPool) -> Iterator[list[bytes]]:
    """The bytes of all outputs, a batch at a time, so that they are never all in memory."""
    pool.grow_to(int(sum(output.recipe.cost for output in outputs) / _COST_PER_WORKER))
    if not pool.size:
        yield from ([output.make() for output in batch] for batch in _batches(outputs))
        return
    ahead: deque[_UnderWay] = deque()
    for batch in _batches(outputs):
        ahead.append(_UnderWay(batch, pool))
        while ahead and _is_due(ahead, pool.size):
            yield ahead.popleft().finished()
    while ahead:
        yield ahead.popleft().finished()


def _is_due(ahead: Sequence[_UnderWay], workers: int) -> bool:
    """Whether the first of these should be finished before another is begun."""
    return (
        ahead[0].costly.done()
        or len(ahead) > workers * _BATCHES_AHEAD_PER_WORKER
        or sum(one.bulk for one in ahead) > _BULK_AHEAD
    )


def _batches(outputs: Batch) -> Iterator[Batch]:
    start, cost, bulk = 0, 0.0, 0
    for end, output in enumerate(outputs, 1):
        cost, bulk = cost + output.recipe.cost, bulk + output.basis.bulk
        is_full = cost >= _BATCH_COST or bulk >= _BATCH_BULK or end - start == _BATCH_LENGTH
        if is_full or end == len(outputs):
            yield outputs[start:end]
            start, cost, bulk = end, 0, 0
