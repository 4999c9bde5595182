"""The sheets of an .ods workbook, which holds the text that each cell shows."""

import math
import re
from bisect import bisect_right
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from gallery.photo import Cutout
from gallery.read.sheets.workbook.archive import Archive
from gallery.read.sheets.workbook.axis import Extent
from gallery.read.sheets.workbook.cell_format import CellFormat
from gallery.read.sheets.workbook.grid import FloatingPicture, Grid, LocaleText, Merge
from gallery.read.sheets.workbook.ods_styles import STYLE_TAGS, Styles, points
from gallery.read.sheets.workbook_size import Tally

# A link to another program holds a table that is no sheet.
_WHOLE = {*STYLE_TAGS, "table-row", "shapes", "dde-link"}
_INLINE = ("span", "a", "ruby", "ruby-base", "date", "time", "sheet-name", "title")
_LONGEST_SPACE = 100
_LONG_DECIMAL = re.compile(r"-?[0-9]+[.,][0-9]{10,}")
_GENERAL = CellFormat()


def ods_grids(archive: Archive, tally: Tally) -> Iterator[Grid]:
    styles = Styles()
    for style in archive.find("styles.xml", *STYLE_TAGS):
        styles.add(style)
    table, is_workbook = None, False
    for depth, element in archive.walk("content.xml", _WHOLE):
        is_workbook |= element.tag == "spreadsheet"
        if element.tag in STYLE_TAGS:
            styles.add(element)
        elif element.tag == "table" and is_workbook:
            if table:
                yield table.grid
            is_hidden = element.get("table:style-name") in styles.hidden_sheets
            table = _Table(Grid(element.get("table:name", ""), is_hidden, tally), styles, archive)
        elif table:
            table.add(depth, element)
    if not table:
        raise ValueError("this is no workbook")
    yield table.grid


class _Table:
    def __init__(self, grid: Grid, styles: Styles, archive: Archive) -> None:
        self.grid, self._styles, self._archive = grid, styles, archive
        self._row = 0
        self._column_starts, self._column_styles = [0], [""]
        self._collapsed_depth = math.inf  # of the group that is being read, if it is collapsed

    def add(self, depth: int, element: Element) -> None:
        if depth <= self._collapsed_depth:
            self._collapsed_depth = depth if element.get("table:display") == "false" else math.inf
        is_visible = element.get("table:visibility", "visible") == "visible"
        is_hidden = depth > self._collapsed_depth or not is_visible
        style = element.get("table:style-name", "")
        match element.tag:
            case "table-column":
                start = self._column_starts[-1]
                stop = start + _count(element, "columns-repeated")
                self.grid.across.describe(start, stop, self._styles.widths.get(style), is_hidden)
                self._column_starts.append(stop)
                self._column_styles.insert(-1, element.get("table:default-cell-style-name", ""))
            case "table-row":
                repeats = _count(element, "rows-repeated")
                height = self._styles.heights.get(style)
                self.grid.down.describe(self._row, self._row + repeats, height, is_hidden)
                self.grid.put(self._row, self._cells(element), repeats)
                self._row += repeats
            case "shapes":
                self.grid.loose_pictures += len(_frames(element))

    def _cells(self, row: Element) -> Iterator[tuple[int, int, str]]:
        column = 0
        for cell in row:
            repeats = _count(cell, "columns-repeated")
            self._add_pictures(cell, column)
            if cell.tag == "table-cell":
                height, width = _count(cell, "rows-spanned"), _count(cell, "columns-spanned")
                if height > 1 or width > 1:
                    rows = range(self._row, self._row + height)
                    self.grid.merges.append(Merge(rows, range(column, column + width)))
                inherited = self._column_styles[bisect_right(self._column_starts, column) - 1]
                inherited = row.get("table:default-cell-style-name", inherited)
                yield column, repeats, self._shown(cell, cell.get("table:style-name", inherited))
            column += repeats

    def _shown(self, cell: Element, style: str) -> str:
        kind = cell.get("office:value-type", "string")
        if _is_error(cell) or (kind == "string" and self._styles.hides_text(style)):
            return ""
        paragraphs = [_text(one) for one in cell if one.tag in ("p", "h")]
        text = "\n".join(paragraphs) if paragraphs else _stored(cell, kind)
        # A number without a format is written with more digits than a cell shows.
        if _LONG_DECIMAL.fullmatch(text) and text.replace(",", ".") == cell.get("office:value"):
            rounded = _GENERAL.shown(float(cell.attrib["office:value"]))
            return rounded.replace(".", ",") if "," in text else rounded
        is_local = kind == "boolean" or (kind == "date" and self._styles.is_locale_date(style))
        return LocaleText(text) if is_local else text

    def _add_pictures(self, cell: Element, column: int) -> None:
        for frame in _frames(cell) if len(cell) else ():
            x, y, width, height = (
                points(frame.get(f"svg:{name}", "")) or 0 for name in ("x", "y", "width", "height")
            )
            # A drawing is followed by its likeness in pixels.
            data = self._archive.media(frame.findall("image")[-1].get("xlink:href", ""))
            # Its margins are lengths, which say nothing without the resolution in its file.
            is_cropped = frame.get("draw:style-name") in self._styles.cropping
            down, across = Extent(self._row, y, height), Extent(column, x, width)
            self.grid.pictures.append(
                FloatingPicture(down, across, Cutout(b"" if is_cropped else data))
            )


def _count(element: Element, what: str) -> int:
    return int(element.get(f"table:number-{what}", 1))


def _frames(holder: Element) -> list[Element]:
    """Those with a picture, other than the likeness of a chart."""
    return [
        frame
        for frame in holder.iter("frame")
        if frame.find("image") is not None and frame.find("object") is None
    ]


def _is_error(cell: Element) -> bool:
    """As LibreOffice marks it, or else as Excel does."""
    return "error" in (cell.get("calcext:value-type"), cell.get("office:value-type"))


def _stored(cell: Element, kind: str) -> str:
    """For files from programs that leave out the shown text."""
    if number := cell.get("office:value"):
        return (
            _GENERAL.shown(float(number) * 100) + "%"
            if kind == "percentage"
            else _GENERAL.shown(float(number))
        )
    value = cell.get(f"office:{kind}-value", "")
    return value.upper() if kind == "boolean" else value


def _text(element: Element) -> str:
    parts = [element.text or ""]
    for child in element:
        match child.tag:
            case "s":
                parts.append(" " * min(int(child.get("text:c", 1)), _LONGEST_SPACE))
            case "tab":
                parts.append("\t")
            case "line-break":
                parts.append("\n")
            case tag if tag in _INLINE:
                parts.append(_text(child))
        parts.append(child.tail or "")
    return "".join(parts)
