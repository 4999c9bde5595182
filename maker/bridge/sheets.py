"""A file's sheets as drafts of games, by the columns that the teacher picked."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from gallery.problems import Report
from gallery.read.collections import ReadOptions, draft_collections
from gallery.read.drafts import Draft
from gallery.read.source import YAML_SUFFIXES, Source
from gallery.read.tables.advice import looks_like_a_header, widest_start
from gallery.read.tables.columns import Row
from gallery.read.tables.games import table_drafts
from gallery.read.tables.preview import TablePreview, preview_tables
from gallery.read.tables.shape import TableShape
from gallery.read.tables.table import Table
from maker.bridge.request import Request

MOST_ROWS = 2000
NO_COLUMN = EVERY_COLUMN = -1


class Columns(NamedTuple):
    names: list[str]  # each column's header, or else its first cell
    word: int
    hint: int
    has_header: bool | None  # None where the table leaves no doubt
    sheet: str


class Sheet(NamedTuple):
    name: str
    title: str
    drafts: list[Draft]
    columns: Columns | None = None
    rows: Iterable[Row] = ()


def sheets_of(
    source: Source, request: Request, options: ReadOptions, report: Report
) -> Iterator[Sheet]:
    if source.suffix in YAML_SUFFIXES:
        for one in draft_collections(source, options._replace(most_games=MOST_ROWS), report):
            drafts = list(one.drafts)  # reading them also finds the title
            yield Sheet("", one.title, drafts)
    else:
        # A file is read as a build reads it, and typed words as the page's help says.
        reading = options.for_tables._replace(optional_hints=not request.file)
        for table in preview_tables(source, reading, report, MOST_ROWS + 1):
            if len(table.rows) > MOST_ROWS:
                report.warn("too-many-rows", source.place, limit=MOST_ROWS)
            if table.rows:
                yield _from_table(
                    table._replace(rows=table.rows[:MOST_ROWS]), source, request, report
                )


def _from_table(table: TablePreview, source: Source, request: Request, report: Report) -> Sheet:
    if request.picked_sheet not in (None, table.sheet):
        request = request._replace(columns={}, has_header=None)
    first = table.header or widest_start(table.rows)
    width = max(len(row.cells) for row in [first, *table.rows])
    picked = {field: index for field, index in request.columns.items() if index < width}
    word = picked.get("word", table.columns.get("word", EVERY_COLUMN))
    # No control shows a column of guesses, so it takes a header to make one.
    known = {
        "hint" if table.doubt and field == "guesses" else field: index
        for field, index in table.columns.items()
    }
    hint = picked.get("hint", known.get("hint", NO_COLUMN))
    has_header = _has_header(table, first, request) if word != EVERY_COLUMN else None
    header = first if has_header or word == EVERY_COLUMN else table.header
    # Where nothing is sure, rows of one cell above the table are taken for its title.
    rows = [row for row in table.rows if row.line >= first.line or not table.doubt]
    place = source.place._replace(sheet=table.sheet)
    if word == EVERY_COLUMN:
        drafts = table_drafts(
            Table(place, iter(rows), "side by side"), TableShape({}, header), (), MOST_ROWS, report
        )
        rows = []
    else:
        others = {
            field: index
            for field, index in known.items()
            if field != "hint" and index not in (word, hint)
        }
        columns = others | {"word": word} | ({} if hint in (word, NO_COLUMN) else {"hint": hint})
        drafts = table_drafts(
            Table(place, iter(rows)), TableShape(columns, header), (), MOST_ROWS, report
        )
    names = [first.cell(index) for index in range(width)]
    choice = Columns(names, word, NO_COLUMN if hint == word else hint, has_header, table.sheet)
    return Sheet(table.sheet, "", list(drafts), choice if width > 1 else None, rows)


def _has_header(table: TablePreview, first: Row, request: Request) -> bool | None:
    if table.header or table.kind == "anki" or first.filled < 2:
        return None
    if request.has_header is None:
        return table.kind == "side by side" or sum(map(looks_like_a_header, first.cells)) >= 2
    return request.has_header
