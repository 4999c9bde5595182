"""Titles that would tell the class a word that it has yet to guess."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple
from unicodedata import category

from gallery.language.asides import ARTICLES, article_places, bracket_places
from gallery.language.plain import plain
from gallery.language.plurals import stems
from gallery.language.text import is_letter, script_of
from gallery.rules.game import Game

BLANK = "…"

# Written without spaces, so a word may start and end at any letter.
_UNSPACED = ("CJK", "HIRAGANA", "KATAKANA", "KATAKANA-HIRAGANA", "THAI", "LAO", "KHMER", "MYANMAR")
_LONGEST_ENDING = 4
_FIRST_LETTERS = re.compile("[^ /'’ʼ(]{0,3}")

_Stems = dict[str, dict[str, str]]  # words by language, and then by stem


class Blanked(NamedTuple):
    text: str  # empty if only blanks and punctuation would be left
    words: list[str]  # those that the title gave away


class _Token(NamedTuple):
    start: int
    end: int
    key: str


class Secrets:
    """The words of some games, in every form by which a reader would know them."""

    def __init__(self, games: Iterable[Game]) -> None:
        # By first letter, which a plural keeps. A title has few, so most stems are never made.
        self._keys: dict[str, list[tuple[str, Game]]] = {}
        self._words: dict[str, _Stems] = {}
        for game in games:
            for key in _keys(game.word, game.settings.language):
                self._keys.setdefault(key[0], []).append((key, game))
        lengths = (len(key) for keys in self._keys.values() for key, _ in keys)
        self._longest = max(lengths, default=0) + _LONGEST_ENDING

    def blank(self, title: str) -> Blanked:
        """Such as "Week 3 eer … eur", if one of the words is "oor"."""
        kept, words, position = [], [], 0
        for start, end, word in self._mentions(_tokens(title)):
            if start >= position:
                kept.append(title[position:start])
            position = max(position, end)
            words.append(word)
        if not words:
            return Blanked(title, [])
        text = BLANK.join([*kept, title[position:]])
        return Blanked(text if _tokens(text) else "", list(dict.fromkeys(words)))

    def _mentions(self, tokens: list[_Token]) -> Iterator[tuple[int, int, str]]:
        """Tokens are joined, so that "icecream" and "ice-cream" both name "ice cream"."""
        for place, first in enumerate(tokens):
            key = ""
            for last in tokens[place:]:
                key += last.key
                if len(key) > self._longest:
                    break
                for language, words in self._starting_with(key[:1]).items():
                    for stem in sorted(stems(key, language) & words.keys()):
                        yield first.start, last.end, words[stem]

    def _starting_with(self, letter: str) -> _Stems:
        found = self._words.setdefault(letter, {})
        for key, game in self._keys.pop(letter, ()):
            language = game.settings.language
            found.setdefault(language, {}).update(dict.fromkeys(stems(key, language), game.word))
        return found


@lru_cache(maxsize=16384)  # a word is held against its folders' titles and the site's too
def _keys(word: str, language: str) -> tuple[str, ...]:
    return tuple(filter(None, map(_key, _wordings(word, language))))


def _wordings(word: str, language: str) -> set[str]:
    """As written, without its brackets, each side of a slash, and those without their article."""
    if word.isalpha():
        return {word}
    bare = _without(word, bracket_places(word)).strip()
    wordings = {word, bare}
    languages = [language] if language else _languages_of(_FIRST_LETTERS.findall(bare.lower())[0])
    for rest in {bare, *(_without(bare, article_places(bare, one)) for one in languages)}:
        # Not the ending in "ami/e", nor the first article in "le/la ministre".
        sides = (side.strip() for side in re.split("[/;]", rest))
        wordings |= {rest, *(side for side in sides if len(side) > 3)}
    return wordings


def _languages_of(start: str) -> list[str]:
    """Those in which an article may start so. Trying every language for every word is slow."""
    return [language for language, articles in ARTICLES.items() if start in articles]


def _without(text: str, places: set[int]) -> str:
    return "".join(one for place, one in enumerate(text) if place not in places) if places else text


def _key(text: str) -> str:
    if text.isascii() and text.isalpha():
        return text.upper()
    return "".join(token.key for token in _tokens(text))


def _tokens(text: str) -> list[_Token]:
    """Its words and numbers."""
    tokens, start = [], 0
    for kind, run in groupby(_kinds(text)):
        end = start + len(list(run))
        if kind:
            tokens.append(_Token(start, end, plain(text[start:end])))
        start = end
    return tokens


def _kinds(text: str) -> Iterator[str]:
    """Neighbours of one kind form a token. What stands between tokens has no kind."""
    kind = ""
    for place, character in enumerate(text):
        if is_letter(character):
            kind = f"letter {place}" if script_of(character) in _UNSPACED else "letters"
        elif category(character)[0] != "M":  # a mark goes with its letter
            kind = "digits" if character.isdigit() else ""
        yield kind
