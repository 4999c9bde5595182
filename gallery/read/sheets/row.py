"""A line of a file, as cells."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from gallery.photo import Cutout

_UNSEEN = "\u200b\ufeff\u00ad\u2060"


class Pasted(NamedTuple):
    """A picture in a row."""

    column: int
    image: Cutout


class Row(NamedTuple):
    """A row with something in it. Cells are stripped, and the last one is filled."""

    line: int
    cells: list[str]
    after_gap: bool = False  # it is the first, or stands below an empty line
    has_open_quote: bool = False
    retyped: tuple[int, ...] = ()  # cells that a spreadsheet made a date or a truth value
    has_bullet: bool = False
    is_indented: bool = False  # it stands further in than one above it
    bold: int = 0  # how many of its first characters are
    group: str = ""  # the heading that its format puts it under
    aside: Literal["", "section", "title", "remark"] = ""  # where its format says it is no item
    pictures: tuple[Pasted, ...] = ()  # from left to right

    def cell(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""

    def cut_into(self, cells: list[str]) -> "Row":
        """Without what held for its old cells. `_replace` takes twice as long, for every line."""
        line, _, gap, quote, _, bullet, indented, _, group, aside, pictures = self
        return Row(line, cells, gap, quote, (), bullet, indented, 0, group, aside, pictures)

    @property
    def filled(self) -> int:
        return len(self.cells) - self.cells.count("")

    @property
    def first(self) -> str:
        return next(filter(None, self.cells), "")

    @property
    def text(self) -> str:
        return ", ".join(filter(None, self.cells))


def trimmed(cells: Iterable[str]) -> list[str]:
    stripped = [
        cell.strip() if cell.isascii() else cell.strip().strip(_UNSEEN).strip() for cell in cells
    ]
    while stripped and not stripped[-1]:
        stripped.pop()
    return stripped


def has_letters(text: str) -> bool:
    return text[:1].isalpha() or any(map(str.isalpha, text))


def may_be_a_word(text: str) -> bool:
    """A number has no letter to guess, and a sentence with a gap asks for a word."""
    return has_letters(text) and "___" not in text
