"""From a file to its tables. A kind of file that needs its own reading gets a line here."""

from collections.abc import Sequence
from typing import NamedTuple

from gallery.problems import Place, Report
from gallery.read.decoding import decode
from gallery.read.sheets.html_cells import without_html
from gallery.read.source import WORKBOOK_SUFFIXES, Source
from gallery.read.tables.anki import anki_table
from gallery.read.tables.bullets import is_bulleted
from gallery.read.tables.columns import Choice, by_number_alone, find_header
from gallery.read.tables.delimited import delimited_table, whole_lines
from gallery.read.tables.headings import table_under_headings
from gallery.read.tables.lists import as_one_line, as_typed_list, cards_on_one_line
from gallery.read.tables.markdown import markdown_tables
from gallery.read.tables.pairs import with_lone_pairs_split
from gallery.read.tables.table import SAMPLE_ROWS, Table


class TableOptions(NamedTuple):
    choices: Sequence[Choice] = ()
    encoding: str | None = None
    side_by_side: bool = False
    html: bool = False
    optional_hints: bool = False  # then one line with `=` is enough to make a list of pairs


def tables_of(source: Source, options: TableOptions, report: Report) -> list[Table]:
    place = source.place
    if source.suffix in WORKBOOK_SUFFIXES:
        from gallery.read.sheets.workbook import workbook_sheets

        sheets = workbook_sheets(source.data, place, report)
        return [_refined(Table(place._replace(sheet=name), rows), options) for name, rows in sheets]
    text = decode(source.data, place, options.encoding, report)
    if source.suffix in (".md", ".markdown"):
        tables = markdown_tables(text, place, keep_headers=not by_number_alone(options.choices))
        return [_refined(table, options) for table in tables]
    return [_text_table(text, place, options)]


def _text_table(text: str, place: Place, options: TableOptions) -> Table:
    lines = text.split("\n")
    if cards := anki_table(lines, place):
        return _plain(cards, options)
    if cards_apart := cards_on_one_line(text):
        text, lines = "\n".join(cards_apart), cards_apart
    table = delimited_table(text, place, options.choices)
    if not _is_one_column(table) and find_header(table.head, options.choices) is None:
        # The commas and semicolons may be those of phrases, or of the meanings in pairs.
        whole = Table(place, whole_lines(lines))
        is_list = not options.choices and is_bulleted(whole.head)
        typed = _refined(whole, options)
        if is_list or typed.kind == "pairs":
            return typed
    return _refined(table, options)


def _refined(table: Table, options: TableOptions) -> Table:
    table = _plain(table, options)
    if options.side_by_side and find_header(table.head, ()) is None:
        return table.with_rows(table.rows, "side by side")
    if not _is_one_column(table):
        table = with_lone_pairs_split(table) if options.optional_hints else table
        table = table_under_headings(table, find_header(table.head, options.choices))
        return as_one_line(table, options.choices) or table
    if any(len(row.cells) != 1 for row in table.peek(SAMPLE_ROWS)):
        return table.with_rows(table.rows, "list")
    lines = table.with_rows(table.rows, "list")
    return as_typed_list(lines, options.choices, optional_hints=options.optional_hints)


def _plain(table: Table, options: TableOptions) -> Table:
    if not (options.html or table.is_html):
        return table
    table.is_html = True
    return table.with_rows(row for row in map(without_html, table.rows) if row.cells or row.fault)


def _is_one_column(table: Table) -> bool:
    return len({n for row in table.head for n, cell in enumerate(row.cells) if cell}) <= 1
