"""Lines such as `le toit = the roof`: a word, a mark and its meaning."""

import re
from collections.abc import Iterator, Sequence

from gallery.read.tables.columns import Row, has_letters, trimmed
from gallery.read.tables.table import Table

EQUALS = re.compile("=>?|＝")
_DASH = re.compile(r"\s[-\u2013\u2014]\s")
MARKS = (EQUALS, re.compile(r"::?\s|："), _DASH)
_DASH_WITH_ONE_SPACE = re.compile(r"\s[-\u2013\u2014]|[-\u2013\u2014]\s")
_NUMBER_WORD = re.compile(r"(\d[\d.,' ]{0,20}?)\s*(?:=|[-\u2013\u2014:]\s)\s*([^\W\d_].*)")
# As a program writes a separator: with no space after it.
CELL_BORDER = re.compile(r"\t|[;|](?! )|,(?![ 0-9])")


def mark_of(rows: Sequence[Row]) -> re.Pattern[str] | None:
    """What stands between word and meaning in nearly every line. Of two, the one met first."""
    lines = [row.cells[0] for row in rows]
    word_lengths = {}
    for mark in MARKS:
        pairs = [pair for line in lines if len(pair := _halves(line, mark)) == 2]
        is_usual = len(pairs) >= len(lines) / 2 and not _are_cells(pairs, mark)
        if is_usual and _nearly_all(sum(bool(_pair(line, mark)) for line in lines), len(lines)):
            if mark is EQUALS:
                return mark
            if len(pairs) > 1:
                word_lengths[mark] = sum(len(word) for word, _ in pairs) / len(pairs)
    return min(word_lengths, key=word_lengths.__getitem__, default=None)


def occasional_mark(rows: Sequence[Row]) -> re.Pattern[str] | None:
    """`=`, if some lines have it and the lines are not those of a table."""
    halves = [_halves(row.cells[0], EQUALS) for row in rows]
    pairs = [pair for pair in halves if len(pair) == 2]
    have_cells = sum(bool(re.search(r"[\t,;|]", parts[0])) for parts in halves if parts)
    is_table = have_cells > len(rows) / 2 or _are_cells(pairs, EQUALS)
    return EQUALS if pairs and not is_table else None


def first_likely_pair(rows: Sequence[Row]) -> Row | None:
    """A colon or a dash is common in phrases, so that counts only if most lines have one."""
    marked = [row for row in rows if _pair(row.cells[0], EQUALS)]
    if len(marked) <= max(1, len(rows) / 2):
        marked = [row for row in marked if EQUALS.search(row.cells[0])]
    return next(iter(marked), None)


def as_pairs(table: Table, mark: re.Pattern[str]) -> Table:
    pairs = table.with_rows(_split(table, mark), "pairs")
    pairs.columns = {"word": 0, "hint": 1}
    first = next((row for row in pairs.head if row.filled > 1), None)
    if first and mark is not EQUALS:
        pairs.note("lines-read-as-pairs", first.line, word=first.cells[0], hint=first.cells[1])
    return pairs


def are_number_words(rows: Sequence[Row]) -> bool:
    """As in `12 = douze`."""
    found = sum(bool(_NUMBER_WORD.fullmatch(row.cells[0])) for row in rows)
    return len(rows) > 1 and found == len(rows)


def as_number_words(table: Table) -> Table:
    """A number has no letter to guess, so it is the hint."""

    def split(row: Row) -> Row:
        found = _NUMBER_WORD.fullmatch(row.cell(0))
        return row._replace(cells=list(found.groups()) if found else ["", *row.cells], retyped=())

    pairs = table.with_rows(map(split, table.rows), "pairs")
    pairs.columns = {"word": 1, "hint": 0}
    first = next(row for row in pairs.head if row.cells[0])
    pairs.note("numbers-read-as-hints", first.line, word=first.cells[1])
    return pairs


def with_lone_pairs_split(table: Table) -> Table:
    """For a line with `=` that was typed below two pasted columns."""
    if any(len(row.cells) > 2 for row in table.head):
        return table
    return table.with_rows(
        row._replace(cells=_halves(row.cells[0], EQUALS) or row.cells)
        if len(row.cells) == 1
        else row
        for row in table.rows
    )


def _split(table: Table, mark: re.Pattern[str]) -> Iterator[Row]:
    for row in table.rows:
        if len(row.cells) != 1:
            yield row
            continue
        if not (cells := _pair(row.cells[0], mark)):
            cells = _halves(row.cells[0], mark) or row.cells
            table.note("word-without-hint", row.line, word=cells[0])
        yield row._replace(cells=cells, retyped=())


def _pair(line: str, usual: re.Pattern[str]) -> list[str]:
    """Empty if it is none. A list that was typed by hand may change its mark here and there."""
    marks = [usual, *MARKS, _DASH_WITH_ONE_SPACE] if usual is _DASH else [usual, *MARKS]
    return next((pair for mark in marks if len(pair := _halves(line, mark)) == 2), [])


def _halves(line: str, mark: re.Pattern[str]) -> list[str]:
    halves = trimmed(mark.split(line, maxsplit=1))
    return halves if has_letters(halves[:1]) else []


def _nearly_all(count: int, total: int) -> bool:
    return count > 0 and (count >= 0.8 * total or (count >= 3 and count == total - 1))


def _are_cells(pairs: list[list[str]], mark: re.Pattern[str]) -> bool:
    """In a table, the mark is just part of a cell. Around `=`, commas part forms and meanings."""
    if mark is EQUALS:
        return all(CELL_BORDER.search(word) or "\t" in hint for word, hint in pairs)
    return all(
        re.search("[;|,]", word) or CELL_BORDER.search(f"{word} {hint}") for word, hint in pairs
    )
