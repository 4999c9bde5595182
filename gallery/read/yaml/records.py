"""The pairs and records of another program's YAML or JSON, as a sheet."""

from collections.abc import Iterator, Sequence
from functools import partial

from gallery.problems import Place
from gallery.read.sheets.row import Row, trimmed
from gallery.read.sheets.sheet import Sheet
from gallery.read.yaml.nesting import are_pairs, main_text
from gallery.read.yaml.nodes import List, Map, Node

_MOST_KEYS = 200


def records_sheet(items: Sequence[Node], place: Place, *, as_pairs: bool = False) -> Sheet:
    records = [item for item in items if isinstance(item, Map)]
    if as_pairs or (records and are_pairs(records)):
        return Sheet(place, given_rows=partial(_rows, items, []), has_header=False, has_keys=True)
    keys = list(dict.fromkeys(main_text(key) for one in records for key, _ in one.pairs))
    rows = partial(_rows, items, keys[:_MOST_KEYS])
    return Sheet(place, given_rows=rows, has_header=bool(keys) or None, has_keys=bool(keys))


def _rows(items: Sequence[Node], keys: list[str]) -> Iterator[Row]:
    if keys:
        yield Row(items[0].line, trimmed(keys))
    for item in items:
        if isinstance(item, Map) and keys:
            values = {main_text(key): value for key, value in item.pairs}
            cells = [main_text(values[key]) if key in values else "" for key in keys]
        elif isinstance(item, Map):
            cells = [main_text(node) for pair in item.pairs for node in pair]
        else:
            cells = list(map(main_text, item.items if isinstance(item, List) else [item]))
        if filled := trimmed(cells):
            yield Row(item.line, filled)
