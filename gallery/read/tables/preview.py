"""A file's tables as they were recognised, for someone who is to choose their columns."""

from itertools import islice
from typing import NamedTuple

from gallery.problems import GalleryError, Report
from gallery.read.source import Source
from gallery.read.tables.advice import suggest
from gallery.read.tables.columns import Row
from gallery.read.tables.games import is_data
from gallery.read.tables.recognise import TableOptions, tables_of
from gallery.read.tables.shape import shape_of
from gallery.read.tables.table import Kind, Table


class TablePreview(NamedTuple):
    sheet: str
    kind: Kind
    header: Row | None
    rows: list[Row]  # below the header
    columns: dict[str, int]  # counting from 0; empty where each column is a list
    doubt: str = ""  # why a build would refuse it; `kind` and `columns` are then a suggestion


def preview_tables(
    source: Source, options: TableOptions, report: Report, most_rows: int = 100_000
) -> list[TablePreview]:
    """For any file but YAML and JSON. Raises `GalleryError` if it cannot be opened."""
    source.check()
    tables = tables_of(source, options, report)
    previews = [_preview(table, options, most_rows) for table in tables if table.head]
    report.problems += (note for table in tables for note in table.notes)
    return previews


def _preview(table: Table, options: TableOptions, most_rows: int) -> TablePreview:
    sheet = table.place.sheet
    try:
        shape = shape_of(table, options.choices, Report())
    except GalleryError as error:
        readable = [row for row in table.head if row.cells]
        guess = suggest(readable) if readable else None
        kind: Kind = "side by side" if guess and guess.is_series else table.kind
        columns = guess.columns if guess and not guess.is_series else {}
        rows = list(islice(table.rows, most_rows))
        return TablePreview(sheet, kind, None, rows, columns, error.args[0].message)
    rows = list(islice((row for row in table.rows if is_data(row, shape)), most_rows))
    return TablePreview(sheet, table.kind, shape.header, rows, shape.columns)
