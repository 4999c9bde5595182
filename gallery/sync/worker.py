"""A process that makes outputs for a build, which talks to it in pickles over its standard streams.

It is a plain subprocess. So it never runs the caller's script, a pipe that breaks tells either
side that the other has gone, and it can be killed at any moment.
"""

import gc
import os
import pickle
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress

from gallery.problems import PROGRAM, failure
from gallery.sync.output import Output

# Python looks for cycles after 700 new objects. A build makes millions of them, and hardly a cycle.
GARBAGE_THRESHOLD = 30_000


class Worker:
    def __init__(self) -> None:
        environment = {
            "PYTHONPATH": os.pathsep.join(map(str, sys.path)),
            "OPENBLAS_NUM_THREADS": "1",  # numpy would start a thread for each core, unused
        }
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            env=os.environ | environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )

    def make(self, outputs: Sequence[Output]) -> list[bytes]:
        assert self._process.stdin and self._process.stdout
        try:
            pickle.dump(outputs, self._process.stdin)
            self._process.stdin.flush()
            made: list[bytes] | Exception = pickle.load(self._process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            raise failure("worker-died", PROGRAM) from None
        if isinstance(made, Exception):
            raise made
        return made

    def kill(self) -> None:
        self._process.kill()

    def close(self) -> None:
        with suppress(OSError), self._process:  # this closes its pipes, and waits for its end
            pass


def _serve_batch() -> None:
    outputs = pickle.load(sys.stdin.buffer)
    made: list[bytes] | Exception
    try:
        made = [output.make() for output in outputs]
    except Exception as error:
        made = error
    pickle.dump(made, sys.stdout.buffer)
    sys.stdout.buffer.flush()


if __name__ == "__main__":
    gc.set_threshold(GARBAGE_THRESHOLD)
    while True:
        _serve_batch()
