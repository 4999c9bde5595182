"""Timing a whole process, and finding the most memory that it or a child of it held."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

BIN = Path(sys.executable).parent


class Run(NamedTuple):
    seconds: float
    megabytes: float


def run(*command: object) -> Run:
    start = time.perf_counter()
    process = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise SystemExit(f"failed: {command}")
    return Run(seconds, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6)


def median(times: int, attempt: Callable[[], Run]) -> Run:
    runs = [attempt() for _ in range(times)]
    return Run(statistics.median(one.seconds for one in runs), max(one.megabytes for one in runs))


def verdict(reached: bool) -> str:
    return "reached" if reached else "NOT REACHED"
