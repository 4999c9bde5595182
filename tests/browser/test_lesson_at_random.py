"""Random presses, taps, reloads and visits, held against a plain model of a lesson."""

import random
from dataclasses import dataclass

import pytest

from tests.browser import playing
from tests.browser.teaching import revisit, screen, tap, wait
from tests.browser.test_lesson import FRUIT, words_showing

STEPS = 120
LIVES = 3
LETTERS = ["abn", "kiw", "melon", "xyz", "a", "i", "x"]
TAPS = {
    "start": {"#start": "start", "#resume": "resume"},
    "round": {"#forward": "forward", "#back": "back", "#finish": "finish"},
    "end": {"#again": "again", "#return": "resume", "#new": "new"},
}


@dataclass
class Round:
    word: str
    guessed: frozenset = frozenset()
    is_revealed: bool = False
    was_revealed: bool = False

    def is_won(self):
        return set(self.word) <= self.guessed

    def is_lost(self):
        return len(self.guessed - set(self.word)) >= LIVES

    def is_played(self):
        return self.is_won() or self.is_lost() or self.was_revealed


class Model:
    def __init__(self):
        self.screen, self.rounds, self.at = "start", [], 0
        self.has_earlier_rounds = self.is_warned = self.has_just_moved = False

    def move(self, screen, at=None):
        self.screen, self.at = screen, self.at if at is None else at
        self.has_just_moved, self.is_warned = True, False

    def start(self):
        self.rounds = [Round(word) for word in ("BANAAN", "KIWI", "MELOEN")]
        self.has_earlier_rounds = False
        self.move("round", 0)

    def resume(self):
        self.move("round")

    def finish(self):
        self.move("end")

    def new(self):
        self.move("start")

    def again(self):
        unplayed = [one for one in self.rounds if not one.is_played()]
        self.rounds = [Round(one.word) for one in self.missed()] + unplayed
        self.has_earlier_rounds = True
        self.move("round", 0)

    def missed(self):
        return [one for one in self.rounds if one.is_played() and not one.is_won()]

    def guess(self, letter):
        now = self.rounds[self.at]
        if not (now.is_won() or now.is_lost() or now.is_revealed):
            now.guessed |= {letter.upper()}

    def forward(self):
        if self.screen == "start":
            self.start_by_key()
        elif self.screen == "round" and not self.has_just_moved:
            now = self.rounds[self.at]
            if not (now.is_revealed or now.is_won()):
                now.is_revealed = now.was_revealed = self.has_just_moved = True
            elif self.at + 1 < len(self.rounds):
                self.move("round", self.at + 1)
            else:
                self.finish()

    def start_by_key(self):
        is_begun = any(one.guessed or one.was_revealed for one in self.rounds)
        if not (is_begun or self.has_earlier_rounds) or (
            self.is_warned and not self.has_just_moved
        ):
            self.start()
        else:
            self.is_warned = self.has_just_moved = True

    def back(self):
        if self.screen == "end":
            self.resume()
        elif self.screen == "round" and self.rounds[self.at].is_revealed:
            self.rounds[self.at].is_revealed = False
        elif self.screen == "round" and self.at:
            self.move("round", self.at - 1)

    def taps(self):
        absent = {"#resume": not self.rounds, "#again": not self.missed()}
        return [one for one in TAPS[self.screen] if not absent.get(one)]

    def words_showing(self):
        if self.screen == "end":
            return {one.word for one in self.rounds if one.is_won() or one.was_revealed}
        now = self.rounds[self.at : self.at + 1] if self.screen == "round" else []
        return {one.word for one in now if one.is_won() or one.is_revealed}

    def tally(self):
        solved = sum(one.is_won() for one in self.rounds)
        return f"Words solved: {solved} of {solved + len(self.missed())}"


def act(page, model, chance):
    """Does one thing to both, and says what."""
    kind = chance.choices(["key", "tap", "letters", "reload", "revisit"], [7, 8, 4, 1, 1])[0]
    times, before = chance.choice([1, 2]), model.screen
    wait(page)
    model.has_just_moved = False
    if kind == "key":
        kind, action = chance.choice([("PageDown", model.forward)] * 2 + [("PageUp", model.back)])
        for _ in range(times):
            playing.press(page, kind)
            action()
    elif kind == "tap":
        kind = chance.choice(model.taps())
        tap(page, kind, times)
        for _ in range(times):
            if model.screen == before:
                getattr(model, TAPS[before][kind])()
    elif kind == "letters" and before == "round":
        for letter in (kind := chance.choice(LETTERS)):
            playing.press(page, letter)
            model.guess(letter)
    elif kind == "reload":
        page.reload()
        model.move(before)
    elif kind == "revisit":
        revisit(page)
        model.new()
    return kind, times


# The full screen would move the buttons between the two taps of a pair.
IN_A_WINDOW = "Element.prototype.requestFullscreen = async () => {}"


@pytest.mark.parametrize(
    ("browser", "seed"), [("chromium", 1), ("firefox", 2)], indirect=["browser"]
)
def test_no_word_shows_early_and_the_tally_is_always_right(open_lesson, seed):
    puzzles = FRUIT.replace(", guesses: [a, w, {guess: n, note: Twee keer}, b]", "")
    page = open_lesson(puzzles, first_script=IN_A_WINDOW)
    model, chance, history, tallies = Model(), random.Random(seed), [], set()
    for _ in range(STEPS):
        history.append(act(page, model, chance))
        assert (screen(page), words_showing(page)) == (model.screen, model.words_showing()), history
        if model.screen == "end":
            assert page.locator("#tally").inner_text() == model.tally(), history
            tallies.add(model.tally())
    assert len(tallies) > 1
