"""What stays the same from one frame of a game to the next."""

import unicodedata
from functools import lru_cache
from itertools import count, groupby
from typing import NamedTuple

from gallery.draw.look import PLAIN_LOOK, Look
from gallery.draw.text.directions import in_display_order, starts_backwards
from gallery.draw.text.installed import look_for
from gallery.draw.theme import Theme
from gallery.language.text import characters, script_of
from gallery.photo import OwnPicture, Photo
from gallery.rules.game import Frame, Game
from gallery.rules.hints import Hint
from gallery.settings import Settings


class Tile(NamedTuple):
    """What is known about one place in the word before any guess."""

    fixed: str  # a space, digit, mark or letter of a given aside; empty for any other letter
    columns: int  # its width in monospaced type
    backwards: bool
    is_digraph: bool = False
    position: int = 0  # from the left, if the word stood on one row


class Board(NamedTuple):
    settings: Settings
    tiles: tuple[Tile, ...]
    backwards: bool = False
    title: str = ""
    hint: Hint = Hint()
    look: Look = PLAIN_LOOK
    photo: Photo | None = None
    entry: str = ""  # as it was typed, if that says more than the tiles; only the answer shows it
    has_extras: bool = False

    @property
    def locale(self) -> str:
        return self.look.locale

    @property
    def theme(self) -> Theme:
        return self.look.theme

    @property
    def letter_count(self) -> int:
        return sum(not tile.fixed for tile in self.tiles)

    @property
    def danger(self) -> range:
        """The numbers of errors from the threshold on."""
        return range(self.settings.danger_at, self.settings.lives + 1)

    def without_word(self) -> "Board":
        """What this board has in common with that of any game with the same settings."""
        return Board(self.settings, (), look=self.look)

    def only_tiles(self) -> "Board":
        """What it has in common with that of any word of the same shape."""
        return Board(self.settings, self.tiles, self.backwards, look=self.look)

    def is_text(self, place: int) -> bool:
        """Whether it is given, and so reads as words. A space beside a hidden letter does not."""
        if not 0 <= place < len(self.tiles):
            return False
        if self.tiles[place].fixed == " ":
            return all(tile.fixed for tile in self.tiles[place - 1 : place + 2])
        return bool(self.tiles[place].fixed)

    def runs(self, row: range) -> list[range]:
        """From left to right: each tile or space alone, and the given text between them whole."""
        runs: list[range] = []
        for is_text, group in groupby(row, key=self.is_text):
            places = list(group)
            if is_text:
                runs.append(range(places[0], places[-1] + 1))
            else:
                runs += (range(place, place + 1) for place in places)
        return sorted(runs, key=lambda run: self.tiles[run.start].position)

    def in_danger(self, frame: Frame) -> bool:
        return frame.errors >= self.settings.danger_at


def board_for(game: Game, look: Look = PLAIN_LOOK) -> Board:
    look = look_for([game], look)
    letters, asides = game.letters, game.given.asides
    texts = [letter.text for letter in letters]
    backwards = starts_backwards(texts)
    order = in_display_order(texts, backwards)
    tiles = [
        _tile(texts[place], not letters[place].keys or place in asides, is_turned, position)
        for (place, is_turned), position in sorted(zip(order, count()))
    ]
    # Its capitals and accents are part of the spelling, and so is the way that Arabic letters join.
    says_more = game.word not in (game.answer, game.settings.spelling.lower(game.answer))
    says_more |= backwards and "ARABIC" in map(script_of, game.word)
    return Board(
        _with_images(game.settings, look),
        tuple(tiles),
        backwards,
        game.title,
        game.clue,
        look,
        game.photo,
        game.word if says_more else "",
        game.entry.has_extras,
    )


@lru_cache(maxsize=4096)
def _tile(text: str, is_fixed: bool, backwards: bool, position: int) -> Tile:
    return Tile(
        fixed=text if is_fixed else "",
        columns=columns(text),
        backwards=backwards,
        is_digraph=len(characters(text)) > 1,
        position=position,
    )


def _with_images(settings: Settings, look: Look) -> Settings:
    if not isinstance(settings.picture, OwnPicture):
        return settings
    loaded = settings.picture.among(look.pictures)
    return settings._replace(picture=loaded) if loaded else settings.without_own_picture


def columns(text: str) -> int:
    if text.isascii():
        return len(text)
    return sum(2 if unicodedata.east_asian_width(c[0]) in "WF" else 1 for c in characters(text))
