"""Proposing a reading for rows of several cells."""

from collections.abc import Sequence

from gallery.read.fields import fits, plain_name
from gallery.read.infer import headers, lines
from gallery.read.infer.columns import (
    Column,
    are_alike,
    columns_in,
    guesses_beside,
    word_and_hint,
)
from gallery.read.infer.known import by_number, compatible, under_known_header
from gallery.read.infer.people import private_columns
from gallery.read.infer.side_by_side import (
    lists_under,
    lists_without_header,
    repeats_in,
    series_in,
)
from gallery.read.reading import Proposal, Reading, Told, WordList
from gallery.read.sheets.row import Row, has_letters
from gallery.read.sheets.sheet import Sheet
from gallery.read.splits.marks import PLAIN_SIGNS, cut, is_rule
from gallery.settings import DECLARATIONS


def propose_table(reading: Reading, rows: Sequence[Row], told: Told, sheet: Sheet) -> Proposal:
    place = sheet.place
    at = _known_header(rows, told, is_card=bool(sheet.card))
    if at is not None:
        reading = reading._replace(start=at + 1, header=rows[at])
        # Only where the first row of words has a heading can others have one.
        signs = lines.signs_of(rows[at + 1 :], reading)
        if signs and "colon" in signs[0] and not all("colon" in own for own in signs):
            reading = reading._replace(headings=PLAIN_SIGNS)
    elif not sheet.card:
        reading = _with_top(lines.with_bullet(reading, rows), rows, told)
    header = reading.header
    items = lines.items_among(rows[reading.start :], reading, reading.headings)
    if (at is None or repeats_in(rows[at])) and (lists := _series(reading, rows, items, told)):
        return lists
    if header and at is not None:
        return under_known_header(reading, header, items, told.column, place.at(header.line))
    if sheet.card and not told.numbers:
        word, hint = sheet.card
        return Proposal(reading.with_columns({"word": word, "hint": hint}))
    if not items:
        return Proposal(reading._replace(header=None, lists=(WordList({"word": 0}),)))
    if not sheet.card:
        reading = _with_shape(reading, items)
    if told.side_by_side:
        return Proposal(_as_grid(reading, columns_in(items)))
    if told.numbers:
        return by_number(reading, items, told, place)
    return _ranked(inferred(reading, items, told), items, told)


def _known_header(rows: Sequence[Row], told: Told, *, is_card: bool) -> int | None:
    at = None if told.header is False else headers.table_header(rows, told.names)
    if at is None:
        return None
    # "Words" above two columns is their title, and the card "word, woord" is a card.
    wider = sum(row.filled > 1 for row in rows[at + 1 :])
    is_a_title = rows[at].filled == 1 and wider > max(1, len(rows) / 2)
    is_a_card = is_card and (at > 0 or len(headers.named_columns(rows[at], told.names)) < 2)
    return None if is_a_title or is_a_card else at


def _with_top(reading: Reading, rows: Sequence[Row], told: Told) -> Reading:
    """With its titles, header and headings."""
    if max(len(row.cells) for row in rows) == 2:  # a pair may be typed below two pasted columns
        reading = reading._replace(mark="=")
    reading = lines.with_titles_and_headings(reading, rows, may_guess=False)
    if told.header is False and not (told.side_by_side and told.is_header_implied):
        return reading
    head = range(reading.start, min(len(rows), reading.start + headers.HEAD_ROWS))
    wide = [n for n in head if rows[n].filled > 1 and not is_rule(rows[n])]
    for n in wide[:6]:
        row, below = rows[n], rows[n + 1 :]
        is_chosen = not {one.column for one in told.names}.isdisjoint(map(plain_name, row.cells))
        has_names = (
            is_chosen or headers.names_columns(row, below) or series_in(row) or repeats_in(row)
        )
        if has_names and (n == wide[0] or headers.stands_apart(rows[wide[0] :], n - wide[0])):
            return lines.below_header(reading, rows, n)
    for n in wide[:1]:
        below = lines.items_among(rows[n + 1 :], reading, reading.headings)
        is_told = told.header or told.side_by_side
        if is_told or (
            n == reading.start and headers.differs_in_kind(cut(rows[n], reading), below)
        ):
            return lines.below_header(reading, rows, n)
    return reading


