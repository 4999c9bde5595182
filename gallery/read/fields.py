"""The names that keys and headers go by."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache

from gallery.language.text import clean_word
from gallery.problems import BadValueError, Phrase, phrase
from gallery.settings import DECLARATIONS, parse_setting

ALIASES = {
    "word": ("woord", "secret_word"),
    "guesses": ("letters", "guessed", "gokken"),
    "guess": ("letter", "gok"),
    "title": ("titel",),
    "hint": ("tip", "clue"),
    "image": ("plaatje", "afbeelding"),
    "id": ("game", "game_id", "spel"),
    "games": ("words", "woorden"),
    "category": ("categorie", "name", "topic", "theme", "group"),
    "lives": ("levens",),
    "threshold": ("drempel",),
}
LONGEST = {"title": 300, "hint": 300, "note": 2000}
NOUNS = {
    "word": phrase("word"),
    "guess": phrase("guess"),
    "guesses": phrase("guesses"),
    "title": phrase("title"),
    "hint": phrase("hint"),
    "note": phrase("note"),
}


def _with_aliases(*fields: str) -> dict[str, str]:
    return {name: field for field in fields for name in (field, *ALIASES.get(field, ()))}


FILE_KEYS = _with_aliases("title", "games", *DECLARATIONS)
CATEGORY_KEYS = FILE_KEYS | _with_aliases("category")
GAME_KEYS = _with_aliases("word", "guesses", "title", "hint", "image", "id", *DECLARATIONS)
GUESS_KEYS = _with_aliases("guess", "note")
HEADERS = GAME_KEYS | GUESS_KEYS | {"words": "word", "woorden": "word", "group": "group"}


@lru_cache(maxsize=4096)
def plain_name(text: str) -> str:
    return re.sub("[ -]", "_", clean_word(text).casefold().rstrip(": "))


def fits(setting: str, text: str) -> bool:
    try:
        parse_setting(setting, text)
    except BadValueError:
        return False
    return True


def means_something_else(field: str, text: str) -> bool:
    """In most word lists, an `example` is a sentence and not the setting."""
    return field == "example" and not fits(field, text)


def describe_unknown(name: str, known: Iterable[str]) -> Phrase:
    near = get_close_matches(plain_name(name)[:40], list(known), n=1, cutoff=0.7)
    if near:
        return phrase("misspelt-name", name=name, near=near[0])
    return phrase("name", name=name)
