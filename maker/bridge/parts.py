"""A file through the package's reader, into a part for each sheet, heading or week."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any, NamedTuple

from gallery.problems import Problem, Report
from gallery.read.account import Account, Ledger
from gallery.read.apply import Aside
from gallery.read.collections import (
    ReadOptions,
    by_group,
    draft_collections,
    first_drafts,
    says_why_nothing,
)
from gallery.read.drafts import Draft, Value
from gallery.read.reading import Choice, Proposal, Reading, Told
from gallery.read.sheets.row import Row
from gallery.read.sheets.sheet import Sheet
from gallery.read.source import Source
from gallery.read.splits.marks import cut, heading_text
from gallery.read.splits.stacked import rows_of
from gallery.settings import Chosen
from maker.bridge.word_list import MOST_ROWS

# What the teacher has said of one sheet: the fields of `Told`, and the lines that are `words`.
Picks = Mapping[str, Any]


class Line(NamedTuple):
    number: int  # among those of its sheet, since JSON may have them all on one line
    row: Row
    aside: Aside | None


class Table(NamedTuple):
    """What was read in one way: a sheet, or one table of a document."""

    sheet: Sheet
    proposal: Proposal
    account: Account
    lines: list[Line]


class Part(NamedTuple):
    sheet: str
    group: str
    title: str  # that its file gives it
    chosen: Chosen  # the settings of its whole file
    drafts: list[Draft]


class ReadFile(NamedTuple):
    parts: list[Part]
    tables: list[Table]
    problems: list[Problem]


class _Ledger(Ledger):
    """It also keeps the sheets, for their lines to be shown."""

    def __init__(self) -> None:
        super().__init__(Report(), MOST_ROWS)
        self.opened: list[tuple[Sheet, Proposal, Account]] = []

    def open(self, sheet: Sheet, proposal: Proposal) -> Account:
        self.opened.append((sheet, proposal, super().open(sheet, proposal)))
        return self.opened[-1][-1]


def read_file(source: Source, told: Told, picks: Mapping[str, Picks]) -> ReadFile:
    """`picks` has the sheets for which more was said than `told`."""
    ledger = _Ledger()
    for_sheets = {key: _with_picks(told, own, key) for key, own in picks.items()}
    sheets: dict[str, Part] = {}
    for one in draft_collections(source, ReadOptions({}, {}, told, for_sheets), ledger):
        drafts, name = first_drafts(one, MOST_ROWS + 1, ledger.report), one.place.sheet
        if len(drafts) > MOST_ROWS:
            ledger.report.warn("too-many-rows", one.place, limit=MOST_ROWS)
        sheet = sheets.setdefault(name, Part(name, "", one.title, one.chosen, []))
        sheet.drafts.extend(drafts[:MOST_ROWS])
    tables = _with_lines(ledger)
    for table in tables:
        name = table.sheet.place.sheet
        for line in table.lines:
            if line.aside and line.number in picks.get(table.sheet.key, {}).get("words", ()):
                sheet = sheets.setdefault(name, Part(name, "", "", {}, []))
                sheet.drafts[:] = _with_line(sheet.drafts, line, table)
    parts = [
        sheet._replace(group=group, drafts=drafts)
        for sheet in sheets.values()
        for group, drafts in by_group(sheet.drafts, ledger.report).items()
    ]
    faults = [fault for part in parts for draft in part.drafts for fault in draft.faults]
    if not parts and not says_why_nothing(ledger.report.problems):
        ledger.report.error("no-games", source.place.at(1))
    return ReadFile(parts, tables, [*ledger.report.problems, *dict.fromkeys(faults)])


def picks_for(reading: Reading) -> dict[str, Any]:
    told = reading.told
    return {name: getattr(told, name) for name in ("header", "split", "side_by_side")} | {
        "columns": dict(told.column)
    }


def _with_picks(told: Told, picks: Picks, key: str) -> Told:
    return told._replace(
        sheet=[key] if picks else (),
        column=[Choice(*one) for one in picks.get("columns", {}).items() if one[0] != "list"],
        header=picks.get("header"),
        split=picks.get("split"),
        side_by_side=picks.get("side_by_side"),
    )


def _with_lines(ledger: _Ledger) -> list[Table]:
    tables, counts = [], dict[str, int]()
    for sheet, proposal, account in ledger.opened:
        start = counts.get(sheet.place.sheet, 0)
        lines = _lines(sheet, proposal.reading, account, start)
        counts[sheet.place.sheet] = start + len(lines)
        tables.append(Table(sheet, proposal, account, lines))
    return tables


def _lines(sheet: Sheet, reading: Reading, account: Account, start: int) -> list[Line]:
    """As far as the sheet was read."""
    asides: dict[int, list[Aside]] = {}
    for aside in account.asides:
        asides.setdefault(aside.line, []).append(aside)
    rows = rows_of(sheet, reading)
    lines = []
    for number, whole in enumerate(islice(rows, MOST_ROWS + len(account.asides)), start):
        row, near = cut(whole, reading), asides.get(whole.line, [])
        is_next = near and (near[0].text in whole.text or near[0].text in row.text)
        lines.append(Line(number, row, near.pop(0) if is_next else None))
    return lines


def _with_line(drafts: Sequence[Draft], line: Line, table: Table) -> list[Draft]:
    """A line that was left out, as a word. If it was a heading, its words join those above."""
    row, columns = line.row, table.proposal.reading.columns
    texts = {field: row.cell(columns[field]) for field in ("word", "hint") if field in columns}
    is_alone = row.filled == 1 and line.aside and line.aside.role != "no word"
    texts = {"word": row.first} if is_alone or not any(texts.values()) else texts
    at = next((n for n, one in enumerate(drafts) if one.place.line > row.line), len(drafts))
    above, below = drafts[:at], drafts[at:]
    group = (above[-1] if above else below[0]).group if drafts else ""
    if below and (opened := below[0].group) == heading_text(row.text):
        group = above[-1].group if above else ""
        below = [replace(one, group=group) if one.group == opened else one for one in below]
    values = {field: Value(text, row.line) for field, text in texts.items()}
    pasted = row.pictures[0].image if row.pictures else None
    return [
        *above,
        Draft(table.sheet.place.at(row.line), values, group=group, pasted=pasted),
        *below,
    ]
