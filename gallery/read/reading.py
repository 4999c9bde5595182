"""One way to read a sheet. Flags, the maker's controls and inference all fill this record."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from gallery.problems import BadValueError
from gallery.read.fields import HEADERS, plain_name
from gallery.read.sheets.row import Row

# Splits that are no literal mark.
NO_MARK, ANY_MARK, SPACE, BOLD, COMMAS = "none", "any", "space", "bold", "commas"
BRACKETS = "brackets"
# With these a row holds several items: each after its number, or a pair in each cell.
SEVERAL = NUMBERS, PAIRS = "numbers", "pairs"
# With these, a hint stands below its word.
STACKED = LINE, BLOCK, HEADING, LABEL, INDENT = "line", "block", "heading", "label", "indent"

Columns = Mapping[str, int]  # each field's column, counting from 0


class Choice(NamedTuple):
    """One `--column FIELD=NAME|NUMBER`."""

    field: str
    column: str | int  # a plain name, or an index from 0; -1 for none


def parse_choice(text: str) -> Choice:
    name, _, column = (part.strip() for part in text.partition("="))
    field = HEADERS.get(plain_name(name))
    if not column or re.fullmatch("0+", column):
        raise BadValueError("bad-column-choice", text=text)
    if field is None:
        raise BadValueError(
            "unknown-field", name=name, fields=list(dict.fromkeys(HEADERS.values()))
        )
    is_number = re.fullmatch("[0-9]{1,5}", column)
    return Choice(field, int(column) - 1 if is_number else plain_name(column))


class Reading(NamedTuple):
    """What is None or empty is yet to be inferred. That happens in the order of these fields."""

    bullets: bool | None = None
    separator: str | None = None  # between the cells of a line of text; "" for none
    split: str | None = None  # between word and hint, in a row of one cell
    skip: int | None = None  # the filled rows above the header or the first word
    header: bool | None = None
    side_by_side: bool | None = None
    column: Sequence[Choice] = ()
    headings: bool | None = None
    # These are never inferred.
    sheet: Sequence[str] = ()  # the only sheets of a workbook to read
    html: bool = False
    encoding: str | None = None
    ticks: Mapping[int, bool] = {}  # whether a line is a word, where the maker's user has said so

    def chooses(self, sheet: str) -> bool:
        return plain_name(sheet) in map(plain_name, self.sheet)

    @property
    def numbers(self) -> Columns:
        """Empty unless every column is chosen by number."""
        chosen = {field: n for field, n in reversed(self.column) if isinstance(n, int)}
        return chosen if all(isinstance(n, int) for _, n in self.column) else {}

    @property
    def names(self) -> Sequence[Choice]:
        """The choices by which a header can be found."""
        return () if self.numbers else self.column

    @property
    def said(self) -> dict[str, object]:
        """Those of the fields that can be inferred which are filled."""
        return {name: one for name in INFERRED if (one := getattr(self, name)) not in (None, ())}

    def with_said(self, other: "Reading") -> "Reading":
        return self._replace(**other.said)  # type: ignore[arg-type]

    @property
    def flags(self) -> str:
        return " ".join(_flag(name.replace("_", "-"), one) for name, one in self.said.items())


INFERRED = Reading._fields[: Reading._fields.index("sheet")]


def _flag(name: str, value: object) -> str:
    if isinstance(value, bool):
        return f"--{name}" if value else f"--no-{name}"
    if isinstance(value, tuple | list):
        columns = (f"{field}={at + 1 if isinstance(at, int) else at}" for field, at in value)
        return " ".join(f"--{name} {column}" for column in columns)
    text = {"": "none", "\t": "tab"}.get(str(value), str(value))
    return f"--{name} {text}" if text.isalnum() else f'--{name} "{text}"'


def choices_for(*lists: Columns) -> tuple[Choice, ...]:
    """Each list's word comes first, so that a field that comes again starts the next list."""
    in_order = (sorted(one.items(), key=lambda pair: pair[0] != "word") for one in lists)
    return tuple(Choice(*pair) for pairs in in_order for pair in pairs)


class Form(NamedTuple):
    """What a whole reading comes to in one sheet. Nothing here depends on which part was told."""

    reading: Reading
    header: Row | None = None
    lists: tuple[Columns, ...] = ()  # without any, every row is a remark
    names: tuple[str, ...] = ()  # of the lists, where those stand side by side
    signs: frozenset[str] = frozenset()  # by which a row is a heading
    is_typed: bool = False  # its lines were one cell each
    expected: frozenset[int] | None = None  # the columns that may hold something; None for all
    hints: str = ""  # "most" or "none" of the sample's rows have one; an exception is told of
    private: frozenset[int] = frozenset()  # columns about pupils, which no message may quote either

    @property
    def columns(self) -> Columns:
        return self.lists[0] if self.lists else {}

    def is_declared(self, field: str) -> bool:
        """Whether the header has our own name for it. Then a cell that is unfit is an error."""
        if not self.header or field not in self.columns or len(self.lists) > 1:
            return False
        return HEADERS.get(plain_name(self.header.cell(self.columns[field]))) == field
