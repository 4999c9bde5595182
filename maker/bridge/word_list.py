"""The list that the page shows: one sheet or heading of a file, a row for each word."""

import re
from collections import Counter
from typing import NamedTuple

from gallery.build.inputs import can_draw
from gallery.build.names import as_title, slug
from gallery.build.options import Options
from gallery.language.text import clean_prose
from gallery.problems import GalleryError, Problem, Report
from gallery.read.drafts import Draft, finish
from gallery.rules.game import Game
from maker.bridge.advice import FOR_THE_WHOLE_LIST
from maker.bridge.request import PHOTOS, Request
from maker.bridge.sheets import Columns, Sheet, sheets_of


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
        return slug(self.name) or "collection"


def read_list(request: Request) -> WordList:
    source, options, report = request.source, request.options, Report()
    try:
        sheets = list(sheets_of(source, request, options.for_reading, report))
    except GalleryError as error:
        report.include(error)
        sheets = []
    parts = [
        (sheet, group)
        for sheet in sheets
        for group in dict.fromkeys(draft.group for draft in sheet.drafts)
    ]
    if not parts:
        if not report.count("error"):
            report.error("no-games", source.place)
        raise GalleryError(*report.summarised())
    number = request.part if request.part < len(parts) else 0
    sheet, group = parts[number]

    def label(sheet: Sheet, group: str) -> str:
        return clean_prose(f"{sheet.name} {group}" if len(sheets) > 1 else group)

    drafts = [draft for draft in sheet.drafts if draft.group == group]
    rows = [
        _row(draft, key, request, options)
        for draft, key in zip(drafts, _keys(drafts, sheet), strict=True)
    ]
    overall = [one for row in rows for one in row.problems if one.code in FOR_THE_WHOLE_LIST]
    rows = [
        row._replace(problems=[one for one in row.problems if one.code not in FOR_THE_WHOLE_LIST])
        for row in rows
    ]
    # Another sheet's problems show once it is chosen.
    others = {other.name for other, _ in parts} - {sheet.name}
    report.problems = [one for one in report.problems if one.place.sheet not in others]
    name = options.title or clean_prose(f"{source.stem} {label(sheet, group)}")
    unticked = set(request.unticked)
    return WordList(
        name=name,
        title=options.title or clean_prose(group) or sheet.title or as_title(name),
        options=options,
        parts=[label(*part) or as_title(source.stem) for part in parts],
        part=number,
        columns=sheet.columns,
        rows=rows,
        games=[row.game for row in rows if row.game and row.key not in unticked],
        problems=[*report.summarised(), *overall],
    )


def _keys(drafts: list[Draft], sheet: Sheet) -> list[str]:
    """A row's first cell, which stays the same when lines are added or columns are swapped."""
    first_cells = {row.line: next(filter(None, row.cells), "") for row in sheet.rows}
    seen: Counter[str] = Counter()
    keys = []
    for draft in drafts:
        text = first_cells.get(draft.place.line) or _text(draft, "word")
        seen[text] += 1
        keys.append(f"{sheet.name}|{draft.group}|{text}|{seen[text]}")
    return keys


def _row(draft: Draft, key: str, request: Request, options: Options) -> WordRow:
    report = Report()
    game = finish(draft, options.defaults, options.settings, report)
    if game:
        game = game._replace(photo=PHOTOS.get(request.photos.get(key, "")))
        can_draw(game, options, None, report)  # the lesson and the decks can do without a font
        if "image" in draft.values and not game.photo:
            report.warn("image-not-dropped", draft.place, name=_text(draft, "image"))
    image = re.split(r"[/\\]", _text(draft, "image"))[-1]
    return WordRow(
        key, _text(draft, "word"), _text(draft, "hint"), image, game, report.summarised()
    )


def _text(draft: Draft, field: str) -> str:
    return draft.values[field].text[:400] if field in draft.values else ""
