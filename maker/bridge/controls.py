"""The controls above the table, as a view of a reading and as what the reader is told."""

from collections.abc import Sequence
from typing import NamedTuple

from gallery.read.account import Account
from gallery.read.collections import ReadOptions
from gallery.read.reading import Choice
from maker.bridge.request import Request

NO_COLUMN = EVERY_COLUMN = -1


class Columns(NamedTuple):
    names: list[str]  # each column's header, or else its first cell
    word: int | None  # None until the teacher has settled an unclear table
    hint: int
    has_header: bool | None  # None where the table leaves no doubt
    sheet: str


def columns_shown(accounts: Sequence[Account], sheet: str | None) -> Columns | None:
    for account in accounts:
        proposal = account.proposal
        if proposal and sheet in (None, account.place.sheet) and len(account.columns) > 1:
            reading, name = proposal.reading, account.place.sheet
            if reading.is_side_by_side:
                return Columns(account.columns, EVERY_COLUMN, NO_COLUMN, None, name)
            if reading.every_cell:
                return None
            word = None if proposal.certainty == "unclear" else reading.columns["word"]
            # No control shows a column of guesses, so it takes a header to make one.
            hint = reading.columns.get("hint", NO_COLUMN)
            hint = reading.columns.get("guesses", hint) if word is None else hint
            has_header = None if reading.is_named else bool(reading.header)
            return Columns(account.columns, word, hint, has_header, name)
    return None


def with_picks(
    options: ReadOptions, request: Request, accounts: Sequence[Account]
) -> ReadOptions | None:
    """What the teacher has not picked stays as it was proposed. None if nothing is picked."""
    shown = columns_shown(accounts, request.picked_sheet)
    if not shown or (not request.columns and request.has_header is None):
        return None
    has_header = shown.has_header is not False if request.has_header is None else request.has_header
    told = options.told._replace(header=has_header)
    picked = {field: at for field, at in request.columns.items() if at < len(shown.names)}
    word, hint = picked.get("word", shown.word), picked.get("hint", shown.hint)
    if word == EVERY_COLUMN:
        told = told._replace(side_by_side=True)
    elif picked and word is not None:
        hint = NO_COLUMN if hint == word else hint
        told = told._replace(column=(Choice("word", word), Choice("hint", hint)))
    return options._replace(for_sheets={shown.sheet: told})
