"""A mapping's keys to the fields that they stand for, and their values to text."""

from gallery.problems import Phrase, Place, Problem, Report, problem
from gallery.read.drafts import Value
from gallery.read.fields import LONGEST, NOUNS, describe_unknown, means_something_else, plain_name
from gallery.read.yaml.nodes import CutScalar, List, Map, Node, Scalar
from gallery.settings import LIST_SETTINGS

_MOST_UNKNOWN_NAMED = 10


def is_nothing(node: Node) -> bool:
    return isinstance(node, Scalar) and node.unquoted and node.text in ("", "~", "null")


def texts_of(fields: dict[str, Node], place: Place, faults: list[Problem]) -> dict[str, Value]:
    texts = {}
    for name, node in fields.items():
        if name == "hidden" and isinstance(node, Scalar) and not node.text:
            faults.append(problem("hidden-is-empty", place.at(node.line)))
        elif isinstance(node, Scalar):
            texts[name] = Value(node.text, node.line)
        elif name in LIST_SETTINGS and isinstance(node, List):
            groups = (item.text if isinstance(item, Scalar) else "[...]" for item in node.items)
            texts[name] = Value(", ".join(groups), node.line)
        else:
            faults.append(problem("value-not-text", place.at(node.line), key=name))
    return texts


class KeyReader:
    """It gathers the unknown keys of a whole file, so that one warning can name them."""

    def __init__(self, place: Place, report: Report) -> None:
        self._place, self._report = place, report
        self._unknown: dict[str, tuple[Phrase, int]] = {}  # each described, and with its line

    def fields(self, node: Map, known: dict[str, str], faults: list[Problem]) -> dict[str, Node]:
        """The fields that are given, by their proper names. A map's own beat those from `<<`."""
        merged: dict[str, Node] = {}
        own: dict[str, Node] = {}
        lines: dict[str, int] = {}
        for key, value in node.pairs:
            if not isinstance(key, Scalar):
                faults.append(problem("key-not-text", self._place.at(key.line)))
                continue
            name = known.get(key.text) or known.get(plain := plain_name(key.text), plain)
            is_known = key.text in known or plain_name(key.text) in known
            if not is_known and name in known.values():  # a chosen key has taken its place
                continue
            if means_something_else(name, value.text if isinstance(value, Scalar) else ""):
                is_known = is_nothing(value)
            if name in lines:
                place = self._place.at(key.line)
                faults.append(problem("duplicate-key", place, key=name, line=lines[name]))
            lines.setdefault(name, key.line)
            if name == "<<":
                merged = self._merged(value, known, faults)
            elif is_known:
                if isinstance(value, CutScalar) and name in ("word", *LONGEST):
                    self.note_cut(name, value)
                own[name] = value
            elif name != "$schema":
                self._note_unknown(key, known)
        return {
            name: value
            for name, value in (merged | own).items()
            if name in ("word", "hidden") or not is_nothing(value)
        }

    def _merged(self, node: Node, known: dict[str, str], faults: list[Problem]) -> dict[str, Node]:
        merged: dict[str, Node] = {}
        for source in node.items if isinstance(node, List) else [node]:
            if isinstance(source, Map):
                merged = self.fields(source, known, faults) | merged
            else:
                faults.append(problem("merge-without-keys", self._place.at(source.line)))
        return merged

    def _note_unknown(self, key: Scalar, known: dict[str, str]) -> None:
        if key.text not in self._unknown and len(self._unknown) < _MOST_UNKNOWN_NAMED:
            self._unknown[key.text] = (
                describe_unknown(key.text, known.keys() - {plain_name(key.text)}),
                key.line,
            )

    def note_cut(self, name: str, node: CutScalar) -> None:
        place = self._place.at(node.line)
        self._report.note("text-cut-at-hash", place, rest=node.rest, field=NOUNS[name])

    def warn_of_unknown(self) -> None:
        if self._unknown:
            keys, lines = zip(*self._unknown.values(), strict=True)
            self._report.warn("unknown-keys", self._place.at(min(lines)), keys=keys)
