"""A file's rows of cells, and what was recognised on the way to them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, islice
from typing import Literal

from gallery.problems import Place, Problem
from gallery.read.tables.columns import HEAD_ROWS, Row

# Enough lines to tell what all of them are like.
SAMPLE_ROWS = 1000

Kind = Literal["table", "list", "pairs", "anki", "side by side"]


@dataclass
class Table:
    """Its rows are read as they are needed, so that a limit stops a huge file early."""

    place: Place
    rows: Iterator[Row]
    kind: Kind = "table"
    columns: dict[str, int] = field(default_factory=dict)  # where its kind implies them
    is_html: bool = False
    notes: list[Problem] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.head = self.peek(HEAD_ROWS)

    def peek(self, count: int) -> list[Row]:
        first = list(islice(self.rows, count))
        self.rows = chain(first, self.rows)
        return first

    def with_rows(self, rows: Iterable[Row], kind: Kind | None = None) -> "Table":
        kind = kind or self.kind
        return Table(self.place, iter(rows), kind, self.columns, self.is_html, self.notes)

    def note(self, code: str, line: int, /, **values: object) -> None:
        self.notes.append(Problem(code, self.place.at(line), values, "note"))
