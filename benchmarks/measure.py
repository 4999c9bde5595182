"""Timing a whole process, and finding the most memory that it or a child of it held."""

import os
import statistics
import subprocess
import sys
import sysconfig
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

BIN = Path(sysconfig.get_path("scripts"))


class Run(NamedTuple):
    seconds: float
    megabytes: float = 0

    def __str__(self) -> str:
        return f"{self.seconds:.1f} s"


def run(*command: object) -> Run:
    start = time.perf_counter()
    process = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise SystemExit(f"failed: {command}")
    return Run(seconds, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6)


def aside(function: Callable[..., Path], *arguments: object) -> Path:
    """In another process. The most memory that this one ever held would count for its children."""
    with ProcessPoolExecutor(1) as other:
        return other.submit(function, *arguments).result()


def in_turn(times: int, *attempts: Callable[[], Run]) -> list[Run]:
    """The median of each. They alternate, so that a slow spell of the machine hits them all."""
    rounds = [[attempt() for attempt in attempts] for _ in range(times)]
    return [statistics.median_low(runs) for runs in zip(*rounds, strict=True)]


def ratio(measured: Run, reference: Run, most: float) -> str:
    times = measured.seconds / reference.seconds
    return f"{times:#.3g}x (at most {most}: {verdict(times <= most)})"


def verdict(reached: bool) -> str:
    return "reached" if reached else "NOT REACHED"
