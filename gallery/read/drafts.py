"""Games as a file has them, still all text, and the checks that make real games of them."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple

from gallery.language.text import NO_LETTERS, clean_prose, clean_word
from gallery.photo import Cutout
from gallery.problems import (
    BadValueError,
    GalleryError,
    Place,
    Problem,
    Report,
    failure,
    phrase,
    problem,
)
from gallery.read.checks import Tell, note_fairer_settings, warn_of_likely_mistakes
from gallery.read.fields import LONGEST, NOUNS
from gallery.read.guesses import split_guesses
from gallery.rules.example import played_as_example
from gallery.rules.game import (
    MOST_GUESSES,
    Game,
    Guess,
    Progress,
    check_length,
    is_the_word,
    parse_guess,
    parse_word,
)
from gallery.rules.given import wordings
from gallery.settings import DECLARATIONS, Chosen, Settings, parse_setting

# One more than a game may have shows that it is over the limit, or goes on after its end.
GUESSES_WORTH_KEEPING = MOST_GUESSES + 1

# Most games of a file have the same settings, and can share them.
_settings = lru_cache(Settings)
_for_typed_guesses = lru_cache(Settings.for_typed_guesses)


class Value(NamedTuple):
    text: str
    line: int


class DraftGuess(NamedTuple):
    text: str
    line: int
    note: str = ""
    is_explicit: bool = False  # written as `guess: ...`, so it cannot be letters that ran together


@dataclass(slots=True)
class Draft:
    place: Place
    values: dict[str, Value]
    guesses: list[DraftGuess] | None = None  # where they were not given as one text
    inherited: Chosen = field(default_factory=dict)
    faults: list[Problem] = field(default_factory=list)
    group: str = ""  # the heading, category or column that makes a collection of its own
    label: str = ""  # its row's first cell, whichever column is the word
    list_number: int = 0  # where lists stand side by side
    is_typed_pair: bool = False
    pasted: Cutout | None = None  # the picture in its row


@dataclass
class DraftCollection:
    place: Place
    drafts: Iterable[Draft]
    title: str = ""
    chosen: Chosen = field(default_factory=dict)


def too_many_games(place: Place, most_games: int) -> GalleryError:
    return failure("too-many-games", place, limit=most_games)


def parse_prose(name: str, text: str) -> str:
    prose = clean_prose(text)
    check_length(NOUNS[name], prose, LONGEST[name])
    return prose


def finish(draft: Draft, defaults: Chosen, flags: Chosen, report: Report) -> Game | None:
    """The game, or None once every fault in it has been reported."""
    place, faults = draft.place, list(draft.faults)
    parsed: dict[str, Any] = {}
    chosen = {**defaults, **draft.inherited}
    # A row that could not be read has no word, but that is not its fault.
    values = (
        draft.values
        if faults or "word" in draft.values
        else {"word": Value("", place.line)} | draft.values
    )
    for name, (text, line) in values.items():
        try:
            if name == "word":
                parsed[name] = parse_word(text)
            elif name in DECLARATIONS:
                chosen[name] = parse_setting(name, text)
            elif name not in ("guesses", "image"):
                parsed[name] = parse_prose(name, text) if name in LONGEST else clean_prose(text)
        except BadValueError as error:
            faults.append(error.at(place.at(line)))

    settings = _settings(**{**chosen, **flags})
    game = Game(parsed.pop("word", ""), settings, place=place, **parsed)
    # As a whole line a typed pair passed --strict, also where word and meaning are alike.
    warn = report.note if draft.is_typed_pair else report.warn
    if draft.guesses or "guesses" in draft.values:
        recorded = game._replace(settings=_for_typed_guesses(settings))
        game = game._replace(guesses=tuple(_played(draft, recorded, faults, report, warn)))
    if faults:
        report.reject_game(*dict.fromkeys(faults))
        return None
    guesses = values["guesses"].text if "guesses" in values else ""
    warn_of_likely_mistakes(game, values["word"].text, guesses, warn)
    note_fairer_settings(game, report)
    if settings.example != "none" and not game.guesses:
        try:
            return played_as_example(game)
        except BadValueError as error:
            report.add(error.at(place)._replace(severity="note"))
    return game


def _played(
    draft: Draft, game: Game, faults: list[Problem], report: Report, warn: Tell
) -> list[Guess]:
    """The guesses up to the game's end."""
    spelling = game.settings.spelling
    entries: Iterable[tuple[str, int, str, bool]] = draft.guesses or ()
    if given := draft.values.get("guesses"):
        entries = ((item, given.line, "", False) for item in split_guesses(given.text, spelling))
    progress, played, place = Progress(game), list[Guess](), game.place
    for number, (text, line, note, is_explicit) in enumerate(entries):
        place = place if line == place.line else place.at(line)
        if game.word and progress.outcome != "unfinished":
            outcome = phrase("won") if progress.outcome == "won" else phrase("lost")
            is_excused = progress.outcome == "won" and _is_won_by_lenience(game, played)
            tell = report.note if is_excused else warn
            tell("guesses-after-end", place, outcome=outcome, guess=text)
            break
        if number == MOST_GUESSES:
            faults.append(problem("too-many-guesses", place, limit=MOST_GUESSES))
            break
        if _is_only_a_sign(text):
            tell = report.note if text.isalpha() else warn
            tell("guess-is-a-sign", place, guess=text)
            continue
        try:
            guess = parse_guess(text, spelling, note and parse_prose("note", note))
        except BadValueError as error:
            faults.append(error.at(place))
            continue
        if game.word and guess.is_word and not is_explicit and _has_another_length(guess, game):
            warn("guess-of-another-length", place, guess=text)
        progress.take(guess)
        played.append(guess)
    return played


def _has_another_length(guess: Guess, game: Game) -> bool:
    lengths = map(len, wordings(game.entry, game.settings))
    return len(guess.keys) not in lengths and not is_the_word(guess, game)


def _is_won_by_lenience(game: Game, guesses: list[Guess]) -> bool:
    """As when O reveals Œ, or an ʻokina is given. The players may have had to guess those too."""
    if any(character in NO_LETTERS for character in game.word):
        return True
    strictly = Progress(game._replace(settings=game.settings._replace(accents="strict")))
    for guess in guesses:
        strictly.take(guess)
    return strictly.outcome != "won"


def _is_only_a_sign(text: str) -> bool:
    """An emoji or an ʻokina. A digit or a comma is more likely a slip that hides a real guess."""
    if text.isascii() or not (cleaned := clean_word(text)):
        return False
    return all(c in NO_LETTERS or unicodedata.category(c) in ("So", "Sk") for c in cleaned)
