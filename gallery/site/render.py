"""Templates, and the files that all pages share."""

import io
from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from gallery.locales import labels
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
        optimized=False,  # that costs more than it saves
    )


def render(template: str, site: Site, page: str, **values: object) -> bytes:
    return joined(pieces_of(template, site, page, **values))


def pieces_of(template: str, site: Site, page: str, **values: object) -> Iterator[bytes]:
    """As one string, a page with many photos would take several times its size."""
    common = {"site": site, "say": labels(site.locale, "site"), "url": partial(link, page)}
    pieces = _environment().get_template(template).stream(common | values)
    pieces.enable_buffering(_PIECES_PER_WRITE)
    return map(str.encode, pieces)


def joined(pieces: Iterator[bytes]) -> bytes:
    """Unlike `bytes.join`, it never holds all the pieces beside the whole."""
    file = io.BytesIO()
    file.writelines(pieces)
    return file.getvalue()
