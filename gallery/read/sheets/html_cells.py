"""Cells that hold HTML, as flashcard programs export them."""

import html
import re

from gallery.read.sheets.row import Row, trimmed

_BREAK = re.compile(r"</?(?:br|div|p|li|hr|tr|td)\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-z][a-z0-9:]*+(?:[\s/][^<>]*)?>|<!--[^<>]*>|\[sound:[^\[\]]*\]", re.I)
# The end tag of a reading may be left out.
_FURIGANA = re.compile(r"<r(?:t|p|tc)\b[^<>]*>(?:[^<]|<(?!/?(?:ruby|r[btp]|rtc)\b))*+", re.I)
_ENTITY = re.compile(r"&#?\w{1,32};")
# Not every <word> is a tag.
_SIGN = re.compile(r"</[a-z]+>|<(?:br|hr|img)\b[^<>]*>|\[sound:|&(?:[a-z]{2,8}|#x?\w{2,6});", re.I)


def without_html(row: Row) -> Row:
    cells = trimmed(map(_plain, row.cells))
    return row._replace(cells=cells, retyped=tuple(n for n in row.retyped if n < len(cells)))


def sign_of_html(cell: str) -> str:
    found = _SIGN.search(cell)
    return found[0] if found else ""


def _plain(cell: str) -> str:
    text = _TAG.sub("", _BREAK.sub(" ", _FURIGANA.sub("", cell)))
    return " ".join(_ENTITY.sub(lambda entity: html.unescape(entity[0]), text).split())
