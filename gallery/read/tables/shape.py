"""Working out from a table's first rows what its columns hold, or asking where that is unclear."""

from collections.abc import Sequence
from typing import NamedTuple

from gallery.problems import (
    GalleryError,
    Phrase,
    Place,
    Report,
    failure,
    phrase,
    problem,
)
from gallery.read.fields import HEADERS, describe_unknown, plain_name
from gallery.read.tables.advice import as_flags, explain, looks_like_a_header, suggest, widest_start
from gallery.read.tables.columns import (
    Choice,
    Row,
    by_number_alone,
    columns_of,
    find_header,
    list_header,
)
from gallery.read.tables.table import Table


class TableShape(NamedTuple):
    columns: dict[str, int]
    header: Row | None = None
    width: int | None = None  # cells beyond it have no header


class UnclearTableError(GalleryError):
    """Nothing says which column holds the words."""


def shape_of(table: Table, choices: Sequence[Choice], report: Report) -> TableShape:
    head, place = table.head, table.place
    if table.kind == "side by side":
        return TableShape({}, widest_start(head))
    if numbers := by_number_alone(choices):
        if "word" not in numbers:
            raise failure("no-word-column", place.at(head[0].line))
        if (widest := max(len(row.cells) for row in head)) <= numbers["word"] and widest:
            beyond = beyond_the_table("word", numbers["word"], widest)
            raise UnclearTableError(
                problem("word-beyond-table", place.at(head[0].line), beyond=beyond)
            )
        first = head[0].cell(numbers["word"])
        _note_likely_header(head[0], numbers, place, report)
        if HEADERS.get(plain_name(first)) == "word":
            tell = report.note if table.columns else report.warn  # typed lists seldom have one
            tell("header-under-numbers", place.at(head[0].line), text=first)
        if "note" in numbers and "guess" not in numbers:
            report.warn("note-without-guess", place.at(head[0].line), number=numbers["note"] + 1)
        return TableShape(_compatible(numbers, choices))
    if table.columns and (table.kind == "list" or not _names_columns(head[0], choices)):
        _note_likely_header(head[0], table.columns, place, report)
        return TableShape(table.columns)
    readable = [row for row in head if not row.fault]
    if len({i for row in readable for i, cell in enumerate(row.cells) if cell}) <= 1:
        return _word_list(readable, place, choices, report)
    index = find_header(head, choices)
    if index is None:
        suggestion = suggest(readable)
        advice = explain(suggestion, readable, place)
        raise UnclearTableError(
            problem("unclear-table", place.at(suggestion.row.line), advice=advice)
        )
    header = head[index]
    columns = _usable_columns(header, choices, place.at(header.line), report)
    return TableShape(columns, header, max(len(header.cells), *(i + 1 for i in columns.values())))


def beyond_the_table(field: str, index: int, width: int) -> Phrase:
    columns = phrase("one-column") if width == 1 else phrase("columns", n=width)
    return phrase("beyond-the-table", choice=as_flags([f"{field}={index + 1}"]), columns=columns)


def _names_columns(row: Row, choices: Sequence[Choice]) -> bool:
    """`word = hint` is a header, but `word = woord` is a pair like any other."""
    columns = columns_of(row, choices)
    names = list(map(plain_name, row.cells))
    is_chosen = any(choice.column in names for choice in choices)
    return "word" in columns and (len(columns) > 1 or is_chosen)


def _note_likely_header(row: Row, columns: dict[str, int], place: Place, report: Report) -> None:
    word = row.cell(columns["word"])
    if word and any(map(looks_like_a_header, [word, row.cell(1)])):
        named = sorted((n, field) for field, n in columns.items() if row.cell(n))
        flags = as_flags([f"{field}={row.cell(n)}" for n, field in named])
        report.note("likely-header", place.at(row.line), text=word, flags=flags)


def _word_list(
    head: list[Row], place: Place, choices: Sequence[Choice], report: Report
) -> TableShape:
    width = len(head[0].cells) if head else 1
    if (index := list_header(head, choices)) is not None:
        return TableShape({"word": width - 1}, head[index], width)
    headers = [row for row in head[:4] if "word" in columns_of(row, choices)]
    # "Spelling week 1" above "woord" suggests a title above a header.
    if headers and (" " in head[0].cells[-1] or head[1].line > head[0].line + 1):
        report.warn("header-below-title", place.at(headers[0].line), text=headers[0].cells[-1])
    elif _starts_with_a_title(head):
        report.warn("likely-title", place.at(head[0].line), text=head[0].cells[-1])
    elif head:
        _note_likely_header(head[0], {"word": width - 1}, place, report)
    return TableShape({"word": width - 1}, None, width)


def _starts_with_a_title(head: list[Row]) -> bool:
    """A phrase, an empty row, and then rows without gaps."""
    if len(head) < 3:
        return False
    first, second, third = (row.line for row in head[:3])
    is_apart = second > first + 1 and third == second + 1
    return is_apart and " " in head[0].cells[-1] and not head[1].group


def _usable_columns(
    header: Row, choices: Sequence[Choice], place: Place, report: Report
) -> dict[str, int]:
    columns = columns_of(header, choices)
    chosen = {choice.field for choice in choices}
    for index, cell in enumerate(header.cells):
        field = HEADERS.get(plain_name(cell))
        if field in columns and field not in chosen and index not in columns.values():
            first = header.cells[columns[field]]
            raise failure("two-columns-one-field", place, field=field, first=first, second=cell)
    columns = _compatible(columns, choices)
    unused = [cell for i, cell in enumerate(header.cells) if cell and i not in columns.values()]
    if unused:
        candidates = [name for name, field in HEADERS.items() if field not in columns]
        in_use = {plain_name(header.cell(index)) for index in columns.values()}
        candidates += [name for _, name in choices if isinstance(name, str) and name not in in_use]
        names = [
            phrase("name", name=cell)
            if plain_name(cell) in HEADERS
            else describe_unknown(cell, candidates)
            for cell in unused[:10]
        ]
        if "note" in map(plain_name, unused):
            report.warn("columns-and-note-ignored", place, names=names)
        else:
            report.warn("columns-ignored", place, names=names)
    return columns


def _compatible(columns: dict[str, int], choices: Sequence[Choice]) -> dict[str, int]:
    """A table has a guess per row or a game per row, so it keeps the fields of one of the two."""
    chose_guesses = "guesses" in columns and any(one.field == "guesses" for one in choices)
    # Beside `guess`, a column `guesses` is a log's list of the guesses so far.
    unused = ("guesses",) if "guess" in columns and not chose_guesses else ("guess", "note")
    return {field: index for field, index in columns.items() if field not in unused}
