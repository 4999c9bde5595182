"""The three shapes of a table: a game per row, a guess per row, and a word list."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from gallery.problems import GalleryError, Place, Report, failure, quoted
from gallery.transcripts.columns import (
    HEAD_ROWS,
    Choice,
    Row,
    by_number_alone,
    columns_of,
    find_header,
)
from gallery.transcripts.drafts import Draft, Value
from gallery.transcripts.fields import HEADERS, describe_unknown, plain_name
from gallery.transcripts.guess_rows import join_rows


class _Shape(NamedTuple):
    columns: dict[str, int]
    header: Row | None = None
    width: int | None = None  # cells beyond it have no header


def read_table(
    rows: Iterator[Row], place: Place, choices: Sequence[Choice], report: Report
) -> Iterator[Draft]:
    head = list(islice(rows, HEAD_ROWS))
    if not head:
        return
    shape = _shape_of(head, place, choices, report)
    body = (row for row in chain(head, rows) if _is_data(row, shape))
    drafts = (_draft(row, shape, place, report) for row in body)
    yield from join_rows(drafts, report) if "guess" in shape.columns else drafts


def _shape_of(head: list[Row], place: Place, choices: Sequence[Choice], report: Report) -> _Shape:
    if numbers := by_number_alone(choices):
        if "word" not in numbers:
            raise failure(place.at(head[0].line), "no column is the word; add --column word=NUMBER")
        first = "".join(head[0].cells[numbers["word"] :][:1])
        if HEADERS.get(plain_name(first)) == "word":
            message = f"{quoted(first)} is read as a word; for a header, give --column names"
            report.warn(place.at(head[0].line), message, kind="header read as a word")
        return _Shape(numbers)
    readable = [row for row in head if not row.fault]
    if len({i for row in readable for i, cell in enumerate(row.cells) if cell}) <= 1:
        return _word_list(readable, place, choices, report)
    index = find_header(head, choices)
    if index is None:
        raise _ambiguous(readable, place)
    header = head[index]
    columns = _usable_columns(header, choices, place.at(header.line), report)
    return _Shape(columns, header, max(len(header.cells), *(i + 1 for i in columns.values())))


def _word_list(head: list[Row], place: Place, choices: Sequence[Choice], report: Report) -> _Shape:
    width = len(head[0].cells) if head else 1
    headers = [row for row in head[:4] if "word" in columns_of(row, choices)]
    if headers and headers[0] is head[0]:
        return _Shape({"word": width - 1}, head[0], width)
    # "Spelling week 1", or an empty row, above "woord" suggests a title above a header.
    if headers and (" " in head[0].cells[-1] or head[1].line > head[0].line + 1):
        message = (
            f"{quoted(headers[0].cells[-1])} and the rows above it are read as words, because "
            "only the first row of a word list can be a header; remove the rows above it"
        )
        report.warn(place.at(headers[0].line), message, kind="header read as a word")
    return _Shape({"word": width - 1}, None, width)


def _ambiguous(head: list[Row], place: Place) -> GalleryError:
    row = next((row for row in head if row.filled > 1), head[0])
    filled = [(number, cell) for number, cell in enumerate(row.cells, 1) if cell]
    # A first column of row numbers holds no words.
    likely = [(number, cell) for number, cell in filled if any(map(str.isalpha, cell))] or filled
    by_name = [
        f"{field}={cell}" for field, (_, cell) in zip(("word", "hint"), likely, strict=False)
    ]
    by_number = [f"{field}={n}" for field, (n, _) in zip(("word", "guesses"), likely, strict=False)]
    message = (
        "this table has several columns, but none is headed `word`; if this row is its header, "
        f"give {_as_flags(by_name)}; if it has no header, give {_as_flags(by_number)} "
        "(if it is a list of phrases, put each in double quotes)"
    )
    return failure(place.at(row.line), message)


def _as_flags(choices: list[str]) -> str:
    words = (one if re.fullmatch(r"[=\w]+", one) else quoted(one, 80) for one in choices)
    return " ".join(f"--column {word}" for word in words)


def _usable_columns(
    header: Row, choices: Sequence[Choice], place: Place, report: Report
) -> dict[str, int]:
    columns = columns_of(header, choices)
    chosen = {choice.field for choice in choices}
    for index, cell in enumerate(header.cells):
        field = HEADERS.get(plain_name(cell))
        if field in columns and field not in chosen and index not in columns.values():
            message = (
                f"two columns hold `{field}`: {quoted(header.cells[columns[field]])} and "
                f"{quoted(cell)}; rename one, or choose with --column {field}=NAME"
            )
            raise failure(place, message)
    if "guess" in columns and not ("guesses" in chosen and "guesses" in columns):
        columns.pop("guesses", None)  # in a log, that lists the guesses so far
    else:
        columns = {f: index for f, index in columns.items() if f not in ("guess", "note")}
    unused = [cell for i, cell in enumerate(header.cells) if cell and i not in columns.values()]
    if unused:
        candidates = [name for name, field in HEADERS.items() if field not in columns]
        names = ", ".join(
            quoted(cell) if plain_name(cell) in HEADERS else describe_unknown(cell, candidates)
            for cell in unused[:10]
        )
        message = f"these columns are ignored: {names}; to use one, give --column FIELD=NAME"
        report.warn(place, message, kind="unknown column")
    return columns


def _is_data(row: Row, shape: _Shape) -> bool:
    if (header := shape.header) is None:
        return True
    # Tables that were pasted together repeat their header, and forms number their empty rows.
    repeats_header = header.filled > 1 and row.cells == header.cells
    only_a_number = (
        len(row.cells) == 1 and 0 not in shape.columns.values() and row.cells[0].isdigit()
    )
    return row.line > header.line and not repeats_header and not only_a_number


def _draft(row: Row, shape: _Shape, place: Place, report: Report) -> Draft:
    line, cells = row.line, row.cells
    values = {
        field: Value(cells[index], line)
        for field, index in shape.columns.items()
        if index < len(cells) and cells[index]
    }
    draft = Draft(place.at(line), values)
    if row.fault:
        draft.faults.append(Value(row.fault, line))
    elif shape.width is not None and len(cells) > shape.width:
        message = (
            f"this row has more cells than the table has headers, such as {quoted(cells[-1])}; "
            "put quotes around a cell that holds a separator, or add a header"
        )
        draft.faults.append(Value(message, line))
    elif stray := _under_no_header(row, shape):
        message = f"{quoted(stray)} is ignored, because its column has no header; give it one"
        report.warn(draft.place, message, kind="cell without a header")
    for field in ("word", "guesses", "guess", "title", "hint") if row.retyped else ():
        if shape.columns.get(field) in row.retyped:
            message = (
                f"the spreadsheet stored this {field} as a date or truth value, read as "
                f"{quoted(values[field].text)}; if you typed otherwise, format the cell as text"
            )
            report.warn(draft.place, message, kind="cell is not text")
    return draft


def _under_no_header(row: Row, shape: _Shape) -> str:
    if shape.width is None or (shape.header and shape.header.filled == shape.width):
        return ""
    named = shape.header.cells if shape.header else []
    stray = (
        cell
        for index, cell in enumerate(row.cells)
        if not "".join(named[index : index + 1]) and index not in shape.columns.values()
    )
    # Data frames write their row numbers under an empty header.
    return next((cell for cell in stray if cell and not cell.isdigit()), "")
