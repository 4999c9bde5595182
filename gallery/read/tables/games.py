"""The rows of a table to games: a game per row, a guess per row, or word lists."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from gallery.problems import GalleryError, Place, Report, phrase, problem
from gallery.read.drafts import Draft, DraftCollection, Value
from gallery.read.fields import NOUNS, plain_name
from gallery.read.guess_rows import join_rows
from gallery.read.sheets.html_cells import sign_of_html
from gallery.read.tables.columns import Choice, Row, find_header
from gallery.read.tables.shape import TableShape, UnclearTableError, beyond_the_table, shape_of
from gallery.read.tables.side_by_side import lists_under
from gallery.read.tables.table import Table


def read_tables(
    tables: list[Table], choices: Sequence[Choice], most_games: int, report: Report
) -> Iterator[DraftCollection]:
    """Beside a table that can be read, one of another shape is left out with a warning."""
    shaped, unclear = [], []
    for table in tables:
        try:
            if table.head:
                shaped.append((table, shape_of(table, choices, report)))
            else:
                report.problems += table.notes
        except UnclearTableError as error:
            unclear.append(error.args[0])
            report.columns_found.update(
                plain_name(cell) for row in table.head for cell in row.cells
            )
            report.problems += table.notes
        except GalleryError as error:
            report.include(error)
    for cause in unclear:
        if shaped:
            what = phrase("sheet") if cause.place.sheet else phrase("table")
            report.warn("table-left-out", cause.place, what=what, cause=cause)
        else:
            report.problems.append(cause)
    _warn_of_stray_sheets([table for table in tables if table.place.sheet], choices, report)
    for table, shape in shaped:
        yield DraftCollection(table.place, table_drafts(table, shape, choices, most_games, report))


def table_drafts(
    table: Table, shape: TableShape, choices: Sequence[Choice], most_games: int, report: Report
) -> Iterator[Draft]:
    place = table.place
    if shape.header:
        report.columns_found.update(map(plain_name, shape.header.cells))
    body = (row for row in _watched(table, shape, choices, report) if is_data(row, shape))
    if table.kind == "side by side" and shape.header:
        cells = islice(_side_by_side(body, shape.header, table, report), most_games + 1)
        yield from (draft for _, draft in sorted(cells, key=lambda cell: cell[0]))
    else:
        drafts = (_draft(row, shape, place, report) for row in body)
        yield from join_rows(drafts, most_games, report) if "guess" in shape.columns else drafts


def _watched(
    table: Table, shape: TableShape, choices: Sequence[Choice], report: Report
) -> Iterator[Row]:
    """The rows, and on the way what only all of them together can show."""
    width, seeks_html = 0, not table.is_html
    for row in table.rows:
        width = max(width, len(row.cells))
        if table.kind == "pairs" and row.filled > 1 and is_data(row, shape):
            report.pairs[table.place] += 1
        if seeks_html and (sign := sign_of_html(" ".join(row.cells))):
            report.note("html-in-cell", table.place.at(row.line), sign=sign)
            seeks_html = False
        yield row
    report.problems += table.notes
    for field, column in choices:
        if isinstance(column, int) and column >= width and shape.columns.get(field) == column:
            beyond = beyond_the_table(field, column, width)
            report.note("column-beyond-table", table.place.at(table.head[0].line), beyond=beyond)


def _side_by_side(
    body: Iterable[Row], header: Row, table: Table, report: Report
) -> Iterator[tuple[int, Draft]]:
    lists, place = lists_under(header, table.head), table.place
    in_use = {index for columns in lists.values() for index in columns.values()}
    for row in body:
        if row.fault:
            yield 0, _draft(row, TableShape({}), place, report)
        # Forms number their rows.
        filled = {n for n, cell in enumerate(row.cells) if cell and not cell.rstrip(".").isdigit()}
        for start, columns in lists.items():
            if any(index in filled for index in columns.values()):
                grouped = row._replace(group=header.cells[start])
                yield start, _draft(grouped, TableShape(columns), place, report)
        for index in sorted(filled - in_use):
            _warn_of_stray_cell(row.cells[index], place.at(row.line), report)


def _warn_of_stray_cell(cell: str, place: Place, report: Report) -> None:
    report.warn("cell-without-header", place, cell=cell)


def _warn_of_stray_sheets(sheets: list[Table], choices: Sequence[Choice], report: Report) -> None:
    """Beside sheets that have a header, one without may hold instructions, or pupils' names."""
    filled = [sheet for sheet in sheets if sheet.head]
    bare = [sheet for sheet in filled if find_header(sheet.head, choices) is None]
    for sheet in bare if len(bare) < len(filled) else []:
        if all(row.filled == 1 for row in sheet.head):  # several columns are an error already
            report.warn("sheet-without-header", sheet.place.at(sheet.head[0].line))


def is_data(row: Row, shape: TableShape) -> bool:
    if (header := shape.header) is None:
        return True
    # Tables that were pasted together repeat their header, and forms number their empty rows.
    repeats_header = header.filled > 1 and row.cells == header.cells
    only_a_number = (
        len(row.cells) == 1 and 0 not in shape.columns.values() and row.cells[0].isdigit()
    )
    return row.line > header.line and not repeats_header and not only_a_number


def _draft(row: Row, shape: TableShape, place: Place, report: Report) -> Draft:
    line, cells = row.line, row.cells
    values = {
        field: Value(cells[index], line)
        for field, index in shape.columns.items()
        if index < len(cells) and cells[index]
    }
    draft = Draft(place.at(line), values, group=row.group)
    if row.fault:
        draft.faults.append(problem("open-quote", draft.place))
    elif shape.width is not None and len(cells) > shape.width and not place.sheet:
        draft.faults.append(problem("too-many-cells", draft.place, cell=cells[-1]))
    elif stray := _under_no_header(row, shape):
        _warn_of_stray_cell(stray, draft.place, report)
    for field in ("word", "guesses", "guess", "title", "hint") if row.retyped else ():
        if field in values and shape.columns[field] in row.retyped:
            report.warn("cell-not-text", draft.place, field=NOUNS[field], text=values[field].text)
    return draft


def _under_no_header(row: Row, shape: TableShape) -> str:
    if shape.width is None or (
        shape.header and shape.header.filled == shape.width >= len(row.cells)
    ):
        return ""
    named = shape.header.cells if shape.header else []
    stray = (
        cell
        for index, cell in enumerate(row.cells)
        if not "".join(named[index : index + 1]) and index not in shape.columns.values()
    )
    # Data frames write their row numbers under an empty header.
    beyond = row.cells[-1] if len(row.cells) > shape.width else ""
    return next((cell for cell in stray if cell and not cell.isdigit()), beyond)
