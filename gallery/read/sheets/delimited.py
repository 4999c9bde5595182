"""Lines with separators to rows."""

import csv
import re
from collections.abc import Iterator

from gallery.read.sheets.row import Row, trimmed

SEPARATORS = "\t;|,"
_NEVER = "\0"  # decoded text does not hold it


def split_rows(lines: list[str], separator: str) -> Iterator[Row]:
    """Without a separator a line is one cell, less the empty cells that a spreadsheet adds."""
    padding = "" if separator else SEPARATORS
    done = failed_at = 0
    after_gap, has_margin = True, False
    while done < len(lines):
        start = done
        # A quote that stays open above the last failure would only run into that failure again.
        end = start + 1 if start < failed_at else len(lines)
        rest = (lines[number].rstrip(padding) + "\n" for number in range(start, end))
        # Unless it is strict, an unclosed quote swallows the rest of the file.
        parser = csv.reader(rest, delimiter=separator or _NEVER, strict=True, skipinitialspace=True)
        try:
            for cells in parser:
                if filled := trimmed(cells):
                    is_inset = not separator and lines[done].startswith(("  ", "\t"))
                    yield Row(done + 1, filled, after_gap, is_indented=is_inset and has_margin)
                    has_margin |= not is_inset
                done, after_gap = start + parser.line_num, not filled
        except csv.Error:
            failed_at = max(failed_at, start + parser.line_num - 1)
            line = lines[done].rstrip(padding)
            filled, is_open = _loosely_quoted(line, separator or _NEVER), line.count('"') % 2 == 1
            if filled:
                yield Row(done + 1, filled, after_gap, is_open)
            done, after_gap = done + 1, not filled


def _loosely_quoted(line: str, separator: str) -> list[str]:
    """A line that the strict parser refused. Its quotes may be padded, or part of the text."""
    between = re.escape(separator)
    cell = re.compile(rf' *"((?:[^"]|"")*+)" *(?:{between}|$)|([^{between}]*)(?:{between}|$)')
    return trimmed(bare or inside.replace('""', '"') for inside, bare in cell.findall(line))
