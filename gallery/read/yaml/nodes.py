"""YAML text to a tree that keeps lines and duplicates, with every scalar still text."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import yaml

from gallery.problems import GalleryError, Place, failure
from gallery.read.drafts import too_many_games
from gallery.read.fields import CATEGORY_KEYS, GAME_KEYS, plain_name

DEEPEST = 20
MOST_VALUES = 5_000_000
# Long text weighs more, or aliases could repeat megabytes of it for free.
_CHARACTERS_PER_VALUE = 20

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
# A comment is set off by spaces. "the #1 athlete" and "the # of legs" are not comments.
_CUT = re.compile(r" (#[^\s#].*)|(?:(?<=\b[Tt]he)|(?<= a)) (#.*)")
_SURROGATE_PAIR = re.compile(r"\\\\|(\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2})", re.IGNORECASE)


@dataclass(slots=True)
class Scalar:
    line: int
    text: str
    unquoted: bool


@dataclass(slots=True)
class CutScalar(Scalar):
    """Text that seems to go on in what YAML takes for a comment."""

    rest: str


@dataclass(slots=True)
class List:
    line: int
    items: list["Node"]


@dataclass(slots=True)
class Map:
    line: int
    pairs: list[tuple["Node", "Node"]]


Node = Scalar | List | Map


def join_surrogates(json_text: str) -> str:
    """JSON escapes an emoji as two halves, which YAML refuses."""

    def whole(match: re.Match[str]) -> str:
        return str(json.loads(f'"{match[1]}"')) if match[1] else match[0]

    return _SURROGATE_PAIR.sub(whole, json_text)


def documents(text: str, place: Place) -> list[Node]:
    return list(each_document(text, place, most_games=MOST_VALUES))


def each_document(text: str, place: Place, most_games: int) -> Iterator[Node]:
    """Parsed only as far as they are asked for, and no further than a list of too many games."""
    try:
        yield from _Composer(text, place, most_games).documents()
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, text, place) from None
    except yaml.reader.ReaderError as error:
        code = error.character if isinstance(error.character, int) else ord(error.character)
        line = text.count("\n", 0, max(0, text.find(chr(code)))) + 1
        raise failure("yaml-control-character", place.at(line), number=code) from None
    except UnicodeError:
        raise failure("yaml-unreadable-tag", place) from None


def _syntax_error(error: yaml.MarkedYAMLError, text: str, place: Place) -> GalleryError:
    lines = text.split("\n")
    reason = str(error.problem)
    # What was left open is at fault, not the end of the file where that shows.
    left_open = any(sign in reason for sign in ("end of stream", "']'", "'}'", "expected ':'"))
    mark = error.context_mark if left_open and error.context_mark else error.problem_mark
    number = min(mark.line, len(lines) - 1) if mark else 0
    place = place.at(number + 1)
    if "nesting depth" in reason:  # the scanner looks ahead, and has a limit of its own
        return failure("yaml-too-deep", place, limit=DEEPEST)
    if "incompatible YAML" in reason:
        return failure("yaml-version", place)
    if "escape code" in reason:
        return failure("yaml-half-escape", place)
    if _is_json(text):
        return failure("json-key-not-read", place)
    if place.file.lower().endswith(".json"):
        return failure("json-syntax", place, reason=reason)
    if re.match(" *\t", lines[number]):
        return failure("yaml-tabs", place, reason=reason)
    return failure("yaml-syntax", place, reason=reason)


def _is_json(text: str) -> bool:
    try:
        # Nothing is kept, so that a huge file costs little memory.
        json.loads(text, object_pairs_hook=lambda _: None)
    except (ValueError, RecursionError):
        return False
    return True


def _tag_error(tag: str, place: Place, on_text: bool) -> GalleryError:
    if on_text and not re.search("[/:]", tag):
        return failure("yaml-text-as-tag", place, tag=tag)
    return failure("yaml-foreign-tag", place, tag=tag)


def _awaits_games(keys_and_values: list[Node], in_a_list: bool) -> bool:
    """Whether the value that comes next is under `games`, or under the name of a collection."""
    key = keys_and_values[-1] if len(keys_and_values) % 2 else None
    if not isinstance(key, Scalar):
        return False
    name = plain_name(key.text)
    return CATEGORY_KEYS.get(name) == "games" or not (in_a_list or name in GAME_KEYS)


class _Composer:
    """Works from parser events, so that a limit stops it before a file has cost much."""

    def __init__(self, text: str, place: Place, most_games: int) -> None:
        self._text = text
        self._events: Iterator[Any] = yaml.parse(text, _LOADER)
        self._games = self._open_lists = 0
        self._place = place
        self._most_games = most_games
        self._line = 1
        self._values = 0
        self._deepest = 0
        self._anchors: dict[str, tuple[Node, int, int]] = {}  # with its weight and its height

    def documents(self) -> Iterator[Node]:
        for event in self._events:
            if isinstance(event, yaml.DocumentStartEvent):
                self._games = 0
                yield self._node(next(self._events), 0, holds_games=True)

    def _node(self, event: Any, depth: int, holds_games: bool) -> Node:
        # Millions of values on one line share one number, where each would have its own.
        line = self._line = max(self._line, event.start_mark.line + 1)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise failure("yaml-no-anchor", self._place.at(line), anchor=event.anchor)
            node, weight, height = self._anchors[event.anchor]
            self._count(weight, depth + height, line)
            return node
        if event.tag and not event.tag.startswith("tag:yaml.org"):
            on_text = isinstance(event, yaml.ScalarEvent)
            raise _tag_error(event.tag, self._place.at(line), on_text)
        if not event.anchor:
            return self._content(event, depth, line, holds_games)
        values_before, deepest_before, self._deepest = self._values, self._deepest, depth
        node = self._content(event, depth, line, holds_games)
        self._anchors[event.anchor] = (node, self._values - values_before, self._deepest - depth)
        self._deepest = max(self._deepest, deepest_before)
        return node

    def _content(self, event: Any, depth: int, line: int, holds_games: bool) -> Node:
        if isinstance(event, yaml.ScalarEvent):
            self._count(1 + len(event.value) // _CHARACTERS_PER_VALUE, depth, line)
            end = event.end_mark
            if end and not event.style and (cut := _CUT.match(self._text, end.index)):
                return CutScalar(line, event.value, not event.tag, cut[1] or cut[2])
            return Scalar(line, event.value, not event.style and not event.tag)
        self._count(1, depth + 1, line)
        if isinstance(event, yaml.SequenceStartEvent):
            return List(line, self._items(depth + 1, holds_games))
        children: list[Node] = []
        while not isinstance(child := next(self._events), yaml.CollectionEndEvent):
            if holds_games and len(children) // 2 > self._most_games + len(GAME_KEYS):
                raise self._too_many_games(child)
            under_games = (
                holds_games
                and not isinstance(child, yaml.ScalarEvent)
                and _awaits_games(children, self._open_lists > 0)
            )
            children.append(self._node(child, depth + 1, under_games))
        return Map(line, list(zip(children[::2], children[1::2], strict=True)))

    def _items(self, depth: int, are_games: bool) -> list[Node]:
        items = []
        self._open_lists += 1
        while not isinstance(child := next(self._events), yaml.CollectionEndEvent):
            games_before = self._games
            if are_games and games_before >= self._most_games:
                raise self._too_many_games(child)
            may_be_category = are_games and isinstance(child, yaml.MappingStartEvent)
            items.append(self._node(child, depth, may_be_category))
            if are_games and self._games == games_before:  # a category is no game itself
                self._games += 1
        self._open_lists -= 1
        return items

    def _too_many_games(self, event: Any) -> GalleryError:
        return too_many_games(self._place.at(event.start_mark.line + 1), self._most_games)

    def _count(self, values: int, depth: int, line: int) -> None:
        self._values += values
        self._deepest = max(self._deepest, depth)
        if depth > DEEPEST:
            raise failure("yaml-too-deep", self._place.at(line), limit=DEEPEST)
        if self._values > MOST_VALUES:
            millions = MOST_VALUES // 10**6
            raise failure("yaml-too-many-values", self._place.at(line), millions=millions)
