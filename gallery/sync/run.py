"""Make the folder match the outputs: survey it, refuse if need be, write, and then tidy up.

Only a file whose bytes are on record as a build's own is ever replaced or removed.
"""

import errno
import posixpath
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from gallery.problems import GalleryError, Place, Problem, Report, failure, problem
from gallery.sync.folder import Folder, Found, InTheWayError, Sightings
from gallery.sync.manifest import History, Manifest, line
from gallery.sync.output import Output, digest_of
from gallery.sync.parallel import make_batches
from gallery.sync.pool import WorkerPool

_MS_TO_WRITE = 0.2
# More than a teacher has open: the fault is then the folder's.
_MOST_IN_USE = 10


class Watcher:
    """Hears how a build is getting on. This one says nothing."""

    def waiting(self) -> None:
        """Another build holds the folder."""

    def progress(self, share: float) -> None:
        """This share of the work is done."""


@dataclass
class Changes:
    written: int = 0
    unchanged: int = 0
    size: int = 0  # of all outputs together
    removed: list[str] = field(default_factory=list)


class _Job(NamedTuple):
    number: int  # in the list of outputs
    key: str
    found: str | None  # the digest of what is there now
    history: History


_Made = list[tuple[_Job, str, bytes]]  # each with its path and its bytes


def sync(
    root: Path,
    outputs: Sequence[Output],
    report: Report,
    watcher: Watcher,
    *,
    pool: WorkerPool | None = None,
    force: bool = False,
    sightings: Callable[[], Sightings] = dict,
) -> Changes:
    folder = Folder(root, sightings)
    try:
        with folder.claimed(watcher.waiting):
            return _Sync(folder, outputs, report, pool or WorkerPool(1), force).run(watcher)
    except InTheWayError as obstacle:
        raise failure("in-the-way", folder.place(obstacle.path)) from None
    except UnicodeEncodeError:
        raise failure("unspellable-file-name", Place(str(root))) from None
    except OSError as error:
        raise _explained(error, root) from None


def _explained(error: OSError, root: Path) -> GalleryError:
    place = Place(str(error.filename2 or error.filename or root))
    reason = error.strerror or str(error)
    if error.errno == errno.ENOSPC:
        return failure("disk-full", place, reason=reason)
    if error.errno == errno.EACCES:
        return failure("output-denied", place, reason=reason)
    return failure("output-failed", place, reason=reason)


