"""The bullets, marks, titles and headings of a list."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise, takewhile, zip_longest

from gallery.read.infer.columns import kind_of
from gallery.read.infer.headers import names_columns
from gallery.read.infer.names import name_of
from gallery.read.reading import ANY_MARK, BOLD, COMMAS, SPACE, Reading
from gallery.read.sheets.row import Row
from gallery.read.splits.marks import (
    ALL_SIGNS,
    BARE_NUMBER,
    BULLET,
    NUMBERED_TITLE,
    PLAIN_SIGNS,
    SURE_SIGNS,
    TIGHT_BULLET,
    cut,
    heading_signs,
    is_rule,
    parts,
)

_MOST_TITLES = 5
# Such as // or ~, which someone chose to put between word and hint.
_OWN_MARK = re.compile(
    r"(?<=\s)[/~<>|*#@+_\\]{1,3}(?=\s)|//|<>|(?<=\w)[#@~*\\]+(?=\w)|(?<=[^\W_])_(?=[^\W_])"
)
_NO_SUFFIX = re.compile(r"-(?: |[A-Z][a-z]|\w{8})")
_REMARK = re.compile("#.|//")


def nearly_all(count: int, total: int) -> bool:
    return count > 0 and (count >= 0.8 * total or (count >= 3 and count == total - 1))


def signs_of(rows: Sequence[Row], reading: Reading) -> list[set[str]]:
    return [
        heading_signs(row, below, reading, ALL_SIGNS) for row, below in zip_longest(rows, rows[1:])
    ]


def items_among(rows: Sequence[Row], reading: Reading, signs: frozenset[str]) -> list[Row]:
    """Cut into cells, and without the rows that have one of these signs."""
    return [
        cut(row, reading)
        for row, own in zip(rows, signs_of(rows, reading), strict=True)
        if not (own & signs or is_rule(row) or row.has_open_quote)
    ]


def _is_usual(rows: Sequence[Row], have_it: Sequence[bool]) -> bool:
    """Headings and examples need not be like the items. They open a block, or differ in depth."""
    count = sum(have_it)
    others = [row for row, has in zip(rows, have_it, strict=True) if not has]
    are_one_depth = {row.is_indented for row in others} < {row.is_indented for row in rows}
    if are_one_depth and count >= max(2, len(others)):
        return True
    openers = sum(row.after_gap for row in others)
    return nearly_all(count, len(rows) - (openers if count >= 2 * openers else 0))


def with_bullet(reading: Reading, rows: Sequence[Row], *, is_headed: bool = False) -> Reading:
    """Only where nearly every item has one: "3. Oktober" among other phrases is a date."""
    items = items_among(rows, reading, SURE_SIGNS)
    numbers = [int(found[1]) for row in items if (found := BARE_NUMBER.match(row.first))]
    count_up = 2 in numbers and all(n in (1, last + 1) for last, n in pairwise([0, *numbers]))
    bullet = TIGHT_BULLET if any(_NO_SUFFIX.match(row.first) for row in items) else BULLET
    bullet = BARE_NUMBER if count_up and not is_headed else bullet
    is_usual = _is_usual(items, [bool(bullet.match(row.first)) for row in items])
    return reading._replace(bullet=bullet) if is_usual else reading


def own_mark(lines: Sequence[str]) -> str:
    signs = Counter(sign for line in lines for sign in set(_OWN_MARK.findall(line)))
    usual = (
        sign for sign, count in signs.most_common(1) if count > 2 and nearly_all(count, len(lines))
    )
    return next(usual, "")


def mark_of(rows: Sequence[Row], reading: Reading) -> str:
    """`=` counts in any line. A colon or a dash is common in phrases."""
    items = items_among(rows, reading, SURE_SIGNS) or items_among(rows, reading, PLAIN_SIGNS)

    def is_usual(mark: str, least: int) -> bool:
        are_pairs = [len(parts(row.first, mark)) > 1 for row in items]
        return sum(are_pairs) >= least and _is_usual(items, are_pairs)

    if all(
        NUMBERED_TITLE.match(row.first) and parts(row.first, COMMAS)[2:] for row in items or rows
    ):
        return COMMAS  # as in "Week 1: cat, hat, mat"
    if is_usual(ANY_MARK, 2):
        odd = [row for row in items if parts(row.first, ANY_MARK) != parts(row.first, "=")]
        are_headings = 1 < len(odd) <= len(items) / 4 and all(row.after_gap for row in odd)
        return "=" if are_headings or not odd else ANY_MARK
    if sign := own_mark([row.first for row in items]):
        return sign
    if len(items) > 2 and nearly_all(
        sum(0 < row.bold < len(row.first) for row in items), len(items)
    ):
        return BOLD
    if any("=" in row.first for row in items[:1]):
        return "="
    # Without a heading, a plain comma is here because of quotes.
    is_lone = len(rows) == 1 and not set(rows[0].first) & set(",;")
    is_headed = bool(rows[0].group or signs_of(rows[:2], reading)[0] & PLAIN_SIGNS)
    if (is_lone or is_headed) and items and all(parts(row.first, COMMAS)[2:] for row in items):
        return COMMAS
    # "Apollo 13" and "Route 66" are too few to be words with their counts.
    least = 5 if items and items[0].first[-1].isdigit() else 2
    return SPACE if is_usual(SPACE, least) or _are_some_glossed(items) else "="


def _are_some_glossed(items: Sequence[Row]) -> bool:
    """Another script comes only after a word, as its meaning."""
    foreign = [row.first for row in items if kind_of(row.first) == "other script"]
    glossed = sum(kind_of(parts(text, SPACE)[0]) == "latin" for text in foreign)
    return glossed > 2 and nearly_all(glossed, len(foreign))


def with_titles_and_headings(reading: Reading, rows: Sequence[Row], *, may_guess: bool) -> Reading:
    """`may_guess` is whether a line may be a title that has the same form as the words."""
    signs = signs_of(rows, reading)
    remarks = _remarks(rows, signs)
    rows, signs = rows[remarks:], signs[remarks:]
    headings = set() if all(own & PLAIN_SIGNS for own in signs) else set(PLAIN_SIGNS)
    if 1 < sum("number" in own for own in signs) <= len(rows) / 2:
        headings.add("number")
    is_an_outline = sum(row.is_indented for row in rows) > len(rows) / 2
    if is_an_outline and sum("outdent" in own for own in signs) > 1:
        headings.add("outdent")
    items = [
        (n, cut(row, reading))
        for n, row in enumerate(rows)
        if not (signs[n] & headings or is_rule(row) or row.has_open_quote)
    ]
    has_bullets = sum(row.has_bullet for _, row in items) > len(items) / 2
    lone = [n for n, row in items if not (row.has_bullet if has_bullets else row.filled > 1)]
    if len(lone) * 3 <= len(items) + 1 and len(lone) < len(items):
        titles, sign = _among_items(rows, signs, lone, reading, has_bullets)
    else:
        titles, sign = _among_words(rows, signs, lone) if may_guess else (0, "")
    headings |= {sign} if sign else set()
    return reading._replace(start=remarks + titles, headings=frozenset(headings))


def _remarks(rows: Sequence[Row], signs: list[set[str]]) -> int:
    """At the top alone, `#` lines are remarks on the file. A lone `#` heads a column of numbers."""
    count = len(list(takewhile(lambda row: _REMARK.match(row.first), rows)))
    if 0 < count < len(rows) and 1 < rows[count - 1].filled >= rows[count].filled:
        count -= names_columns(rows[count - 1], rows[count:])  # a header that is marked as a remark
    has_more = any("hashes" in own for own in signs[count:])
    return 0 if count == len(rows) else max(0, count - has_more)


def _among_items(
    rows: Sequence[Row], signs: list[set[str]], lone: list[int], reading: Reading, has_bullets: bool
) -> tuple[int, str]:
    """How many titles there are and what marks a heading, where items have bullets or hints."""
    opening = len(list(takewhile(lambda n: lone[n] == n, range(len(lone)))))
    later = [signs[n] for n in lone[opening:]]
    gap = "gap" if reading.is_typed else "gap capital"
    if later and has_bullets:
        return max(0, opening - 1), "lone"
    if later and all(gap in own for own in later):
        return max(0, opening - 1 if gap in signs[max(0, opening - 1)] else opening), gap
    capitals = sum("lone capital" in own for own in later)
    if opening and "lone capital" in signs[opening - 1] and nearly_all(capitals, len(later)):
        return opening - 1, "lone capital"
    if not opening and "number" in signs[0] and reading.is_typed:  # as in "Unit 4: the farm"
        return 1, "" if later else gap
    is_apart = rows[opening].after_gap or bool(signs[opening] & PLAIN_SIGNS)
    first = rows[0].first
    stands_out = (
        has_bullets
        or (is_apart and (reading.is_typed or " " in first))
        or _is_a_title(rows[0], signs[0])
        or (not first[0].islower() and len(later) * 10 <= len(rows))
    )
    titles = opening if stands_out and opening <= _MOST_TITLES else 0
    return titles, "" if later or opening > titles else gap


def _among_words(rows: Sequence[Row], signs: list[set[str]], lone: list[int]) -> tuple[int, str]:
    """The same, where the items are plain words, so that only its looks can set a line apart."""
    if len(rows) < 3 or lone[:1] != [0]:
        return 0, ""
    capitals = [n for n in lone if not rows[n].first[0].islower()]
    are_few = capitals[:1] == [0] and len(capitals) * 3 <= len(rows)
    if are_few and len(capitals) > 1 and all("gap" in signs[n] for n in capitals):
        return 0, "gap capital"
    for count in (1, 2):
        are_phrases = all(" " in rows[n].first and n in capitals for n in range(count))
        is_block = len(rows) > count + 1 and not rows[count + 1].after_gap
        if are_phrases and rows[count].after_gap and is_block:
            return count, ""
    is_number = rows[0].first.isdigit() and not rows[1].first.isdigit()
    is_alone = not any(map(_is_a_title, rows[2:5], signs[2:5]))
    stands_out = are_few or rows[1].after_gap or any(map(str.isdigit, rows[0].first))
    return int(is_number or (stands_out and is_alone and _is_a_title(rows[0], signs[0]))), ""


def _is_a_title(row: Row, signs: set[str]) -> bool:
    """As in "Week 3" or "My spelling words"."""
    words = row.first.split(maxsplit=8)
    return "number" in signs or (len(words) > 1 and "word" in map(name_of, words[:8]))


def below_header(reading: Reading, rows: Sequence[Row], at: int) -> Reading:
    body = rows[at + 1 :]
    below = with_titles_and_headings(reading, body, may_guess=False) if body else reading
    return below._replace(start=at + 1, header=cut(rows[at], reading))
