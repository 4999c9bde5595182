"""Random presses, taps, reloads and visits, held against a plain model of a lesson."""

import csv
import random
from dataclasses import dataclass

import pytest

from tests.browser import playing
from tests.browser.teaching import revisit, scores, screen, tap, wait
from tests.browser.test_lesson import words_showing

STEPS = 120
LIVES = 3
LETTERS = ["abn", "kiw", "melon", "xyz", "a", "i", "x", "ki w", "x b", "me lon "]
# One recording is won, one is lost, and one stops halfway.
RECORDINGS = {"BANAAN": "AWNB", "KIWI": "XYZ", "MELOEN": "E"}
PUZZLES = f"lives: {LIVES}\ngames:\n" + "".join(
    f"  - {{word: {word}, guesses: [{', '.join(letters)}]}}\n"
    for word, letters in RECORDINGS.items()
)
UNDO, PLUS = "[data-part=undo]", "#teams .team:first-child [value='1']"
TAPS = {
    "start": {"#start": "start", "#resume": "resume"},
    "round": {
        "#forward": "forward",
        "#back": "back",
        "#finish": "finish",
        UNDO: "undo",
        PLUS: "plus",
    },
    "end": {"#again": "again", "#return": "resume", "#new": "new"},
}


@dataclass
class Round:
    word: str
    first_team: int
    recording: str = ""
    guessed: str = ""  # what is on the board
    counted: str = ""  # what the result goes by
    is_revealed: bool = False
    was_revealed: bool = False

    def put(self, guessed):
        self.guessed = guessed
        is_rewound = len(guessed) < min(len(self.counted), len(self.recording))
        if not self.was_revealed:
            self.counted = self.counted[: len(self.recording)] if is_rewound else guessed

    def errors(self, guessed):
        return len(set(guessed) - set(self.word))

    def shows(self):
        return self.is_revealed or set(self.word) <= set(self.guessed)

    def next_recorded(self):
        return self.recording[len(self.guessed) :][:1]

    def is_won(self):
        return set(self.word) <= set(self.counted)

    def is_played(self):
        return self.is_won() or self.errors(self.counted) >= LIVES or self.was_revealed

    def points(self, team):
        own = enumerate(self.counted[len(self.recording) :], self.first_team)
        return sum(self.word.count(letter) for turn, letter in own if turn % 2 == team)


class Model:
    def __init__(self, replays):
        self.screen, self.rounds, self.earlier, self.at = "start", [], [], 0
        self.replays, self.waiting, self.bonus = replays, [], 0
        self.is_warned = self.has_just_moved = self.shows_repeat = False

    def move(self, screen, at=None):
        self.screen, self.at = screen, self.at if at is None else at
        self.has_just_moved, self.is_warned, self.shows_repeat = True, False, False

    def start(self):
        self.rounds, self.earlier, self.waiting, self.bonus = [], [], list(RECORDINGS), 0
        self.open(0)

    def open(self, at):
        if at == len(self.rounds):
            word = self.waiting.pop(0)
            recording = RECORDINGS[word] if self.replays else ""
            self.rounds.append(Round(word, len(self.earlier) + at, recording))
        self.move("round", at)

    def resume(self):
        self.move("round")

    def finish(self):
        self.move("end")

    def new(self):
        self.move("start")

    def again(self):
        opened = len(self.earlier) + len(self.rounds)
        again = [Round(one.word, place) for place, one in enumerate(self.missed(), opened)]
        self.earlier += [one for one in self.rounds if one.is_played()]
        self.rounds = again + [one for one in self.rounds if not one.is_played()]
        self.move("round", 0)

    def missed(self):
        return [one for one in self.rounds if one.is_played() and not one.is_won()]

    def guess(self, letter):
        now = self.rounds[self.at]
        is_over = now.shows() or now.errors(now.guessed) >= LIVES
        if not (is_over or now.next_recorded() or letter == " "):
            self.shows_repeat = letter in now.guessed
            now.put(now.guessed if self.shows_repeat else now.guessed + letter)

    def undo(self):
        now = self.rounds[self.at]
        if self.shows_repeat:
            self.shows_repeat = False
        elif now.is_revealed:
            now.is_revealed = False
        else:
            now.put(now.guessed[:-1])

    def plus(self):
        self.bonus += 1

    def forward(self):
        if self.screen == "start":
            self.start_by_key()
        elif self.screen == "round" and not self.has_just_moved:
            now, self.shows_repeat = self.rounds[self.at], False
            if not now.shows() and now.next_recorded():
                now.put(now.guessed + now.next_recorded())
                self.has_just_moved = not now.next_recorded()
            elif not now.shows():
                now.is_revealed = now.was_revealed = self.has_just_moved = True
            elif self.at + 1 < len(self.rounds) or self.waiting:
                self.open(self.at + 1)
            else:
                self.finish()

    def start_by_key(self):
        is_begun = any(one.counted or one.was_revealed for one in self.rounds)
        if not (is_begun or self.earlier or self.bonus) or (
            self.is_warned and not self.has_just_moved
        ):
            self.start()
        else:
            self.is_warned = self.has_just_moved = True

    def back(self):
        if self.screen == "end":
            self.resume()
        elif self.screen == "round":
            now = self.rounds[self.at]
            if now.is_revealed or 0 < len(now.guessed) <= len(now.recording):
                self.undo()
            elif self.at:
                self.move("round", self.at - 1)

    def taps(self):
        absent = {"#resume": not self.rounds, "#again": not self.missed()}
        return [one for one in TAPS[self.screen] if not absent.get(one)]

    def words_showing(self):
        if self.screen == "end":
            return {one.word for one in self.rounds if one.is_won() or one.was_revealed}
        now = self.rounds[self.at : self.at + 1] if self.screen == "round" else []
        return {one.word for one in now if one.shows()}

    def tally(self):
        solved = sum(one.is_won() for one in self.rounds)
        return f"Words solved: {solved} of {solved + len(self.missed())}"

    def scores(self):
        first, second = (
            sum(one.points(team) for one in self.earlier + self.rounds) for team in (0, 1)
        )
        return [] if self.screen == "start" else [first + self.bonus, second]

    def results(self):
        """An earlier round of a word takes the place of a later one."""
        return {
            one.word: ["Solved" if one.is_won() else "Missed", str(one.errors(one.counted))]
            for one in reversed(self.earlier + self.rounds)
            if one.is_played()
        }


