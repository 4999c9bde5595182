"""A stored list as games, by the same checks as those of a build."""

import json
from functools import lru_cache
from typing import Any, NamedTuple

from gallery.build.options import Options, parse_options
from gallery.making.fonts import Look
from gallery.making.games import Game, drawing_problems, game_from
from gallery.making.importing import MOST_ROWS
from gallery.making.lessons import Lesson
from gallery.problems import Problem
from maker.bridge.choices import checked
from maker.bridge.fonts import with_served_fonts
from maker.bridge.look import photos, with_own_files
from maker.bridge.stored import StoredList, StoredRow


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
    choices: dict[str, str]
    bad_choices: dict[str, Problem]
    has_its_fonts: bool  # those that the site has for it

    @property
    def played(self) -> list[WordRow]:
        return [row for row in self.rows if row.is_played]

    @property
    def undrawn(self) -> str:
        """Why some of its letters cannot be drawn, if so."""
        codes = {one.code for row in self.played for one in row.problems}
        if not self.has_its_fonts and codes & {"no-font", "character-left-out"}:
            return "offline"
        return "no font" if "no-font" in codes else ""

    def lesson(self, rows: list[WordRow], *, with_photos: bool = False) -> Lesson:
        games = _with_photos(rows) if with_photos else [row.game for row in rows if row.game]
        return Lesson(self.title, games, self.options, self.look)

    @property
    def file_name(self) -> str:
        return self.lesson(self.played).titles.file_name


def word_list(stored: StoredList, page: Asker) -> WordList:
    values, bad_choices = checked({"locale": page.locale, **stored["choices"]})
    look = with_own_files(parse_options({}, values).look, stored)
    options = parse_options({}, values | ({"picture": look.pictures[0]} if look.pictures else {}))
    defaults = tuple(options.defaults.items())
    finished = [
        _finished(row["word"], row["hint"], json.dumps(row["own"]), defaults)
        for row in stored["rows"]
    ]
    title = " ".join(stored["name"].split()) or page.untitled
    games = [game for game, _ in finished if game]
    look, has_its_fonts = with_served_fonts(
        look, [*games, *(one._replace(title=title) for one in games[:1])]
    )
    rows = [
        WordRow(row, game, (*problems, *(_undrawn(game, look) if game else ())))
        for row, (game, problems) in zip(stored["rows"], finished, strict=True)
    ]
    return WordList(title, options, look, rows, stored["choices"], bad_choices, has_its_fonts)


def _with_photos(rows: list[WordRow]) -> list[Game]:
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
    return game_from({"word": word, "hint": hint, **json.loads(own)}, dict(defaults))


_undrawn = lru_cache(2 * MOST_ROWS)(drawing_problems)
