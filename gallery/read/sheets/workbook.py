"""The sheets of an Excel or .ods workbook as rows of text."""

import datetime
import io
import zipfile
from collections.abc import Iterator, Sequence
from functools import partial

from python_calamine import (
    CalamineSheet,
    CalamineWorkbook,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from gallery.problems import GalleryError, Place, Report, failure
from gallery.read.sheets.number_formats import first_formatted
from gallery.read.sheets.row import Row, trimmed
from gallery.read.sheets.sheet import Sheet
from gallery.read.sheets.workbook_size import check_size, check_span

_RETYPED = (bool, datetime.date, datetime.time, datetime.timedelta)
_XLS_START = b"\xd0\xcf\x11\xe0"


def workbook_sheets(data: bytes, place: Place, report: Report) -> list[Sheet]:
    """The visible sheets that have something in them."""
    try:
        is_zipped = not data.startswith(_XLS_START)
        if is_zipped:
            check_size(data, place)
        workbook = CalamineWorkbook.from_filelike(
            _repacked(data) if is_zipped else io.BytesIO(data)
        )
        sheets = [
            (about, workbook.get_sheet_by_name(about.name))
            for about in workbook.sheets_metadata
            if about.typ == SheetTypeEnum.WorkSheet
        ]
    except (GalleryError, KeyboardInterrupt):
        raise
    except BaseException:  # damage fails in many ways, and a panic in Rust is no Exception
        raise failure("workbook-damaged", place) from None
    # An .xls is no archive, so it can be measured only now, before its cells become objects.
    ends = [sheet.end for _, sheet in sheets if sheet.end]
    check_span(sum((row + 1) * (column + 1) for row, column in ends), place)
    formatted = first_formatted(data)
    visible = []
    for about, sheet in sheets:
        if sheet.end is not None and about.visible == SheetVisibleEnum.Visible:
            rows = partial(_rows, _grid(sheet))
            visible.append(Sheet(place._replace(sheet=about.name), given_rows=rows))
            if cell := formatted.get(about.name):
                where = Place(place.file, cell.line, about.name)
                report.note("formatted-number", where, shown=cell.shown, read=cell.read)
        elif sheet.end is not None:
            report.warn("hidden-sheet", place, sheet=about.name)
    return visible


def _repacked(data: bytes) -> io.BytesIO:
    """Without the timestamps of its parts. Calamine refuses those that Hancom Office writes."""
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as archive, zipfile.ZipFile(file, "w") as plain:
        for name in dict.fromkeys(archive.namelist()):
            plain.writestr(name, archive.read(name))
    file.seek(0)
    return file


def _grid(sheet: CalamineSheet) -> Sequence[Sequence[object]]:
    # With the empty area, so that row and column numbers are those that the teacher sees.
    grid = sheet.to_python(skip_empty_area=False)
    # A cell that is merged downwards belongs to each filled row beside it.
    for (top, left), (bottom, _) in sheet.merged_cell_ranges or []:
        for row in grid[top + 1 : bottom + 1]:
            if left < len(row) and row.count("") < len(row):
                row[left] = grid[top][left]
    return grid


def _rows(grid: Sequence[Sequence[object]]) -> Iterator[Row]:
    after_gap = True
    for number, values in enumerate(grid, 1):
        if cells := trimmed(map(_text, values)):
            retyped = tuple(n for n, value in enumerate(values) if isinstance(value, _RETYPED))
            yield Row(number, cells, after_gap, retyped=retyped)
        after_gap = not cells


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    return f"{value:.15g}" if isinstance(value, float) else str(value)
