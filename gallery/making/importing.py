"""A file through the reader, into a part for each sheet, heading or week."""

from collections.abc import Mapping
from itertools import islice
from typing import Any, NamedTuple

from gallery.problems import Problem, Report
from gallery.read.account import Account, Ledger, Table
from gallery.read.apply import ReadLine, apply
from gallery.read.collections import (
    ReadOptions,
    by_group,
    draft_collections,
    first_drafts,
    says_why_nothing,
)
from gallery.read.drafts import Draft, DraftGuess
from gallery.read.fields import LONGEST
from gallery.read.infer.advice import group_column
from gallery.read.infer.columns import columns_in
from gallery.read.reading import COMMAS, Choice, Reading, choices_for
from gallery.read.source import YAML_SUFFIXES, Source
from gallery.read.splits.headings import heading_text
from gallery.settings import Chosen

__all__ = [
    "MOST_ROWS",
    "YAML_SUFFIXES",
    "Draft",
    "DraftGuess",
    "Part",
    "Picks",
    "ReadFile",
    "Source",
    "read_file",
]

MOST_ROWS = 2000
_COLUMNS_SHOWN, _LONGEST_CELL = 40, 80

# A `Reading` as JSON has it, and whether its table `is_used` at all.
Picks = Mapping[str, Any]


class Part(NamedTuple):
    sheet: str
    group: str
    title: str  # that its file gives it
    chosen: Chosen  # the settings of its whole file
    drafts: list[Draft]


class ReadFile(NamedTuple):
    parts: list[Part]
    accounts: list[Account]  # of the tables whose reading can be corrected
    problems: list[Problem]

    def title_above(self, part: Part) -> str:
        lines = (line for account in self.accounts for line in account.lines)
        above = (one for one in lines if one.row.line < part.drafts[0].place.line)
        titles = (heading_text(one.row.text) for one in above if one.role == "title")
        return next(titles, "")[: LONGEST["title"]]

    def shown(self, locale: str) -> list[dict[str, Any]]:
        """Each table's reading, for the import screen."""
        tables = (_shown(one.table, one.left_out, locale) for one in self.accounts if one.table)
        return [table for table in tables if table["lines"]]


def read_file(source: Source, told: Picks, picks: Mapping[str, Picks]) -> ReadFile:
    """`picks` has, by their keys, the tables of which more was said than `told`.

    Where nobody has chosen the columns, one that is headed Week or Unit gives a part for each.
    """
    read, proposed = _read(source, told, picks), {}
    for table in (one.table for one in read.accounts if one.table and not one.table.told.column):
        if (at := group_column(table.form, table.inferred.items)) is not None:
            key, columns = table.sample.sheet.key, {**table.form.columns, "group": at}
            proposed[key] = {**picks.get(key, {}), "column": choices_for(columns)}
    return _read(source, told, {**picks, **proposed}) if proposed else read


def _read(source: Source, told: Picks, picks: Mapping[str, Picks]) -> ReadFile:
    ledger = Ledger(report := Report(), MOST_ROWS)
    for_tables = {key: _reading({**told, **own}, key) for key, own in picks.items()}
    sheets: dict[str, Part] = {}
    for one in draft_collections(source, ReadOptions({}, {}, _reading(told), for_tables), ledger):
        drafts, name = first_drafts(one, MOST_ROWS + 1, report), one.place.sheet
        if len(drafts) > MOST_ROWS:
            report.warn("too-many-rows", one.place, limit=MOST_ROWS)
        sheet = sheets.setdefault(name, Part(name, "", one.title, one.chosen, []))
        sheet.drafts.extend(drafts[:MOST_ROWS])
    parts = [
        sheet._replace(group=group, drafts=drafts)
        for sheet in sheets.values()
        for group, drafts in by_group(sheet.drafts, report).items()
    ]
    faults = [fault for part in parts for draft in part.drafts for fault in draft.faults]
    if not (parts or picks or says_why_nothing(report.problems)):
        report.error("no-games", source.place.at(1))
    accounts = [one for one in ledger.accounts if one.table]
    return ReadFile(parts, accounts, [*report.problems, *dict.fromkeys(faults)])


def _reading(picks: Picks, key: str = "") -> Reading:
    said = {name: one for name, one in picks.items() if name in Reading._fields}
    said["column"] = tuple(Choice(*one) for one in said.get("column", ()))
    said["ticks"] = {int(number): one for number, one in said.get("ticks", {}).items()}
    if picks.get("is_used") is False:
        said["ticks"] = dict.fromkeys(range(2 * MOST_ROWS), False)
    if picks.get("is_used"):
        said["sheet"] = [key]
    return Reading(**said)


def _picks(reading: Reading) -> dict[str, Any]:
    return reading.said | ({"column": list(map(list, reading.column))} if reading.column else {})


def _shown(table: Table, left_out: Problem | None, locale: str) -> dict[str, Any]:
    form, sheet = table.form, table.sample.sheet
    lines = sorted(islice(apply(sheet, form), 2 * MOST_ROWS), key=lambda line: line.number)
    width = min(_COLUMNS_SHOWN, max((len(line.row.cells) for line in lines), default=0))
    roles = {at: field for columns in form.lists for field, at in columns.items()}
    is_every_cell, is_asked = (
        form.reading.split == COMMAS,
        bool(table.doubt.question and not left_out),
    )
    text = [one.at for one in columns_in(table.inferred.items) if one.is_text]
    pairs = (
        {"word": word, "hint": hint} for word, hint in zip(text[::2], text[1::2], strict=False)
    )
    return {
        "key": sheet.key,
        "sheet": sheet.place.sheet,
        "whyLeftOut": left_out.cause(locale) if left_out else "",
        "question": table.doubt.question if is_asked else "",
        "options": [
            {"text": one.start(3).worded(locale), "picks": _picks(one.told)}
            for one in islice(table.options(), 2 if is_asked else 0)
        ],
        "picks": _picks(form.reading),
        "asPairs": list(map(list, choices_for(*pairs))) if len(text) > 3 else None,
        "roles": ["word" if is_every_cell else roles.get(at, "") for at in range(width)],
        "header": form.header.cells[:width] if form.header else None,
        "canBeSplit": form.is_typed or bool(form.reading.separator),
        "hasColumns": bool(form.lists) and not is_every_cell,
        "lines": [_line(line, width) for line in lines if line.role != "empty" and line.row.cells],
    }


def _line(line: ReadLine, width: int) -> dict[str, Any]:
    cells = [cell[:_LONGEST_CELL] for cell in line.row.cells[:width]]
    return {"number": line.number, "line": line.row.line, "cells": cells, "role": line.role}
