"""The flags that several commands share. Their values are checked by `gallery.build.options`."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

import click

from gallery.build.options import KEYWORDS, REPEATABLE, Options, parse_options
from gallery.build.project import load_project
from gallery.problems import BadValueError
from gallery.settings import DECLARATIONS, YES_OR_NO

Command = TypeVar("Command", bound=Callable[..., Any])

ALL = tuple(KEYWORDS)
SETTINGS = tuple(DECLARATIONS)


def flags(*names: str, without: tuple[str, ...] = ()) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for name in reversed(names):
            command = command if name in without else _option(name)(command)
        return command

    return decorate


def _option(name: str) -> Callable[[Command], Command]:
    """Its value is None unless the flag is given."""
    kind, help_text, default = KEYWORDS[name]
    flag = name.replace("_", "-")
    if kind is YES_OR_NO:
        return click.option(f"--{flag}/--no-{flag}", default=None, help=help_text)
    if default and name != "lives":  # `play` has a default of its own
        help_text += f" By default {default}."
    return click.option(
        *(["-o"] if name == "output" else []),
        f"--{flag}",
        metavar=kind.metavar,
        multiple=any(kind is one for one in REPEATABLE),
        callback=lambda context, option, value: None if value == () else value,
        help=help_text,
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
