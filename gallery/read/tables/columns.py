"""Which row of a table is its header, and which column holds which field."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from gallery.problems import BadValueError
from gallery.read.fields import HEADERS, plain_name

# Titles above a header take a few rows, not a page.
HEAD_ROWS = 30


class Row(NamedTuple):
    """A row with something in it. Cells are stripped, and the last one is filled."""

    line: int
    cells: list[str]
    fault: bool = False  # a quote opens in it, and is never closed
    retyped: tuple[int, ...] = ()  # cells that a spreadsheet made a date or a truth value
    group: str = ""  # the heading that it stands under

    def cell(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""

    @property
    def filled(self) -> int:
        return len(self.cells) - self.cells.count("")


def trimmed(cells: Iterable[str]) -> list[str]:
    stripped = [cell.strip().strip("\u200b\ufeff\u00ad\u2060").strip() for cell in cells]
    while stripped and not stripped[-1]:
        stripped.pop()
    return stripped


def has_letters(cells: Iterable[str]) -> bool:
    return any(map(str.isalpha, "".join(cells)))


class Choice(NamedTuple):
    """One `--column FIELD=NAME|NUMBER`."""

    field: str
    column: str | int  # a plain name, or an index from 0


def parse_choice(text: str) -> Choice:
    name, _, column = (part.strip() for part in text.partition("="))
    field = HEADERS.get(plain_name(name))
    if not column or re.fullmatch("0+", column):
        raise BadValueError("bad-column-choice", text=text)
    if field is None:
        raise BadValueError(
            "unknown-field", name=name, fields=list(dict.fromkeys(HEADERS.values()))
        )
    is_number = re.fullmatch("[0-9]{1,5}", column)
    return Choice(field, int(column) - 1 if is_number else plain_name(column))


def by_number_alone(choices: Sequence[Choice]) -> dict[str, int]:
    """Empty unless every column is chosen by number."""
    numbers = {field: column for field, column in reversed(choices) if isinstance(column, int)}
    return numbers if all(isinstance(choice.column, int) for choice in choices) else {}


def columns_of(header: Row, choices: Sequence[Choice]) -> dict[str, int]:
    """The chosen columns, and for the other fields the table's own headers."""
    names = list(map(plain_name, header.cells))
    columns: dict[str, int] = {}
    if any(choice.column in names for choice in choices):
        for field, column in choices:
            if isinstance(column, int) or column in names:
                columns.setdefault(
                    field, column if isinstance(column, int) else names.index(column)
                )
    taken = set(columns.values())
    for index, name in enumerate(names):
        if name in HEADERS and index not in taken:
            columns.setdefault(HEADERS[name], index)
    return columns


def find_header(head: Sequence[Row], choices: Sequence[Choice]) -> int | None:
    """The index of the row that names the most fields, `word` among them."""
    best, best_score = None, (0, False)
    for index, row in enumerate(head):
        columns = columns_of(row, choices)
        score = (len(columns), row.filled > 1)
        if "word" in columns and score > best_score and _stands_apart(head, index, columns):
            best, best_score = index, score
            if len(columns) > 1:
                break
    return best


def list_header(head: Sequence[Row], choices: Sequence[Choice]) -> int | None:
    """In one column: the first row, or one below `#` lines, or below a title and an empty row."""
    index = next((n for n, row in enumerate(head) if "word" in columns_of(row, choices)), None)
    if index is None:
        return None
    titles = [row for row in head[:index] if not "".join(row.cells).startswith("#")]
    if not titles:
        return index
    line = head[index].line
    is_title = " " in "".join(titles[0].cells) or (
        len(titles) == 1 and any(row.line == line + 1 for row in head)
    )
    return index if is_title and len(titles) <= 3 and line > titles[-1].line + 1 else None


def _stands_apart(head: Sequence[Row], index: int, columns: dict[str, int]) -> bool:
    """Without a header, "woord" may be just one of the words, and the rows above it games."""
    row, above = head[index], head[:index]
    return (
        len(columns) > 1
        or all(title.filled < row.filled for title in above)
        or (row.filled > 1 and row.line > above[-1].line + 1)
    )
