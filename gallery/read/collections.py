"""From files to collections of games, with every problem on the way reported."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from gallery.language.text import clean_prose
from gallery.problems import PROGRAM, GalleryError, Problem, Report, warning
from gallery.read.account import Ledger, Table
from gallery.read.clues import with_photo
from gallery.read.decoding import decode
from gallery.read.drafts import Draft, DraftCollection, finish, too_many_games
from gallery.read.fields import LONGEST
from gallery.read.infer.sample import Sample
from gallery.read.infer.wanted import reasons_to_leave_out
from gallery.read.reading import Choice, Reading
from gallery.read.sheets import sheets_of
from gallery.read.sheets.sheet import Sheet
from gallery.read.source import YAML_SUFFIXES, Source
from gallery.rules.game import Game
from gallery.settings import Chosen

_LEAVE_ALL_OUT = ("sheet-of-people", "table-of-people", "sheet-not-found")


class Collection(NamedTuple):
    name: str  # the file's stem, the sheet's name in a workbook of several, and any heading
    title: str
    games: list[Game]
    chosen: Chosen  # the settings that hold for the whole file
    file: str
    folders: tuple[str, ...]


class ReadOptions(NamedTuple):
    flags: Chosen  # these beat the file
    defaults: Chosen  # and the file beats these
    told: Reading = Reading()
    for_sheets: Mapping[str, Reading] = {}  # by its key, where one sheet is told otherwise


def read_collections(
    sources: Iterable[Source],
    options: ReadOptions,
    ledger: Ledger,
    for_files: Mapping[str, ReadOptions] | None = None,
) -> list[Collection]:
    collections: list[Collection] = []
    report, room = ledger.report, ledger.most_games
    choices = dict.fromkeys(options.told.column)
    for source in sources:
        own = (for_files or {}).get(source.name, options)
        choices |= dict.fromkeys(own.told.column)
        problems_before, room_before = len(report.problems), room
        sheets = draft_collections(source, own, ledger)
        folders = tuple(map(clean_prose, source.folders))
        for sheet in sheets:
            drafts = first_drafts(sheet, room + 1, report)
            if len(drafts) > room:
                report.include(too_many_games(drafts[-1].place, ledger.most_games))
                return collections
            room -= len(drafts)
            name = f"{source.stem} {sheet.place.sheet}" if sheets[1:] else source.stem
            for group, members in by_group(drafts, report).items():
                made = (
                    (finish(draft, own.defaults, own.flags, report), draft) for draft in members
                )
                if games := [with_photo(game, one, source, report) for game, one in made if game]:
                    title, full_name = (
                        clean_prose(group) or sheet.title,
                        clean_prose(f"{name} {group}"),
                    )
                    collections.append(
                        Collection(full_name, title, games, sheet.chosen, source.name, folders)
                    )
        if room == room_before and not says_why_nothing(report.problems[problems_before:]):
            report.error("no-games", source.place.at(1))
    _note_missing_columns(list(choices), ledger)
    return collections


def says_why_nothing(problems: Iterable[Problem]) -> bool:
    return any(one.severity == "error" or one.code in _LEAVE_ALL_OUT for one in problems)


def _note_missing_columns(choices: Sequence[Choice], ledger: Ledger) -> None:
    found = {name for account in ledger.accounts for name in account.names}
    for field, column in choices:
        if isinstance(column, str) and column not in found:
            ledger.report.note("column-not-found", PROGRAM, field=field, column=column)


def draft_collections(
    source: Source, options: ReadOptions, ledger: Ledger
) -> list[DraftCollection]:
    """One for each sheet that can be read."""
    try:
        source.check()
        if source.suffix not in YAML_SUFFIXES:
            return list(_from_sheets(source, options, ledger))
        from gallery.read.yaml.games import read_yaml  # its library loads only now

        text = decode(source.data, source.place, options.told.encoding, ledger.report)
        return [read_yaml(text, source, options.told, options.for_sheets, ledger)]
    except GalleryError as error:
        ledger.report.include(error)
        return []


def _from_sheets(source: Source, options: ReadOptions, ledger: Ledger) -> Iterator[DraftCollection]:
    tables = []
    for number, sheet in enumerate(_chosen_sheets(source, options.told, ledger.report)):
        sheet.key = sheet.place.sheet or str(number + 1)
        try:
            tables.append(Table.of(Sample(sheet), options.for_sheets.get(sheet.key, options.told)))
        except GalleryError as error:
            ledger.report.include(error)
    reasons = reasons_to_leave_out([(one.sample, one.told, one.inferred) for one in tables])
    wanted = [
        one for one, reason in zip(tables, reasons, strict=True) if one.form.lists and not reason
    ]
    is_any_clear = any(not one.doubt.question for one in wanted)
    for table, reason in zip(tables, reasons, strict=True):
        if reason:
            ledger.leave_out(table, reason if wanted else _for_all(reason, source))
        elif table.doubt.question:
            ledger.ask(table, is_alone=not is_any_clear)
        elif table.form.lists or table.told.ticks:
            yield DraftCollection(table.sample.sheet.place, ledger.drafts(table))
        else:  # it has only remarks, and reading it tells of those
            list(ledger.drafts(table))


def _for_all(reason: Problem, source: Source) -> Problem:
    """A mark book may lie in a folder that builds. A file that is named was meant to give games."""
    return reason._replace(severity="error") if source.is_named else reason


def _chosen_sheets(source: Source, told: Reading, report: Report) -> list[Sheet]:
    opening = Report()
    sheets = sheets_of(source, told.encoding, opening)

    def is_chosen(name: str) -> bool:
        return not (name and told.sheet) or told.chooses(name)

    for one in opening.problems:
        if is_chosen(one.place.sheet):
            report.add(one)
    chosen = [sheet for sheet in sheets if is_chosen(sheet.place.sheet)]
    names = [sheet.place.sheet for sheet in sheets if sheet.place.sheet]
    for name in told.sheet if names else ():
        if not any(map(Reading(sheet=[name]).chooses, names)):
            missing = warning("sheet-not-found", source.place, name=name, names=names)
            report.add(missing._replace(severity="note") if chosen else _for_all(missing, source))
    return chosen


def first_drafts(sheet: DraftCollection, count: int, report: Report) -> list[Draft]:
    try:
        return list(islice(sheet.drafts, count))
    except GalleryError as error:
        report.include(error)
        return []


def by_group(drafts: Iterable[Draft], report: Report) -> dict[str, list[Draft]]:
    groups: dict[str, list[Draft]] = {}
    for draft in drafts:
        groups.setdefault(draft.group, []).append(draft)
    short: dict[str, list[Draft]] = {}
    for group, members in groups.items():
        if len(group) > (limit := LONGEST["title"]):
            report.note("heading-cut", members[0].place, text=group, limit=limit)
        short.setdefault(group[:limit], []).extend(members)
    return short
