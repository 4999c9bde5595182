"""The sheets of an .xls workbook."""

import io
from collections.abc import Iterator, Sequence

import xlrd

from gallery.read.sheets.workbook.cell_format import CellFormat
from gallery.read.sheets.workbook.grid import Grid, Merge
from gallery.read.sheets.workbook_size import Tally

# How the record of a drawn object starts if that is a picture. xlrd passes over these.
_PICTURE_OBJECT = b"\x15\x00\x12\x00\x08\x00"
_WITH_A_VALUE = (xlrd.XL_CELL_TEXT, xlrd.XL_CELL_NUMBER, xlrd.XL_CELL_DATE, xlrd.XL_CELL_BOOLEAN)


def count_pictures(data: bytes) -> int:
    return data.count(_PICTURE_OBJECT)


def xls_grids(data: bytes, tally: Tally) -> Iterator[Grid]:
    """One sheet is loaded at a time, and the format keeps that to 65,536 rows of 256 cells."""
    with xlrd.open_workbook(
        file_contents=data,
        logfile=io.StringIO(),
        formatting_info=True,
        on_demand=True,
        ragged_rows=True,
        ignore_workbook_corruption=True,
    ) as book:
        codes = {number: one.format_str for number, one in book.format_map.items()}
        formats = [
            CellFormat(style.format_key, codes.get(style.format_key), bool(book.datemode))
            for style in book.xf_list
        ]
        for index in range(book.nsheets):
            yield _grid(book.sheet_by_index(index), formats, tally)
            book.unload_sheet(index)


def _grid(sheet: xlrd.sheet.Sheet, formats: Sequence[CellFormat], tally: Tally) -> Grid:
    grid = Grid(sheet.name, bool(sheet.visibility), tally)
    for row, about in sheet.rowinfo_map.items():
        is_flat = about.height == 0 and about.height_mismatch  # else the height is automatic
        grid.down.describe(row, row + 1, None, bool(about.hidden or is_flat))
    for column, about in sheet.colinfo_map.items():
        grid.across.describe(column, column + 1, None, bool(about.hidden or about.width == 0))
    for top, bottom, left, right in sheet.merged_cells:
        grid.merges.append(Merge(range(top, bottom), range(left, right)))
    for row in range(sheet.nrows):
        grid.put(row, _cells(sheet, row, formats))
    return grid


def _cells(
    sheet: xlrd.sheet.Sheet, row: int, formats: Sequence[CellFormat]
) -> Iterator[tuple[int, int, str]]:
    for column, kind in enumerate(sheet.row_types(row)):
        if kind in _WITH_A_VALUE:
            value, style = sheet.cell_value(row, column), sheet.cell_xf_index(row, column)
            if kind == xlrd.XL_CELL_BOOLEAN:
                value = bool(value)
            elif value == 0 and not sheet.show_zero_values:
                continue
            yield column, 1, (formats[style] if style < len(formats) else CellFormat()).shown(value)
