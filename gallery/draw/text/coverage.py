"""Finding, before anything is drawn, the characters that no font has."""

import unicodedata

from gallery.draw.look import Look
from gallery.draw.text.fonts import typeface
from gallery.language.text import is_letter
from gallery.problems import Phrase, Report, phrase, problem
from gallery.rules.game import Game


def check_coverage(game: Game, look: Look, report: Report, *, prose: bool) -> bool:
    """Whether the game can be drawn. With `prose`, its title and hint are drawn too."""
    face = typeface(look)
    guesses = " ".join(guess.text for guess in game.guesses)
    essentials = [
        (phrase("word"), list(filter(is_letter, face.missing(game.answer)))),
        (phrase("guesses"), list(filter(is_letter, face.missing(guesses)))),
        (phrase("hidden-character"), face.missing(game.settings.hidden)),
    ]
    for field, missing in essentials:
        if missing:
            report.reject_game(problem("no-font", game.place, missing=named(missing), field=field))
            return False
    texts = [(phrase("word"), game.whole), (phrase("guesses"), guesses)]
    if prose:
        texts += [(phrase("title"), game.title), (phrase("hint"), game.hint)]
    for field, text in texts:
        if missing := face.missing(text):
            report.warn("character-left-out", game.place, missing=named(missing), field=field)
    return True


def named(characters: list[str]) -> list[Phrase]:
    return [
        phrase(
            "character",
            text=one,
            number=ord(one[0]),
            name=unicodedata.name(one[0], phrase("unnamed")),
        )
        for one in characters[:5]
    ]
