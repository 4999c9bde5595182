"""One round of the Galgje assignment, whoever shows it."""

import time
from collections.abc import Callable
from typing import Literal

from gallery.language.text import clean_word
from gallery.locales import Labels
from gallery.problems import BadValueError
from gallery.rules.game import (
    Frame,
    Game,
    Guess,
    Progress,
    is_in_another_script,
    is_the_word,
    parse_guess,
)
from gallery.settings import Chosen

DEFAULTS: Chosen = {"lives": 5}
_BEST_SCORE = 1000
_SECONDS_TO_HALVE = 60

# Each is also the key of its label. Only "right" and "wrong" take a turn.
Reply = Literal[
    "right",
    "wrong",
    "again",
    "empty",
    "too_many",
    "digit",
    "symbol",
    "no_word",
    "not_yet",
    "other_script",
]


class Round:
    def __init__(
        self, game: Game, *, blind: bool = False, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.game = game  # with the guesses so far, ready to be recorded
        self.blind = blind
        self.right_letters: list[str] = []
        self.seconds = 0.0
        self._progress = Progress(game)
        self._word_was_named = False
        self._clock, self._start = clock, clock()

    @property
    def frame(self) -> Frame:
        return self._progress.frame()

    @property
    def turns(self) -> int:
        return len(self.game.guesses)

    @property
    def awaits_word(self) -> bool:
        """A blind player who has every letter must still put them in order."""
        return self.blind and self._progress.outcome == "won" and not self._word_was_named

    @property
    def is_over(self) -> bool:
        return self._progress.outcome != "unfinished" and not self.awaits_word

    @property
    def is_won(self) -> bool:
        return self.is_over and self._progress.outcome == "won"

    @property
    def score(self) -> int:
        if not self.is_won:
            return 0
        accuracy = 1 - self._progress.errors / self.game.settings.lives
        speed = _SECONDS_TO_HALVE / (_SECONDS_TO_HALVE + self.seconds)
        return max(1, round(_BEST_SCORE * accuracy * speed))

    def guess_letter(self, typed: str) -> Reply:
        text = clean_word(typed)
        letters = self.game.settings.spelling.split(text)
        if len(letters) != 1:
            return "too_many" if letters else "empty"
        if not letters[0].keys:
            return "digit" if text.isnumeric() else "symbol"
        return self.guess(text)

    def guess(self, typed: str) -> Reply:
        """The whole word. A single letter counts as a letter, as it will in the transcript."""
        try:
            guess = parse_guess(typed, self.game.settings.spelling)
        except BadValueError:
            return "no_word"
        if is_in_another_script(guess, self.game):
            return "other_script"
        self.seconds = self._clock() - self._start
        self._word_was_named = is_the_word(guess, self.game)
        if self._progress.outcome == "won":
            return "right" if self._word_was_named else "not_yet"
        return "again" if self._progress.has_tried(guess) else self._take(guess)

    def _take(self, guess: Guess) -> Reply:
        self._progress.take(guess)
        self.game = self.game._replace(guesses=(*self.game.guesses, guess))
        if self.frame.event == "wrong":
            return "wrong"
        if not guess.is_word:
            self.right_letters.append(guess.text)
        return "right"


def closing_lines(played: Round, answer: str, say: Labels) -> list[str]:
    if played.is_won:
        return [say("you_won"), say("turns_won", n=played.turns), say("score", n=played.score)]
    verdict = say("game_over" if played.is_over else "stopped")
    return [verdict, say("the_word_was", word=answer), say("turns_lost", n=played.turns)]
