"""The templates that a deck is written from."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FunctionLoader, StrictUndefined, Template

_FOLDER = Path(__file__).parent / "templates"


def _without_layout(name: str) -> str:
    """Line ends and indentation are for whoever reads the template, not for the deck."""
    return re.sub(r"\n *", "", (_FOLDER / name).read_text("utf-8"))


@cache
def template(name: str) -> Template:
    loader = FunctionLoader(_without_layout)
    jinja = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, optimized=False)
    return jinja.get_template(name)


def macros(name: str) -> Any:
    return template(name).module
