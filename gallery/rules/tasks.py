"""What a worksheet shows of each word, so that it can be solved. One list, one result."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, combinations, groupby
from random import Random
from typing import NamedTuple, TypeVar

from gallery.rules.game import Game, Progress
from gallery.rules.given import Places

_SHUFFLES = 12
_Item = TypeVar("_Item")


class Task(NamedTuple):
    """Both have a text for each place in the word."""

    shown: tuple[str, ...]  # empty where the pupil writes
    scramble: tuple[str, ...] = ()  # the letters to write, out of order; empty in other places


def tasks_for(games: Sequence[Game], clued: Sequence[bool], exercise: str) -> list[Task]:
    """`clued` says of each game whether the sheet has a hint or a picture for it."""
    words = _Words(games)
    return [
        _task(game, has_clue, exercise, words) for game, has_clue in zip(games, clued, strict=True)
    ]


def bank_order(words: Sequence[str]) -> list[str]:
    """By lot, since a list may itself be alphabetical, and a turned order is soon seen through."""
    lot, bank = Random("\n".join(words)), list(words)
    while bank == list(words) and len(set(words)) > 1:
        bank = _shuffled(words, lot)
    return bank


class _Words:
    """Finds the words of a list that fit a row of boxes."""

    def __init__(self, games: Sequence[Game]) -> None:
        self._shaped: dict[tuple[str, ...], set[tuple[str, ...]]] = defaultdict(set)
        self._having: dict[tuple[int, str], set[tuple[str, ...]]] = defaultdict(set)
        for game in games:
            keys = _keys(game)
            self._shaped[_shape(game)].add(keys)
            for place_and_key in enumerate(keys):
                self._having[place_and_key].add(keys)

    def fitting(self, game: Game, gaps: Places) -> int:
        """How many, the game's own word included."""
        shown = (self._having[one] for one in enumerate(_keys(game)) if one[0] not in gaps)
        return len(self._shaped[_shape(game)].intersection(*shown))


def _task(game: Game, has_clue: bool, exercise: str, words: _Words) -> Task:
    start = Progress(game).frame().shown
    hidden = gaps = frozenset(place for place, text in enumerate(start) if not text)
    if exercise == "gaps":
        gaps = _digraphs(game) or _half(game, hidden, words)
    elif exercise == "bank" and not has_clue:
        gaps = _told_apart(game, hidden, words)
    shown = tuple("" if place in gaps else one.text for place, one in enumerate(game.letters))
    nothing_to_go_on = not has_clue and exercise in ("boxes", "gaps") and gaps >= hidden
    if exercise == "scramble" or nothing_to_go_on:
        return Task(shown, _scramble(game, sorted(gaps)))
    return Task(shown)


def _digraphs(game: Game) -> Places:
    """They are what the list teaches, so one is left out even as a given first letter."""
    spelling = game.settings.spelling
    taught = {spelling.split(group)[0].keys[0] for group in spelling.digraphs}
    places = frozenset(place for place, key in enumerate(_keys(game)) if key in taught)
    return places.difference(game.given.asides)


def _half(game: Game, hidden: Places, words: _Words) -> Places:
    """Every second letter, so each word keeps its first. One gap moves if another word fits."""
    letters = [place for place, one in enumerate(game.letters) if one.keys]
    seconds = hidden.intersection(place for run in _runs(letters) for place in run[1::2])
    gaps = seconds or frozenset([max(hidden)])
    if words.fitting(game, gaps) == 1:
        return gaps
    filled = sorted(hidden - gaps, reverse=True)
    moved = (gaps - {old} | {new} for new in filled for old in sorted(gaps))
    best = min(chain([gaps], moved), key=lambda places: words.fitting(game, places))
    return _told_apart(game, best, words)


def _told_apart(game: Game, gaps: Places, words: _Words) -> Places:
    """Fills in letters while that rules out other words of the list, but never the last gap."""
    while len(gaps) > 1 and (fitting := words.fitting(game, gaps)) > 1:
        fewer = [gaps - {place} for place in sorted(gaps)]
        best = min(fewer, key=lambda places: words.fitting(game, places))
        if words.fitting(game, best) == fitting:
            break
        gaps = best
    return gaps


def _scramble(game: Game, hidden: list[int]) -> tuple[str, ...]:
    """Nothing if the letters have no other order, since they would then spell the answer.

    A capital stays one: a pupil copies these letters, and "apfel" would be a misspelling.
    """
    keys, letters = _keys(game), game.letters
    lot = Random("".join(keys))
    # From each place to that of the letter which stands there.
    within_words: dict[int, int] = {}
    for run in _runs(hidden):
        orders = [_shuffled(run, lot) for _ in range(_SHUFFLES)]
        order = min(orders, key=lambda order: _likeness(keys, run, order))
        within_words.update(zip(run, order, strict=True))
    # Where the lot changed nothing, two letters swap: of one word, or else of two.
    pairs = chain(*(combinations(run, 2) for run in _runs(hidden)), combinations(hidden, 2))
    for moves in chain([within_words], ({a: b, b: a} for a, b in pairs)):
        if "".join(keys[moves.get(place, place)] for place in range(len(keys))) != "".join(keys):
            break
    else:
        return ()
    return tuple(
        letters[moves.get(place, place)].text if place in hidden else ""
        for place in range(len(keys))
    )


def _likeness(keys: Sequence[str], run: list[int], order: list[int]) -> int:
    return sum(keys[place] == keys[source] for place, source in zip(run, order, strict=True))


def _shuffled(items: Sequence[_Item], lot: Random) -> list[_Item]:
    """Python promises the same numbers in every version only for `random`, not for `shuffle`."""
    return sorted(items, key=lambda _: lot.random())


def _runs(places: Sequence[int]) -> Iterator[list[int]]:
    """The places that stand side by side."""
    for _, run in groupby(enumerate(places), key=lambda pair: pair[1] - pair[0]):
        yield [place for _, place in run]


def _keys(game: Game) -> tuple[str, ...]:
    return tuple([one.keys[0] if one.keys else one.text for one in game.letters])


def _shape(game: Game) -> tuple[str, ...]:
    return tuple(["" if one.keys else one.text for one in game.letters])
