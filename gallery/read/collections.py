"""From files to collections of games, with every problem on the way reported."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import nullcontext
from itertools import islice
from typing import NamedTuple

from gallery.language.text import clean_prose
from gallery.problems import PROGRAM, GalleryError, Report
from gallery.read.clues import note_embedded_pictures, with_photo
from gallery.read.decoding import decode
from gallery.read.drafts import Draft, DraftCollection, finish, too_many_games
from gallery.read.source import YAML_SUFFIXES, Source
from gallery.read.tables.columns import Choice
from gallery.read.tables.games import read_tables
from gallery.read.tables.recognise import TableOptions, tables_of
from gallery.rules.game import Game
from gallery.settings import Chosen

MOST_GAMES = 100_000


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
    columns: Sequence[Choice] = ()
    encoding: str | None = None
    most_games: int = MOST_GAMES
    side_by_side: bool = False
    html: bool = False

    @property
    def for_tables(self) -> TableOptions:
        return TableOptions(self.columns, self.encoding, self.side_by_side, self.html)


def read_collections(
    sources: Iterable[Source], options: ReadOptions, report: Report
) -> list[Collection]:
    collections: list[Collection] = []
    room = options.most_games
    for source in sources:
        problems_before, room_before = len(report.problems), room
        try:
            sheets = list(draft_collections(source, options, report))
        except GalleryError as error:
            report.include(error)
            continue
        folders = tuple(map(clean_prose, source.folders))
        for sheet in sheets:
            try:
                drafts = list(islice(sheet.drafts, room + 1))
            except GalleryError as error:
                report.include(error)
                continue
            if len(drafts) > room:
                report.include(too_many_games(drafts[-1].place, options.most_games))
                return collections
            room -= len(drafts)
            name = f"{source.stem} {sheet.place.sheet}" if sheets[1:] else source.stem
            # As whole lines these pairs passed --strict, also where word and meaning are alike.
            with report.as_notes() if sheet.place in report.pairs else nullcontext():
                groups = _by_group(drafts, source, options, report)
            for group, games in groups.items():
                title = clean_prose(group) or sheet.title
                full_name = clean_prose(f"{name} {group}")
                collections.append(
                    Collection(full_name, title, games, sheet.chosen, source.name, folders)
                )
        explained = any(one.severity == "error" for one in report.problems[problems_before:])
        if room == room_before and not explained:
            report.error("no-games", source.place.at(1))
    _note_missing_columns(options.columns, report)
    return collections


def _note_missing_columns(choices: Sequence[Choice], report: Report) -> None:
    for field, column in choices:
        if isinstance(column, str) and column not in report.columns_found:
            report.note("column-not-found", PROGRAM, field=field, column=column)


def _by_group(
    drafts: list[Draft], source: Source, options: ReadOptions, report: Report
) -> dict[str, list[Game]]:
    groups: dict[str, list[Game]] = {}
    for draft in drafts:
        if game := finish(draft, options.defaults, options.flags, report):
            groups.setdefault(draft.group, []).append(with_photo(game, draft, source, report))
    return groups


def draft_collections(
    source: Source, options: ReadOptions, report: Report
) -> Iterator[DraftCollection]:
    """A reader's library loads only when a file needs it."""
    source.check()
    note_embedded_pictures(source, report)
    if source.suffix in YAML_SUFFIXES:
        from gallery.read.yaml.games import read_yaml
        from gallery.read.yaml.nodes import join_surrogates

        place = source.place
        text = decode(source.data, place, options.encoding, report)
        text = join_surrogates(text) if source.suffix == ".json" else text
        yield read_yaml(text, place, options.columns, options.most_games, report)
    else:
        tables = tables_of(source, options.for_tables, report)
        yield from read_tables(tables, options.columns, options.most_games, report)
