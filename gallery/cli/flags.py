"""The flags that several commands share. Their values are checked by `gallery.build.options`."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

import click
import cloup

from gallery.build.options import KEYWORDS, READING, REPEATABLE, Options, parse_options
from gallery.build.project import load_project
from gallery.export.formats import FORMATS
from gallery.problems import BadValueError
from gallery.settings import DECLARATIONS, YES_OR_NO

Command = TypeVar("Command", bound=Callable[..., Any])

ALL = tuple(KEYWORDS)
SETTINGS = tuple(DECLARATIONS)

# The usual flags come first in each. A new format, setting or reading flag finds its own way here.
_SECTIONS = {
    "What to make": (
        *("output", "pptx", "playable", "worksheet", "exercise", "pdf", "png", "scorm"),
        "practice",
        *(kind.flag for kind in FORMATS),
        *("base_url", "paper", "width", "per_row", "captions", "folders"),
    ),
    "The look": (
        *("layout", "picture", "locale", "colour", "color", "logo", "title", "theme", "font"),
        *("case", "hidden", "parts"),
    ),
    "The game": ("language", "lives", "given", "example", *SETTINGS),
    "Reading": READING,
    "Running": ("strict", "keep_going", "force", "jobs"),
}
_SECTION_OF: dict[str, str] = {}
for _title, _names in _SECTIONS.items():
    _SECTION_OF |= {name: _title for name in _names if name not in _SECTION_OF}


def flags(*names: str, without: tuple[str, ...] = ()) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        groups = {title: cloup.OptionGroup(title) for title in _SECTIONS}
        for name in sorted(set(names) - set(without), key=list(_SECTION_OF).index, reverse=True):
            command = _option(name, groups[_SECTION_OF[name]])(command)
        return command

    return decorate


def _option(name: str, group: cloup.OptionGroup) -> Callable[[Command], Command]:
    """Its value is None unless the flag is given."""
    kind, help_text, default = KEYWORDS[name]
    flag = name.replace("_", "-")
    if kind is YES_OR_NO:
        return cloup.option(f"--{flag}/--no-{flag}", default=None, help=help_text, group=group)
    if default and name != "lives":  # `play` has a default of its own
        help_text += f" By default {default}."
    return cloup.option(
        *(["-o"] if name == "output" else []),
        f"--{flag}",
        metavar=kind.metavar,
        multiple=any(kind is one for one in REPEATABLE),
        callback=lambda context, option, value: None if value == () else value,
        help=help_text,
        group=group,
    )


def options_from(given: Mapping[str, Any]) -> Options:
    with as_usage_error():
        return parse_options(given)


def configured(paths: Sequence[str], given: Mapping[str, Any]) -> tuple[Sequence[str], Options]:
    """The paths and options of the command line, and for the rest those of `gallery.toml`."""
    project = load_project()
    with as_usage_error():
        return paths or project.paths, parse_options(given, project.options)


@contextmanager
def as_usage_error() -> Iterator[None]:
    """A bad value on the command line is wrong usage, not bad input."""
    try:
        yield
    except BadValueError as error:
        raise click.UsageError(str(error)) from None
