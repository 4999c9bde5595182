"""The maker's page in each language, and the files that it loads."""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from gallery.draw.pictures import picture_named
from gallery.draw.pictures.picture import SIZE
from gallery.draw.svg import document, part_svg
from gallery.draw.theme import Theme
from gallery.locales import LOCALES, texts
from gallery.settings import DECLARATIONS, PICTURES
from gallery.site import render
from gallery.site.palette import theme_css
from gallery.site.pieces import as_json
from maker.controls import SWATCHES, controls_for
from maker.installing import icon_files, manifest_path

_HERE = Path(__file__).parent
_PAGE = _HERE / "page"
_IN_ORDER = sorted(LOCALES, key=lambda locale: locale != "en")
PAGES = {locale: "index.html" if locale == "en" else f"{locale}.html" for locale in _IN_ORDER}
_STYLES = ("shelf.css", "frame.css", "words.css", "outputs.css")
_NOT_LOADED = ("first.js", "service-worker.js")  # by the page, as files of its release
_PICTURE_STAGES = {"gallows": 7}  # the others look their best at the start


def app_files() -> dict[str, bytes]:
    files = {name: render.asset(name) for name in ("page.js", "icon.svg")} | icon_files()
    scripts = (path for path in sorted(_PAGE.glob("*.js")) if path.name not in _NOT_LOADED)
    files |= {path.name: path.read_bytes() for path in scripts}
    for name in PICTURES:
        picture = picture_named(name)
        shapes = (*picture.scenery, *picture.at(_PICTURE_STAGES.get(name, 0)))
        files[f"{name}.svg"] = document(SIZE, SIZE, [part_svg(shapes)]).encode()
    return files


def page_texts(locale: str) -> dict[str, Any]:
    """The left and middle parts of the page have their labels in files of their own."""
    said = texts(locale, "maker")
    return said | {
        "page": said["page"] | texts(locale, "maker-shelf") | texts(locale, "maker-words")
    }


def maker_page(locale: str, app: str, pyodide: str, runtime_bytes: int) -> bytes:
    """`app` and `pyodide` are the folders that it loads from."""
    said, controls = page_texts(locale), controls_for(locale)
    styles = [render.asset("style.css"), *((_PAGE / name).read_bytes() for name in _STYLES)]
    data = {
        "locale": locale,
        "locales": list(PAGES),
        "labels": said["page"],
        "names": said["names"],
        "starts": {name: one.start for name, one in controls.items()},
        "settings": list(DECLARATIONS),
        "example": _example(said["example"], locale),
        "pyodide": pyodide,
        "runtimeBytes": runtime_bytes,
    }
    not_modules = (*_NOT_LOADED, "worker.js")
    return _rendered(
        "maker.html",
        locale=locale,
        pages={one: (path, texts(one, "language")["name"]) for one, path in PAGES.items()},
        t=said,
        app=app,
        manifest=manifest_path(locale),
        modules=sorted(path.name for path in _PAGE.glob("*.js") if path.name not in not_modules),
        first_script=Markup((_PAGE / "first.js").read_text("utf-8")),
        styles=Markup(theme_css(Theme()) + b"\n".join(styles).decode()),
        controls=controls,
        swatches=SWATCHES,
        accent=Theme().accent,
        data=as_json(data),
    )


def licences_page(notices: Sequence[tuple[str, str]]) -> bytes:
    return _rendered("licences.html", notices=notices)


def service_worker(release: str, paths: Iterable[str]) -> bytes:
    data = json.dumps({"name": release, "files": sorted(paths)})
    source = (_PAGE / "service-worker.js").read_text("utf-8")
    return source.replace('JSON.parse("{}")', data).encode()


def _example(example: dict[str, Any], locale: str) -> str:
    """As a transcript. JSON is YAML too."""
    games = [{"word": word, "hint": hint} for word, hint in example["rows"]]
    return json.dumps({"title": example["name"], "language": locale, "games": games})


def _rendered(template: str, **values: object) -> bytes:
    templates = Environment(
        loader=FileSystemLoader([_PAGE, Path(render.__file__).parent / "templates"]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return templates.get_template(template).render(values).encode()
