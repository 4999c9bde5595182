"""Runs the `gallery` command, and writes the seconds that each of its caches saved to a file.

On a hit the function runs all the same, with the other caches in place, and is timed.
"""

import atexit
import functools
import json
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

_real_lru_cache = functools.lru_cache
_EVERY_HIT_UNTIL = 0.1  # seconds; the hits after that are taken to save as much as those before


class Timed:
    everyone: list["Timed"] = []  # noqa: RUF012
    is_timing = False

    def __init__(self, function: Callable[..., Any], maxsize: int | None) -> None:
        self._function, self._cached = function, _real_lru_cache(maxsize)(function)
        self.name = f"{function.__module__}.{function.__name__}"
        self._hits, self._timed_hits, self._seconds = 0, 0, 0.0
        self.everyone.append(self)

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        misses = self._cached.cache_info().misses
        value = self._cached(*arguments, **keywords)
        if not Timed.is_timing and self._cached.cache_info().misses == misses:
            self._hits += 1
            if self._seconds < _EVERY_HIT_UNTIL:
                Timed.is_timing, start = True, time.perf_counter()
                self._function(*arguments, **keywords)
                self._seconds += time.perf_counter() - start
                Timed.is_timing, self._timed_hits = False, self._timed_hits + 1
        return value

    @property
    def saved(self) -> float:
        return self._seconds * self._hits / max(1, self._timed_hits)


def lru_cache(maxsize: Any = 128, typed: bool = False) -> Any:
    def decorate(function: Any) -> Any:
        is_ours = (getattr(function, "__module__", "") or "").startswith("gallery.")
        return Timed(function, maxsize) if is_ours else _real_lru_cache(maxsize, typed)(function)

    return lru_cache()(maxsize) if callable(maxsize) else decorate


def main() -> None:
    result = Path(sys.argv.pop(1))
    functools.lru_cache = lru_cache  # which `functools.cache` calls too
    atexit.register(
        lambda: result.write_text(json.dumps({one.name: one.saved for one in Timed.everyone}))
    )
    from gallery.cli import main as gallery

    gallery()


if __name__ == "__main__":
    main()
