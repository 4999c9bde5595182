"""The rows that a reader sees in a Word table, where one cell may hold a whole list."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from gallery.read.sheets.word.blocks import Block, Cell, Line, Paragraph, PlacedPicture, Table

_TYPED_BULLET = re.compile(r"\s*(?:[•◦▪●‣➢]|[-–*·]\s)\s*")
_FEWEST_ABREAST = 3  # two paragraphs in each cell may well be one entry


class Item(NamedTuple):
    """A paragraph of a cell, or what a cell gives to one row."""

    text: str
    pictures: list[PlacedPicture]
    has_bullet: bool = False


class _Content:
    def __init__(self, blocks: list[Block]) -> None:
        paragraphs = list(paragraphs_in(blocks))
        self.items = [item for paragraph in paragraphs for item in _items(paragraph)]
        lines = [line for paragraph in paragraphs for line in paragraph.lines]
        self.whole = _joined(lines)
        self.has_hidden = any(line.has_hidden for line in lines)
        while self.items and not self.items[-1].text:
            self.items.pop()
        self.filled = [item for item in self.items if item.text]
        self.listed = [item for item in self.items if item.text or item.has_bullet]
        self.bullets = sum(item.has_bullet for item in self.items)


def paragraphs_in(blocks: Iterable[Block]) -> Iterator[Paragraph]:
    for block in blocks:
        if isinstance(block, Paragraph):
            yield block
        else:
            for row in block.rows:
                yield from paragraphs_in(inner for cell in row for inner in cell.blocks)


def is_frame(row: list[Cell], table: Table) -> bool:
    """Whether it only lays out other tables. Beside a word, a table is the text of its cell."""
    plain = [cell for cell in row if not any(isinstance(one, Table) for one in cell.blocks)]
    if len(plain) == len(row):
        return False
    has_word = any(cell.continues or _Content(cell.blocks).filled for cell in plain)
    return len(table.rows) == 1 or not has_word


class Grid:
    """Takes a table's rows in order."""

    def __init__(self) -> None:
        self._above: dict[int, _Content] = {}

    def rows(self, row: list[Cell]) -> Iterator[dict[int, Item]]:
        """One or more, each by column."""
        own = {cell.column: _Content(cell.blocks) for cell in row}
        merged = {cell.column for cell in row if cell.continues} & self._above.keys()
        self._above = cells = own | {column: self._above[column] for column in merged}
        has_text = any(one.whole.text for one in own.values())
        if not has_text and any(one.has_hidden for one in own.values()):
            yield {}  # nor does a merged cell bring it back
            return
        lists = _lists(cells)
        height = max(map(len, lists.values()), default=1)
        for index in range(height):
            yield {
                column: _share(cell.whole, lists.get(column), index, height)
                for column, cell in cells.items()
            }


def _lists(cells: dict[int, _Content]) -> dict[int, list[Item]]:
    """The cells that give a row for each paragraph."""
    has_list = any(cell.bullets > 1 for cell in cells.values())
    lists = {column: cell.listed for column, cell in cells.items() if has_list and cell.bullets}
    with_text = {column: cell for column, cell in cells.items() if cell.filled}
    # An empty paragraph is either mere spacing, or stands where a word has no hint.
    for choice in (
        {column: cell.filled for column, cell in with_text.items()},
        {column: cell.items for column, cell in with_text.items()},
    ):
        heights = set()
        for pair in pairwise(choice):
            fewer, more = sorted(len(cells[column].filled) for column in pair)
            is_list = more >= _FEWEST_ABREAST or any(column in lists for column in pair)
            if is_list and fewer > 1 and len(choice[pair[0]]) == len(choice[pair[1]]):
                heights.add(len(choice[pair[0]]))
        if heights:
            return lists | {n: items for n, items in choice.items() if len(items) in heights}
    return lists


def _share(whole: Item, items: list[Item] | None, index: int, height: int) -> Item:
    """A cell that is no list stands beside each of its neighbour's rows, as a merged one does."""
    if items is not None:
        return items[index] if index < len(items) else Item("", [])
    if height == 1 or len(whole.pictures) == 1:
        return whole
    return Item(whole.text, [whole.pictures[index]] if len(whole.pictures) == height else [])


def _joined(lines: list[Line]) -> Item:
    text = " ".join(filter(None, (line.text.strip() for line in lines)))
    return Item(text, [picture for line in lines for picture in line.pictures])


def _items(paragraph: Paragraph) -> Iterator[Item]:
    groups: list[list[Line]] = []
    for line in paragraph.lines:
        if not groups or _TYPED_BULLET.match(line.text):
            groups.append([])
        groups[-1].append(line)
    for text, pictures, _ in map(_joined, groups):
        if typed := _TYPED_BULLET.match(text):
            yield Item(text[typed.end() :], pictures, has_bullet=True)
        elif text or not paragraph.is_removed:
            yield Item(text, pictures, paragraph.has_bullet)
