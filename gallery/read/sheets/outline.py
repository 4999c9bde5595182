"""A document's headings, lines and tables as sheets."""

from collections import Counter
from typing import Any

from gallery.problems import Place
from gallery.read.sheets.row import Row, has_letters
from gallery.read.sheets.sheet import Sheet


class Outline:
    """Takes a document's parts in order."""

    def __init__(self) -> None:
        self._above: dict[int, Row] = {}  # the current heading of each level
        self._headings: list[Row] = []
        self._tables: dict[tuple[Any, ...], list[Row]] = {}
        self._lines: list[Row] = []
        self._has_own_headings = False  # a line that ends in a colon takes the place of the last
        self._paths: dict[int, tuple[Row, ...]] = {}  # the headings above each line

    def heading(self, row: Row, level: int) -> None:
        self._headings.append(row)
        self._has_own_headings = False
        self._above = {n: above for n, above in self._above.items() if n < level} | {level: row}

    def line(self, row: Row) -> None:
        self._lines.append(row)
        is_item = not row.aside and has_letters(row.text)
        self._has_own_headings |= is_item and row.text.endswith(":")
        self._place([row] if is_item and not self._has_own_headings else [])

    def table(self, rows: list[Row], has_header: bool | None = None) -> None:
        """One that starts as an earlier one does goes on from there."""
        self._place(rows)
        if rows:
            self._tables.setdefault((has_header, *rows[0].cells), []).extend(rows)

    def _place(self, rows: list[Row]) -> None:
        self._paths |= dict.fromkeys((row.line for row in rows), tuple(self._above.values()))

    def sheets(self, place: Place) -> list[Sheet]:
        """One for each table, and one for all that is left."""
        paths = {line: tuple(one.text for one in path) for line, path in self._paths.items()}
        # "Nouns" may stand under both "Week 1" and "Week 2".
        uses = Counter(path[-1:] for path in set(paths.values()))
        depths = {line: 2 if uses[path[-1:]] > 1 else 1 for line, path in paths.items()}
        groups = {line: " ".join(paths[line][-depth:]) for line, depth in depths.items()}
        in_use = {one.line for line, n in depths.items() for one in self._paths[line][-n:]}
        headings = [
            row._replace(aside="section" if row.line in in_use else "title")
            for row in self._headings
        ]

        def sheet(rows: list[Row], has_header: bool | None, is_margin: bool) -> Sheet:
            grouped = [row._replace(group=groups.get(row.line, "")) for row in rows]
            return Sheet(place, "", grouped.__iter__, has_header=has_header, is_margin=is_margin)

        rest = sorted([*headings, *self._lines], key=lambda row: row.line)
        tables = [sheet(rows, has_header, False) for (has_header, *_), rows in self._tables.items()]
        lines = sheet(rest, None, bool(tables))
        lines.has_tabs = any(row.filled > 1 for row in rest)
        return [*tables, lines]
