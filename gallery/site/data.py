"""The files that are data: `gallery.json`, and what the search boxes search."""

import io
import json
from collections.abc import Iterable
from typing import Any

from gallery.language.alphabets import FOLDED_ALPHABETS, LANGUAGE_ALPHABETS, RARER_LETTERS
from gallery.language.plain import plain, plain_table
from gallery.locales import labels
from gallery.site.cards import card
from gallery.site.entries import CollectionEntry, GameEntry, Site

FORMAT = 1

# What someone may search with, even if the collection does not have it.
_TYPED = " ".join(
    ["‘’ʼʻ`", *RARER_LETTERS.values(), *LANGUAGE_ALPHABETS.values(), *FOLDED_ALPHABETS["HANGUL"]]
)


def gallery_json(site: Site, collections: list[CollectionEntry]) -> bytes:
    """A game to a line: small, and still fit for a diff."""
    file, encoder = io.BytesIO(), json.JSONEncoder(ensure_ascii=False, check_circular=False)
    file.write(b'{"format": %d, "games": [' % FORMAT)
    for number, game in enumerate(game for one in collections for game in one.games):
        file.write(b",\n" if number else b"\n")
        file.write(encoder.encode(_game_data(site, game)).encode())
    file.write(b"\n]}\n")
    return file.getvalue()


def _game_data(site: Site, entry: GameEntry) -> dict[str, Any]:
    game = entry.game
    frames = [
        {
            "guess": files.frame.guess or None,
            "shown": files.frame.masked(game.settings.hidden),
            "wrong": files.frame.wrong,
            "errors": files.frame.errors,
            **{suffix: f"{files.stem}.{suffix}" for suffix in site.frame_suffixes},
        }
        for files in entry.frames
    ]
    return {
        "word": game.whole,
        "answer": game.answer,
        "title": entry.heading,
        "hint": game.hint or None,
        "outcome": entry.outcome,
        **({"example": True} if game.is_example else {}),
        "page": entry.page,
        "frames": frames,
    }


def search_script(site: Site, collection: CollectionEntry) -> str:
    say = labels(site.locale, "site")
    cards = [card(game, collection.search, say) for game in collection.games]
    texts = (one[field] for one in cards for field in ("heading", "hint", "word"))
    return _index_script({"cards": cards}, texts)


def home_search_script(collections: list[CollectionEntry]) -> str:
    """For each collection its title, and then a line for each game that has anything to find."""
    lines = {
        one.folder: [one.title, *dict.fromkeys(filter(None, map(_findable, one.games)))]
        for one in collections
    }
    index = {folder: list(map(plain, own)) for folder, own in lines.items()}
    return _index_script({"collections": index}, (line for own in lines.values() for line in own))


def _findable(entry: GameEntry) -> str:
    game = entry.game
    if game.spoilers:
        return f"{entry.heading} {game.clue.answered} {game.whole}"
    return f"{game.title} {game.clue.asked}".strip()


def _index_script(index: dict[str, Any], texts: Iterable[str]) -> str:
    """A script and not JSON, because a page opened from a disk may not fetch files."""
    index = {**index, "plain": plain_table(" ".join([_TYPED, *texts]))}
    return f"window.gallerySearch = {json.dumps(index, separators=(',', ':'))};\n"