def _with_shape(reading: Reading, items: Sequence[Row]) -> Reading:
    """With the columns that it has. In any other, a cell is a stray one."""
    named = [at for at, cell in enumerate(reading.header.cells) if cell] if reading.header else []
    usual = [one.at for one in columns_in(items) if len(one.cells) >= len(items) / 2]
    has_hints = lines.nearly_all(sum(row.filled > 1 for row in items), len(items))
    hints = "most" if has_hints and not reading.header else ""
    return reading._replace(expected=frozenset([*named, *usual]), hints=hints)


def inferred(reading: Reading, items: Sequence[Row], told: Told) -> Reading:
    """With the columns that were chosen or are named, and the likeliest for word and hint."""
    columns = columns_in(items, reading.header)
    named = headers.named_columns(reading.header, told.column) if reading.header else {}
    chosen = {field for field, _ in told.column}
    fields = {
        field: one.at
        for field, at in named.items()
        for one in columns
        if one.at == at and (field in chosen or _holds(field, one))
    }
    private = private_columns(reading.header, items) if reading.header else frozenset()
    free = [one for one in columns if one.at not in {*fields.values(), *private}] or columns
    return reading._replace(is_inferred=True).with_columns(
        compatible(word_and_hint(free) | fields, told.column)
    )


def _holds(field: str, column: Column) -> bool:
    """Without `word` beside it, "Case" or "Letters" may be a header that means something else."""
    if field in DECLARATIONS:
        return all(fits(field, cell) for cell in set(column.cells))
    return field in ("hint", "image") or (
        field in ("guess", "guesses") and has_letters(column.cells[0])
    )


def _side_by_side(reading: Reading, lists: tuple[WordList, ...]) -> Reading:
    in_use = frozenset(at for one in lists for at in one.columns.values())
    return reading._replace(lists=lists, expected=in_use, is_named=False, hints="")


def _as_grid(reading: Reading, columns: Sequence[Column]) -> Reading:
    return _side_by_side(reading, lists_without_header([one.at for one in columns if one.is_text]))


def _series(
    reading: Reading, rows: Sequence[Row], items: Sequence[Row], told: Told
) -> Proposal | None:
    """Lists side by side, each under its header."""
    is_wanted = told.side_by_side or (told.side_by_side is None and not told.column)
    if not (reading.header and is_wanted):
        return None
    title = rows[reading.start - 2] if reading.start > 1 else None
    lists = lists_under(reading.header, items, title, any_header=bool(told.side_by_side))
    others = (inferred(reading, items, told),) if lists and items else ()
    is_sure = told.side_by_side or not others
    return (
        Proposal(_side_by_side(reading, lists), others, "sure" if is_sure else "likely")
        if lists
        else None
    )


def _ranked(reading: Reading, items: Sequence[Row], told: Told) -> Proposal:
    """The inferred reading among its rivals."""
    header, word = reading.header, reading.columns["word"]
    columns = columns_in(items, header)
    if not header and (at := guesses_beside(word, columns, items)) is not None:
        played, hinted = (
            reading.with_columns({"word": word, one: at}) for one in ("guesses", "hint")
        )
        return Proposal(played, (hinted,), "unclear")
    has_names = any(one.name in ("language", "word", "hint") for one in columns)
    others = []
    if told.side_by_side is None and not has_names and are_alike(columns):
        if header:
            lists = lists_under(header, items, None, any_header=True)
            return Proposal(reading, (_side_by_side(reading, lists),), "unclear")
        if "hint" in (grid := _as_grid(reading, columns)).columns:
            return Proposal(grid, (reading,), "likely")
        others.append(grid)
    if (hint := reading.columns.get("hint")) is not None:
        others.append(reading.with_columns({**reading.columns, "word": hint, "hint": word}))
    if told.header is None or not told.is_header_implied:  # else its format leaves no doubt
        step = -1 if header else 1
        flipped = reading._replace(header=None if header else items[0], start=reading.start + step)
        is_doubtful = not has_names if header else items[0].first[0].isupper() and len(others) < 2
        others.insert(0 if is_doubtful and told.header is None else len(others), flipped)
    return Proposal(reading, tuple(others), "likely" if others else "sure")
