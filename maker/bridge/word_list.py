"""A stored list as games, by the same checks as those of a build."""

import json
from functools import lru_cache
from typing import Any, NamedTuple

from gallery.build.inputs import can_draw
from gallery.build.options import Options, parse_options
from gallery.build.titles import CollectionTitles, choose_titles
from gallery.draw.look import Look
from gallery.language.text import clean_prose
from gallery.photo import OwnPicture
from gallery.problems import PROGRAM, Problem, Report
from gallery.read.collections import Collection
from gallery.read.drafts import Draft, DraftGuess, Value, finish
from gallery.rules.game import Game
from maker.bridge.choices import checked
from maker.bridge.fonts import with_served_fonts
from maker.bridge.look import photos, with_own_files
from maker.bridge.stored import StoredList, StoredRow

MOST_ROWS = 2000


class Asker(NamedTuple):
    locale: str
    untitled: str  # what a list without a name is called
    practice: str = ""  # the address of the page that plays a pupils' link


class WordRow(NamedTuple):
    stored: StoredRow
    game: Game | None  # without its photo, which only some need
    problems: tuple[Problem, ...]

    @property
    def is_played(self) -> bool:
        return self.game is not None and self.stored["isOn"]


class WordList(NamedTuple):
    title: str
    options: Options
    look: Look
    rows: list[WordRow]
    bad_choices: dict[str, Problem]

    @property
    def played(self) -> list[WordRow]:
        return [row for row in self.rows if row.is_played]

    def collection(self, games: list[Game]) -> Collection:
        return Collection(self.title, self.title, games, {}, "", ())

    def titles(self, rows: list[WordRow], report: Report) -> CollectionTitles:
        """As the class sees them above these rows."""
        collection = self.collection([row.game for row in rows if row.game])
        return choose_titles([collection], self.options, report).collections[0]

    @property
    def file_name(self) -> str:
        return self.titles(self.played, Report()).file_name


def word_list(stored: StoredList, page: Asker) -> WordList:
    values, bad_choices = checked({"locale": page.locale, **stored["choices"]})
    look = with_own_files(parse_options({}, values).look, stored)
    options = parse_options({}, values | ({"picture": look.pictures[0]} if look.pictures else {}))
    defaults = tuple(options.defaults.items())
    finished = [
        _finished(row["word"], row["hint"], json.dumps(row["own"]), defaults)
        for row in stored["rows"]
    ]
    title = clean_prose(stored["name"]) or page.untitled
    games = [game for game, _ in finished if game]
    look = with_served_fonts(look, [*games, *(one._replace(title=title) for one in games[:1])])
    rows = [
        WordRow(row, game, (*problems, *(_undrawn(game, look) if game else ())))
        for row, (game, problems) in zip(stored["rows"], finished, strict=True)
    ]
    return WordList(title, options, look, rows, bad_choices)


def with_photos(rows: list[WordRow]) -> list[Game]:
    """The games of these rows."""
    loaded = iter(photos([image for row in rows if row.game and (image := row.stored["photo"])]))
    return [
        row.game._replace(photo=next(loaded)) if row.stored["photo"] else row.game
        for row in rows
        if row.game
    ]


# A keystroke changes one row of many.
@lru_cache(2 * MOST_ROWS)
def _finished(
    word: str, hint: str, own: str, defaults: tuple[tuple[str, Any], ...]
) -> tuple[Game | None, tuple[Problem, ...]]:
    report = Report()
    draft = _draft({"word": word, "hint": hint, **json.loads(own)})
    game = finish(draft, dict(defaults), {}, report)
    if game and isinstance(picture := game.settings.picture, OwnPicture) and not picture.photos:
        report.warn("picture-not-opened", PROGRAM, name=picture.path)
        game = game._replace(settings=game.settings.without_own_picture)
    return game, tuple(report.problems)


@lru_cache(2 * MOST_ROWS)
def _undrawn(game: Game, look: Look) -> tuple[Problem, ...]:
    """The lesson and the decks can do without a font, so the game stays."""
    report = Report()
    can_draw(game, Options({}, {}), look, report)
    return tuple(report.problems)


def _draft(fields: dict[str, Any]) -> Draft:
    texts = {name: Value(text, 0) for name, text in fields.items() if isinstance(text, str)}
    if not isinstance(guesses := fields.get("guesses"), list):
        return Draft(PROGRAM, texts)
    listed = [
        DraftGuess(one, 0)
        if isinstance(one, str)
        else DraftGuess(one["guess"], 0, one.get("note", ""), is_explicit=True)
        for one in guesses
    ]
    return Draft(PROGRAM, texts, listed)
