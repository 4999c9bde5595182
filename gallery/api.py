"""The two public functions. Their keywords match the flags of `gallery build`."""

import os
import warnings
from collections.abc import Iterable, Mapping, Set
from pathlib import Path
from typing import Any

from gallery.build.options import KEYWORDS, LOOK, Options, parse_options
from gallery.build.single import single_game
from gallery.draw.frames import frame_svg
from gallery.problems import PROGRAM, BadValueError, GalleryError, Report, failure
from gallery.settings import DECLARATIONS
from gallery.sync.run import Watcher

AnyPath = str | os.PathLike[str]


class _Svg(str):
    """Text that a notebook displays as a picture."""

    def _repr_svg_(self) -> str:
        return str(self)


def render_svg(word: str, guesses: str | Iterable[str] = "", **settings: Any) -> str:
    """The last frame of a game, as SVG text.

    `guesses` is text as in a transcript, or a list. The keywords are the settings (`lives`,
    `layout`, `picture` and so on), and those of the look, such as `colour` and `font`. Bad input
    raises `GalleryError`.
    """
    options = _options(settings, DECLARATIONS.keys() | set(LOOK))
    given = [guesses] if isinstance(guesses, str) else list(guesses)
    if not all(isinstance(text, str) for text in (word, *given)):
        raise TypeError("the word and each guess must be a str")
    report = Report()
    board, frames = single_game(
        word, guesses if isinstance(guesses, str) else given, options, report
    )
    _warn(report)
    return _Svg(frame_svg(board, frames[-1]))


def build_gallery(
    paths: AnyPath | Iterable[AnyPath], *, output: AnyPath = "output", **options: Any
) -> Path:
    """Build a site from transcripts, as `gallery build` does, and give the path of its index page.

    `paths` is one file, folder or glob, or several. Errors raise one `GalleryError` that lists
    them all, and warnings go through the `warnings` module.
    """
    from gallery.build.run import build

    checked = _options({"output": output, **options}, KEYWORDS.keys())
    given = [os.fspath(one) for one in ([paths] if isinstance(paths, str | os.PathLike) else paths)]
    if not given:
        raise failure("no-paths", PROGRAM)
    report = checked.new_report()
    built = build(given, checked, report, Watcher())
    _warn(report)
    return built.home


def _options(given: Mapping[str, Any], allowed: Set[str]) -> Options:
    if unknown := sorted(given.keys() - allowed):
        raise TypeError(f"unexpected keyword {unknown[0]!r}; choose from {sorted(allowed)}")
    try:
        return parse_options(given)
    except BadValueError as error:
        raise GalleryError(error.at(PROGRAM)) from None


def _warn(report: Report) -> None:
    for problem in report.summarised():
        warnings.warn(str(problem), stacklevel=3)
