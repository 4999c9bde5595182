"""The sheets of an .xlsx or .xlsm workbook."""

import datetime
import re
from collections.abc import Iterator
from contextlib import suppress
from xml.etree.ElementTree import Element

from gallery.photo import Cutout
from gallery.read.sheets.workbook.archive import Archive
from gallery.read.sheets.workbook.axis import Extent
from gallery.read.sheets.workbook.cell_format import CellFormat, Value
from gallery.read.sheets.workbook.grid import FloatingPicture, Grid, Merge
from gallery.read.sheets.workbook.xlsx_links import Links
from gallery.read.sheets.workbook.xlsx_pictures import add_floating_pictures, pictures_in_cells
from gallery.read.sheets.workbook_size import Tally

_TRUE = ("1", "true")
_POINTS_IN_A_CHARACTER = 5.25
_REFERENCE = re.compile(r"\$?([A-Z]{1,7})\$?([1-9][0-9]*)")
_ESCAPE = re.compile(r"_x(00[0-9A-Fa-f]{2})_")
_PLAIN = CellFormat()


def xlsx_grids(archive: Archive, tally: Tally) -> Iterator[Grid]:
    part = Links(archive, "").of_kind("officeDocument") or "xl/workbook.xml"
    about = list(archive.find(part, "sheet", "workbookPr"))
    sheets = [element for element in about if element.tag == "sheet"]
    if not sheets:
        raise ValueError("this is no workbook")
    links = Links(archive, part)
    reader = _SheetReader(archive, links, any(one.get("date1904") in _TRUE for one in about))
    for sheet in sheets:
        grid = Grid(sheet.attrib["name"], sheet.get("state", "visible") != "visible", tally)
        # An old macro module is listed as a sheet, and has no part.
        if (sheet_part := links.named_by(sheet)) or not grid.is_hidden:
            reader.fill(grid, sheet_part)
            yield grid


class _SheetReader:
    """With what the sheets of a workbook share."""

    def __init__(self, archive: Archive, links: Links, from_1904: bool) -> None:
        self._archive = archive
        texts = links.of_kind("sharedStrings") or "xl/sharedStrings.xml"
        self._texts = list(map(_text, archive.find(texts, "si")))
        self._formats = _formats(archive, links.of_kind("styles") or "xl/styles.xml", from_1904)
        self._pictures = pictures_in_cells(archive, links)

    def fill(self, grid: Grid, part: str) -> None:
        row, shows_zeros = -1, True
        for depth, element in self._archive.walk(part, ("row",)):
            is_hidden = element.get("hidden") in _TRUE
            match element.tag:
                case "macrosheet" | "chartsheet" | "dialogsheet":
                    return
                case "row" if depth == 3:  # the anchor of a button has one too
                    row = _row_index(element, row + 1)
                    grid.down.describe(row, row + 1, _number(element, "ht"), is_hidden)
                    grid.put(row, self._cells(element, row, grid, shows_zeros))
                case "col" if first := int(element.get("min", 0)):
                    width = _number(element, "width")
                    size = width and width * _POINTS_IN_A_CHARACTER
                    grid.across.describe(first - 1, int(element.get("max", first)), size, is_hidden)
                case "sheetFormatPr" if height := _number(element, "defaultRowHeight"):
                    grid.down.default_size = height
                case "sheetView":
                    shows_zeros = element.get("showZeros", "1") in _TRUE
                case "mergeCell" if len(corners := _positions(element.get("ref", ""))) == 2:
                    (top, left), (bottom, right) = corners
                    grid.merges.append(Merge(range(top, bottom + 1), range(left, right + 1)))
                case "drawing":
                    drawing = Links(self._archive, part).named_by(element)
                    add_floating_pictures(self._archive, drawing, grid)

    def _cells(
        self, cells: Element, row: int, grid: Grid, shows_zeros: bool
    ) -> Iterator[tuple[int, int, str]]:
        column = -1
        for cell in cells.findall("c"):
            positions = _positions(cell.get("r", ""))
            column = positions[0][1] if positions else column + 1
            if (picture := self._pictures.get(cell.get("vm", ""))) is not None:
                grid.pictures.append(
                    FloatingPicture(Extent(row, 0, 0), Extent(column, 0, 0), Cutout(picture))
                )
                continue
            value = self._value(cell)
            if value != "" and (shows_zeros or value != 0 or value is False):
                yield column, 1, self._formats.get(cell.get("s", "0"), _PLAIN).shown(value)

    def _value(self, cell: Element) -> Value:
        if (inline := cell.find("is")) is not None:
            return _text(inline)
        kind, stored = cell.get("t", "n"), cell.findtext("v")
        if not stored or kind == "e":
            return ""
        if kind == "s":
            return self._texts[int(stored)]
        if kind == "b":
            return stored in _TRUE
        with suppress(ValueError):
            if kind == "n":
                return float(stored)
            if kind == "d":
                is_time = stored[2:3] == ":"
                return (datetime.time if is_time else datetime.datetime).fromisoformat(stored)
        return _unescaped(stored)


def _formats(archive: Archive, part: str, from_1904: bool) -> dict[str, CellFormat]:
    """By a cell's `s`."""
    lists = {element.tag: element for element in archive.find(part, "numFmts", "cellXfs")}
    codes = {one.get("numFmtId"): one.get("formatCode") for one in lists.get("numFmts", ())}
    # A style may be wrapped, as one of two alternatives.
    styles = (next(one.iter("xf"), one) for one in lists.get("cellXfs", ()))
    numbers = [style.get("numFmtId", "0") for style in styles]
    formats = {
        number: CellFormat(int(number), codes.get(number), from_1904)
        for number in set(numbers)
        if number.isdecimal()
    }
    return {str(index): formats.get(number, _PLAIN) for index, number in enumerate(numbers)}


def _row_index(row: Element, following: int) -> int:
    if line := _number(row, "r"):
        return int(line) - 1
    positions = _positions(row[0].get("r", "")) if len(row) else []
    return positions[0][0] if positions else following


def _text(rich: Element) -> str:
    """Without its phonetic runs."""
    runs = [rich, *rich.findall("r")]
    return _unescaped("".join(run.findtext("t", "") for run in runs))


def _unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda match: chr(int(match[1], 16)), text) if "_x" in text else text


def _number(element: Element, attribute: str) -> float | None:
    with suppress(ValueError):
        if given := element.get(attribute):
            return float(given)
    return None


def _positions(references: str) -> list[tuple[int, int]]:
    """The row and column of each, as in `B2:C4`."""
    positions = []
    for letters, line in _REFERENCE.findall(references.upper()):
        column = 0
        for letter in letters:
            column = column * 26 + ord(letter) - ord("A") + 1
        positions.append((int(line) - 1, column - 1))
    return positions
