"""From the lines of a sheet to its records. This follows a reading, and guesses nothing."""

import re
from collections.abc import Iterator

from gallery.read.reading import STACKED, Reading
from gallery.read.sheets.row import Row
from gallery.read.sheets.sheet import Sheet
from gallery.read.splits.stacked import joined

# A comment, a web address, or a worksheet's line for a name.
_REMARK = re.compile(
    r"// |(?:[^=,;\t]{0,20} )?(?:https?://|www\.)[^\s,;|]*+$|(?:\w+: *_{4,}+\s*)++$"
)


def records_of(sheet: Sheet, reading: Reading) -> Iterator[Row]:
    """With remarks marked, and each word joined to a hint below it. `marks.cut` does the rest."""
    rows = map(_marked, sheet.rows(reading.separator or ""))
    return joined(rows, reading.split) if reading.split in STACKED else rows


def _marked(row: Row) -> Row:
    is_a_remark = len(row.cells) == 1 and not row.aside and _REMARK.match(row.cells[0])
    return row._replace(aside="remark") if is_a_remark else row
