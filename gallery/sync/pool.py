"""The workers of one build. They start when they are first needed, and never write to the disk."""

import os
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from queue import SimpleQueue

from gallery.sync.output import Output
from gallery.sync.worker import Worker


class WorkerPool:
    """A thread waits for each worker."""

    def __init__(self, jobs: int | None) -> None:
        cores = jobs or _usable_cores()
        self._most = cores if cores > 1 else 0
        self._workers: list[Worker] = []
        self._idle: SimpleQueue[Worker] = SimpleQueue()
        self._threads = ThreadPoolExecutor(cores)

    @property
    def size(self) -> int:
        return len(self._workers)

    def grow_to(self, size: int) -> None:
        """As far as the cores allow. With one core there are no workers."""
        while self.size < min(size, self._most):
            self._workers.append(worker := Worker())
            self._idle.put(worker)

    def start(self, outputs: Sequence[Output]) -> Future[list[bytes]]:
        return self._threads.submit(self._make, outputs)

    def close(self) -> None:
        """The workers are killed, so that nothing waits long."""
        for worker in self._workers:
            worker.kill()
        self._threads.shutdown(cancel_futures=True)
        for worker in self._workers:
            worker.close()

    def _make(self, outputs: Sequence[Output]) -> list[bytes]:
        worker = self._idle.get()
        try:
            return worker.make(outputs)
        finally:
            self._idle.put(worker)


def _usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
