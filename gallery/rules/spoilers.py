"""Titles that would tell the class a word that it has yet to guess."""

from collections.abc import Iterable
from typing import NamedTuple

from gallery.language.mentions import Names, cut_at, joined, tokens_of
from gallery.rules.game import Game

BLANK = "…"


class Blanked(NamedTuple):
    text: str  # empty if only blanks and punctuation would be left
    words: list[str]  # those that the title gave away


class Secrets:
    def __init__(self, games: Iterable[Game]) -> None:
        self._names = Names()
        for game in games:
            self._names.add(game.word, game.settings.language)

    def blank(self, title: str) -> Blanked:
        """Such as "Week 3 eer … eur", if one of the words is "oor"."""
        if not (found := list(self._names.in_text(title))):
            return Blanked(title, [])
        text = BLANK.join(cut_at(title, joined(span for span, _ in found))[::2])
        return Blanked(
            text if tokens_of(text) else "", list(dict.fromkeys(word for _, word in found))
        )
