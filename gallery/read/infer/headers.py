"""Which row is a header: one whose cells name columns, and that has no items above it."""

from collections.abc import Sequence

from gallery.read.fields import HEADERS, plain_name
from gallery.read.infer.columns import TEXT, columns_in, kind_of
from gallery.read.infer.names import meaning_of, name_of, names_a_list
from gallery.read.infer.people import heads_people, opens_people
from gallery.read.infer.sample import signs_of
from gallery.read.infer.side_by_side import repeats_in, series_in
from gallery.read.reading import Choice, Reading
from gallery.read.sheets.row import Row
from gallery.read.splits.headings import PLAIN_SIGNS
from gallery.read.splits.marks import cut, is_rule

# Titles above a header take a few rows, not a page. Of those, few are as wide as it is.
HEAD_ROWS, _MOST_WIDE_TITLES = 30, 3


def named_columns(header: Row, choices: Sequence[Choice]) -> dict[str, int]:
    """The chosen columns, and for the other fields the table's own headers."""
    names = list(map(plain_name, header.cells))
    chosen_names = [column for _, column in choices if isinstance(column, str)]
    columns: dict[str, int] = {}
    if not chosen_names or any(name in names for name in chosen_names):
        for field, column in choices:
            if isinstance(column, int) or column in names:
                at = column if isinstance(column, int) else names.index(column)
                columns.setdefault(field, at)
    taken = set(columns.values())
    for index, name in enumerate(names):
        if name in HEADERS and index not in taken:
            columns.setdefault(HEADERS[name], index)
    return columns


def declaring_header(rows: Sequence[Row], choices: Sequence[Choice]) -> int | None:
    """The index of a header that has our own name, or the chosen one, for the word's column."""
    head = rows[:HEAD_ROWS]
    found = [n for n, row in enumerate(head) if _declares(row, choices)]
    found.sort(key=lambda n: len(named_columns(head[n], choices)) < 2)
    return next((n for n in found if _may_head(rows, n, choices)), None)


def _declares(row: Row, choices: Sequence[Choice]) -> bool:
    if row.has_open_quote or row.has_bullet or "word" not in named_columns(row, choices):
        return False
    if row.first.endswith(":") and not row.cells[-1].endswith(":"):  # a label, as in "Word:, cat"
        return False
    is_chosen = not {one.column for one in choices}.isdisjoint(map(plain_name, row.cells))
    meanings = [meaning_of(cell) for cell in row.cells if cell]
    return is_chosen or meanings != ["word", "word"] or len(row.cells) > 2  # "mot, word" is a pair


def _may_head(rows: Sequence[Row], at: int, choices: Sequence[Choice]) -> bool:
    row, titles = rows[at], [one for one in rows[:at] if not one.first.startswith("#")]
    if len(rows) == 1 < row.filled:  # one line of words may hold "word"
        return len(named_columns(row, choices)) > row.filled / 2
    if row.filled > 1:
        return _has_no_items_above(rows, at, is_sure=len(named_columns(row, choices)) > 1)
    # "Words" above two columns is their title, and among other headings "Words:" is one too.
    signs = signs_of(rows, Reading(), PLAIN_SIGNS) if any(map(_is_styled, rows[: at + 1])) else []
    above, below = (set[str]().union(*some) for some in (signs[: at + 1], signs[at + 1 :]))
    if above & below or sum(one.filled > 1 for one in rows[at + 1 :]) > max(1, len(rows) / 2):
        return False
    if not titles:
        return True
    has_words_below = any(not one.after_gap for one in rows[at + 1 : at + 2])
    is_title = " " in titles[0].text or (len(titles) == 1 and has_words_below)
    is_apart = row.line > titles[-1].line + 1 or any(map(str.isdigit, titles[0].text))
    return is_title and len(titles) <= _MOST_WIDE_TITLES and is_apart


def _is_styled(row: Row) -> bool:
    return row.first.startswith("#") or row.first.endswith(":")


def _has_no_items_above(rows: Sequence[Row], at: int, *, is_sure: bool) -> bool:
    row = rows[at]
    above = [one for one in rows[:at] if not (is_rule(one) or one.first.startswith("#"))]
    wide = sum(one.filled >= row.filled for one in above)
    if not wide or (above and row.after_gap and opens_people(above[0])):
        return True
    return (is_sure or row.after_gap) and wide <= _MOST_WIDE_TITLES


def header_among(rows: Sequence[Row], reading: Reading) -> int | None:
    """The index of the first row that names columns."""
    head = [cut(row, reading) for row in rows[: HEAD_ROWS + 5]]
    if (at := declaring_header([*head, *rows[len(head) :]], reading.names)) is not None:
        return at
    for at, row in enumerate(head[:HEAD_ROWS]):
        is_in_reach = _has_no_items_above(head, at, is_sure=False) and (row.filled > 1 or at < 3)
        if is_in_reach and not is_rule(row) and names_columns(row, head[at + 1 :], reading):
            is_a_title = series_in(row) and any(map(repeats_in, head[at + 1 : at + 2]))
            if not is_a_title and (row.filled > 1 or row.after_gap):
                return at
    return None


def names_columns(row: Row, below: Sequence[Row], reading: Reading) -> bool:
    """As "French, English" does, unless this is a list of languages."""
    if row.has_bullet or row.has_open_quote:
        return False
    if not {one.column for one in reading.names}.isdisjoint(map(plain_name, row.cells)):
        return True
    if heads_people(row, below) or series_in(row) or repeats_in(row):
        return True
    if row.filled == 1:
        are_words = all(one.filled == 1 and one.first[:1].islower() for one in below[:1])
        return bool(below) and are_words and names_a_list(row.first)
    others = [one.cells for one in below[:2] if one.cells != row.cells]
    # A column may say "German" in every row.
    constant = {"", *(set(others[0]) & set(others[1]) if others[1:] else ())}
    own, *theirs = ([cell for cell in one if cell not in constant] for one in [row.cells, *others])
    return _are_names(own) and not (theirs and all(map(_are_names, theirs)))


def _are_names(cells: Sequence[str]) -> bool:
    """Of different things. Two cells may be a pair, so both have to be names."""
    texts = [cell for cell in cells if meaning_of(cell) or kind_of(cell) in TEXT]
    meanings = list(filter(None, map(meaning_of, texts)))
    has_enough = len(meanings) == 2 if len(texts) == 2 else len(meanings) * 3 >= len(texts)
    kinds = {name_of(cell, is_header=True) for cell in texts}
    is_about_words = len(texts) > 2 or bool(kinds & {"word", "hint", "language"})
    return has_enough and len(set(meanings)) > 1 and is_about_words


def differs_in_kind(row: Row, below: Sequence[Row]) -> bool:
    """Text above numbers or nothing, Latin above another script, or capitals above none."""
    columns = columns_in(below)
    if len(below) < 2 or any(len(cell) > 30 or cell.endswith(("?", "!")) for cell in row.cells):
        return False
    if len(row.cells) > 1 + max(len(one.cells) for one in below) == 2:  # to be filled in
        return True
    for one in columns:
        usual, cell = one.kinds.most_common(1)[0][0], row.cell(one.at)
        is_label = bool(cell) and kind_of(cell) in TEXT and kind_of(cell) != usual
        is_index = usual == "number" and cell in ("", "#") and one.at == 0
        is_even = one.share(usual) >= 0.95 and len(one.cells) > len(below) / 2
        if (is_label or is_index) and is_even:
            return True
    text = [one for one in columns if one.is_text]
    return len(text) > 1 and all(
        one.is_lower_case and row.cell(one.at)[:1].isupper() for one in text
    )
