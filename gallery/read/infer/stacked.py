"""Telling whether a list has each hint on the line below its word."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice
from statistics import mode

from gallery.read.infer.columns import kind_of
from gallery.read.infer.headers import list_header
from gallery.read.infer.lines import nearly_all
from gallery.read.infer.names import name_of
from gallery.read.infer.separators import BORDER, SAMPLE_ROWS
from gallery.read.infer.table import inferred
from gallery.read.reading import (
    ANY_MARK,
    BLOCK,
    HEADING,
    INDENT,
    LABEL,
    LINE,
    STACKED,
    Reading,
    Told,
)
from gallery.read.sheets.row import Row
from gallery.read.sheets.sheet import Sheet
from gallery.read.splits.marks import BULLET, NUMBERED_TITLE, parts
from gallery.read.splits.stacked import entries, is_heading, label_of

_FEWEST, _LONGEST_ENTRY = 4, 10
_SHORT = 25  # characters, which few words exceed and most definitions do


def stacked_mark(sheet: Sheet, told: Told) -> tuple[str, bool]:
    """The mark that fits the lines, and whether it is the likeliest. Rhymes come in twos too."""
    if told.split or told.names or told.side_by_side or sheet.card or sheet.has_header is not None:
        return (told.split, True) if told.split in STACKED else ("", False)
    rows = list(islice(sheet.rows(), SAMPLE_ROWS))
    if sheet.is_margin or list_header(rows, ()) is not None:
        return "", False
    if _labels(rows):
        return LABEL, True
    possible = ""
    for mark in (HEADING, INDENT, BLOCK, LINE):
        found = [one for one in entries(rows, mark) if is_heading(one[0]) == (mark == HEADING)]
        full = [one for one in found if 1 < len(one) <= _LONGEST_ENTRY and _is_entry(*one[:2])]
        if len(full) < _FEWEST or not nearly_all(len(full), len(found)) or _are_groups(full):
            continue
        are_headings = full[0][0].first.endswith(":")
        if mark == INDENT:
            return mark, not (are_headings and any(entry[2:] for entry in full))
        differ = sum(_differs(word.first, hint.first) for word, hint, *_ in full)
        if nearly_all(differ, len(full)) or _are_two_languages(full):
            return mark, not are_headings
        possible = possible or ("" if mark == LINE else mark)  # any list has every other line
    return possible, False


def _labels(rows: Iterable[Row]) -> list[str]:
    """Those that its entries have, such as "Word:" and "Clue:", or "Q:" and "A:"."""
    lines = (row for row in rows if not is_heading(row))
    found = [tuple(filter(None, map(label_of, entry))) for entry in entries(lines, LABEL)]
    named = [
        labels
        for labels in found
        if labels[1:] and all(len(one) == 1 or name_of(one, is_header=True) for one in labels[:2])
    ]
    return list(mode(named)) if len(named) >= max(2, len(found) / 2) else []


def by_labels(sheet: Sheet, reading: Reading, rows: Sequence[Row], told: Told) -> Reading:
    """Labels name the cells, as a header does."""
    items = [row for row in rows if row.filled > 1]
    headed = reading._replace(header=Row(0, _labels(islice(sheet.rows(), SAMPLE_ROWS))))
    return inferred(headed, items, told)._replace(header=reading.header) if items else reading


def _is_entry(word: Row, below: Row) -> bool:
    """A word alone: no row of a table, typed pair or title, and no item among items."""
    has_hint = word.filled > 1 or parts(word.first, ANY_MARK)[1:] or BORDER.search(word.first)
    are_items = all(row.has_bullet or BULLET.match(row.first) for row in (word, below))
    is_a_title = NUMBERED_TITLE.match(word.first)
    return not (has_hint or is_a_title or (are_items and word.is_indented == below.is_indented))


def _are_groups(found: Sequence[list[Row]]) -> bool:
    """Of a heading and its words. Labels such as "Example:" count once."""
    below = (parts(row.first, ANY_MARK)[0] for entry in found for row in entry[1:])
    return len({text for text in below if len(text) <= _SHORT}) > 1.5 * len(found)


def _differs(word: str, hint: str) -> bool:
    is_a_sentence = hint.endswith(".") and " " in hint and word[-1] not in ".?!"
    is_long = len(hint) > max(_SHORT, 2 * len(word))
    return is_a_sentence or is_long or kind_of(word) != kind_of(hint)


def _are_two_languages(found: Sequence[list[Row]]) -> bool:
    """One side has capitals, accents or an article so much more often that it is no chance."""
    words, hints = (
        Counter(trait for entry in found for trait in _traits(entry[side].first)) for side in (0, 1)
    )
    counts = (sorted([words[trait], hints[trait]]) for trait in words | hints)
    return any(more >= 12 + 4 * fewer for fewer, more in counts)


def _traits(text: str) -> set[str]:
    first, space, _ = text.partition(" ")
    traits = {"a capital": text[0].isupper(), "an accent": not text.isascii(), first: space}
    return {trait for trait, has_it in traits.items() if has_it}
