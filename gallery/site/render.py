"""Templates, and the files that all pages share."""

import io
from functools import cache, partial
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from gallery.language.labels import labels
from gallery.site.entries import Site, link

_FOLDER = Path(__file__).parent
_PIECES_PER_WRITE = 50


def asset_names() -> list[str]:
    return sorted(path.name for path in (_FOLDER / "assets").glob("[a-z]*"))


def asset(name: str) -> bytes:
    return (_FOLDER / "assets" / name).read_bytes()


@cache  # it holds the compiled templates
def _environment() -> Environment:
    return Environment(
        loader=FileSystemLoader(_FOLDER / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )


def render(template: str, site: Site, page: str, **values: object) -> bytes:
    common = {"site": site, "say": labels(site.locale, "site"), "url": partial(link, page)}
    # A piece at a time: as one string, a large lesson would take several times its size.
    pieces, file = _environment().get_template(template).stream(common | values), io.BytesIO()
    pieces.enable_buffering(_PIECES_PER_WRITE)
    pieces.dump(file, "utf-8")
    return file.getvalue()
