"""A whole build: read, plan, write."""

import os
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from gallery.build.earlier_clues import EarlierClues
from gallery.build.inputs import Inputs
from gallery.build.leftovers import warn_of_leftovers
from gallery.build.loading import load_inputs, transcript_files
from gallery.build.options import Options
from gallery.build.paths import collections_among
from gallery.build.versions import versions
from gallery.disk.image_files import ImageFiles
from gallery.export.formats import warm_up
from gallery.problems import Place, Report
from gallery.sync.lookout import look_out
from gallery.sync.output import Output, Recipe
from gallery.sync.pool import WorkerPool
from gallery.sync.run import Changes, Watcher, sync

PAGES_LIMIT = 10**9
MAIL_LIMIT = 25 * 10**6  # as in maker/page/downloads.js


class Built(NamedTuple):
    home: Path
    inputs: Inputs
    changes: Changes
    notes: list[str]


def build(
    paths: Sequence[str],
    options: Options,
    report: Report,
    watcher: Watcher,
    images: ImageFiles | None = None,
    elsewhere: Path | None = None,
) -> Built:
    """Raises `GalleryError`, with all of `report` in it. Otherwise `report` has the warnings.

    With `elsewhere` it writes there, and still takes no transcripts from the output folder.
    """
    folder, force = elsewhere or options.output, options.force
    images = images or image_files_for(folder)
    with closing(WorkerPool(options.jobs)) as pool:
        sightings = look_out(folder, pool)
        if pool.size:  # that worker is then ready for the few files that an edit needs
            pool.start([Output("", Recipe(warm_up), (options.formats,))])
        # Slow to load, which costs no time while the lookout is still at work.
        from gallery.build.plan import HOME, MAKER, Plan

        files = transcript_files(paths, options.output, report)
        inputs = load_inputs(files, options, report, images)
        report.stop_on_errors()
        plan = Plan(inputs, options, versions=versions, has_maker=os.path.isfile(folder / MAKER))
        changes = sync(
            folder, plan.outputs, report, watcher, pool=pool, force=force, sightings=sightings
        )
    warn_of_leftovers(folder, plan.game_folders, report)
    if changes.size > PAGES_LIMIT:
        report.warn("too-large-for-pages", Place(str(folder)), gigabytes=changes.size / 10**9)
    for page in (folder / path for path in plan.self_contained):
        if os.path.isfile(page) and (size := os.path.getsize(page)) > MAIL_LIMIT:
            report.note("too-large-to-mail", Place(str(page)), megabytes=size / 10**6)
    report.stop_on_errors()
    gone = [f"Removed the collection {name}." for name in collections_among(changes.removed)]
    return Built(folder / HOME, inputs, changes, plan.notes + gone)


def image_files_for(folder: Path) -> ImageFiles:
    return ImageFiles(EarlierClues(folder).prepared_from)


def clean(output: str) -> None:
    """Remove what builds wrote, and nothing else. This is `make clean`."""
    report = Report()
    sync(Path(output), [], report, Watcher())
    for problem in report.summarised():
        print(problem)
