"""Telling what the keys of a YAML or JSON mapping are."""

from collections import Counter
from collections.abc import Sequence
from statistics import mean

from gallery.read.fields import CATEGORY_KEYS, FILE_KEYS, GAME_KEYS, plain_name
from gallery.read.infer.names import name_of
from gallery.read.infer.sample import SAMPLE_ROWS
from gallery.read.reading import Choice
from gallery.read.yaml.keys import is_nothing
from gallery.read.yaml.nodes import List, Map, Node, Scalar
from gallery.settings import DECLARATIONS, LIST_SETTINGS

# What programs call the one list that a file is about, the surest first.
_WRAPPERS = (
    *("games", "words", "woorden", "wordlist", "word_list", "vocabulary", "vocab", "terms"),
    *("flashcards", "cards", "entries", "categories", "items", "list", "results", "data"),
)
# Among more keys than these, "word" or "games" is just one of the words.
MOST_OWN_KEYS = 20
_OWN_KEYS = {*GAME_KEYS, *CATEGORY_KEYS, "$schema", "<<"}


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
    """The lists and mappings, which may each be a collection. A `_meta` is about the file."""
    return [
        (key, value)
        for key, value in node.pairs
        if isinstance(key, Scalar)
        and not isinstance(value, Scalar)
        and plain_name(key.text) not in (*LIST_SETTINGS, "<<")
        and not key.text.startswith("_")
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


def is_game(node: Map, choices: Sequence[Choice]) -> bool:
    names = by_name(node)
    has_guesses = any(GAME_KEYS.get(name) == "guesses" for name in names)
    is_played = has_guesses and len(named_parts(node)) < 2
    return "games" not in names and (has_word(node, choices) or is_played)


def has_only_settings(node: Map) -> bool:
    names = by_name(node)
    unknown = names.keys() - FILE_KEYS.keys() - {"$schema", "<<"}
    return len(unknown) * 2 <= len(names) and not named_parts(node)


def is_category(item: Map) -> bool:
    """For an item without a word. Most such items are records, whose lists hold no games."""
    names, parts = by_name(item), named_parts(item)
    others = [name for name in names if name == "name" or name not in CATEGORY_KEYS]
    if games_key(item) not in (None, "categories") or len(others) == len(parts) == 1:
        return True
    lists = [part.items for _, part in parts if isinstance(part, List)]
    has_games = any(len(items) >= 5 or isinstance(items[0], Map) for items in lists if items)
    texts = (name for name, value in names.items() if isinstance(value, Scalar))
    return has_games and not any(
        name_of(name, is_header=True) in ("word", "language") for name in texts
    )


def is_record(node: Node, choices: Sequence[Choice]) -> bool:
    """Whether its keys name the sides of one card, as "French" and "English" do."""
    if (
        not isinstance(node, Map)
        or len(node.pairs) > MOST_OWN_KEYS
        or is_game(node, choices)
        or games_key(node)
    ):
        return False
    texts = [name for name, value in by_name(node).items() if isinstance(value, Scalar)]
    names = [name_of(name, is_header=True) for name in texts if name not in FILE_KEYS]
    return sum(name in ("language", "word", "hint") for name in names) >= max(1, len(names) / 2)


def is_dictionary(node: Map, choices: Sequence[Choice]) -> bool:
    """Whether its keys are words, each with its meaning. A long one may well hold "word"."""
    parts = named_parts(node)
    lengths = [len(part.items) for _, part in parts if isinstance(part, List)]
    if len(lengths) == len(node.pairs) >= 8 and mean(lengths) < 3:  # a few meanings each
        are_words = sum(not key.text[:1].isupper() and key.text[-1:].isalpha() for key, _ in parts)
        return are_words > len(parts) / 2 and all(map(is_plain_list, (part for _, part in parts)))
    texts = [name for name, value in by_name(node).items() if isinstance(value, Scalar)]
    if sum(name not in _OWN_KEYS for name in texts) <= min(MOST_OWN_KEYS, len(node.pairs) / 2):
        return False
    is_ours = is_game(node, choices) or games_key(node) or max(lengths, default=0) > 3
    return len(node.pairs) > MOST_OWN_KEYS or not is_ours


def is_plain_list(node: Node) -> bool:
    return isinstance(node, List) and all(isinstance(item, Scalar) for item in node.items)


def is_foreign(items: Sequence[Node], choices: Sequence[Choice]) -> bool:
    """Whether a list is to be read as a table, since our own keys do not say what it holds."""
    sample = items[:SAMPLE_ROWS]
    if not sample or all(isinstance(item, List) for item in sample):
        return bool(sample) and all(isinstance(item, List) for item in items)
    records = [item for item in sample if isinstance(item, Map)]
    if (
        not records
        or any(isinstance(item, List) for item in sample)
        or sum(not is_game(one, choices) and is_category(one) for one in records) * 4 > len(records)
    ):
        return False
    names = {name for record in records for name in by_name(record)}
    if len(records) > 1 and len(names) > len(records) / 2 and are_pairs(records):
        return not names <= _OWN_KEYS
    if len(records) < len(sample):
        return False
    if any(field == "group" and name in names for field, name in choices):
        return True
    if not any(has_word(record, choices) for record in records):
        return not names <= GAME_KEYS.keys()
    fields = {GAME_KEYS.get(name, name) for name in names}
    has_meaning = any(name_of(name, is_header=True) in ("hint", "language") for name in names)
    return has_meaning and not choices and not fields & {"hint", "guesses", "<<"}


def are_pairs(records: Sequence[Map]) -> bool:
    """As in `- dog: hond`, where each item has a key of its own."""
    keys = {name for record in records for name in by_name(record)}
    return all(len(record.pairs) == 1 for record in records) and len(keys) > len(records) / 2


def are_records(parts: Sequence[tuple[Scalar, Node]]) -> bool:
    """Whether each name has the same kind of facts under it, as in a dictionary."""
    facts: Counter[str] = Counter()
    for _, part in parts:
        if not isinstance(part, Map) or games_key(part):
            return False
        facts.update(name for name, value in by_name(part).items() if _is_a_fact(name, value))
    return len(parts) > 1 and max(facts.values(), default=0) >= 0.8 * len(parts)


def _is_a_fact(name: str, value: Node) -> bool:
    return isinstance(value, Scalar) or name_of(name, is_header=True) == "hint"


def named_records(parts: Sequence[tuple[Scalar, Node]]) -> list[Map]:
    """Each name is a word, unless most are numbers or have a word of their own under them."""
    records = [(name, record) for name, record in parts if isinstance(record, Map)]
    labels = sum(
        any(map(str.isdigit, name.text))
        or any(name_of(key, is_header=True) == "word" for key in by_name(record))
        for name, record in records
    )
    if labels > len(records) / 2:
        return [record for _, record in records]
    return [
        Map(name.line, [(Scalar(name.line, "word", False), name), *record.pairs])
        for name, record in records
    ]


def lists_among(parts: Sequence[tuple[Scalar, Node]]) -> list[tuple[Scalar, Node]]:
    """Beside lists of words, a few loose facts are about the file."""
    if not any(isinstance(part, List) for _, part in parts):
        return list(parts)
    return [
        (name, part)
        for name, part in parts
        if not isinstance(part, Map)
        or len(part.pairs) > 8
        or named_parts(part)
        or has_word(part, ())
    ]


def label_key(category: Map) -> str | None:
    """The unknown key whose text most likely names it."""
    texts = {
        name: value.text for name, value in by_name(category).items() if isinstance(value, Scalar)
    }
    if texts.keys() & CATEGORY_KEYS.keys() - DECLARATIONS.keys():
        return None
    unknown = [name for name in texts if name not in CATEGORY_KEYS]
    return min(unknown, key=lambda name: name == "id", default=None)


def main_text(node: Node) -> str:
    """A value as one cell: all of a list of texts, and else what most likely is its meaning."""
    if isinstance(node, Scalar):
        return "" if is_nothing(node) else node.text
    if isinstance(node, List):
        return ", ".join(
            filter(None, map(main_text, node.items if is_plain_list(node) else node.items[:1]))
        )
    values = by_name(node)
    key = min(
        values,
        key=lambda name: name_of(name, is_header=True) not in ("hint", "language"),
        default="",
    )
    return main_text(values[key]) if key else ""
