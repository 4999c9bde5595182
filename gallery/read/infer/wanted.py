"""Which of a file's sheets and tables are read."""

from collections.abc import Sequence

from gallery.problems import GalleryError, Problem, warning
from gallery.read.infer import propose
from gallery.read.infer.names import name_of
from gallery.read.infer.people import is_named_for_people
from gallery.read.reading import Proposal, Reading, Told
from gallery.read.sheets.sheet import Sheet


def reasons_to_leave_out(
    read: Sequence[tuple[Sheet, Told, Proposal]],
) -> list[Problem | None]:
    """Flags hold for every sheet, so only `--sheet` or a column's name says that one is meant."""
    is_alone = sum(bool(proposal.reading.lists) for *_, proposal in read) == 1
    judged = [
        proposal if is_alone or told.chooses(sheet.place.sheet) else _untold(sheet, told, proposal)
        for sheet, told, proposal in read
    ]
    has_named = any(_names_words(one.reading) and not one.is_about_people for one in judged)
    return [
        _reason(sheet, told, proposal, is_beside_named=has_named)
        for (sheet, told, _), proposal in zip(read, judged, strict=True)
    ]


def _untold(sheet: Sheet, told: Told, proposal: Proposal) -> Proposal:
    if told.header is None and not told.numbers and not told.side_by_side:
        return proposal
    try:
        return propose(sheet, Told(column=told.names))
    except GalleryError:  # its header names a field twice
        return proposal


def _names_words(reading: Reading) -> bool:
    cells = reading.header.cells if reading.header else []
    names = {name_of(cell, is_header=True) for cell in cells}
    return reading.is_named or reading.is_side_by_side or bool(names & {"word", "hint", "language"})


def _reason(
    sheet: Sheet, told: Told, proposal: Proposal, *, is_beside_named: bool
) -> Problem | None:
    name, header = sheet.place.sheet, proposal.reading.header
    if name and not told.chooses(name) and not _names_words(proposal.reading):
        if is_named_for_people(name):
            return warning("sheet-of-people", sheet.place)
        if is_beside_named:
            return warning("sheet-without-words", sheet.place)
    if header and proposal.is_about_people:
        return warning("table-of-people", sheet.place.at(header.line), header=header.text)
    return None
