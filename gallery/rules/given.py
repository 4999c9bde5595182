"""What shows from the start, and the ways in which the whole word may therefore be guessed."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from gallery.language.asides import article_places, bracket_places
from gallery.language.entries import Entry
from gallery.language.letters import Letter, Spelling
from gallery.settings import Settings

Places = frozenset[int]


class Given(NamedTuple):
    brackets: Places = frozenset()
    articles: Places = frozenset()
    first: Places = frozenset()
    repeats: Places = frozenset()  # of the word within its brackets, as in "cut (cut, cut)"

    @property
    def optional(self) -> Places:
        """What a guess at the whole word may leave out."""
        return self.brackets | self.articles

    @property
    def asides(self) -> Places:
        return self.optional - self.repeats

    @property
    def places(self) -> Places:
        return self.asides | self.first


def given_in(letters: Sequence[Letter], settings: Settings) -> Given:
    """Each kind is given only if that leaves a letter to guess."""
    if not settings.given:
        return Given()
    texts = [letter.text for letter in letters]
    hidden = {place for place, letter in enumerate(letters) if letter.keys}

    def give(kind: str, places: set[int]) -> Places:
        if kind not in settings.given or hidden <= places:
            return frozenset()
        hidden.difference_update(places)
        return frozenset(places)

    brackets = give("brackets", bracket_places(texts))
    articles = give("articles", article_places(texts, settings.language))
    repeats = _repeats(letters, hidden) & brackets if brackets else frozenset()
    return Given(brackets, articles, give("first", set(sorted(hidden)[:1])), repeats)


def _repeats(letters: Sequence[Letter], hidden: set[int]) -> Places:
    """Wherever the hidden letters stand in a row. One or two count only as a word of their own."""
    keys = [letter.keys for letter in letters]
    word = keys[min(hidden) : max(hidden) + 1]
    places: set[int] = set()
    for start in range(len(keys)):
        end = start + len(word)
        stands_alone = not any([*keys[start - 1 : start], *keys[end : end + 1]])
        if keys[start:end] == word and (len(word) > 2 or stands_alone):
            places.update(place for place in range(start, end) if keys[place])
    return frozenset(places)


def wordings(entry: Entry, settings: Settings) -> list[tuple[str, ...]]:
    return list(
        dict.fromkeys(keys for word in entry.wordings for keys in _wordings(word, settings))
    )


def _wordings(word: str, settings: Settings) -> list[tuple[str, ...]]:
    """The keys of the word's single letters: with and without its article and its brackets."""
    letters = settings.spelling.singles(settings.spelling.respelled(word))
    given = given_in(letters, settings)
    return [
        tuple(
            one.keys[0] for place, one in enumerate(letters) if one.keys and place not in left_out
        )
        for left_out in dict.fromkeys([frozenset(), given.articles, given.brackets, given.optional])
    ]


def answer_pattern(entry: Entry, settings: Settings) -> str:
    """Matches the keys of a right guess at the word, joined by spaces. Browsers use it too."""
    return "|".join(
        " ".join([_letter_pattern(key, settings.spelling) for key in keys])
        for keys in wordings(entry, settings)
    )


@lru_cache(maxsize=1024)
def _letter_pattern(key: str, spelling: Spelling) -> str:
    ways = [" ".join(map(re.escape, way)) for way in spelling.ways_to_write(key)]
    return f"(?:{'|'.join(ways)})" if len(ways) > 1 else ways[0]
