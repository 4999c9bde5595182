"""The only place that guesses. It looks at a sample, and starts from what it was told."""

from collections.abc import Sequence

from gallery.problems import note
from gallery.read.fields import HEADERS, plain_name
from gallery.read.infer.headers import named_columns
from gallery.read.infer.names import people_in
from gallery.read.infer.people import is_about_people, private_columns
from gallery.read.infer.separators import BORDER, sample, splits_of
from gallery.read.infer.side_by_side import numbered_in_columns
from gallery.read.infer.stacked import by_labels, stacked_mark
from gallery.read.infer.table import propose_table
from gallery.read.infer.typed_list import propose_list
from gallery.read.reading import LABEL, Proposal, Reading, Told, WordList
from gallery.read.sheets.row import Row
from gallery.read.sheets.sheet import Sheet
from gallery.read.splits.marks import cut

_WHOLE_LINES = Reading(is_typed=True, lists=(WordList({"word": 0}),))


def propose(sheet: Sheet, told: Told) -> Proposal:
    """Raises `GalleryError` where what was told, or a header, contradicts itself."""
    proposal = _likeliest(sheet, told)
    reading, header = proposal.reading, proposal.reading.header
    if not header or not any(map(people_in, header.cells)):
        return proposal
    body = [cut(row, reading) for row in sample(sheet, reading)[reading.start :]]
    chosen = named_columns(header, told.column)
    private = private_columns(header, body) - set(chosen.values())
    return proposal._replace(
        reading=reading._replace(private=private),
        others=tuple(one._replace(private=private) for one in proposal.others),
        is_about_people="word" not in chosen and is_about_people(header, body),
    )


def _likeliest(sheet: Sheet, told: Told) -> Proposal:
    if told.header is None or sheet.has_keys:
        told = told._replace(header=sheet.has_header, is_header_implied=True)
        # Columns chosen by number alone mean that there is no header.
        told = told._replace(header=False) if told.numbers and not told.header else told
    sheet.is_html |= told.html
    mark, is_likeliest = stacked_mark(sheet, told)
    if not (mark and (rows := sample(sheet, Reading(mark=mark)))):
        return _row_by_row(sheet, told)
    stacked = propose_list(Reading(mark=mark), rows, told, sheet.place, column=0)
    if mark == LABEL and not told.numbers:
        return stacked._replace(reading=by_labels(sheet, stacked.reading, rows, told))
    if is_likeliest:
        return stacked
    plain = _row_by_row(sheet, told)
    if plain.certainty == "unclear":
        return plain
    return plain._replace(others=(stacked.reading, *plain.others), certainty="likely")


def _row_by_row(sheet: Sheet, told: Told) -> Proposal:
    reading, *rivals = splits_of(sheet, told)
    rows = sample(sheet, reading)
    readable = [row for row in rows if not row.has_open_quote]
    filled = {at for row in readable for at, cell in enumerate(row.cells) if cell}
    if not rows or (sheet.is_margin and _is_prose(rows)):
        return Proposal(reading)
    if _is_one_line_of_words(rows, told) and not sheet.card:
        words = reading._replace(lists=_WHOLE_LINES.lists, every_cell=True)
        return Proposal(words, (_WHOLE_LINES,), "likely")
    if len(filled) <= 1 and not sheet.card:
        proposal = propose_list(reading, rows, told, sheet.place, column=min(filled, default=0))
    else:
        proposal = _split_doubted(propose_table(reading, rows, told, sheet), rivals, rows, sheet)
    is_settled = told.column or told.split or told.side_by_side is False or proposal.reading.header
    if not is_settled and (numbered := numbered_in_columns(reading, rows)):
        return Proposal(numbered, (proposal.reading,), "sure" if told.side_by_side else "likely")
    return proposal


def _split_doubted(
    proposal: Proposal, rivals: Sequence[Reading], rows: Sequence[Row], sheet: Sheet
) -> Proposal:
    """Another separator may fit as well, and the comma of "No pain, no gain" may be none."""
    used = proposal.reading.separator
    place = sheet.place.at(rows[0].line)
    doubts = (note("two-separators", place, used=used, other=one.separator) for one in rivals[:1])
    proposal = proposal._replace(problems=(*proposal.problems, *doubts))
    is_spaced = used == "," and not BORDER.search(sheet.text[:10_000])
    go_on = sum(row.first[:1].isupper() and row.cell(1)[:1].islower() for row in rows)
    if proposal.certainty == "likely" and is_spaced and go_on > len(rows) / 2:
        return proposal._replace(others=(_WHOLE_LINES, *proposal.others))
    return proposal


def _is_prose(rows: Sequence[Row]) -> bool:
    are_items = any(row.has_bullet or row.filled > 1 or "=" in row.first for row in rows)
    return not are_items and sum(len(row.first) < 25 for row in rows) < 5


def _is_one_line_of_words(rows: Sequence[Row], told: Told) -> bool:
    if len(rows) != 1 or rows[0].filled < 3 or told.header:
        return False
    names = [plain_name(cell) for cell in rows[0].cells if cell]
    is_chosen = any(isinstance(column, int) or column in names for _, column in told.column)
    return not is_chosen and sum(name in HEADERS for name in names) <= len(names) / 2
