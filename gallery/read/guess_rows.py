"""Joining the rows of a guess-per-row table into games."""

from collections import Counter
from collections.abc import Iterable

from gallery.language.text import clean_word
from gallery.problems import Report, failure, phrase, problem
from gallery.read.drafts import GUESSES_WORTH_KEEPING, Draft, DraftGuess, Value
from gallery.rules.game import MOST_GUESSES

# As many as a game can have rows that count. Millions of them would fill the memory.
_MOST_PROBLEMS_PER_GAME = GUESSES_WORTH_KEEPING
# A game may go on after its end, or past its limit, but not for ever.
MOST_SURPLUS_ROWS = 10_000


def join_rows(rows: Iterable[Draft], most_games: int, report: Report) -> list[Draft]:
    """A game may go on in any later row, so all are held, up to the first that is too many."""
    games: list[Draft] = []
    by_id: dict[str, Draft] = {}
    problems: Counter[int] = Counter()  # by the line that a game starts on
    lengths: Counter[int] = Counter()
    game, surplus = None, 0
    for row in rows:
        guess, note = (row.values.pop(field, Value("", 0)).text for field in ("guess", "note"))
        if "id" in row.values:
            game = by_id.setdefault(clean_word(row.values["id"].text), row)
        elif game is None or not _same(row.values.get("word"), game.values.get("word")):
            game = row
        if game is row:
            games.append(row)
        elif problems[game.place.line] < _MOST_PROBLEMS_PER_GAME:
            problems[game.place.line] += _continue(game, row, report)
        if len(games) > most_games:
            break
        lengths[game.place.line] += 1
        surplus += lengths[game.place.line] > GUESSES_WORTH_KEEPING
        if surplus > MOST_SURPLUS_ROWS:
            raise failure("too-many-guess-rows", game.place, limit=MOST_GUESSES)
        game.guesses = game.guesses or []
        if (guess or note) and len(game.guesses) < GUESSES_WORTH_KEEPING:
            game.guesses.append(DraftGuess(guess, row.place.line, note))
    return games


def _same(given: Value | None, first: Value | None) -> bool:
    if given is None:
        return True
    return first is not None and clean_word(given.text).lower() == clean_word(first.text).lower()


def _continue(game: Draft, row: Draft, report: Report) -> int:
    """Adds a row's values to its game. It gives the number of problems with that."""
    game.faults += row.faults
    problems = len(row.faults)
    for field, value in row.values.items():
        first = game.values.setdefault(field, value)
        if _same(value, first):
            continue
        problems += 1
        clash = phrase("clash", text=value.text, first=first.text, line=first.line)
        if field == "word":
            game.faults.append(problem("two-words-one-id", row.place, clash=clash))
        else:
            report.warn("values-differ", row.place, field=field, clash=clash)
    return problems
