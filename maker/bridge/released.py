"""What the first maker kept, as lists. It had one text or file, and knew a row by its text."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from gallery.making.importing import Part, Picks, ReadFile, Source, read_file
from maker.bridge.choices import START, as_choices, checked
from maker.bridge.new_lists import NewList, new_lists
from maker.bridge.things import things

_START = {**START, "picture": "gallows", "given": ("articles", "brackets")}
_EVERY_COLUMN = -1

State = Mapping[str, Any]


def released_lists(state: State) -> list[NewList]:
    """A row's `image` is the name under which its photo was kept."""
    lists, typed = [], state
    if file := state["file"]:
        source = Source(file["name"], things([file["id"]])[0])
        lists = _lists(source, source.stem, state)
        # The text stayed behind the file, and came back without what was picked for that.
        typed = {**state, "columns": {}, "has_header": None, "title": "", "unticked": []}
    if text := state["text"].strip() and state["text"]:
        unread = NewList(sheet="", name="", draft=text, rows=[], choices={}, files={})
        lists += _lists(Source("typed.txt", text.encode(errors="replace")), "", typed) or [unread]
    return lists


def _lists(source: Source, stem: str, state: State) -> list[NewList]:
    told = {"html": state["choices"].get("html") == "True", "encoding": "cp1252"}
    read = read_file(source, told, {})
    read = read_file(source, told, _picks(read, state))
    given = {
        name: (", ".join(value) or "none") if isinstance(value, list) else value
        for name, value in state["choices"].items()
        if value != ""
    }
    values = {name: value for name, value in checked(given)[0].items() if name in given}
    lists = new_lists(read, stem, _START)
    for number, (one, part) in enumerate(zip(lists, read.parts, strict=True)):
        # A control that was changed beat the file.
        one["choices"] = _without(one["choices"], values) | as_choices(values)
        if state["title"] and number == min(state["part"], len(lists) - 1):
            one["name"] = state["title"]
        for row, key in zip(one["rows"], _keys(part), strict=True):
            row["own"] = _without(row["own"], values)
            row["image"] = state["photos"].get(key, "")
            row["isOn"] &= key not in state["unticked"]
    return lists


def _without(texts: Mapping[str, Any], names: Mapping[str, Any]) -> dict[str, Any]:
    return {name: text for name, text in texts.items() if name not in names}


def _picks(read: ReadFile, state: State) -> dict[str, Picks]:
    """No screen can ask, so a table in doubt gets its first reading. No column made lists."""
    picks: dict[str, Picks] = {}
    is_picked = state["columns"] or state["has_header"] is not None
    for table in read.shown("en"):
        own = table["picks"] | {
            "column": [one for one in table["picks"].get("column", ()) if one[0] != "group"]
        }
        if is_picked and state.get("picked_sheet") in (None, table["sheet"]) and table["roles"][1:]:
            if state["has_header"] is not None:
                own["header"] = state["has_header"]
            if state["columns"].get("word") == _EVERY_COLUMN:
                own = {"side_by_side": True, "header": state["has_header"]}
            elif state["columns"]:
                own |= {"side_by_side": False, "column": list(state["columns"].items())}
            is_picked = False
        if not table["whyLeftOut"]:
            picks[table["key"]] = own
    return picks


def _keys(part: Part) -> Iterator[str]:
    seen: Counter[str] = Counter()
    for draft in part.drafts:
        word = draft.values.get("word")
        text = draft.label or (word.text[:400] if word else "")
        seen[text] += 1
        yield f"{part.sheet}|{draft.group}|{text}|{seen[text]}"
