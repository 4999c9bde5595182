"""A table or list, and what its format says about it."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property

from gallery.problems import Place
from gallery.read.sheets.delimited import SEPARATORS, split_rows
from gallery.read.sheets.html_cells import without_html
from gallery.read.sheets.row import Row

_SEP_LINE = re.compile(r'[ \t]*"?sep=([^\n" ])"?[,;\t ]*(?=\n|$)', re.IGNORECASE)
_TWO_SIDES = re.compile(r"\S(?:\t|[,|](?![ 0-9])| ?[=:] ?| [-\u2013] )\S")


@dataclass
class Sheet:
    """Its rows are read as they are needed, so that a limit stops a huge file early."""

    place: Place
    text: str = ""  # that is yet to be split, or else:
    given_rows: Callable[[], Iterator[Row]] | None = None
    separator: str = ""
    has_header: bool | None = None
    has_keys: bool = False  # then whether it has a header is beyond doubt
    card: tuple[int, int] | None = None  # the columns of a flashcard's two sides
    is_html: bool = False
    is_margin: bool = False  # the text around a document's tables
    has_tabs: bool = False  # its rows are lines, whose tabs may or may not part cells
    key: str = ""  # tells it from the other sheets or tables of its file

    @property
    def separators(self) -> str:
        """Those that may stand between its cells."""
        return "\t" if self.has_tabs else "" if self.given_rows else SEPARATORS

    def rows(self, separator: str = "") -> Iterator[Row]:
        if self.given_rows:
            rows = self.given_rows()
            if self.has_tabs and separator != "\t":
                rows = (row._replace(cells=["\t".join(row.cells)]) for row in rows)
        elif separator != ";" and self._is_a_line_of_cards:
            rows = split_rows(self.text.strip().split(";"), separator)
        else:
            rows = split_rows(self._lines, separator)
        if self.is_html:
            return (row for row in map(without_html, rows) if row.cells or row.has_open_quote)
        return rows

    @cached_property
    def _is_a_line_of_cards(self) -> bool:
        """Quizlet can put a semicolon between its cards."""
        line = self.text.strip().rstrip(";")
        if "\n" in line or '"' in line or ";" not in line:
            return False
        return all(map(_TWO_SIDES.search, line.split(";", 1000)))

    @cached_property
    def _lines(self) -> list[str]:
        return self.text.split("\n")


def text_sheet(text: str, place: Place) -> Sheet:
    if declared := _SEP_LINE.match(text):
        return Sheet(place, text[declared.end() :], separator=declared[1])
    return Sheet(place, text)
