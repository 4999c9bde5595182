"""A worker that hashes the last build's files, while this build is still reading its input."""

import os
import pickle
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path

from gallery.problems import GalleryError
from gallery.sync.folder import MANIFEST, Folder, InTheWayError, Sightings
from gallery.sync.manifest import records
from gallery.sync.output import Output, Recipe
from gallery.sync.parallel import pool, usable_cores

_SMALLEST_MANIFEST = 200_000  # bytes, for some 2,000 files: fewer do not repay a worker's start
_MOST_FILES = 50_000  # their digests are in memory together


@contextmanager
def lookout(root: Path, jobs: int | None) -> Iterator[Callable[[], Sightings]]:
    """It gives a function that waits for what the worker saw, which may be nothing."""
    size = 0
    with suppress(OSError):
        size = os.path.getsize(root / MANIFEST)
    if size < _SMALLEST_MANIFEST or (jobs or usable_cores()) == 1:
        yield dict
        return
    with pool(1) as start:
        under_way = start([Output("", Recipe(_pickled_sightings), (root,))])
        yield lambda: pickle.loads(under_way.result()[0])


def _pickled_sightings(root: Path) -> bytes:
    folder, sightings = Folder(root), {}
    with suppress(OSError, InTheWayError, GalleryError):  # the build meets these too, and tells
        for _, _, path in islice(records(folder), _MOST_FILES):
            if sighting := folder.sight(path):
                sightings[path] = sighting
    return pickle.dumps(sightings)
