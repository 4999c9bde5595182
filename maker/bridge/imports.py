"""Pasted text or a dropped file: the lists that it gives, and how it was read."""

from collections.abc import Mapping
from typing import Any

from gallery.making.importing import Picks, ReadFile, Source, read_file
from maker.bridge.advice import advice_on_file
from maker.bridge.choices import START
from maker.bridge.new_lists import AS_A_BUILD_STARTS, new_lists, pasted_pictures
from maker.bridge.saved import is_saved, restored

# The import screen shows these in its tables, where they can be changed.
SHOWN_AS_LINES = (
    *("reading-assumed", "reading-unclear", "not-a-list", "sheet-left-out", "title-left-out"),
    *("remark-left-out", "read-as-heading", "row-without-word", "row-too-long", "columns-ignored"),
    *("sheet-of-people", "sheet-without-words", "table-of-people", "group-column-ignored"),
)


def imported(
    name: str, data: bytes, told: Picks, picks: Mapping[str, Picks], locale: str
) -> dict[str, Any]:
    """Pasted text has no `name`."""
    source = Source(name or "pasted.txt", data)
    if is_saved(source):
        (read, lists), readings = restored(source), []
    else:
        read = read_file(source, told, picks)
        start = AS_A_BUILD_STARTS if _was_saved_by_the_first_maker(read) else START
        lists, readings = new_lists(read, source.stem if name else "", start), read.shown(locale)
    problems = [one for one in read.problems if one.code not in SHOWN_AS_LINES]
    is_undoubted = all(one.code == "reading-assumed" for one in read.problems)
    return {
        "lists": lists,
        "pictures": pasted_pictures(read),
        "readings": readings,
        "problems": advice_on_file(problems, locale),
        "isPlain": is_undoubted and not any(map(_needs_a_look, readings)),
    }


def _needs_a_look(reading: dict[str, Any]) -> bool:
    """Where a column parts it into lists, or one that is not used holds more than numbers."""
    roles, items = reading["roles"], (one for one in reading["lines"] if one["role"] == "item")
    unused = (
        cell for one in items for role, cell in zip(roles, one["cells"], strict=False) if not role
    )
    return "group" in roles or any(map(str.isalpha, "".join(unused)))


def _was_saved_by_the_first_maker(read: ReadFile) -> bool:
    """That wrote the lives of every game, and no setting that was a build's default."""
    drafts = (draft for part in read.parts for draft in part.drafts)
    return not read.accounts and all("lives" in draft.values for draft in drafts)
