"""Finding and loading a build's input on disk. `gallery check` is this and no more."""

import os
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from gallery.build.fonts import InstalledFonts
from gallery.build.inputs import Inputs, read_inputs
from gallery.build.look import load_look
from gallery.build.names import INDEX
from gallery.build.options import Options, expand_home
from gallery.build.project import PROJECT_FILE
from gallery.disk.finding import Files, files_matching, find_files, load_sources
from gallery.disk.image_files import ImageFiles
from gallery.disk.look_alikes import LookAlikes
from gallery.problems import GalleryError, Place, Report
from gallery.read.collections import ReadOptions
from gallery.settings import Chosen
from gallery.sync.folder import was_built

DEFAULT_PATHS = ("configs",)


def transcript_files(paths: Sequence[str], output: Path, report: Report) -> Files:
    is_output = partial(_is_output, Path(os.path.realpath(output)))
    return find_files(map(expand_home, paths or DEFAULT_PATHS), is_output, report)


def _is_output(output: Path, path: Path) -> bool:
    """This build's folder, or any build's index. Other built folders may hold transcripts."""
    if path.name == INDEX:
        return was_built(path.parent) or Path(os.path.realpath(path.parent)) == output
    return Path(os.path.realpath(path)) == output


def load_inputs(
    files: Files, options: Options, report: Report, images: ImageFiles | None = None
) -> Inputs:
    images = images or ImageFiles()
    look = options.look
    try:
        look = load_look(options, images)
    except GalleryError as error:
        report.include(error)
    sources = map(images.serving, load_sources(files, report))
    for_files = _for_files(files, options, report)
    inputs = read_inputs(sources, options, report, look, for_files, InstalledFonts().add_to)
    _note_extras(inputs, report)
    return inputs


def _note_extras(inputs: Inputs, report: Report) -> None:
    """Once for a run, unless the setting was chosen."""
    games = (game for one in inputs.collections for game in one.games if not game.word.isalpha())
    if cut := [game for game in games if not game.settings.extras and game.entry.has_extras]:
        entry, answer, _ = cut[0].entry
        report.note("entries-with-extras", cut[0].place, n=len(cut), entry=entry, answer=answer)


def _for_files(files: Files, options: Options, report: Report) -> dict[str, ReadOptions]:
    """A later table under `files` beats an earlier one."""
    chosen: dict[str, Chosen] = {}
    names = {os.path.realpath(file): str(file) for file in files} if options.files else {}
    look_alikes = LookAlikes()
    for pattern, values in options.files.items():
        matches = files_matching(str(look_alikes.path(Path(), expand_home(pattern))))
        if not matches:
            report.note("files-match-nothing", Place(str(PROJECT_FILE)), pattern=pattern)
        for name in filter(None, map(names.get, matches)):
            chosen[name] = {**chosen.get(name, {}), **values}
    return {name: options.with_chosen(values).for_reading for name, values in chosen.items()}
