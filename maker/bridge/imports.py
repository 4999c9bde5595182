"""Pasted text or a dropped file: the lists that it gives, and how it was read."""

from collections.abc import Mapping
from typing import Any

from gallery.read.reading import Told
from gallery.read.source import Source
from maker.bridge.advice import advice_on_file
from maker.bridge.choices import START
from maker.bridge.new_lists import AS_A_BUILD_STARTS, new_lists, pasted_pictures
from maker.bridge.parts import Picks, ReadFile, read_file
from maker.bridge.readings import leaves_text_out, reading_shown
from maker.bridge.saved import is_saved, restored
from maker.bridge.weeks import by_column, list_column

# The import screen shows these in its table of lines, where they can be changed.
SHOWN_AS_LINES = (
    *("reading-assumed", "reading-unclear", "sheet-left-out", "title-left-out"),
    *("remark-left-out", "read-as-heading", "row-without-word", "row-too-long", "columns-ignored"),
)


def imported(
    name: str, data: bytes, told: Told, picks: Mapping[str, Picks], locale: str
) -> dict[str, Any]:
    """Pasted text has no `name`."""
    source = Source(name or "pasted.txt", data)
    readings = []
    if is_saved(source):
        read, lists = restored(source)
    else:
        read = read_file(source, told, picks)
        for table in (one for one in read.tables if one.lines):
            at = list_column(table, picks.get(table.sheet.key, {}))
            read = read if at is None else by_column(read, table, at)
            readings.append(reading_shown(table, at, locale))
        start = AS_A_BUILD_STARTS if _was_saved_by_the_first_maker(read) else START
        lists = new_lists(read, source.stem if name else "", start)
    problems = [one for one in read.problems if one.code not in SHOWN_AS_LINES]
    is_undoubted = all(one.code == "reading-assumed" for one in read.problems)
    return {
        "lists": lists,
        "pictures": pasted_pictures(read),
        "readings": readings,
        "problems": advice_on_file(problems, locale),
        "isPlain": is_undoubted and not any(map(leaves_text_out, readings)),
    }


def _was_saved_by_the_first_maker(read: ReadFile) -> bool:
    """That wrote the lives of every game, and no setting that was a build's default."""
    drafts = (draft for part in read.parts for draft in part.drafts)
    return not read.tables and all("lives" in draft.values for draft in drafts)
