"""Pages of an earlier build that no manifest knows. No build may remove them, so it names them."""

import os
from collections.abc import Mapping
from pathlib import Path

from gallery.build.paths import GAMES
from gallery.problems import Place, Report

# The files by which each kind of folder is known as a build's.
_COLLECTION, _GAME = {"index.html", "search.js"}, {"index.html", "00.svg"}


def warn_of_leftovers(root: Path, planned: Mapping[str, set[str]], report: Report) -> None:
    """`planned` has the folder of each collection, with the names of its games' folders."""
    for path, inner, files in os.walk(root / GAMES):
        folder = Path(path).relative_to(root).as_posix()
        inner[:] = sorted(set(inner) - planned.get(folder, set()))
        page = Place(os.path.join(path, "index.html"))
        if folder not in planned and _COLLECTION.issubset(files):
            report.warn("leftover-collection", page)
        elif folder.rpartition("/")[0] in planned and _GAME.issubset(files):
            report.warn("leftover-game", page)
