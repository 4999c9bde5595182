"""A worker that hashes the last build's files, while this build is still reading its input."""

import os
import pickle
from collections.abc import Callable
from contextlib import suppress
from itertools import islice
from pathlib import Path

from gallery.problems import GalleryError
from gallery.sync.folder import MANIFEST, Folder, InTheWayError, Sightings
from gallery.sync.manifest import records
from gallery.sync.output import Output, Recipe
from gallery.sync.pool import WorkerPool

_SMALLEST_MANIFEST = 200_000  # bytes, for some 2,000 files: fewer do not repay a worker's start
_MOST_FILES = 50_000  # their digests are in memory together


def look_out(root: Path, pool: WorkerPool) -> Callable[[], Sightings]:
    """It gives a function that waits for what the worker saw, which may be nothing."""
    with suppress(OSError):
        if os.path.getsize(root / MANIFEST) >= _SMALLEST_MANIFEST:
            pool.grow_to(1)
    if not pool.size:
        return dict
    under_way = pool.start([Output("", Recipe(_pickled_sightings), (root,))])
    return lambda: pickle.loads(under_way.result()[0])


def _pickled_sightings(root: Path) -> bytes:
    folder, sightings = Folder(root), {}
    with suppress(OSError, InTheWayError, GalleryError):  # the build meets these too, and tells
        for _, _, path in islice(records(folder), _MOST_FILES):
            if sighting := folder.sight(path):
                sightings[path] = sighting
    return pickle.dumps(sightings)
