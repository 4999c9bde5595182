"""A Word document's paragraphs, headings and tables. A line is a paragraph or a table's row."""

import io
import re
import zipfile
from collections.abc import Iterator
from itertools import count

import mammoth
from bs4 import BeautifulSoup, Tag

from gallery.problems import GalleryError, Place, failure
from gallery.read.sheets.outline import Outline
from gallery.read.sheets.row import Row, trimmed
from gallery.read.sheets.sheet import Sheet
from gallery.read.sheets.workbook_size import check_unpacked

# The whole document becomes objects, of about a kilobyte for each XML tag.
MOST_TAGS = 1_000_000

_TAB_AFTER_BULLET = re.compile(r"^(\W|\d+[.)])\t")
_WIDEST = 63  # Word's own limit
_HEADINGS = ["h1", "h2", "h3", "h4", "h5", "h6"]
_STYLES = """
p[style-name='Title'] => h1:fresh
p[style-name='List Bullet'] => ul > li:fresh
p[style-name='List Number'] => ol > li:fresh
"""


def word_sheets(data: bytes, place: Place) -> list[Sheet]:
    try:
        page = BeautifulSoup(_as_html(data, place), "html.parser")
    except (GalleryError, MemoryError):
        raise
    except Exception:  # damage fails in many ways
        raise failure("document-damaged", place) from None
    for note in page.find_all(id=_is_note):
        note.extract()
    for line_break in page.find_all("br"):
        line_break.replace_with("\n")
    outline, numbers, after_gap = Outline(), count(1), True
    for block in _blocks(page):
        if block.name == "table":
            rows = (Row(next(numbers), trimmed(_cells(row))) for row in block.find_all("tr"))
            outline.table([row for row in rows if row.cells])
            continue
        for text in _own_text(block).split("\n"):
            cells = [
                cell
                for cell in trimmed(_TAB_AFTER_BULLET.sub(r"\1 ", text.rstrip(",; ")).split("\t"))
                if cell
            ]
            row = Row(next(numbers), cells, after_gap, has_bullet=block.name == "li")
            if cells and block.name in _HEADINGS:
                outline.heading(row, int(block.name[1]))
            elif cells:
                outline.line(row)
            after_gap = not cells
    return outline.sheets(place)


def _as_html(data: bytes, place: Place) -> str:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        check_unpacked(sum(entry.file_size for entry in archive.infolist()), place)
        parts = (name for name in archive.namelist() if "/media/" not in name)
        if sum(archive.read(name).count(b"<") for name in parts) > MOST_TAGS:
            raise failure("document-too-long", place, limit=MOST_TAGS)
    converted = mammoth.convert_to_html(
        io.BytesIO(data),
        style_map=_STYLES,
        include_embedded_style_map=False,
        convert_image=lambda image: [],
        ignore_empty_paragraphs=False,
    )
    return str(converted.value)


def _is_note(name: str | None) -> bool:
    """A footnote, or the number that refers to it."""
    return (name or "").startswith(("footnote-", "endnote-"))


def _blocks(parent: Tag) -> Iterator[Tag]:
    for child in parent.find_all(recursive=False):
        if child.name in ("p", "li", "table", *_HEADINGS):
            yield child
        if child.name in ("ul", "ol", "li"):
            yield from _blocks(child)


def _own_text(block: Tag) -> str:
    return "".join(part.text for part in block.children if part.name not in ("ul", "ol"))  # type: ignore[attr-defined]


def _cells(row: Tag) -> Iterator[str]:
    for cell in row.find_all(["td", "th"], recursive=False):
        yield " ".join(block.text for block in cell.find_all(recursive=False)).replace("\n", " ")
        yield from [""] * (min(int(str(cell.get("colspan", "1"))), _WIDEST) - 1)
