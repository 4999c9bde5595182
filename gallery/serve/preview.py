"""Keeping a built site in step with its transcripts."""

import math
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from gallery.build.loading import transcript_files
from gallery.build.options import Options
from gallery.build.run import build, image_files_for
from gallery.disk.image_files import stamp
from gallery.problems import GalleryError, Problem, Report
from gallery.sync.run import Watcher

Configure = Callable[[], tuple[Sequence[str], Options]]

_PROJECT_FILE = Path("gallery.toml")
_RETRY_SECONDS = 1.0


class State(NamedTuple):
    build: str = ""  # changes with each good build, also across restarts
    error: str = ""
    warnings: str = ""


def _errors_and_warnings(error: GalleryError) -> tuple[str, str]:
    """A failed build also lists the warnings of files that are fine."""
    lesser = [one for one in error.args if isinstance(one, Problem) and one.severity != "error"]
    errors = [one for one in error.args if one not in lesser]
    return "\n".join(map(str, errors)) if lesser else str(error), "\n".join(map(str, lesser))


class Preview:
    """Looks at the files' sizes and times, which works on network drives and needs no library."""

    def __init__(self, configure: Configure, folder: Path) -> None:
        """`configure` gives the paths and options as they are now, or raises `GalleryError`."""
        self._configure, self.folder = configure, folder
        self._seen: list[object] | None = None
        self._retry_at = math.inf
        self._images: dict[Path, object] = {}  # those of the last build, with their stamps
        self.state = State()

    def refresh(self) -> str | None:
        """Rebuild if the input has changed or the last build failed, and say what is new."""
        seen, started = self._snapshot(), time.monotonic()
        has_changed = seen != self._seen or any(
            stamp(path) != was for path, was in self._images.items()
        )
        if not has_changed and started < self._retry_at:
            return None
        self._seen, self._retry_at = seen, math.inf
        try:
            warnings = self._build()
        except GalleryError as error:
            # The cause may go without a trace in the input, as a lock does. A slow failure is
            # retried less often, so as not to keep the machine busy.
            now = time.monotonic()
            self._retry_at = now + _RETRY_SECONDS + 5 * (now - started)
            # A build with bad input writes nothing, so the last good site is still there.
            failed = State(self.state.build, *_errors_and_warnings(error))
            is_news, self.state = has_changed or failed != self.state, failed
            return str(error) if is_news else None
        self.state = State(str(time.time_ns()), warnings="\n".join(warnings))
        return "\n".join([*warnings, time.strftime("Built at %H:%M:%S.")])

    def _build(self) -> list[str]:
        paths, options = self._configure()
        report = options.new_report()
        images = image_files_for(self.folder)
        try:
            build(paths, options, report, Watcher(), images, elsewhere=self.folder)
        finally:
            self._images = images.looked_for
        return [str(warning) for warning in report.summarised()]

    def _snapshot(self) -> list[object]:
        project = stamp(_PROJECT_FILE)
        try:
            paths, options = self._configure()
        except GalleryError:  # the build will tell
            return [project]
        report = Report()  # a file that is not read shows only here
        files = transcript_files(paths, options.output, report)
        return [
            project,
            *map(stamp, filter(None, [*files, *options.font, options.logo])),
            *report.problems,
        ]
