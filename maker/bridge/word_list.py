"""The list that the page shows: one sheet or heading of a file, a row for each word."""

import re
from collections import Counter
from typing import NamedTuple

from gallery.build.inputs import can_draw
from gallery.build.names import as_title
from gallery.build.options import Options
from gallery.build.titles import CollectionTitles, choose_titles
from gallery.language.text import clean_prose
from gallery.photo import OwnPicture
from gallery.problems import Problem, Report
from gallery.read.account import Ledger
from gallery.read.collections import (
    Collection,
    ReadOptions,
    by_group,
    draft_collections,
    first_drafts,
)
from gallery.read.drafts import Draft, DraftCollection, finish
from gallery.rules.game import Game
from maker.bridge.advice import FOR_THE_WHOLE_LIST
from maker.bridge.controls import Columns, columns_shown, with_picks
from maker.bridge.request import PHOTOS, Request

MOST_ROWS = 2000


class Part(NamedTuple):
    sheet: DraftCollection
    group: str
    label: str
    drafts: list[Draft]


class WordRow(NamedTuple):
    key: str  # by which the page remembers its tick and its photo
    word: str
    hint: str
    image: str  # the name of the picture that its file asks for
    game: Game | None
    problems: list[Problem]


class WordList(NamedTuple):
    name: str  # of its collection, as a build would give it
    title: str
    options: Options
    parts: list[str]
    part: int
    columns: Columns | None
    rows: list[WordRow]
    games: list[Game]  # those that are ticked
    problems: list[Problem]

    @property
    def file_name(self) -> str:
        return self.titles(Report()).file_name

    @property
    def collection(self) -> Collection:
        return Collection(self.name, self.title, self.games, {}, "", ())

    def titles(self, report: Report) -> CollectionTitles:
        """As the class sees them. The maker makes no site, so its title is the collection's."""
        options = self.options._replace(title="")
        return choose_titles([self.collection], options, report).collections[0]


def read_list(request: Request) -> WordList:
    source, options = request.source, request.options
    reading = options.for_reading
    parts, ledger = _parts(request, reading)
    if picked := with_picks(reading, request, ledger.accounts):
        parts, ledger = _parts(request, picked)
    report = ledger.report
    if not parts:
        if not report.count("error"):
            report.error("no-games", source.place.at(1))
        columns = columns_shown(ledger.accounts, None)
        return WordList("", "", options, [], 0, columns, [], [], report.summarised())
    number = request.part if request.part < len(parts) else 0
    sheet, group, label, drafts = parts[number]
    rows = [
        _row(draft, key, request, options) for draft, key in zip(drafts, _keys(drafts), strict=True)
    ]
    overall = [one for row in rows for one in row.problems if one.code in FOR_THE_WHOLE_LIST]
    rows = [
        row._replace(problems=[one for one in row.problems if one.code not in FOR_THE_WHOLE_LIST])
        for row in rows
    ]
    # Another sheet's problems show once it is chosen.
    others = {other.sheet.place.sheet for other in parts} - {sheet.place.sheet}
    report.problems = [one for one in report.problems if one.place.sheet not in others]
    name = options.title or clean_prose(f"{source.stem} {label}")
    unticked = set(request.unticked)
    words = WordList(
        name=name,
        title=options.title or clean_prose(group) or sheet.title or as_title(name),
        options=options,
        parts=[part.label or as_title(source.stem) for part in parts],
        part=number,
        columns=columns_shown(ledger.accounts, sheet.place.sheet),
        rows=rows,
        games=[row.game for row in rows if row.game and row.key not in unticked],
        problems=[],
    )
    words.titles(report)  # for its notes
    return words._replace(problems=[*report.summarised(), *overall])


def _parts(request: Request, reading: ReadOptions) -> tuple[list[Part], Ledger]:
    ledger, parts = Ledger(Report(), MOST_ROWS), []
    sheets = draft_collections(request.source, reading, ledger)
    for sheet in sheets:
        drafts = first_drafts(sheet, MOST_ROWS + 1, ledger.report)
        if len(drafts) > MOST_ROWS:
            ledger.report.warn("too-many-rows", sheet.place, limit=MOST_ROWS)
        for group, members in by_group(drafts[:MOST_ROWS], ledger.report).items():
            label = clean_prose(f"{sheet.place.sheet} {group}" if sheets[1:] else group)
            parts.append(Part(sheet, group, label, members))
    return parts, ledger


def _keys(drafts: list[Draft]) -> list[str]:
    """A row's first cell, which stays the same when lines are added or columns are swapped."""
    seen: Counter[str] = Counter()
    keys = []
    for draft in drafts:
        text = draft.label or _text(draft, "word")
        seen[text] += 1
        keys.append(f"{draft.place.sheet}|{draft.group}|{text}|{seen[text]}")
    return keys


def _row(draft: Draft, key: str, request: Request, options: Options) -> WordRow:
    report = Report()
    game = finish(draft, options.defaults, options.settings, report)
    if game:
        game = game._replace(photo=PHOTOS.get(request.photos.get(key, "")))
        if isinstance(own := game.settings.picture, OwnPicture):
            report.warn("picture-not-opened", draft.place, name=own.path)
            game = game._replace(settings=game.settings.without_own_picture)
        can_draw(
            game, options, options.look, report
        )  # the lesson and the decks can do without a font
        if "image" in draft.values and not game.photo:
            report.warn("image-not-dropped", draft.place, name=_text(draft, "image"))
    image = re.split(r"[/\\]", _text(draft, "image"))[-1]
    return WordRow(
        key, _text(draft, "word"), _text(draft, "hint"), image, game, report.summarised()
    )


def _text(draft: Draft, field: str) -> str:
    return draft.values[field].text[:400] if field in draft.values else ""
