"""Proposing a reading for lines of one cell each."""

from collections.abc import Sequence

from gallery.problems import Place, Problem, note
from gallery.read.infer import headers, lines
from gallery.read.infer.known import by_number, under_known_header
from gallery.read.infer.names import name_of
from gallery.read.infer.table import inferred
from gallery.read.reading import (
    ANY_MARK,
    BRACKETS,
    COMMAS,
    NO_MARK,
    SPACE,
    Proposal,
    Reading,
    Told,
    WordList,
)
from gallery.read.sheets.row import Row, has_letters
from gallery.read.splits.marks import BARE_NUMBER, PLAIN_SIGNS, SURE_SIGNS, cut, parts


def propose_list(
    reading: Reading, rows: Sequence[Row], told: Told, place: Place, column: int
) -> Proposal:
    reading = reading._replace(is_typed=True)
    pair = (WordList({"word": column, "hint": column + 1}),)
    if reading.mark == NO_MARK and (at := _known_header(reading, rows, told)) is not None:
        # Below it, lines lose nothing but their bullets.
        reading = lines.with_bullet(reading, rows[at + 1 :], is_headed=True)
        reading = reading._replace(start=at + 1, header=rows[at], mark=told.split or NO_MARK)
        proposal = under_known_header(reading, rows[at], [], told.column, place.at(rows[at].line))
        if reading.mark == NO_MARK:
            return proposal
        return Proposal(proposal.reading._replace(lists=pair, expected=None))
    reading = lines.with_bullet(reading, rows)
    if reading.mark == NO_MARK:
        reading = reading._replace(mark=told.split or lines.mark_of(rows, reading))
    reading = _with_top(reading, rows, told)
    items = lines.items_among(rows[reading.start :], reading, reading.headings)
    notes = _numbers_dropped(reading, rows, place)
    pairs = sum(row.filled > 1 for row in items)
    hints = "most" if lines.nearly_all(pairs, len(items)) else "" if pairs else "none"
    reading = reading._replace(hints=hints, expected=frozenset({column, column + 1}))
    whole = reading._replace(mark=NO_MARK, lists=(WordList({"word": column}),), hints="")
    if pairs and not whole.bullet:
        whole = whole._replace(headings=whole.headings & SURE_SIGNS)
    named = headers.named_columns(reading.header, told.column) if reading.header else {}
    if reading.mark == COMMAS:
        return Proposal(whole._replace(mark=COMMAS, every_cell=True), (whole,), "likely", notes)
    if told.numbers and items:
        return by_number(reading, items, told, place)
    if reading.header and pairs and "word" in named and (len(named) > 1 or told.column):
        header = reading.header
        return under_known_header(reading, header, items, told.column, place.at(header.line))
    reading = whole if reading.mark == NO_MARK else reading._replace(lists=pair, is_inferred=True)
    if reading.mark == SPACE and pairs:
        reading = inferred(reading, items, told)
    others = _others(reading, whole, rows, items)
    is_sure = not others or _is_plain(reading, items, told)
    return Proposal(reading, others, "sure" if is_sure else "likely", notes)


def _known_header(reading: Reading, rows: Sequence[Row], told: Told) -> int | None:
    at = None if told.header is False else headers.list_header(rows, told.names)
    if at is None:
        return None
    # Among other headings, "Words:" is one too, and `word` below "# Week 1" is a word.
    signs = lines.signs_of(rows, reading)
    above, below = (set[str]().union(*some) for some in (signs[: at + 1], signs[at + 1 :]))
    return None if above & below & PLAIN_SIGNS else at


def _with_top(reading: Reading, rows: Sequence[Row], told: Told) -> Reading:
    """With its titles, header and headings."""
    may_guess = told.header is None or told.is_header_implied
    guessed = lines.with_titles_and_headings(reading, rows, may_guess=may_guess)
    below = [cut(row, guessed) for row in rows[guessed.start :]]
    if not below or told.header is False:
        return guessed
    is_heading = lines.signs_of(rows[guessed.start :][:2], guessed)[0] & guessed.headings
    if told.header or (not is_heading and _is_a_header(below, told, is_first=not guessed.start)):
        return lines.below_header(guessed, rows, guessed.start)
    return guessed


def _is_a_header(rows: Sequence[Row], told: Told, *, is_first: bool) -> bool:
    row, below = rows[0], rows[1:]
    if row.filled > 1:
        is_chosen = "word" in headers.named_columns(row, told.names) and bool(told.names)
        return is_chosen or (not row.has_bullet and headers.names_columns(row, below))
    if row.has_bullet or not below:
        return False
    stands_out = not is_first or (row.first[0].isupper() and below[0].first[0].islower())
    return headers.names_columns(row, below) or (name_of(row.first) == "word" and stands_out)


def _others(
    reading: Reading, whole: Reading, rows: Sequence[Row], items: Sequence[Row]
) -> tuple[Reading, ...]:
    others = []
    if reading.header:
        others.append(reading._replace(header=None, start=reading.start - 1))
    if any(row.filled > 1 for row in items):
        have_equals = sum("=" in row.first for row in rows) >= len(items)
        others += [reading._replace(mark="=")] if have_equals and reading.mark != "=" else []
        others.append(whole)
    elif _have_own_brackets(items):
        others.append(reading._replace(mark=BRACKETS))
    elif marks := [mark for mark in (ANY_MARK, "-", SPACE) if _is_in_most(mark, items)]:
        others.append(reading._replace(mark=marks[0]))
    elif len(starts := {row.first.split()[0] for row in items if " " in row.first}) >= 10 and (
        lines.nearly_all(len(starts), len(items))
    ):
        others.append(reading._replace(mark=" "))
    elif items[1:] and not reading.start and name_of(rows[0].first) in ("word", "hint"):
        others.append(reading._replace(header=rows[0], start=1))
    return tuple(others)


def _have_own_brackets(items: Sequence[Row]) -> bool:
    """As in "dog (hond)". A label such as "(m)" comes again and again."""
    hints = {hint for row in items for hint in parts(row.first, BRACKETS)[1:] if len(hint) > 2}
    return len(hints) > max(1, len(items) / 2)


def _is_in_most(mark: str, items: Sequence[Row]) -> bool:
    return sum(len(parts(row.first, mark)) > 1 for row in items) >= max(2, len(items) / 3)


def _is_plain(reading: Reading, items: Sequence[Row], told: Told) -> bool:
    """Whether it rests on what was told, or on `=` in every line."""
    if reading.header and told.header is None:
        return False
    are_pairs = all(row.filled > 1 and has_letters(row.first) for row in items)
    return told.split is not None or (reading.mark == "=" and are_pairs)


def _numbers_dropped(reading: Reading, rows: Sequence[Row], place: Place) -> tuple[Problem, ...]:
    numbered = (row for row in rows if BARE_NUMBER.match(row.first))
    row = next(numbered, None) if reading.bullet is BARE_NUMBER else None
    return (note("numbers-dropped", place.at(row.line), text=row.first),) if row else ()
