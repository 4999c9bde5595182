"""What is seen of a sheet, once its cells are merged and its hidden parts are gone."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gallery.read.sheets.row import Pasted, Row, trimmed
from gallery.read.sheets.workbook.grid import Grid, LocaleText, Merge


class _Tall(NamedTuple):
    """A cell that is merged downwards, from the first of its rows that is shown."""

    rows: range
    column: int
    text: str


class View:
    """It takes the grid over. All that can fail is done at once, so reading its rows cannot."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._pictures: dict[int, list[Pasted]] = {}
        self._rows_left_out: set[int] = set()
        self.hidden_rows = 0
        self.hidden_columns: set[int] = set()
        self.unused_pictures = grid.loose_pictures
        self._place_pictures()
        self._height = max(len(grid.rows), max(self._pictures, default=0) + 1)
        tall_cells = [tall for merge in grid.merges if (tall := self._merge(merge))]
        self._hide()
        self._filled = bytes(map(_has_text, grid.rows))
        for tall in tall_cells:
            self._spread(tall)
        self.unused_pictures += sum(
            len(pictures) for row, pictures in self._pictures.items() if not self._is_filled(row)
        )

    def rows(self) -> Iterator[Row]:
        after_gap = True
        for index, stored in enumerate(self._grid.rows):
            if stored and (cells := trimmed(stored)):
                retyped = tuple(n for n, text in enumerate(stored) if isinstance(text, LocaleText))
                pictures = sorted(self._pictures.get(index, ()), key=lambda one: one.column)
                yield Row(index + 1, cells, after_gap, retyped=retyped, pictures=tuple(pictures))
                after_gap = False
            elif not after_gap:
                after_gap = not self._grid.down.hides(index)

    def _merge(self, merge: Merge) -> _Tall | None:
        """Empties the cells that it covers. Its text is seen as long as any of them is."""
        grid, top, left = self._grid, merge.rows.start, merge.columns.start
        rows = range(top, min(merge.rows.stop, len(grid.rows)))
        columns = range(left, min(merge.columns.stop, grid.width))
        row, column = grid.down.next_shown(top), grid.across.next_shown(left)
        if not (rows and columns and row in merge.rows and column in merge.columns):
            return None
        bottom = min(merge.rows.stop, self._height)
        grid.tally.add_merged_cells(len(rows) * len(columns) + bottom - rows.stop, top + 1)
        text = grid.rows[top][left] if left < len(grid.rows[top]) else ""
        for index in rows:
            if any(covered := grid.rows[index][left : columns.stop]):
                self._editable(index)[left : columns.stop] = [""] * len(covered)
        if not text:
            return None
        if row < len(grid.rows) and column < grid.width:
            self._write(row, column, text)
        else:
            grid.put(row, [(column, 1, text)])
        return _Tall(range(row, bottom), column, text) if row + 1 < bottom else None

    def _place_pictures(self) -> None:
        down, across = self._grid.down, self._grid.across
        for picture in self._grid.pictures:
            row, column = down.holding_most(picture.down), across.holding_most(picture.across)
            if down.hides(row):
                self._rows_left_out.add(row)
            elif across.hides(column):
                self.hidden_columns.add(column)
            elif picture.image.data:
                self._pictures.setdefault(row, []).append(Pasted(column, picture.image))
            else:
                self.unused_pictures += 1

    def _hide(self) -> None:
        grid = self._grid
        columns = [column for column in range(grid.width) if grid.across.hides(column)]
        self.hidden_rows = len(self._rows_left_out)
        for index, cells in enumerate(grid.rows):
            if not cells:
                continue
            if grid.down.hides(index):
                self.hidden_rows += _has_text(cells) and index not in self._rows_left_out
                grid.rows[index] = ()
                continue
            for column in columns:
                if column < len(cells) and cells[column].strip():
                    self.hidden_columns.add(column)
                    self._write(index, column, "")

    def _spread(self, tall: _Tall) -> None:
        """Its text belongs to each filled row beside it, and the other rows are part of those."""
        filled = tall.rows.start
        for index in tall.rows[1:]:
            if self._is_filled(index):
                self._grid.tally.add_characters(len(tall.text))
                self._write(index, tall.column, tall.text)
                filled = index
            elif pictures := self._pictures.pop(index, None):
                self._pictures.setdefault(filled, []).extend(pictures)

    def _is_filled(self, index: int) -> bool:
        return 0 <= index < len(self._filled) and bool(self._filled[index])

    def _write(self, index: int, column: int, text: str) -> None:
        cells = self._editable(index)
        cells += [""] * (column + 1 - len(cells))
        cells[column] = text

    def _editable(self, index: int) -> list[str]:
        """Rows that repeat share one tuple."""
        cells = self._grid.rows[index]
        if not isinstance(cells, list):
            cells = self._grid.rows[index] = list(cells)
        return cells


def _has_text(cells: Sequence[str]) -> bool:
    return any(trimmed([cell]) for cell in cells if cell)
