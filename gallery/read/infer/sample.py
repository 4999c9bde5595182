"""The rows that inference looks at."""

from collections.abc import Sequence
from itertools import islice, zip_longest

from gallery.read.reading import STACKED, Reading
from gallery.read.sheets.row import Row
from gallery.read.sheets.sheet import Sheet
from gallery.read.splits import records_of
from gallery.read.splits.headings import ALL_SIGNS, heading_signs
from gallery.read.splits.marks import cut, is_rule

# Enough lines to tell what all of them are like.
SAMPLE_ROWS = 500


class Sample:
    """The first rows of a sheet, kept for each way in which they were asked for."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self._records: dict[tuple[str, str], list[Row]] = {}

    def records(self, reading: Reading) -> list[Row]:
        """Not yet cut, and without what the format sets aside."""
        key = (reading.separator or "", reading.split if reading.split in STACKED else "")
        if key not in self._records:
            rows = islice(records_of(self.sheet, reading), 100 * SAMPLE_ROWS)
            self._records[key] = list(islice((row for row in rows if not row.aside), SAMPLE_ROWS))
        return self._records[key]


def nearly_all(count: int, total: int) -> bool:
    return count > 0 and (count >= 0.8 * total or (count >= 3 and count == total - 1))


def filled_columns(rows: Sequence[Row]) -> set[int]:
    readable = (row for row in rows if not row.has_open_quote)
    return {at for row in readable for at, cell in enumerate(row.cells) if cell}


def signs_of(
    rows: Sequence[Row], reading: Reading, among: frozenset[str] = ALL_SIGNS
) -> list[set[str]]:
    return [heading_signs(row, below, reading, among) for row, below in zip_longest(rows, rows[1:])]


def items_among(rows: Sequence[Row], reading: Reading, signs: frozenset[str]) -> list[Row]:
    """Cut into cells, and without the rows that have one of these signs."""
    return [
        cut(row, reading)
        for row, own in zip(rows, signs_of(rows, reading, signs), strict=True)
        if not (own or is_rule(row) or row.has_open_quote)
    ]