def act(page, model, chance):
    """Does one thing to both, and says what."""
    kind = chance.choices(["key", "tap", "letters", "reload", "revisit"], [12, 10, 7, 1, 1])[0]
    times, before = chance.choice([1, 2]), model.screen
    if before == "start":
        choose(page, model)
    wait(page)
    model.has_just_moved = False
    if kind == "key":
        keys = [("PageDown", model.forward)] * 3 + [("PageUp", model.back)] * (before != "start")
        kind, action = chance.choice(keys)
        for _ in range(times):
            playing.press(page, kind)
            action()
    elif kind == "tap":
        kind = chance.choice(model.taps())
        tap(page, kind, times)
        for _ in range(1 if kind in (UNDO, PLUS) else times):
            if model.screen == before:
                getattr(model, TAPS[before][kind])()
    elif kind == "letters" and before == "round":
        for letter in (kind := chance.choice(LETTERS)):
            playing.press(page, letter)
            model.guess(letter.upper())
    elif kind == "reload":
        page.reload()
        model.move(before)
    elif kind == "revisit":
        revisit(page)
        model.new()
    return kind, times


def choose(page, model):
    choices = {"teams": "2", "recorded": "replay" if model.replays else "anew"}
    for name, value in choices.items():
        page.locator(f"[name={name}][value='{value}']").evaluate("one => one.checked = true")


def saved_results(page, download):
    _, data = download(page.locator("#save-results"))
    _, *rows = csv.reader(data.decode("utf-8-sig").splitlines())
    return {row[0].upper(): row[2:4] for row in rows}


# The full screen would move the buttons between the two taps of a pair.
IN_A_WINDOW = "Element.prototype.requestFullscreen = async () => {}"


@pytest.mark.parametrize(
    ("browser", "seed", "replays"),
    [("chromium", 1, False), ("chromium", 3, True), ("firefox", 2, True)],
    indirect=["browser"],
)
def test_no_word_shows_early_and_the_tally_is_always_right(open_lesson, download, seed, replays):
    page = open_lesson(PUZZLES, first_script=IN_A_WINDOW)
    model, chance, history, tallies = Model(replays), random.Random(seed), [], set()
    for _ in range(STEPS):
        history.append(act(page, model, chance))
        assert (screen(page), words_showing(page)) == (model.screen, model.words_showing()), history
        assert scores(page) == model.scores(), history
        if model.screen == "end":
            assert page.locator("#tally").inner_text() == model.tally(), history
            if model.results() and model.tally() not in tallies:
                assert saved_results(page, download) == model.results(), history
            tallies.add(model.tally())
    assert len(tallies) > 1
