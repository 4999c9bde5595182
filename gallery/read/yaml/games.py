"""A YAML or JSON transcript to games: one game, a list of them, or lists with names."""

from collections.abc import Iterator, Sequence
from typing import Any

from gallery.problems import BadValueError, Place, Problem, Report, failure, problem
from gallery.read.drafts import (
    GUESSES_WORTH_KEEPING,
    Draft,
    DraftCollection,
    DraftGuess,
    Value,
    parse_prose,
)
from gallery.read.fields import CATEGORY_KEYS, FILE_KEYS, GAME_KEYS, GUESS_KEYS, LONGEST
from gallery.read.tables.columns import Choice, by_number_alone
from gallery.read.yaml import shapes
from gallery.read.yaml.keys import KeyReader, is_nothing, texts_of
from gallery.read.yaml.nodes import CutScalar, List, Map, Node, Scalar, each_document
from gallery.settings import Chosen, parse_setting


def read_yaml(
    text: str, place: Place, choices: Sequence[Choice], most_games: int, report: Report
) -> DraftCollection:
    reader = _Reader(place, choices, report)
    collection = reader.collection
    collection.drafts = reader.drafts(each_document(text, place, most_games))
    return collection


class _Reader:
    def __init__(self, place: Place, choices: Sequence[Choice], report: Report) -> None:
        self._choices = choices
        self._numbers = by_number_alone(choices)
        self._place = place
        self._report = report
        self._keys = KeyReader(place, report)
        self._root: Node | None = None
        self.collection = DraftCollection(place, ())

    def drafts(self, nodes: Iterator[Node]) -> Iterator[Draft]:
        for node in nodes:
            self._root = node
            yield from self._document(node)
        self._keys.warn_of_unknown()

    def _document(self, node: Node) -> Iterator[Draft]:
        if not isinstance(node, Scalar):
            yield from self._part(node, "", {})
        elif not is_nothing(node):
            # Lines without dashes fold into one long phrase, which nobody means.
            self._report.error("loose-text", self._place.at(node.line))

    def _part(self, node: Node, group: str, inherited: Chosen) -> Iterator[Draft]:
        """The games in a document, or under one of its keys."""
        if isinstance(node, List):
            yield from self._list(node.items, group, inherited)
        elif not isinstance(node, Map) or self._is_game(node):
            yield self._game(node, group, inherited)
        elif (key := shapes.games_key(node)) or self._has_only_settings(node):
            yield from self._collection(node, key or "games", group, inherited)
        elif shapes.named_parts(node):
            yield from self._names(node, group, inherited)
        else:
            pairs = [Map(pair[0].line, [pair]) for pair in node.pairs]
            yield from self._list(pairs, group, inherited)

    def _is_game(self, node: Map) -> bool:
        names = shapes.by_name(node)
        if "games" in names:
            return False
        has_guesses = any(GAME_KEYS.get(name) == "guesses" for name in names)
        return shapes.has_word(node, self._choices) or (
            has_guesses and len(shapes.named_parts(node)) < 2
        )

    def _has_only_settings(self, node: Map) -> bool:
        names = shapes.by_name(node)
        unknown = names.keys() - FILE_KEYS.keys() - {"$schema", "<<"}
        return len(unknown) * 2 <= len(names) and not shapes.named_parts(node)

    def _list(self, items: Sequence[Node], group: str, inherited: Chosen) -> Iterator[Draft]:
        if items and all(map(self._lacks_word, items)) and (advice := shapes.advice(items)):
            raise failure("no-word-key", self._place.at(items[0].line), advice=advice)
        for item in items:
            if self._is_category(item):
                yield from self._part(item, group, inherited)
            else:
                yield self._game(item, group, inherited)

    def _is_category(self, item: Node) -> bool:
        return isinstance(item, Map) and not self._is_game(item) and shapes.is_category(item)

    def _lacks_word(self, item: Node) -> bool:
        if isinstance(item, Scalar) or self._is_category(item) or self._numbered_cells(item):
            return False
        return not (isinstance(item, Map) and shapes.has_word(item, self._choices))

    def _numbered_cells(self, item: Node) -> dict[str, Node]:
        if "word" not in self._numbers:
            return {}
        cells = shapes.cells_of(item)
        return {
            field: cells[index]
            for field, index in self._numbers.items()
            if index < len(cells) and field in GAME_KEYS
        }

    def _collection(self, node: Map, key: str, group: str, inherited: Chosen) -> Iterator[Draft]:
        """Settings, and one key with games."""
        faults: list[Problem] = []
        is_whole = node is self._root
        known = {name: field for name, field in CATEGORY_KEYS.items() if field != "games"}
        if is_whole and key == "games":
            known = {name: field for name, field in known.items() if field != "category"}
        fields = self._keys.fields(node, known | {"games": "games", key: "games"}, faults)
        games = fields.pop("games", None)
        naming = ("category",) if is_whole else ("category", "title")
        names = texts_of(
            {name: fields.pop(name) for name in naming if name in fields}, self._place, faults
        )
        if names:
            group = self._within(group, next(iter(names.values())).text)
        chosen = self._settings(fields, faults)
        if "games" in shapes.by_name(node) and shapes.has_word(node, ()):
            faults.append(problem("word-beside-games", self._place.at(node.line)))
        if isinstance(games, Scalar):
            faults.append(problem("games-not-a-list", self._place.at(games.line), key=key))
        if games is None and chosen:
            self._report.warn("settings-without-games", self._place.at(node.line))
        self._report.problems += faults
        if is_whole:
            self.collection.chosen = self.collection.chosen or chosen
        if isinstance(games, List | Map):
            yield from self._part(games, group, {**inherited, **chosen})

    def _names(self, node: Map, group: str, inherited: Chosen) -> Iterator[Draft]:
        """Settings, and names that each have a collection or a word's facts under them."""
        parts = shapes.named_parts(node)
        names = {id(key) for key, _ in parts}
        rest = Map(node.line, [pair for pair in node.pairs if id(pair[0]) not in names])
        faults: list[Problem] = []
        chosen = self._settings(self._keys.fields(rest, FILE_KEYS, faults), faults)
        self._report.problems += faults
        if node is self._root:
            self.collection.chosen = self.collection.chosen or chosen
        inherited = {**inherited, **chosen}
        are_records = shapes.are_records(parts)
        for name, part in parts:
            if are_records:
                draft = self._game(part, group, inherited)
                draft.values.setdefault("word", Value(name.text, name.line))
                yield draft
            else:
                yield from self._part(part, self._within(group, name.text), inherited)

    def _within(self, group: str, name: str) -> str:
        return f"{group} {name}".strip()[: LONGEST["title"]]

    def _settings(self, fields: dict[str, Node], faults: list[Problem]) -> Chosen:
        chosen: dict[str, Any] = {}
        for name, (text, line) in texts_of(fields, self._place, faults).items():
            try:
                chosen[name] = (parse_prose if name == "title" else parse_setting)(name, text)
            except BadValueError as error:
                faults.append(error.at(self._place.at(line)))
        title = chosen.pop("title", "")
        self.collection.title = self.collection.title or title
        return chosen

    def _game(self, node: Node, group: str, inherited: Chosen) -> Draft:
        draft = Draft(self._place.at(node.line), {}, inherited=inherited, group=group)
        match node:
            case Scalar():
                if isinstance(node, CutScalar):
                    self._keys.note_cut("word", node)
                if " = " in node.text:
                    self._report.note("yaml-pair-kept-whole", draft.place, text=node.text)
                draft.values = texts_of({"word": node}, self._place, draft.faults)
            case _ if (cells := self._numbered_cells(node)) and not (
                isinstance(node, Map) and shapes.has_word(node, ())
            ):
                draft.values = texts_of(cells, self._place, draft.faults)
            case List():
                draft.faults.append(problem("game-is-a-list", draft.place))
            case Map():
                if self._choices:
                    self._report.columns_found.update(shapes.by_name(node))
                fields = self._keys.fields(
                    node, shapes.game_keys(node, self._choices), draft.faults
                )
                if isinstance(guesses := fields.get("guesses"), List):
                    del fields["guesses"]
                    items = guesses.items[:GUESSES_WORTH_KEEPING]
                    draft.guesses = [self._guess(item, draft.faults) for item in items]
                draft.values = texts_of(fields, self._place, draft.faults)
        return draft

    def _guess(self, node: Node, faults: list[Problem]) -> DraftGuess:
        fields: dict[str, Node] = (
            self._keys.fields(node, GUESS_KEYS, faults)
            if isinstance(node, Map)
            else {"guess": node}
        )
        texts = {name: value.text for name, value in texts_of(fields, self._place, faults).items()}
        return DraftGuess(
            texts.get("guess", ""), node.line, texts.get("note", ""), isinstance(node, Map)
        )
