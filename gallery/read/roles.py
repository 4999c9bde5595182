"""The role of each row of a sheet, by one reading. This guesses nothing."""

from collections.abc import Iterator
from itertools import chain, pairwise
from typing import Literal

from gallery.read.infer.people import is_heading_of_people, opens_people
from gallery.read.infer.side_by_side import series_in
from gallery.read.reading import Form
from gallery.read.sheets.row import Row, trimmed
from gallery.read.sheets.sheet import Sheet
from gallery.read.splits import records_of
from gallery.read.splits.headings import PLAIN_SIGNS, heading_signs, heading_text
from gallery.read.splits.marks import cut, is_rule

Role = Literal[
    "item",
    "header",
    "section",
    "heading",
    "bare heading",
    "title",
    "remark",
    "empty",
    "no word",
    "too long",
    "people",
    "people's header",
    "unticked",
]


def with_roles(sheet: Sheet, form: Form) -> Iterator[tuple[Row, Role]]:
    """An item and a header are cut into cells, and an item has its heading as its group."""
    roles = _Roles(form)
    for number, (row, below) in enumerate(pairwise(chain(records_of(sheet, form.reading), [None]))):
        assert row
        yield roles.next(row, below, form.reading.ticks.get(number))


class _Roles:
    def __init__(self, form: Form) -> None:
        self._form, self._reading = form, form.reading
        self._above = (form.reading.skip or 0) + bool(form.header)
        # Tables that were pasted together repeat their header.
        self._repeated = form.header.cells if form.header and form.header.filled > 1 else None
        self._group, self._has_loose_words, self._is_private = "", False, False
        self._parent: Row | None = None  # the item that an indented row belongs to

    def next(self, row: Row, below: Row | None, tick: bool | None) -> tuple[Row, Role]:
        form = self._form
        is_above = self._above > 0 and not row.aside
        self._above -= is_above
        is_header = is_above and form.header is not None and not (self._above or row.has_open_quote)
        if is_header or (row.cells == self._repeated and not (is_above or tick)):
            self._is_private = False
            return cut(row, self._reading), "header"
        if form.private and not is_above:
            shown = ("" if at in form.private else cell for at, cell in enumerate(row.cells))
            row = row._replace(cells=trimmed(shown))
        if role := None if tick and row.cells else self._aside(row, below, is_above):
            return row, role
        item = cut(row, self._reading)
        if tick is False:
            return item, "unticked"
        parent = self._parent if item.is_indented and not tick else None
        if parent and item.filled == 1 < parent.filled:
            return item, "remark"  # such as an example
        if form.names and not tick and series_in(item):
            return item, "header"
        if row.group and not self._reading.headings:
            item = item._replace(group="")
        self._has_loose_words = not (self._group or item.group)
        if not item.is_indented:
            self._parent = item
        elif not self._parent:
            item = item._replace(is_indented=False)
        return item._replace(group=self._group) if self._group else item, "item"

    def _aside(self, row: Row, below: Row | None, is_above: bool) -> Role | None:
        if not row.cells:
            return "people"
        is_lone = len(row.cells) == 1 or row.filled == 1
        is_a_heading = row.aside == "section" or (is_lone and row.cells[-1][-1] == ":")
        if (not is_lone and opens_people(row)) or (
            is_a_heading and is_heading_of_people(row.first)
        ):
            self._is_private = True
            return "people's header"
        self._is_private &= not is_a_heading
        is_their_title = row.after_gap and is_lone and below and self._opens_people(below)
        if self._is_private or is_their_title:
            return "people"
        if row.aside or not self._form.lists:
            self._group = "" if row.aside == "section" else self._group
            return row.aside or "remark"
        if row.has_open_quote and not (is_above and self._form.is_declared("word")):
            return None
        if is_rule(row):
            return "empty"
        return "title" if is_above else self._heading(row, below) if is_lone else None

    def _opens_people(self, row: Row) -> bool:
        return row.cells != self._repeated and opens_people(row)

    def _heading(self, row: Row, below: Row | None) -> Role | None:
        if not (signs := heading_signs(row, below, self._reading, self._form.signs)):
            return None
        if not signs & PLAIN_SIGNS and row.text.endswith((".", "!")):  # an instruction
            return "remark"
        # Below words that have no heading, it may be a word that ends in a colon.
        is_plain = signs & PLAIN_SIGNS and not (self._has_loose_words and signs == {"colon"})
        self._group, self._has_loose_words, self._parent = heading_text(row.text), False, None
        return "heading" if is_plain else "bare heading"
