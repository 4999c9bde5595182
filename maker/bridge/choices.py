"""A list's look and settings. The page keeps each as the text that its flag would take."""

from collections.abc import Mapping
from typing import Any

from gallery.build.options import KEYWORDS, parse_value
from gallery.photo import OwnPicture
from gallery.problems import PROGRAM, BadValueError, Problem, problem
from gallery.settings import DECLARATIONS, Chosen

# Where a new list differs from a build without flags.
START: Chosen = {"layout": "slide", "given": ("articles",), "picture": "balloons"}
# A transcript has no keys for these, so a build gets them from `gallery.toml`.
FOR_THE_BUILD = ("locale", "colour", "theme", "exercise", "paper", "practice")
NAMES = (*DECLARATIONS, *FOR_THE_BUILD)


def start_of(name: str) -> Any:
    return START.get(name, KEYWORDS[name].default)


def checked(choices: Mapping[str, str]) -> tuple[dict[str, Any], dict[str, Problem]]:
    """The values, and the problem of each choice that has none."""
    values, problems = dict(START), {}
    for name, text in choices.items():
        if name in NAMES:
            try:
                values[name] = parse_value(name, text)
            except BadValueError:
                expected = KEYWORDS[name].kind.expected
                problems[name] = problem("bad-choice", PROGRAM, expected=expected, text=text)
    return values, problems


def as_text(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, OwnPicture):
        return value.path
    return (", ".join(value) if isinstance(value, tuple) else str(value)) or "none"


def as_choices(values: Chosen) -> dict[str, str]:
    return {name: as_text(value) for name, value in values.items() if value != start_of(name)}
