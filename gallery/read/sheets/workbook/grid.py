"""A sheet as a workbook stores it, in any format. Rows and columns count from 0."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from gallery.photo import Cutout
from gallery.read.sheets.workbook.axis import Axis, Extent
from gallery.read.sheets.workbook_size import Tally

_ROW_HEIGHT, _COLUMN_WIDTH = 15, 48


class LocaleText(str):
    """The text of a cell that a spreadsheet in another language would show otherwise."""

    __slots__ = ()


class Merge(NamedTuple):
    rows: range
    columns: range


class FloatingPicture(NamedTuple):
    down: Extent
    across: Extent
    image: Cutout  # empty if the workbook does not hold it


class Grid:
    def __init__(self, name: str, is_hidden: bool, tally: Tally) -> None:
        self.name, self.is_hidden, self.tally = name, is_hidden, tally
        self.rows: list[Sequence[str]] = []  # up to the last filled one
        self.width = 0
        self.down, self.across = Axis(_ROW_HEIGHT), Axis(_COLUMN_WIDTH)
        self.merges: list[Merge] = []
        self.pictures: list[FloatingPicture] = []
        self.loose_pictures = 0  # those that are tied to no cell
        self._height = 0

    def put(self, row: int, runs: Iterable[tuple[int, int, str]], repeats: int = 1) -> None:
        """Each run is a first column, a number of columns, and the text in each of them."""
        if row < 0 or repeats < 1:
            raise ValueError("no such row")
        cells = list(self.rows[row]) if row < len(self.rows) else []
        self.tally.add_characters(len(cells))  # a row that comes twice is copied
        for column, count, text in runs:
            if column < 0 or count < 1:
                raise ValueError("no such column")
            if text:
                self.tally.add_characters(len(text) * count * repeats)
                self._reach(row + repeats, column + count)
                cells += [""] * (column - len(cells))
                cells[column : column + count] = [text] * count
        if cells:
            self.rows += [()] * (row - len(self.rows))
            self.rows[row : row + repeats] = [tuple(cells)] * repeats

    def _reach(self, height: int, width: int) -> None:
        if height > self._height or width > self.width:
            before = self._height * self.width
            self._height, self.width = max(height, self._height), max(width, self.width)
            self.tally.add_cells(self._height * self.width - before, height)
