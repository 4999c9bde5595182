"""Numbering what a Word document shows, and telling of what it gives no row."""

import re
from collections.abc import Iterable

from gallery.problems import Place, Report
from gallery.read.sheets.outline import Outline
from gallery.read.sheets.row import Pasted, Row, trimmed
from gallery.read.sheets.sheet import Sheet
from gallery.read.sheets.word.blocks import Block, Line, Paragraph, PlacedPicture, Table
from gallery.read.sheets.word.tables import Grid, Item, is_frame, paragraphs_in
from gallery.read.sheets.workbook_size import check_unpacked

_TAB_AFTER_BULLET = re.compile(r"^(\W|\d+[.)])\t")
_BYTES_OF_A_CELL = len("<w:tc><w:p/></w:tc>")


def as_sheets(blocks: list[Block], place: Place, report: Report) -> list[Sheet]:
    rows = _Rows(place)
    rows.add(blocks)
    if rows.first_hidden:
        report.note("hidden-text", place.at(rows.first_hidden))
    for line in rows.unread:
        report.warn("object-not-read", place.at(line))
    if rows.unused:
        report.note("pictures-not-used", place, n=len(rows.unused))
    return rows.outline.sheets(place)


class _Rows:
    def __init__(self, place: Place) -> None:
        self.outline = Outline()
        self.first_hidden = 0
        self.unread: list[int] = []
        self.unused: set[PlacedPicture] = set()
        self._place = place
        self._number = self._size = 0
        self._after_gap = True

    def add(self, blocks: Iterable[Block]) -> None:
        for block in blocks:
            if isinstance(block, Table):
                self._table(block)
            else:
                self._paragraph(block)

    def _paragraph(self, paragraph: Paragraph) -> None:
        for line in paragraph.lines:
            self._notice([line])
            self._number += 1
            text = _TAB_AFTER_BULLET.sub(r"\1 ", line.text.rstrip(",; "))
            cells = list(filter(None, trimmed(text.split("\t"))))
            row = Row(self._number, cells, self._after_gap)
            if cells and paragraph.level:
                self.outline.heading(row, paragraph.level)
            elif cells:
                self.outline.line(row._replace(has_bullet=paragraph.has_bullet))
            if cells or not (line.has_hidden or paragraph.is_removed):
                self._after_gap = not cells

    def _table(self, table: Table) -> None:
        grid, rows = Grid(), list[Row]()
        framed: list[Block] = []
        for cells in table.rows:
            blocks = [block for cell in cells for block in cell.blocks]
            if is_frame(cells, table):
                framed += blocks
            else:
                self._notice([line for one in paragraphs_in(blocks) for line in one.lines])
                rows += (row for row in map(self._row, grid.rows(cells)) if row.cells)
        self.outline.table(rows)
        self.add(framed)

    def _row(self, items: dict[int, Item]) -> Row:
        self._number += 1
        width = max(items, default=-1) + 1
        pictures = [(column, one) for column, item in items.items() for one in item.pictures]
        # A merged cell takes its room again in each of its rows.
        self._size += (width + len(pictures)) * _BYTES_OF_A_CELL
        self._size += sum(len(item.text) for item in items.values())
        check_unpacked(self._size, self._place)
        cells = trimmed(items[column].text if column in items else "" for column in range(width))
        if cells:
            self.unused.difference_update(picture for _, picture in pictures)
        pasted = tuple(Pasted(column, picture.image) for column, picture in pictures)
        return Row(self._number, cells, pictures=pasted)

    def _notice(self, lines: list[Line]) -> None:
        """What else than text the next row holds."""
        if not self.first_hidden and any(line.has_hidden for line in lines):
            self.first_hidden = self._number + 1
        if any(line.has_unread for line in lines):
            self.unread.append(self._number + 1)
        self.unused.update(picture for line in lines for picture in line.pictures)
