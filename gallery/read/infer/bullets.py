"""Whether a list's leading bullets and numbers are to be dropped."""

import re
from collections.abc import Sequence
from itertools import pairwise

from gallery.read.infer.sample import items_among, nearly_all
from gallery.read.reading import Reading
from gallery.read.sheets.row import Row
from gallery.read.splits.headings import SURE_SIGNS
from gallery.read.splits.marks import ANY_BULLET, BARE_NUMBER, BULLET

_NUMBER = re.compile(r"\(?(\d{1,5})")
_NO_SUFFIX = re.compile(r"-(?: |[A-Z][a-z]|\w{8})")


def has_bullets(lines: Sequence[Row], *, is_headed: bool) -> bool:
    """Only where nearly every item has one, and numbers only where they count up."""
    items = items_among(lines, Reading(), SURE_SIGNS)
    marked = [row.first for row in items if ANY_BULLET.match(row.first)]
    numbers = [int(found[1]) for text in marked if (found := _NUMBER.match(text))]
    steps = sum(after == before + 1 for before, after in pairwise(numbers))
    plain = sum(bool(BULLET.match(text)) for text in marked)
    if len(numbers) > len(marked) / 2 and not steps:
        return False  # as in "1. Mai" and "3. Oktober"
    if steps > 2 and plain == len(marked) >= len(items) / 3:
        return True  # hints or examples stand between them
    if plain < len(marked) / 2:  # "3 little pigs" and "-tion" look like items with a bullet
        are_numbered = steps >= len(marked) / 2 and not is_headed and BARE_NUMBER.match(marked[0])
        if not (
            (are_numbered and (1 in numbers or steps > 2)) or any(map(_NO_SUFFIX.match, marked))
        ):
            return False
    return is_usual(items, [bool(ANY_BULLET.match(row.first)) for row in items])


def is_usual(rows: Sequence[Row], have_it: Sequence[bool]) -> bool:
    """Headings and examples need not be like the items. They open a block, or differ in depth."""
    count = sum(have_it)
    others = [row for row, has in zip(rows, have_it, strict=True) if not has]
    are_one_depth = {row.is_indented for row in others} < {row.is_indented for row in rows}
    if are_one_depth and count >= max(2, len(others)):
        return True
    openers = sum(row.after_gap for row in others)
    return nearly_all(count, len(rows) - (openers if count >= 2 * openers else 0))
