"""Made-up guesses for a puzzle, such as a class might give."""

from random import Random

from gallery.language.frequencies import common_letters
from gallery.language.text import script_of
from gallery.problems import BadValueError
from gallery.rules.game import MOST_GUESSES, Game, parse_guess
from gallery.rules.keyboard import keyboard_for

_MOST_ERRORS_IN_A_WIN = 3


def played_as_example(game: Game) -> Game:
    """Raises `BadValueError` where the game cannot end as its `example` asks."""
    settings, chance = game.settings, Random(game.word.casefold())
    keys = _keys_to_try(game, chance)
    in_the_word = {key for letter in game.letters for key in letter.keys}
    right, wrong = _right_keys(game, keys), [key for key in keys if key not in in_the_word]
    # The A of AA is wrong by the rules, but would look like a slip.
    wrong.sort(key=lambda key: any(key in own for own in in_the_word))
    errors = _errors(settings.example, settings.lives, chance)
    if len(wrong) < errors or len(right) + errors > MOST_GUESSES:
        raise BadValueError("example-lacks-letters", word=game.word)
    wrong = wrong[:errors]
    if settings.example == "lose":
        right, last = right[: len(right) // 2], wrong.pop()
    else:
        last = right.pop()
    guesses = (parse_guess(key, settings.spelling) for key in [*_mixed(right, wrong, chance), last])
    return game._replace(guesses=tuple(guesses), is_example=True)


def _errors(example: str, lives: int, chance: Random) -> int:
    if example == "win":  # with more than half the lives left
        return min(1 + int(chance.random() * _MOST_ERRORS_IN_A_WIN), (lives - 1) // 2)
    return lives - 1 if example == "close" else lives


def _keys_to_try(game: Game, chance: Random) -> list[str]:
    """The common ones first, but not in just the same order for every word."""
    keyboard = keyboard_for(game)
    if not keyboard.alphabet:
        raise BadValueError("example-without-keys", word=game.word)
    common = common_letters(game.settings.language, script_of(keyboard.alphabet[0]))

    def rank(key: str) -> float:
        return (
            common.index(key) if len(key) == 1 and key in common else len(common)
        ) + 4 * chance.random()

    return [*sorted(keyboard.main, key=rank), *keyboard.more]


def _right_keys(game: Game, keys: list[str]) -> list[str]:
    """Each reveals something new, and together they reveal all."""
    hidden, right = game.letters_to_find, []
    for key in [*keys, *(letter.keys[0] for letter in hidden)]:
        if any(key in letter.keys for letter in hidden):
            right.append(key)
            hidden = [letter for letter in hidden if key not in letter.keys]
    return right


def _mixed(right: list[str], wrong: list[str], chance: Random) -> list[str]:
    """Each in its own order, and spread over the whole game."""
    moments = {
        key: (number + chance.random()) / len(keys)
        for keys in (right, wrong)
        for number, key in enumerate(keys)
    }
    return sorted(moments, key=moments.__getitem__)
