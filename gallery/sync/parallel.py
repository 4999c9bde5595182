"""Making outputs in order. Costly ones are made ahead by workers, which never touch the disk."""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from queue import SimpleQueue
from typing import NamedTuple

from gallery.sync.output import Output
from gallery.sync.worker import Worker

Batch = Sequence[Output]

# A batch keeps a worker busy for a while, and neighbouring frames share most of their parts.
_BATCH_COST, _BATCH_LENGTH = 100, 96
# A worker takes about this long to load its libraries and draw its first parts.
_COST_PER_WORKER = 500
_BATCHES_AHEAD_PER_WORKER = 2


class _UnderWay(NamedTuple):
    batch: Batch
    cheap: list[bytes]
    costly: Future[list[bytes]]

    def finished(self) -> list[bytes]:
        cheap, costly = iter(self.cheap), iter(self.costly.result())
        return [next(costly if output.recipe.cost else cheap) for output in self.batch]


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
    with _pool(workers) as start:
        ahead: deque[_UnderWay] = deque()
        for batch in _batches(outputs):
            costly = start([output for output in batch if output.recipe.cost])
            cheap = [output.make() for output in batch if not output.recipe.cost]
            ahead.append(_UnderWay(batch, cheap, costly))
            if len(ahead) > workers * _BATCHES_AHEAD_PER_WORKER or ahead[0].costly.done():
                yield ahead.popleft().finished()
        while ahead:
            yield ahead.popleft().finished()


def _batches(outputs: Batch) -> Iterator[Batch]:
    start, cost = 0, 0.0
    for end, output in enumerate(outputs, 1):
        cost += output.recipe.cost
        if cost >= _BATCH_COST or end - start == _BATCH_LENGTH or end == len(outputs):
            yield outputs[start:end]
            start, cost = end, 0


@contextmanager
def _pool(size: int) -> Iterator[Callable[[Batch], Future[list[bytes]]]]:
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
