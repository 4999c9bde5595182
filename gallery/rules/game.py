"""The rules of the game. This is their only copy in Python."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, NamedTuple

from gallery.language.entries import Entry, entry_of
from gallery.language.letters import Letter, Spelling
from gallery.language.text import clean_word, first_characters, is_letter, script_of
from gallery.photo import Photo
from gallery.problems import PROGRAM, BadValueError, Phrase, Place, phrase
from gallery.rules.given import Given, answer_pattern, given_in
from gallery.rules.hints import Hint, hint_for
from gallery.settings import Settings

LONGEST_WORD = 120
MOST_GUESSES = 99
_WORD = phrase("word")
# All other scripts count as one, because Japanese mixes three of them.
_SCRIPTS_APART = (
    *("LATIN", "GREEK", "CYRILLIC", "HEBREW", "ARABIC", "ARMENIAN", "GEORGIAN", "HANGUL", "THAI"),
    *("DEVANAGARI", "BENGALI", "GUJARATI", "GURMUKHI", "TAMIL", "TELUGU", "ETHIOPIC"),
)

Outcome = Literal["won", "lost", "unfinished"]
# What a frame is there to show: the start, the verdict on a guess, or the answer.
Event = Literal["start", "right", "wrong", "repeat", "answer"]


class Guess(NamedTuple):
    text: str  # as it shows
    keys: tuple[str, ...]  # one for a letter or digraph, several for the whole word
    note: str = ""

    @property
    def is_word(self) -> bool:
        return len(self.keys) > 1


class Frame(NamedTuple):
    """What the class sees at one moment. It never holds a letter that is still hidden."""

    shown: tuple[str, ...]  # empty where a letter is hidden
    wrong: tuple[str, ...] = ()
    errors: int = 0
    event: Event = "start"
    guess: str = ""
    marked: tuple[int, ...] = ()  # the places that this frame reveals
    outcome: Outcome = "unfinished"

    @property
    def shows_answer(self) -> bool:
        return self.event == "answer" or self.outcome == "won"

    def masked(self, hidden: str) -> str:
        return "".join([text or hidden for text in self.shown])


class Game(NamedTuple):
    word: str  # the whole entry: cleaned, and in the case it was written in
    settings: Settings = Settings()
    guesses: tuple[Guess, ...] = ()  # none after the game's end
    title: str = ""
    hint: str = ""
    id: str = ""
    place: Place = PROGRAM
    photo: Photo | None = None
    is_example: bool = False  # its guesses are made up

    @property
    def extras(self) -> str:
        return self.settings.extras or ("guess" if self.recorded else "aside")

    @property
    def entry(self) -> Entry:
        if self.extras == "guess":
            return Entry(self.word, self.word)
        return entry_of(self.word, keeps_brackets="brackets" in self.settings.given)

    @property
    def clue(self) -> Hint:
        """Its hint, as the class sees it."""
        return hint_for(self.hint, self.entry, self.settings.language) if self.hint else Hint()

    @property
    def letters(self) -> tuple[Letter, ...]:
        return self.settings.spelling.tiles(self.entry.answer)

    @property
    def given(self) -> Given:
        return given_in(self.letters, self.settings)

    @property
    def letters_to_find(self) -> list[Letter]:
        given = self.given.places
        return [one for place, one in enumerate(self.letters) if one.keys and place not in given]

    @property
    def answer(self) -> str:
        """What is to be guessed, as it is drawn."""
        return "".join([letter.text for letter in self.letters])

    @property
    def whole(self) -> str:
        """The entry in the same case."""
        return "".join([letter.text for letter in self.settings.spelling.tiles(self.word)])

    @property
    def recorded(self) -> tuple[Guess, ...]:
        return () if self.is_example else self.guesses

    @property
    def is_puzzle(self) -> bool:
        return not self.recorded

    @property
    def spoilers(self) -> bool:
        return not self.is_puzzle if self.settings.spoilers is None else self.settings.spoilers


def parse_word(text: str) -> str:
    word = clean_word(text)
    if not word:
        raise BadValueError("word-missing")
    check_length(_WORD, word, LONGEST_WORD)
    if not any(map(is_letter, word)):
        raise BadValueError("word-without-letter", word=word)
    return word


@lru_cache(maxsize=1024)  # nearly every guess is one of a few dozen letters
def parse_guess(text: str, spelling: Spelling, note: str = "") -> Guess:
    """One letter, one digraph, or else a try at the whole word."""
    text = clean_word(text)
    check_length(phrase("guess"), text, LONGEST_WORD)
    letters = [letter for letter in spelling.split(text) if letter.keys]
    if not letters:
        raise BadValueError("guess-without-letter", guess=text)
    if len(letters) == 1:
        key = letters[0].keys[0]
        return Guess(spelling.display(key), (key,), note)
    singles = spelling.singles(text)
    keys = tuple(letter.keys[0] for letter in singles if letter.keys)
    return Guess("".join(letter.text for letter in singles), keys, note)


def check_length(field: Phrase, text: str, limit: int) -> None:
    if len(text) > limit and len(first_characters(text, limit + 1)) > limit:
        raise BadValueError("too-long", field=field, text=text, limit=limit)


class Progress:
    """A game under way. Whoever feeds it guesses decides when to stop."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._letters = game.letters
        self._places: dict[str, list[int]] = {}  # by the key that reveals them
        for place, letter in enumerate(self._letters):
            for key in letter.keys:
                self._places.setdefault(key, []).append(place)
        self._hidden = {place for place, letter in enumerate(self._letters) if letter.keys}
        self._hidden -= given_in(self._letters, game.settings).places
        self._tried: set[tuple[str, ...]] = set()
        self._wrong: list[str] = []
        self._newest: tuple[Event, str, tuple[int, ...]] = ("start", "", ())
        self.errors = 0

    @property
    def outcome(self) -> Outcome:
        if not self._hidden:
            return "won"
        return "lost" if self.errors >= self._game.settings.lives else "unfinished"

    def has_tried(self, guess: Guess) -> bool:
        return guess.keys in self._tried

    def take(self, guess: Guess) -> None:
        if self.has_tried(guess):
            self._newest = ("repeat", guess.text, ())
            return
        self._tried.add(guess.keys)
        if hits := self._hits(guess):
            self._newest = ("right", guess.text, tuple(sorted(self._hidden.intersection(hits))))
            self._hidden.difference_update(hits)
        else:
            self._newest = ("wrong", guess.text, ())
            self.errors += 1
            self._wrong += () if guess.is_word else guess.keys

    def frame(self) -> Frame:
        hidden, spelling = self._hidden, self._game.settings.spelling
        shown = ["" if place in hidden else one.text for place, one in enumerate(self._letters)]
        wrong = tuple(map(spelling.display, sorted(self._wrong, key=spelling.rank)))
        return Frame(tuple(shown), wrong, self.errors, *self._newest, self.outcome)

    def _hits(self, guess: Guess) -> list[int]:
        if guess.is_word:
            return list(range(len(self._letters))) if is_the_word(guess, self._game) else []
        return self._places.get(guess.keys[0], [])


