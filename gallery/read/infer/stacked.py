"""Telling whether a list has each hint on the line below its word."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from gallery.read.infer.columns import kind_of
from gallery.read.infer.names import name_of
from gallery.read.infer.sample import SAMPLE_ROWS, Sample, nearly_all
from gallery.read.reading import ANY_MARK, BLOCK, HEADING, INDENT, LABEL, LINE
from gallery.read.sheets.row import Row
from gallery.read.splits.headings import NUMBERED_TITLE
from gallery.read.splits.marks import BULLET, parts
from gallery.read.splits.stacked import entries, is_heading, label_of

# As a program writes a separator: with no space after it.
_BORDER = re.compile(r'^"|\t|[;|](?![ \xa0])|,(?![ \xa00-9])')
_FEWEST, _LONGEST_ENTRY = 4, 10
_SHORT = 25  # characters, which few words exceed and most definitions do


def stacked_splits(sample: Sample) -> Iterator[tuple[str, bool]]:
    """Each mark that fits the lines, and whether it is likely. Rhymes come in twos too."""
    sheet = sample.sheet
    if sheet.is_margin or sheet.has_header is not None:
        return
    rows = list(islice(sheet.rows(), SAMPLE_ROWS))
    if _has_labels(rows):
        yield LABEL, True
        return
    for mark in (HEADING, INDENT, BLOCK, LINE):
        found = [one for one in entries(rows, mark) if is_heading(one[0]) == (mark == HEADING)]
        full = [one for one in found if 1 < len(one) <= _LONGEST_ENTRY and _is_entry(*one[:2])]
        if len(full) < _FEWEST or not nearly_all(len(full), len(found)) or _are_groups(full):
            continue
        are_headings = full[0][0].first.endswith(":")
        differ = sum(_differs(word.first, hint.first) for word, hint, *_ in full)
        if mark == INDENT:
            yield mark, not (are_headings and any(entry[2:] for entry in full))
        elif nearly_all(differ, len(full)) or _are_two_languages(full):
            yield mark, not are_headings
        elif mark != LINE:  # any list has every other line
            yield mark, False


def _has_labels(rows: Iterable[Row]) -> bool:
    """Such as "Word:" and "Clue:", or "Q:" and "A:"."""
    lines = (row for row in rows if not is_heading(row))
    found = [tuple(filter(None, map(label_of, entry))) for entry in entries(lines, LABEL)]
    named = sum(
        len(labels) > 1 and all(len(one) == 1 or name_of(one, is_header=True) for one in labels[:2])
        for labels in found
    )
    return named >= max(2, len(found) / 2)


def _is_entry(word: Row, below: Row) -> bool:
    """A word alone: no row of a table, typed pair or title, and no item among items."""
    has_hint = word.filled > 1 or parts(word.first, ANY_MARK)[1:] or _BORDER.search(word.first)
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
