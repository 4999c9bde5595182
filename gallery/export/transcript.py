"""A game back to YAML."""

import json
from collections.abc import Iterable, Mapping, Sequence

from gallery.photo import Photo
from gallery.rules.game import Game, Guess
from gallery.settings import Settings


def document_head(game: Game, picture: str = "") -> str:
    """A whole document but for its guesses. `picture` is the path of one's own."""
    return "---\n" + "".join(_lines(_fields(game) | ({"picture": picture} if picture else {})))


def stage_files(photos: Sequence[Photo]) -> tuple[str, dict[str, Photo]]:
    """The path of an own picture beside a saved transcript, and its images by theirs."""
    first, *others = photos
    if not others:
        return f"pictures/{first.digest}.jpg", {f"pictures/{first.digest}.jpg": first}
    folder = f"pictures/{first.digest}-{others[-1].digest}/"
    return folder, {f"{folder}{number}.jpg": one for number, one in enumerate(photos)}


def document(game: Game) -> str:
    if game.guesses and game.settings.extras == "guess":  # which goes without saying
        game = game._replace(settings=game.settings._replace(extras=None))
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
