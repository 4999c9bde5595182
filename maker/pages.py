"""The maker's page in each language. Its controls derive from the settings' declarations."""

import tomllib
from pathlib import Path
from typing import Any, NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from gallery.build.options import KEYWORDS
from gallery.draw.pictures import picture_named
from gallery.draw.pictures.picture import SIZE
from gallery.draw.svg import document, part_svg
from gallery.draw.theme import Theme
from gallery.language.alphabets import LANGUAGE_ALPHABETS
from gallery.language.asides import ARTICLES
from gallery.settings import DECLARATIONS, PICTURES, YES_OR_NO
from gallery.site import render
from gallery.site.palette import theme_css
from gallery.site.pieces import as_json
from maker.bridge.request import START
from maker.supplies import PYODIDE, Wheel

_HERE = Path(__file__).parent
PAGES = {"en": "index.html", "nl": "nl.html"}
_SITE_ASSETS = ("style.css", "page.js", "icon.svg")
_IN_VIEW = ("picture", "lives", "language", "case", "given")
_FOLDED = (*(name for name in DECLARATIONS if name not in _IN_VIEW), "locale", "paper", "html")
_PICTURE_STAGES = {"gallows": 7}  # the others look their best at the start
_RUNTIME_LICENCES = f"""\
Pyodide {PYODIDE}: Mozilla Public License 2.0, https://www.mozilla.org/MPL/2.0/
Its source is at https://github.com/pyodide/pyodide

CPython, within Pyodide: Python Software Foundation License, https://docs.python.org/3/license.html

The fonts FiraGO, Cascadia Mono and Noto: SIL Open Font License 1.1, https://openfontlicense.org
"""


class Control(NamedTuple):
    name: str
    kind: str  # "one of", "any of", "menu" or "text"
    values: list[str]
    start: list[str]  # what is chosen at first


def page_files(wheels: list[Wheel], runtime_bytes: int) -> dict[str, bytes]:
    files = {name: render.asset(name) for name in _SITE_ASSETS}
    files["theme.css"] = theme_css(Theme()).encode()
    files |= {
        path.name: path.read_bytes()
        for path in (_HERE / "page").iterdir()
        if path.suffix != ".html"
    }
    for name in PICTURES:
        picture = picture_named(name)
        shapes = (*picture.scenery, *picture.at(_PICTURE_STAGES.get(name, 0)))
        files[f"{name}.svg"] = document(SIZE, SIZE, [part_svg(shapes)]).encode()
    own = (_HERE.parent / "LICENSE").read_text("utf-8")
    licences = [
        f"hangman-gallery\n\n{own}",
        _RUNTIME_LICENCES,
        *(f"{one.title}\n\n{one.licence}" for one in wheels),
    ]
    files["licences.txt"] = f"\n\n{'=' * 78}\n\n".join(licences).encode()

    folders = [_HERE / "page", Path(render.__file__).parent / "templates"]
    templates = Environment(
        loader=FileSystemLoader(folders),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    for locale, name in PAGES.items():
        texts = labels_of(locale)
        files[name] = (
            templates.get_template("maker.html")
            .render(
                locale=locale,
                pages=PAGES,
                t=texts,
                in_view=[_control(one, locale) for one in _IN_VIEW],
                folded=[_control(one, locale) for one in _FOLDED],
                bundled=[f"Pyodide {PYODIDE}", *(wheel.title for wheel in wheels)],
                data=as_json(
                    {"locale": locale, "labels": texts["page"], "runtimeBytes": runtime_bytes}
                ),
            )
            .encode()
        )
    return files


def labels_of(locale: str) -> dict[str, Any]:
    return tomllib.loads((_HERE / "labels" / f"{locale}.toml").read_text("utf-8"))


def _control(name: str, locale: str) -> Control:
    kind, _, default = KEYWORDS[name]
    default = {**START, "locale": locale}.get(name, default)
    start = [] if default is None else list(map(str, default)) if kind.is_list else [str(default)]
    automatic, schema = [""] if default is None else [], kind.schema
    if kind is YES_OR_NO:
        return Control(name, "one of", [*automatic, "False", "True"], start or [""])
    if name == "language":
        return Control(name, "menu", ["", *sorted({*LANGUAGE_ALPHABETS, *ARTICLES})], start)
    if "enum" in schema:
        is_in_view = name == "picture" or len(schema["enum"]) <= 3
        return Control(name, "one of" if is_in_view else "menu", schema["enum"], start)
    if "minimum" in schema:
        numbers = range(schema["minimum"], schema["maximum"] + 1)
        return Control(name, "menu", [*automatic, *map(str, numbers)], start)
    if "enum" in schema.get("items", {}):
        return Control(
            name, "any of", [one for one in schema["items"]["enum"] if one != "none"], start
        )
    return Control(name, "text", [], start)
