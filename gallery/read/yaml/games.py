"""A YAML or JSON transcript to games: one game, a list of them, or lists with names."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, islice
from typing import Any

from gallery.problems import BadValueError, Place, Problem, problem
from gallery.read.account import Account, Ledger, Table
from gallery.read.drafts import (
    GUESSES_WORTH_KEEPING,
    Draft,
    DraftCollection,
    DraftGuess,
    parse_prose,
)
from gallery.read.fields import CATEGORY_KEYS, FILE_KEYS, GUESS_KEYS, LONGEST
from gallery.read.infer.sample import Sample
from gallery.read.reading import Reading
from gallery.read.sheets.sheet import Sheet
from gallery.read.source import Source
from gallery.read.yaml import nesting
from gallery.read.yaml.keys import KeyReader, is_nothing, texts_of
from gallery.read.yaml.nodes import (
    CutScalar,
    List,
    Map,
    Node,
    Scalar,
    each_document,
    join_surrogates,
)
from gallery.read.yaml.records import records_sheet
from gallery.settings import Chosen, parse_setting

# Enough to tell that a name is too long. A name is repeated in each one below it.
_LONGEST_PATH = LONGEST["title"] + 1


def read_yaml(
    text: str, source: Source, told: Reading, for_tables: Mapping[str, Reading], ledger: Ledger
) -> DraftCollection:
    reader = _Reader(source.place, told, for_tables, ledger)
    text = join_surrogates(text) if source.suffix == ".json" else text
    reader.collection.drafts = reader.drafts(each_document(text, source.place, ledger.most_games))
    return reader.collection


class _Reader:
    def __init__(
        self, place: Place, told: Reading, for_tables: Mapping[str, Reading], ledger: Ledger
    ) -> None:
        self._for_tables, self._tables = for_tables, 0
        self._place, self._told, self._choices = place, told, told.column
        self._ledger, self._report = ledger, ledger.report
        self._keys = KeyReader(place, ledger.report)
        self._account = Account(place)
        self._root: Node | None = None
        self.collection = DraftCollection(place, ())

    def drafts(self, nodes: Iterator[Node]) -> Iterator[Draft]:
        for are_records, run in groupby(nodes, lambda node: nesting.is_record(node, self._choices)):
            if are_records:  # a document for each word
                yield from self._list(list(islice(run, self._ledger.most_games + 1)), "", {})
                continue
            for node in run:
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
        elif not isinstance(node, Map):
            yield self._game(node, group, inherited)
        elif not self._told.side_by_side and nesting.is_dictionary(node, self._choices):
            yield from self._pairs(node, group, inherited)
        elif len(nesting.named_parts(node)) > nesting.MOST_OWN_KEYS:
            yield from self._names(node, group, inherited)
        elif nesting.is_game(node, self._choices):
            yield self._game(node, group, inherited)
        elif (key := nesting.games_key(node)) or nesting.has_only_settings(node):
            yield from self._collection(node, key or "games", group, inherited)
        elif nesting.named_parts(node):
            yield from self._names(node, group, inherited)
        else:
            yield from self._pairs(node, group, inherited)

    def _list(self, items: Sequence[Node], group: str, inherited: Chosen) -> Iterator[Draft]:
        if nesting.is_foreign(items, self._choices):
            yield from self._table(records_sheet(items, self._place), group, inherited)
            return
        for item in items:
            is_record = isinstance(item, Map) and not nesting.is_game(item, self._choices)
            if isinstance(item, Map) and is_record and nesting.is_category(item):
                yield from self._part(item, group, inherited)
            else:
                yield self._game(item, group, inherited)

    def _pairs(self, node: Map, group: str, inherited: Chosen) -> Iterator[Draft]:
        pairs = [Map(pair[0].line, [pair]) for pair in node.pairs]
        return self._table(records_sheet(pairs, self._place, as_pairs=True), group, inherited)

    def _table(self, sheet: Sheet, group: str, inherited: Chosen) -> Iterator[Draft]:
        self._tables += 1
        sheet.key = str(self._tables)
        table = Table.of(Sample(sheet), self._for_tables.get(sheet.key, self._told))
        if table.doubt.question:
            self._ledger.ask(table, is_alone=True)
            return
        for draft in self._ledger.drafts(table):
            draft.group, draft.inherited = _within(group, draft.group), inherited
            yield draft

    def _collection(self, node: Map, key: str, group: str, inherited: Chosen) -> Iterator[Draft]:
        """Settings, and one key with games."""
        faults: list[Problem] = []
        is_whole = node is self._root
        known = {name: field for name, field in CATEGORY_KEYS.items() if field != "games"}
        if not is_whole and (label := nesting.label_key(node)):
            known[label] = "category"
        if is_whole and key == "games":
            known = {name: field for name, field in known.items() if field != "category"}
        fields = self._keys.fields(node, known | {"games": "games", key: "games"}, faults)
        games = fields.pop("games", None)
        naming = ("category",) if is_whole else ("category", "title")
        names = texts_of(
            {name: fields.pop(name) for name in naming if name in fields}, self._place, faults
        )
        if names:
            group = _within(group, next(iter(names.values())).text)
        chosen = self._settings(fields, faults)
        if "games" in nesting.by_name(node) and nesting.has_word(node, ()):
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
        parts = nesting.lists_among(nesting.named_parts(node))
        names = {id(key) for key, _ in parts}
        rest = Map(node.line, [pair for pair in node.pairs if id(pair[0]) not in names])
        faults: list[Problem] = []
        is_labelled = node is not self._root and len(parts) == 1
        label = nesting.label_key(node) if is_labelled else None
        known = (CATEGORY_KEYS if is_labelled else FILE_KEYS) | (
            {label: "category"} if label else {}
        )
        fields = self._keys.fields(rest, known, faults)
        if isinstance(own_name := fields.pop("category", None), Scalar):
            parts = [(own_name, parts[0][1])]
        chosen = self._settings(fields, faults)
        self._report.problems += faults
        if node is self._root:
            self.collection.chosen = self.collection.chosen or chosen
        inherited = {**inherited, **chosen}
        if nesting.are_records(parts):
            yield from self._list(nesting.named_records(parts), group, inherited)
            return
        for name, part in parts:
            yield from self._part(part, _within(group, name.text), inherited)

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
            case List():
                draft.faults.append(problem("game-is-a-list", draft.place))
            case Map():
                if self._choices:
                    self._account.names.update(nesting.by_name(node))
                fields = self._keys.fields(
                    node, nesting.game_keys(node, self._choices), draft.faults
                )
                if isinstance(guesses := fields.get("guesses"), List):
                    del fields["guesses"]
                    items = guesses.items[:GUESSES_WORTH_KEEPING]
                    draft.guesses = [self._guess(item, draft.faults) for item in items]
                draft.values = texts_of(fields, self._place, draft.faults)
        if not self._account.games:
            self._ledger.accounts.append(self._account)
        return self._account.count(draft)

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


def _within(group: str, name: str) -> str:
    return f"{group} {name}".strip()[:_LONGEST_PATH]
