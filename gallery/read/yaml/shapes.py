"""Telling what the keys of a YAML or JSON mapping are, or asking where that is unclear."""

import re
from collections.abc import Sequence

from gallery.problems import quoted
from gallery.read.fields import CATEGORY_KEYS, FILE_KEYS, GAME_KEYS, plain_name
from gallery.read.tables.columns import Choice
from gallery.read.yaml.nodes import List, Map, Node, Scalar
from gallery.settings import LIST_SETTINGS

# What programs call the one list that a file is about, the surest first.
_WRAPPERS = (
    *("games", "words", "woorden", "wordlist", "word_list", "vocabulary", "vocab", "terms"),
    *("flashcards", "cards", "entries", "categories", "items", "list", "results", "data"),
)
_WORD_KEYS = ("term", "front", "name", "text")
_HINT_KEYS = ("definition", "meaning", "translation", "back", "description")


def by_name(node: Map) -> dict[str, Node]:
    return {plain_name(key.text): value for key, value in node.pairs if isinstance(key, Scalar)}


def game_keys(node: Map, choices: Sequence[Choice]) -> dict[str, str]:
    """The keys of a game, where a chosen key that it has takes the place of the usual ones."""
    if not choices:
        return GAME_KEYS
    names = by_name(node)
    chosen = {
        field: str(name)
        for field, name in reversed(choices)
        if name in names and field in GAME_KEYS
    }
    usual = {name: field for name, field in GAME_KEYS.items() if field not in chosen}
    return usual | {name: field for field, name in chosen.items()}


def has_word(node: Map, choices: Sequence[Choice]) -> bool:
    known = game_keys(node, choices)
    return any(
        known.get(name) == "word" or (name == "<<" and _merges_word(value, choices))
        for name, value in by_name(node).items()
    )


def _merges_word(node: Node, choices: Sequence[Choice]) -> bool:
    sources = node.items if isinstance(node, List) else [node]
    return any(isinstance(source, Map) and has_word(source, choices) for source in sources)


def named_parts(node: Map) -> list[tuple[Scalar, Node]]:
    """The lists and mappings, which may each be a collection."""
    return [
        (key, value)
        for key, value in node.pairs
        if isinstance(key, Scalar)
        and not isinstance(value, Scalar)
        and plain_name(key.text) not in (*LIST_SETTINGS, "<<")
    ]


def games_key(node: Map) -> str | None:
    """The key above all the games. Beside "Animals", "Games" is just another name."""
    parts = [key.text for key, value in named_parts(node) if isinstance(value, List)]
    if len(parts) > 1 and all(name[:1].isupper() for name in parts):
        return None
    names = by_name(node)
    for name in _WRAPPERS:
        if name in names and (name in FILE_KEYS or not isinstance(names[name], Scalar)):
            return name
    return None


def is_category(item: Map) -> bool:
    """For an item without a word. Most such items are records, whose lists hold no games."""
    others = [name for name in by_name(item) if name == "name" or name not in CATEGORY_KEYS]
    return games_key(item) is not None or len(others) == len(named_parts(item)) == 1


def are_records(parts: Sequence[tuple[Scalar, Node]]) -> bool:
    """Whether each name has the same kind of facts under it, as in a dictionary."""
    shared: set[str] | None = None
    for _, part in parts:
        if not isinstance(part, Map) or games_key(part):
            return False
        facts = {name for name, value in by_name(part).items() if isinstance(value, Scalar)}
        shared = facts if shared is None else shared & facts
    return len(parts) > 1 and bool(shared)


def cells_of(item: Node) -> list[Scalar]:
    """The columns of `[dog, hond]` or `dog: hond`, which only numbers can choose."""
    cells: Sequence[Node] = []
    if isinstance(item, List):
        cells = item.items
    elif isinstance(item, Map) and len(item.pairs) == 1:
        cells = item.pairs[0]
    texts = [cell for cell in cells if isinstance(cell, Scalar)]
    return texts if len(texts) == len(cells) else []


def advice(items: Sequence[Node]) -> str | None:
    """The flags that read these items, of which none has a word."""
    first, last = items[0], items[-1]
    same_keys = (
        isinstance(first, Map)
        and isinstance(last, Map)
        and by_name(first).keys() == by_name(last).keys()
    )
    if len(items) > 1 and not same_keys and len(cells := cells_of(first)) > 1:
        texts = {str(number): cell.text for number, cell in enumerate(cells, 1)}
    elif isinstance(first, Map):
        texts = {
            name: value.text
            for name, value in by_name(first).items()
            if isinstance(value, Scalar) and name not in GAME_KEYS
        }
    else:
        return None
    wordy = [name for name, text in texts.items() if any(map(str.isalpha, text))]
    if not wordy:
        return None
    word = min(wordy, key=lambda name: (name not in _WORD_KEYS, name in _HINT_KEYS))
    hints = sorted(
        (name for name in wordy if name != word), key=lambda name: name not in _HINT_KEYS
    )
    flags, reading = _flag("word", word), f"the word {quoted(texts[word])}"
    if hints:
        flags += " " + _flag("hint", hints[0])
        reading += f" with the hint {quoted(texts[hints[0]])}"
    return f"{flags}, which reads {reading}"


def _flag(field: str, name: str) -> str:
    choice = f"{field}={name}"
    return "--column " + (choice if re.fullmatch(r"[\w.]+", name) else quoted(choice, 200))
