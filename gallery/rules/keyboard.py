"""The keys to offer for a game. They tell which script its word is in, and no more."""

from functools import lru_cache
from typing import NamedTuple

from gallery.language.alphabets import (
    FOLDED_ALPHABETS,
    LANGUAGE_ALPHABETS,
    RARER_LETTERS,
    SCRIPT_ALPHABETS,
)
from gallery.language.letters import Spelling
from gallery.language.text import script_of
from gallery.rules.game import Game


class Keyboard(NamedTuple):
    """Empty for a script that has no small alphabet."""

    alphabet: tuple[str, ...]
    digraphs: tuple[str, ...]
    more: tuple[str, ...]

    @property
    def main(self) -> tuple[str, ...]:
        return self.alphabet + self.digraphs


def keyboard_for(game: Game) -> Keyboard:
    scripts = [script_of(letter.keys[0]) for letter in game.letters_to_find]
    return _keyboard(max(dict.fromkeys(scripts), key=scripts.count), game.settings.spelling)


@lru_cache
def _keyboard(script: str, spelling: Spelling) -> Keyboard:
    own = [key for key in LANGUAGE_ALPHABETS.get(spelling.language, "") if script_of(key) == script]
    usual = SCRIPT_ALPHABETS.get(script, "")
    if spelling.accents == "fold":
        usual = FOLDED_ALPHABETS.get(script, usual)
    alphabet = tuple(own or usual)
    digraphs = dict.fromkeys(spelling.split(group)[0].keys[0] for group in spelling.digraphs)
    more = tuple(key for key in usual + RARER_LETTERS.get(script, "") if key not in alphabet)
    return Keyboard(alphabet, tuple(digraphs), more)
