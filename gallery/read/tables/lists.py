"""Lists as people type them: with bullets, under headings, as pairs, or all on one line."""

import re
from collections.abc import Iterable, Sequence

from gallery.read.fields import HEADERS, plain_name
from gallery.read.tables.bullets import without_bullets
from gallery.read.tables.columns import Choice, Row, list_header
from gallery.read.tables.headings import (
    ends_in_colon,
    title_rows,
    under_headings,
    with_bare_headings_marked,
    without_titles,
)
from gallery.read.tables.pairs import (
    CELL_BORDER,
    MARKS,
    are_number_words,
    as_number_words,
    as_pairs,
    first_likely_pair,
    mark_of,
    occasional_mark,
)
from gallery.read.tables.table import SAMPLE_ROWS, Table

_COMMA = re.compile("[,;、，\u060c]")  # also those of Chinese, Japanese and Arabic


def as_typed_list(lines: Table, choices: Sequence[Choice], *, optional_hints: bool) -> Table:
    """`lines` has one cell to a row. Below a header, lines lose nothing but their bullets."""
    header = list_header(lines.head, choices)
    headings = [n for n, row in enumerate(lines.head) if ends_in_colon(row)]
    if header is not None and not (header in headings and len(headings) > 1):
        return without_bullets(lines, header + 1, has_header=True)
    as_given = lines
    lines = under_headings(with_bare_headings_marked(lines, optional_hints))
    titles = title_rows(lines.head)
    lines = without_bullets(lines, titles, has_header=False)
    sample = lines.peek(SAMPLE_ROWS)
    titles = title_rows(sample)
    if mark := mark_of(sample[titles:]) or mark_of(sample):
        if titles and not any(mark.search(row.cells[0]) for row in sample[:titles]):
            lines = without_titles(lines, titles)
        return as_pairs(lines, mark)
    if are_number_words(sample[titles:]):
        return as_number_words(lines if are_number_words(sample) else without_titles(lines, titles))
    if optional_hints and (mark := occasional_mark(sample)):
        return as_pairs(lines, mark)
    if _has_several_to_a_line(sample):
        return _one_to_a_row(lines)
    if row := first_likely_pair(sample):
        lines.note("pair-kept-whole", row.line, text=row.cells[0])
    # Without its bullet or its heading, the item "word" would pass for a header.
    return lines if lines is as_given else _all_words(lines, lines.rows)


def as_one_line(table: Table, choices: Sequence[Choice]) -> Table | None:
    if len(table.head) != 1 or (row := table.head[0]).filled < 3:
        return None
    names = [plain_name(cell) for cell in row.cells if cell]
    is_chosen = any(isinstance(column, int) or column in names for _, column in choices)
    if is_chosen or sum(name in HEADERS for name in names) > len(names) / 2:
        return None
    return _all_words(table, (Row(row.line, [cell]) for cell in row.cells if cell))


def cards_on_one_line(text: str) -> list[str]:
    """Quizlet can put a semicolon between its cards. Empty if this is not such a line."""
    line = text.strip().rstrip(";")
    if "\n" in line or '"' in line or ";" not in line:
        return []
    cards = line.split(";")
    are_pairs = any(all(map(mark.search, cards)) for mark in (*MARKS, CELL_BORDER))
    return cards if are_pairs else []


def _all_words(table: Table, rows: Iterable[Row]) -> Table:
    words = table.with_rows(rows, "list")
    words.columns = {"word": 0}
    return words


def _has_several_to_a_line(rows: Sequence[Row]) -> bool:
    """Three or more on every line. Without a heading, a plain comma is here because of quotes."""
    is_lone = len(rows) == 1 and not re.search("[,;]", rows[0].cells[0])
    are_headed = bool(rows) and all(row.group for row in rows)
    return (is_lone or are_headed) and all(len(_items(row)) > 2 for row in rows)


def _one_to_a_row(lines: Table) -> Table:
    first = lines.head[0]
    lines.note("several-words-on-line", first.line, text=first.cells[0])
    return _all_words(
        lines, (one for row in lines.rows for one in ([row] if row.fault else _items(row)))
    )


def _items(row: Row) -> list[Row]:
    texts = map(str.strip, _COMMA.split(row.cell(0).rstrip(".。")))
    return [row._replace(cells=[text], retyped=()) for text in texts if text]
