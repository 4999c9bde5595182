"""The sheets of an Excel or .ods workbook, as its own program shows them."""

from collections.abc import Iterator

from gallery.problems import Place, Report
from gallery.read.sheets.sheet import Sheet
from gallery.read.sheets.workbook.archive import Archive
from gallery.read.sheets.workbook.grid import Grid
from gallery.read.sheets.workbook.view import View
from gallery.read.sheets.workbook_size import Tally

_XLS_START = b"\xd0\xcf\x11\xe0"


def workbook_sheets(data: bytes, place: Place, report: Report) -> list[Sheet]:
    """The visible sheets that have something in them."""
    sheets = []
    for grid in _grids(data, place, report):
        if not grid.is_hidden:
            sheets += _shown(grid, place._replace(sheet=grid.name), report)
        elif grid.rows:
            report.warn("hidden-sheet", place, sheet=grid.name)
    return sheets


def _grids(data: bytes, place: Place, report: Report) -> Iterator[Grid]:
    """The content tells the format, since a suffix may be wrong."""
    tally = Tally(place)
    if data.startswith(_XLS_START):
        from gallery.read.sheets.workbook.xls import count_pictures, xls_grids

        yield from xls_grids(data, tally)
        if pictures := count_pictures(data):
            report.note("pictures-not-used", place, n=pictures)
        return
    archive = Archive(data, place)
    if "content.xml" in archive:
        from gallery.read.sheets.workbook.ods import ods_grids

        yield from ods_grids(archive, tally)
    else:
        from gallery.read.sheets.workbook.xlsx import xlsx_grids

        yield from xlsx_grids(archive, tally)


def _shown(grid: Grid, place: Place, report: Report) -> list[Sheet]:
    view = View(grid)
    if view.hidden_rows or view.hidden_columns:
        report.warn("hidden-cells", place, rows=view.hidden_rows, columns=len(view.hidden_columns))
    if view.unused_pictures:
        report.note("pictures-not-used", place, n=view.unused_pictures)
    return [Sheet(place, given_rows=view.rows)] if any(view.rows()) else []
