"""Titles above a list, and headings between its words."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, pairwise

from gallery.read.tables.columns import Row
from gallery.read.tables.pairs import EQUALS, MARKS
from gallery.read.tables.table import SAMPLE_ROWS, Table

UNDERLINE = re.compile("={3,}|-{3,}")
_STARTS_AN_ITEM = re.compile(r"[-*+•]\s")
_HASHES = re.compile(r"#+(\s|$)")


def title_rows(rows: Sequence[Row]) -> int:
    """How many rows at the top an empty row sets apart from the longer block below."""
    gaps = [
        below.line > above.line + 1 or below.group != above.group
        for above, below in pairwise(rows[:5])
    ]
    count = gaps.index(True) + 1 if True in gaps[:2] else 0
    return count if count and gaps[count : count + 1] == [False] else 0


def without_titles(lines: Table, count: int) -> Table:
    for _ in range(count):
        row = next(lines.rows)
        lines.note("title-left-out", row.line, text=row.cells[-1])
    return lines.with_rows(lines.rows)


def with_bare_headings_marked(lines: Table, optional_hints: bool) -> Table:
    """Ends each heading that only its place or its underline tells apart with a colon."""
    lines = _with_underlined_marked(lines)
    rows = lines.peek(SAMPLE_ROWS)
    for mark in MARKS:
        bare = _openers_of_pairs(rows, mark)
        if bare == rows[:1] and mark is EQUALS and rows:
            return lines if optional_hints else without_titles(lines, 1)
        if bare and bare != rows[:1] and all(_could_be_a_heading(row, mark) for row in bare):
            for row in bare:
                lines.note("read-as-heading", row.line, text=row.cells[0])
            return lines.with_rows(_with_colons(lines.rows, {row.line for row in bare}))
    return lines


def under_headings(lines: Table) -> Table:
    rows = lines.peek(SAMPLE_ROWS)
    marked = [_has_hashes(row) or ends_in_colon(row) for row in rows]
    if not any(above and not below for above, below in pairwise(marked)):
        return lines
    if marked[:2] == [False, True] and rows[1].line > rows[0].line + 1 and _is_title(rows[0]):
        return under_headings(without_titles(lines, 1))
    # At the top alone, `#` lines are remarks on the file.
    hashes_head = any(map(_has_hashes, rows[marked.index(False) :]))
    return lines.with_rows(_grouped(lines, hashes_head))


def table_under_headings(table: Table, header: int | None) -> Table:
    """For several columns. Only where the first row of words has a heading can others have one."""
    if header is None:
        titles = title_rows(table.head)
        if all(map(_is_title, table.head[:titles])):
            table = without_titles(table, titles)
    start = 0 if header is None else header + 1
    are_headings = list(map(ends_in_colon, table.head[start:]))
    if all(are_headings) or not are_headings[0]:
        return table
    above = list(islice(table.rows, start))
    return table.with_rows(chain(above, _grouped(table, hashes_head=True)))


def ends_in_colon(row: Row) -> bool:
    text = _lone_cell(row)
    is_item = "=" in text or _STARTS_AN_ITEM.match(text)
    return text.endswith((":", "：")) and not is_item


def _has_hashes(row: Row) -> bool:
    return bool(_HASHES.match(_lone_cell(row)))


def _lone_cell(row: Row) -> str:
    return row.cells[-1] if row.filled == 1 else ""


def _is_title(row: Row) -> bool:
    text = _lone_cell(row)
    return " " in text and not (EQUALS.search(text) or ends_in_colon(row) or _has_hashes(row))


def _could_be_a_heading(row: Row, mark: re.Pattern[str]) -> bool:
    """Among lines with a dash, one with a colon is just another pair."""
    is_pair = mark is not EQUALS and any(one.search(row.cells[0]) for one in MARKS)
    return not (is_pair or _STARTS_AN_ITEM.match(row.cells[0]))


def _with_underlined_marked(lines: Table) -> Table:
    rows = lines.peek(SAMPLE_ROWS)
    filled = {row.line for row in rows}
    underlined = {
        row.line - 1
        for row in rows
        if UNDERLINE.fullmatch(row.cells[0])
        and row.line - 1 in filled
        and row.line - 2 not in filled
    }
    rest = (row for row in lines.rows if row.line - 1 not in underlined)
    return lines.with_rows(_with_colons(rest, underlined)) if underlined else lines


def _openers_of_pairs(rows: list[Row], mark: re.Pattern[str]) -> list[Row]:
    """The lines without the mark, if each of them opens a block of lines that have it."""
    bare = [
        n
        for n, row in enumerate(rows)
        if not (mark.search(row.cells[0]) or row.cells[0].startswith("#") or ends_in_colon(row))
    ]
    open_blocks = all(n == 0 or rows[n].line > rows[n - 1].line + 1 for n in bare)
    pairs = sum(bool(mark.search(row.cells[0])) for row in rows)
    are_openers = open_blocks and len(rows) - 1 not in bare and pairs >= 2 * len(bare)
    return [rows[n] for n in bare] if are_openers else []


def _with_colons(rows: Iterable[Row], lines: set[int]) -> Iterator[Row]:
    return (row._replace(cells=[f"{row.cells[0]}:"]) if row.line in lines else row for row in rows)


def _grouped(lines: Table, hashes_head: bool) -> Iterator[Row]:
    heading, is_used = None, True
    for row in lines.rows:
        if _has_hashes(row) and not hashes_head:
            _leave_out(row, lines)
        elif _has_hashes(row) or ends_in_colon(row):
            if heading and not is_used:
                _leave_out(heading, lines)
            heading, is_used = row, False
        else:
            is_used = True
            yield row._replace(group=heading.cells[-1].strip("#:： ")) if heading else row
    if heading and not is_used:
        _leave_out(heading, lines)


def _leave_out(row: Row, lines: Table) -> None:
    lines.note("heading-left-out", row.line, text=row.cells[-1])