class _Sync:
    def __init__(
        self,
        folder: Folder,
        outputs: Sequence[Output],
        report: Report,
        pool: WorkerPool,
        force: bool,
    ) -> None:
        self._folder, self._outputs, self._report = folder, outputs, report
        self._pool, self._force = pool, force
        self._manifest = Manifest(folder)
        self._lines = [""] * len(outputs)  # the next manifest
        self._kept: list[str] = []  # lines for files that could not be brought up to date
        self._in_use: list[Problem] = []
        self._changes = Changes()

    def run(self, watcher: Watcher) -> Changes:
        to_make, disputed = self._survey()
        adopted = self._adopt_or_refuse(disputed)
        stale = self._survey_stale()
        self._report.stop_on_errors()
        self._manifest.add(adopted)
        self._write(to_make, watcher)
        self._remove(stale)
        self._manifest.replace([*self._lines, *self._kept])
        self._report.problems += self._in_use
        return self._changes

    def _survey(self) -> tuple[deque[_Job], deque[_Job]]:
        """What has to be made, and what has someone else's bytes in its place."""
        to_make, disputed, obstacles = deque[_Job](), deque[_Job](), set()
        for number, output in enumerate(self._outputs):
            history = self._manifest.take(output.path)
            try:
                found = self._folder.look(output.path)
            except InTheWayError as obstacle:
                obstacles.add(obstacle.path)
                continue
            except PermissionError as error:
                self._pass_over(output.path, history, error)
                continue
            job = _Job(number, output.key(), found.digest if found else None, history)
            if found and history.is_current(found.digest, job.key):
                self._keep(job, found)
            elif found and not history.wrote(found.digest) and not self._force:
                disputed.append(job)
            else:
                to_make.append(job)
        for path in sorted(obstacles):
            self._report.error("in-the-way", self._folder.place(path))
        return to_make, disputed

    def _adopt_or_refuse(self, disputed: deque[_Job]) -> list[str]:
        adopted = []

        def settle(batch: _Made) -> None:
            for job, path, data in batch:
                if job.found == digest_of(data):
                    adopted.append(self._keep(job, Found(job.found, len(data))))
                elif job.history:
                    self._spare(job, path)
                else:
                    self._report.error("foreign-file", self._folder.place(path))

        self._make(disputed, settle)
        return adopted

    def _survey_stale(self) -> dict[str, Found]:
        stale = {}
        for path, history in sorted(self._manifest.remaining().items()):
            # If something else stands there now, that is not ours.
            with suppress(InTheWayError), self._unless_in_use(path, history):
                if found := self._folder.look(path):
                    if history.wrote(found.digest) or self._force:
                        stale[path] = found
                    else:
                        self._report.warn("edited-stale-file", self._folder.place(path))
                        self._kept.append(history.lines(path))
        return stale

    def _write(self, to_make: deque[_Job], watcher: Watcher) -> None:
        total, done = sum(map(self._effort, to_make)), 0.0

        def write(batch: _Made) -> None:
            nonlocal done
            self._write_batch(batch)
            done += sum(self._effort(job) for job, _, _ in batch)
            watcher.progress(done / total)

        self._make(to_make, write)

    def _write_batch(self, batch: _Made) -> None:
        changed, lines = [], []
        for job, path, data in batch:
            made = Found(digest_of(data), len(data))
            if made.digest == job.found:
                self._keep(job, made)
            else:
                self._lines[job.number] = line(path, made.digest, job.key)
                changed.append((job, path, data))
            if not job.history.is_current(made.digest, job.key):
                lines.append(self._lines[job.number])
        self._manifest.add(lines)
        for job, path, data in changed:
            with self._unless_in_use(path, job.history):
                self._replace(job, path, data)

    def _effort(self, job: _Job) -> float:
        return self._outputs[job.number].recipe.cost + _MS_TO_WRITE

    def _replace(self, job: _Job, path: str, data: bytes) -> None:
        # The survey may be minutes old by now.
        if (now := self._folder.look(path)) and now.digest != job.found:
            self._spare(job, path)
            return
        self._folder.write(path, data)
        self._changes.written += 1
        self._changes.size += len(data)

    def _remove(self, stale: dict[str, Found]) -> None:
        for path, found in stale.items():
            with self._unless_in_use(path, self._manifest.remaining()[path]):
                if self._folder.look(path) == found:
                    self._folder.remove(path)
                    self._changes.removed.append(path)
        # Also the folders of files that an interrupted build removed, or never got to write.
        for folder in {posixpath.dirname(path) for path in self._manifest.remaining()}:
            self._folder.prune(folder)

    def _make(self, jobs: deque[_Job], use: Callable[[_Made], None]) -> None:
        """It empties `jobs` as it goes, which makes room for the lines of the next manifest."""
        outputs = [self._outputs[job.number] for job in jobs]
        paths = (output.path for output in outputs)
        for batch in make_batches(outputs, self._pool):
            use([(jobs.popleft(), next(paths), data) for data in batch])
            batch.clear()  # or a large file stays in memory while the next is made

    def _keep(self, job: _Job, found: Found) -> str:
        self._changes.unchanged += 1
        self._changes.size += found.size
        self._lines[job.number] = line(self._outputs[job.number].path, found.digest, job.key)
        return self._lines[job.number]

    def _spare(self, job: _Job, path: str) -> None:
        self._report.warn("edited-file", self._folder.place(path))
        self._lines[job.number] = job.history.lines(path)

    @contextmanager
    def _unless_in_use(self, path: str, history: History) -> Iterator[None]:
        try:
            yield
        except PermissionError as error:
            self._pass_over(path, history, error)

    def _pass_over(self, path: str, history: History, error: PermissionError) -> None:
        """Windows will not give up a deck that is open. That is told once the rest is done."""
        if len(self._in_use) == _MOST_IN_USE:
            raise error
        self._in_use.append(problem("file-in-use", self._folder.place(path)))
        self._kept.append(history.lines(path))
