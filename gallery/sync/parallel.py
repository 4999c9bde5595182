"""Making outputs in order. Costly ones are made ahead by workers, which never write to the disk."""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from queue import SimpleQueue

from gallery.sync.output import Output
from gallery.sync.worker import Worker

Batch = Sequence[Output]
Start = Callable[[Batch], Future[list[bytes]]]

# A batch keeps a worker busy for a while, and neighbouring frames share most of their parts.
_BATCH_COST, _BATCH_LENGTH = 100, 96
# A worker takes about this long to load its libraries and draw its first parts.
_COST_PER_WORKER = 500
_BATCHES_AHEAD_PER_WORKER = 2
# Bytes of images: in a batch, and in all batches that are under way.
_BATCH_BULK, _BULK_AHEAD = 2_000_000, 16_000_000


class _UnderWay:
    """A batch whose cheap outputs are made, while a worker is busy with the others."""

    def __init__(self, batch: Batch, start: Start) -> None:
        self.costly = start([output for output in batch if output.recipe.cost])
        self.bulk = sum(output.basis.bulk for output in batch)
        self._made = [None if output.recipe.cost else output.make() for output in batch]

    def finished(self) -> list[bytes]:
        costly = iter(self.costly.result())
        return [next(costly) if data is None else data for data in self._made]


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def make_batches(outputs: Batch, jobs: int | None) -> Generator[list[bytes], None, None]:
    """The bytes of all outputs, a batch at a time, so that they are never all in memory."""
    cores = jobs or usable_cores()
    workers = min(cores, int(sum(output.recipe.cost for output in outputs) / _COST_PER_WORKER))
    if cores == 1 or not workers:
        yield from ([output.make() for output in batch] for batch in _batches(outputs))
        return
    with pool(workers) as start:
        ahead: deque[_UnderWay] = deque()
        for batch in _batches(outputs):
            ahead.append(_UnderWay(batch, start))
            while ahead and _is_due(ahead, workers):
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


@contextmanager
def pool(size: int) -> Iterator[Start]:
    """A thread waits for each worker. At the end the workers are killed, so nothing waits long."""
    idle: SimpleQueue[Worker] = SimpleQueue()

    def make(batch: Batch) -> list[bytes]:
        worker = idle.get()
        try:
            return worker.make(batch)
        finally:
            idle.put(worker)

    with ExitStack() as last, ExitStack() as first:
        threads = ThreadPoolExecutor(size)
        first.callback(threads.shutdown, cancel_futures=True)
        for _ in range(size):
            worker = Worker()
            first.callback(worker.kill)
            last.callback(worker.close)
            idle.put(worker)
        yield lambda batch: threads.submit(make, batch)
