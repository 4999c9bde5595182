"""Anki's text export, whose first lines say how to read the rest."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import count

from gallery.problems import Place
from gallery.read.sheets.delimited import split_rows
from gallery.read.sheets.row import Row, trimmed
from gallery.read.sheets.sheet import Sheet

_TOP = re.compile(r"(?:\s*+#.*+)*+")
_DIRECTIVE = re.compile(
    r"^#(separator|html|tags|columns|notetype|deck|if matches|\w+ column):(.*)", re.I | re.M
)
_CLOZE = re.compile(r"\{\{c[0-9]+::([^{}]*)\}\}")
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}


def anki_sheet(text: str, place: Place) -> Sheet | None:
    top = "".join(_TOP.findall(text[:10_000])[:1])
    said = {key.lower(): value for key, value in _DIRECTIVE.findall(top)}
    if not any(key in ("separator", "html", "columns") or " column" in key for key in said):
        return None
    lines = (_DIRECTIVE.sub("", top) + text[len(top) :]).split("\n")
    # A spreadsheet pads these lines with separators.
    words = {key: value.strip(" \t,;").lower() for key, value in said.items()}
    separator = _SEPARATORS.get(words.get("separator", "")) or _literal(said, lines)
    numbers = (value for key, value in words.items() if key.endswith(" column"))
    taken = {int(number) - 1 for number in numbers if re.fullmatch("[0-9]{1,5}", number)}
    left = (index for index in count() if index not in taken)
    rows, is_html = partial(_rows, lines, separator), words.get("html") == "true"
    return Sheet(place, given_rows=rows, card=(next(left), next(left)), is_html=is_html)


def _rows(lines: list[str], separator: str) -> Iterator[Row]:
    """`{{c1::Paris::a city}}` is Paris."""
    for row in split_rows(lines, separator):
        cells = (_CLOZE.sub(lambda gap: gap[1].partition("::")[0], cell) for cell in row.cells)
        if lines[row.line - 1].startswith("#"):
            yield Row(row.line, row.cells, aside="remark")
        elif filled := trimmed(cells):
            yield row._replace(cells=filled)


def _literal(said: dict[str, str], lines: list[str]) -> str:
    """The separator as it was typed, or else the one that the first card has."""
    typed = said.get("separator", "").strip(' "')
    if len(typed) == 1:
        return typed
    first = next((line for line in lines if line and not line.startswith("#")), "")
    return next((separator for separator in "\t|;," if separator in first), "\t")
