"""What the user has said about a file, and one way to read it."""

import re
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from gallery.problems import BadValueError, Problem
from gallery.read.fields import HEADERS, plain_name
from gallery.read.sheets.row import Row

# Marks that are no literal text. `--split` takes these names too.
NO_MARK, ANY_MARK, SPACE, BOLD, COMMAS = "none", "any", "space", "bold", "commas"
BRACKETS = "brackets"
NUMBERS = "numbers"  # which open the items of lists side by side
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


class Told(NamedTuple):
    """By flags, `gallery.toml` or the maker's controls. What is None is inferred."""

    column: Sequence[Choice] = ()
    header: bool | None = None
    split: str | None = None
    side_by_side: bool | None = None
    html: bool = False
    encoding: str | None = None
    sheet: Sequence[str] = ()  # the only sheets of a workbook to read
    is_header_implied: bool = False  # by the format or by numbers, and not said outright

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


class WordList(NamedTuple):
    columns: Columns
    name: str = ""  # of its collection, where lists stand side by side


class Reading(NamedTuple):
    separator: str = ""  # between the cells of a line of text
    line_end: str = "\n"
    bullet: re.Pattern[str] | None = None
    mark: str = NO_MARK  # between word and hint, in a row of one cell
    is_typed: bool = False  # its lines were one cell each
    start: int = 0  # how many rows are titles and header
    header: Row | None = None
    is_named: bool = False  # the header says which column holds the word
    headings: frozenset[str] = frozenset()  # the signs by which a row is one
    lists: tuple[WordList, ...] = ()  # without any, every row is a remark
    every_cell: bool = False  # is a word
    expected: frozenset[int] | None = None  # the columns that may hold something; None for all
    is_inferred: bool = False  # nobody chose its columns, so a cell that is too long is no error
    hints: str = ""  # "most" or "none" of the sample's rows have one; an exception is told of
    private: frozenset[int] = frozenset()  # columns about pupils, which no message may quote either

    @property
    def columns(self) -> Columns:
        return self.lists[0].columns if self.lists else {}

    def with_columns(self, columns: Columns) -> "Reading":
        expected = None if self.expected is None else self.expected | set(columns.values())
        hints = self.hints if "hint" in columns else ""
        return self._replace(lists=(WordList(columns),), expected=expected, hints=hints)

    @property
    def is_side_by_side(self) -> bool:
        return len(self.lists) > 1 or any(one.name for one in self.lists)

    @property
    def told(self) -> Told:
        """What gives this reading."""
        if self.is_side_by_side:
            return Told(side_by_side=True, header=None if self.header else False)
        if self.every_cell or not self.lists:
            return Told()
        # In a typed list, `--no-header` also keeps its titles.
        has_titles = self.is_typed and self.start
        is_in_order = self.is_typed and self.columns.get("hint", 1) >= self.columns["word"]
        return Told(
            column=() if is_in_order else [Choice(*one) for one in self.columns.items()],
            header=True if self.header else None if has_titles else False,
            split=self.mark if self.is_typed else None,
        )

    @property
    def flags(self) -> str:
        told = self.told
        flags = ["--side-by-side"] if told.side_by_side else []
        if told.header is not None:
            flags.append("--header" if told.header else "--no-header")
        if told.split:
            flags.append("--split " + (told.split if told.split.isalpha() else f'"{told.split}"'))
        columns = self.columns.items() if told.column else ()
        return " ".join([*flags, *(f"--column {one}={n + 1}" for one, n in columns)])


class Proposal(NamedTuple):
    reading: Reading
    others: tuple[Reading, ...] = ()  # the next likeliest first
    certainty: Literal["sure", "likely", "unclear"] = "sure"
    problems: tuple[Problem, ...] = ()  # that the first rows show
    is_about_people: bool = False