def is_the_word(guess: Guess, game: Game) -> bool:
    if guess.is_word:
        return bool(re.fullmatch(answer_pattern(game.entry, game.settings), " ".join(guess.keys)))
    letters = [letter for letter in game.letters if letter.keys]
    return len(letters) == 1 and guess.keys[0] in letters[0].keys


def is_in_another_script(guess: Guess, game: Game) -> bool:
    """In play, that is a slip of the keyboard. A given script counts only beside a hidden one."""
    typed = _scripts(guess.keys)
    written = _scripts(key for letter in game.letters for key in letter.keys)
    hidden = _scripts(key for letter in game.letters_to_find for key in letter.keys)
    return not (typed <= written and typed & hidden)


def _scripts(keys: Iterable[str]) -> set[str]:
    return {script if script in _SCRIPTS_APART else "" for script in map(script_of, keys)}


def replay(game: Game) -> list[Frame]:
    """A frame for the start, and one after each guess."""
    progress = Progress(game)
    frames = [progress.frame()]
    for guess in game.guesses:
        progress.take(guess)
        frames.append(progress.frame())
    return frames


def answer_frame(game: Game, last: Frame) -> Frame | None:
    """The last frame with the letters filled in that were never found. A won game needs none."""
    if last.outcome == "won":
        return None
    missed = tuple(place for place, text in enumerate(last.shown) if not text)
    shown = tuple(letter.text for letter in game.letters)
    return last._replace(shown=shown, event="answer", guess="", marked=missed)
