"""The bullets or numbers before the items of a list."""

import re
from collections.abc import Sequence
from itertools import pairwise

from gallery.read.tables.columns import Row
from gallery.read.tables.headings import without_titles
from gallery.read.tables.pairs import CELL_BORDER
from gallery.read.tables.table import SAMPLE_ROWS, Table

BULLET = re.compile(
    r"(?:[-*+\u2013\u2014]\s+(?:\[[ xX]\]\s+)?|[•◦▪■●○·‣\uf0b7]\s*|o\t"
    r"|\(?\d{1,5}(?:\)|\.(?!\d)|、)\s*|[a-z]\)\s+)(?=\S)"
)
# "1914 - War" and "3 little pigs" look the same, so these count only if they count up.
_BARE_NUMBER = re.compile(r"(\d{1,5})(?: ?[-\u2013])?\s+(?=[\w(¿¡'\"])")


def is_bulleted(rows: Sequence[Row]) -> bool:
    """Then a tab after the bullet, or a comma in the phrase, separates no cells."""
    items = sum(bool(BULLET.match(row.cell(0))) for row in rows)
    has_cells = any(CELL_BORDER.search(_without(BULLET, row).cell(0)) for row in rows)
    return items > len(rows) / 2 and not has_cells


def without_bullets(lines: Table, start: int, *, has_header: bool) -> Table:
    """Only where every item has one: "3. Oktober" among other phrases is a date."""
    rows = lines.peek(SAMPLE_ROWS)
    bullet = _BARE_NUMBER if _count_up(rows) and not has_header else BULLET
    has_bullet = [bool(bullet.match(row.cells[0])) for row in rows]
    if has_bullet[:1] == [False] and len(has_bullet) > 3:
        start = max(start, 1)
    if not has_bullet[start:] or not all(has_bullet[start:]):
        return lines
    if not has_header:
        lines = without_titles(lines, has_bullet.index(True))
    if bullet is _BARE_NUMBER:
        lines.note("numbers-dropped", rows[start].line, text=rows[start].cells[0])
    return lines.with_rows(_without(bullet, row) for row in lines.rows)


def _count_up(rows: Sequence[Row]) -> bool:
    """Whether bare numbers count the items from 1, perhaps anew under each heading."""
    numbers = [int(found[1]) for row in rows if (found := _BARE_NUMBER.match(row.cells[0]))]
    return 2 in numbers and all(n in (1, last + 1) for last, n in pairwise([0, *numbers]))


def _without(bullet: re.Pattern[str], row: Row) -> Row:
    found = bullet.match(row.cell(0))
    return row._replace(cells=[row.cells[0][found.end() :], *row.cells[1:]]) if found else row
