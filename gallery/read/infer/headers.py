"""Which row of a table is its header."""

from collections.abc import Sequence

from gallery.read.fields import HEADERS, plain_name
from gallery.read.infer.columns import TEXT, columns_in, kind_of
from gallery.read.infer.names import name_of
from gallery.read.infer.people import heads_people
from gallery.read.reading import Choice
from gallery.read.sheets.row import Row

# Titles above a header take a few rows, not a page.
HEAD_ROWS = 30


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


def table_header(rows: Sequence[Row], choices: Sequence[Choice]) -> int | None:
    """The index of the row that names the most fields, `word` among them."""
    best, best_score = None, (0, False)
    for index, row in enumerate(rows[:HEAD_ROWS]):
        columns = {} if row.has_open_quote else named_columns(row, choices)
        score = (len(columns), row.filled > 1)
        # Without a header, "woord" may be just one of the words, and the rows above it games.
        is_header = "word" in columns and (len(columns) > 1 or stands_apart(rows, index))
        if is_header and score > best_score:
            best, best_score = index, score
            if len(columns) > 1:
                break
    return best


def stands_apart(rows: Sequence[Row], index: int) -> bool:
    row = rows[index]
    is_widest = all(title.filled < row.filled for title in rows[:index])
    return is_widest or (row.filled > 1 and row.after_gap)


def list_header(rows: Sequence[Row], choices: Sequence[Choice]) -> int | None:
    """In one column: the first row, or one below `#` lines, or below a title and an empty row."""
    head = rows[:HEAD_ROWS]
    index = next((n for n, row in enumerate(head) if "word" in named_columns(row, choices)), None)
    if index is None or head[index].has_bullet:
        return None
    titles = [row for row in head[:index] if not row.first.startswith("#")]
    if not titles:
        return index
    has_words_below = any(not row.after_gap for row in head[index + 1 : index + 2])
    is_title = " " in titles[0].first or (len(titles) == 1 and has_words_below)
    is_apart = head[index].line > titles[-1].line + 1
    return index if is_title and len(titles) <= 3 and is_apart else None


def names_columns(row: Row, below: Sequence[Row]) -> bool:
    """As "French, English" does, unless this is a list of languages."""
    if heads_people(row, below):
        return True
    others = [one.cells for one in below[:2] if one.cells != row.cells]
    # A column may say "German" in every row.
    constant = {"", *(set(others[0]) & set(others[1]) if others[1:] else ())}
    own, *theirs = ([cell for cell in one if cell not in constant] for one in [row.cells, *others])
    return _has_names(own) and not any(map(_has_names, theirs))


def _has_names(cells: Sequence[str]) -> bool:
    in_a_header = [name_of(cell, is_header=True) for cell in cells]
    # A header may say more than a name, or less. In a pair of words that would be chance.
    is_sure = sum(map(bool, in_a_header)) > 2 or {"word", "hint"} <= set(in_a_header)
    are_codes = all(in_a_header) and list(map(len, cells)) == [2, 2]
    names = in_a_header if is_sure or are_codes else list(map(name_of, cells))
    known = [name for name in names if name]
    # "term, Begriff" is a pair like any other.
    differ = len(set(known)) > 1 or known.count("language") > 1
    is_telling = "language" in known or "hint" in names[1:]
    return (differ and len(known) * 3 >= len(cells)) or (
        is_telling and len(known) * 2 >= len(cells)
    )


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
