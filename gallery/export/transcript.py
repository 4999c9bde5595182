"""A game back to YAML."""

import json
from collections.abc import Iterable, Mapping

from gallery.rules.game import Game, Guess
from gallery.settings import Settings


def document_head(game: Game) -> str:
    """A whole document but for its guesses."""
    return "---\n" + "".join(_lines(_fields(game)))


def document(game: Game) -> str:
    return document_head(game) + "".join(_lines({"guesses": list(map(_guess, game.guesses))}))


def collection_document(title: str, games: Iterable[Game]) -> str:
    items = []
    for game in games:
        more = {"id": game.id, "guesses": list(map(_guess, game.recorded))}
        fields = _fields(game) | {name: value for name, value in more.items() if value}
        items.append("  - " + "    ".join(_lines(fields)))
    return "".join([*_lines({"title": title}), "games:\n", *items])


def _fields(game: Game) -> dict[str, object]:
    defaults = Settings()._asdict()
    chosen = {
        name: value
        for name, value in game.settings.without_own_picture._asdict().items()
        if name == "lives" or value != defaults[name]
    }
    return {
        name: text for name in ("word", "title", "hint") if (text := getattr(game, name))
    } | chosen


def _guess(guess: Guess) -> object:
    """With `guess:` before it, a whole word cannot be taken for letters that lack their commas."""
    if guess.note:
        return {"guess": guess.text, "note": guess.note}
    return {"guess": guess.text} if guess.is_word else guess.text


def _lines(fields: Mapping[str, object]) -> list[str]:
    """JSON's notation is YAML too, and quotes all text."""
    return [f"{name}: {json.dumps(value, ensure_ascii=False)}\n" for name, value in fields.items()]
