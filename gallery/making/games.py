"""A typed row as a game, by the same checks as those of a build."""

from collections.abc import Mapping
from typing import Any

from gallery.build.inputs import can_draw
from gallery.build.options import Options
from gallery.draw.look import Look
from gallery.photo import OwnPicture
from gallery.problems import PROGRAM, Problem, Report
from gallery.read.drafts import Draft, DraftGuess, Value, finish
from gallery.rules.game import Game
from gallery.settings import Chosen

__all__ = ["Game", "drawing_problems", "game_from"]


def game_from(
    fields: Mapping[str, Any], defaults: Chosen
) -> tuple[Game | None, tuple[Problem, ...]]:
    """`fields` has the keys of a transcript."""
    report = Report()
    game = finish(_draft(fields), defaults, {}, report)
    if game and isinstance(picture := game.settings.picture, OwnPicture) and not picture.photos:
        report.warn("picture-not-opened", PROGRAM, name=picture.path)
        game = game._replace(settings=game.settings.without_own_picture)
    return game, tuple(report.problems)


def drawing_problems(game: Game, look: Look) -> tuple[Problem, ...]:
    """The lesson and the decks can do without a font, so these leave the game in."""
    report = Report()
    can_draw(game, Options({}, {}), look, report)
    return tuple(report.problems)


def _draft(fields: Mapping[str, Any]) -> Draft:
    texts = {name: Value(text, 0) for name, text in fields.items() if isinstance(text, str)}
    if not isinstance(guesses := fields.get("guesses"), list):
        return Draft(PROGRAM, texts)
    listed = [
        DraftGuess(one, 0)
        if isinstance(one, str)
        else DraftGuess(one["guess"], 0, one.get("note", ""), is_explicit=True)
        for one in guesses
    ]
    return Draft(PROGRAM, texts, listed)
