"""From files to collections of games, with every problem on the way reported."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from gallery.language.text import clean_prose
from gallery.problems import PROGRAM, GalleryError, Report
from gallery.read.account import Ledger
from gallery.read.clues import note_embedded_pictures, with_photo
from gallery.read.decoding import decode
from gallery.read.drafts import Draft, DraftCollection, finish, too_many_games
from gallery.read.fields import LONGEST
from gallery.read.propose import propose, side_sheets_doubted
from gallery.read.reading import Choice, Told
from gallery.read.sheets import sheets_of
from gallery.read.source import YAML_SUFFIXES, Source
from gallery.rules.game import Game
from gallery.settings import Chosen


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
    told: Told = Told()
    for_sheets: Mapping[str, Told] = {}  # where one sheet is told otherwise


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
        explained = any(one.severity == "error" for one in report.problems[problems_before:])
        if room == room_before and not explained:
            report.error("no-games", source.place.at(1))
    _note_missing_columns(list(choices), ledger)
    return collections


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
        note_embedded_pictures(source, ledger.report)
        if source.suffix not in YAML_SUFFIXES:
            return list(_from_sheets(source, options, ledger))
        from gallery.read.yaml.games import read_yaml  # its library loads only now

        told = options.for_sheets.get("", options.told)
        text = decode(source.data, source.place, told.encoding, ledger.report)
        return [read_yaml(text, source, told, ledger)]
    except GalleryError as error:
        ledger.report.include(error)
        return []


def _from_sheets(source: Source, options: ReadOptions, ledger: Ledger) -> Iterator[DraftCollection]:
    sheets, proposals = [], []
    for sheet in sheets_of(source, options.told.encoding, ledger.report):
        try:
            proposals.append(
                propose(sheet, options.for_sheets.get(sheet.place.sheet, options.told))
            )
            sheets.append(sheet)
        except GalleryError as error:
            ledger.report.include(error)
    proposals = side_sheets_doubted(sheets, proposals, options.told)
    is_any_clear = any(one.certainty != "unclear" and one.reading.lists for one in proposals)
    for sheet, proposal in zip(sheets, proposals, strict=True):
        if proposal.certainty == "unclear":
            ledger.refuse(sheet, proposal, is_alone=not is_any_clear)
        elif proposal.reading.lists:
            yield DraftCollection(sheet.place, ledger.drafts(sheet, proposal))
        else:  # it has only remarks, and reading it tells of those
            list(ledger.drafts(sheet, proposal))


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
