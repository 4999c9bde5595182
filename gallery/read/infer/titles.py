"""The titles above a list and the headings within it. Only shape and style set a line apart."""

import re
from collections.abc import Sequence
from itertools import takewhile

from gallery.read.infer.sample import nearly_all, signs_of
from gallery.read.reading import Reading
from gallery.read.sheets.row import Row
from gallery.read.splits.headings import PLAIN_SIGNS
from gallery.read.splits.marks import cut, is_rule

_MOST_TITLES = 5
_REMARK = re.compile("#.|//")


def count_titles(rows: Sequence[Row], reading: Reading) -> int:
    """Where there is no header. `--no-header` keeps a title that has the form of the words."""
    signs = signs_of(rows, reading)
    remarks = len(list(takewhile(lambda row: _REMARK.match(row.first), rows)))
    # At the top alone, `#` lines are remarks on the file.
    has_more = any("hashes" in own for own in signs[remarks:])
    remarks = 0 if remarks == len(rows) else max(0, remarks - has_more)
    rows, signs = rows[remarks:], signs[remarks:]
    bare, others = _bare_lines(rows, signs, reading)
    if others:
        return remarks + _opening(rows, signs, bare, reading)[0]
    return remarks + (0 if reading.header is False else _above_words(rows, signs, bare))


def heading_signs_of(body: Sequence[Row], reading: Reading) -> frozenset[str]:
    """Those by which a line of this list starts a collection."""
    signs = signs_of(body, reading)
    bare, others = _bare_lines(body, signs, reading)
    sign = _opening(body, signs, bare, reading)[1] if others else ""
    return frozenset({*_styles(body, signs), sign} - {""})


def _styles(rows: Sequence[Row], signs: list[set[str]]) -> set[str]:
    styles = set() if all(own & PLAIN_SIGNS for own in signs) else set(PLAIN_SIGNS)
    if 1 < sum("number" in own for own in signs) <= len(rows) / 2:
        styles.add("number")
    is_an_outline = sum(row.is_indented for row in rows) > len(rows) / 2
    if is_an_outline and sum("outdent" in own for own in signs) > 1:
        styles.add("outdent")
    return styles


def _bare_lines(
    rows: Sequence[Row], signs: list[set[str]], reading: Reading
) -> tuple[list[int], bool]:
    """Those without the bullet or hint of the others, and whether those others are the rule."""
    styles = _styles(rows, signs)
    items = [
        (n, cut(row, reading))
        for n, row in enumerate(rows)
        if not (signs[n] & styles or is_rule(row) or row.has_open_quote)
    ]
    has_bullets = sum(row.has_bullet for _, row in items) > len(items) / 2
    bare = [n for n, row in items if not (row.has_bullet if has_bullets else row.filled > 1)]
    return bare, len(bare) * 3 <= len(items) + 1 and len(bare) < len(items)


def _opening(
    rows: Sequence[Row], signs: list[set[str]], bare: list[int], reading: Reading
) -> tuple[int, str]:
    """How many titles there are and what marks a heading, where items have bullets or hints."""
    opening = len(list(takewhile(lambda n: bare[n] == n, range(len(bare)))))
    later = [signs[n] for n in bare[opening:]]
    has_bullets = sum(cut(row, reading).has_bullet for row in rows) > len(rows) / 2
    # In a table, a cell that stands alone is more often a word that lacks its hint.
    gap = "gap capital" if any(row.filled > 1 for row in rows) else "gap"
    if later and has_bullets:
        return max(0, opening - 1), "lone"
    if later and all(gap in own for own in later):
        return max(0, opening - 1 if gap in signs[max(0, opening - 1)] else opening), gap
    capitals = sum("lone capital" in own for own in later)
    if opening and "lone capital" in signs[opening - 1] and nearly_all(capitals, len(later)):
        return opening - 1, "lone capital"
    if not opening and "number" in signs[0] and gap == "gap":  # as in "Unit 4: the farm"
        return 1, ""
    is_apart = rows[opening].after_gap or bool(signs[opening] & PLAIN_SIGNS)
    first = rows[0].first
    stands_out = (
        has_bullets
        or (is_apart and (gap == "gap" or " " in first))
        or "number" in signs[0]
        or (not first[0].islower() and len(later) * 10 <= len(rows))
    )
    return opening if stands_out and opening <= _MOST_TITLES else 0, ""


def _above_words(rows: Sequence[Row], signs: list[set[str]], bare: list[int]) -> int:
    """Among plain words, a title is "Week 3", a count, or a phrase above an empty line."""
    if len(rows) < 3 or bare[:1] != [0]:
        return 0
    for count in (1, 2):
        are_phrases = all(" " in row.first and not row.first.islower() for row in rows[:count])
        is_block = len(rows) > count + 1 and not rows[count + 1].after_gap
        if are_phrases and rows[count].after_gap and is_block:
            return count
    is_count = rows[0].first.isdigit() and not rows[1].first.isdigit()
    return int(
        is_count or ("number" in signs[0] and not any("number" in one for one in signs[1:5]))
    )
