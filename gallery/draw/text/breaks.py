"""Where a line may end in scripts that put no spaces between words."""

from collections.abc import Sequence
from functools import cache
from itertools import accumulate, groupby
from typing import Any
from unicodedata import category, east_asian_width, name

from gallery.language.text import script_of

_OPENERS = ("Ps", "Pi", "Sc")
# Closing punctuation, and the signs that lengthen or repeat what stands before them.
_FOLLOWERS = ("Pe", "Pf", "Po", "Pd", "Lm", "Sk")
_THAI_FOLLOWERS, _THAI_LEADERS = "ะาๅๆฯ", "เแโใไ"


def breaks_in(pieces: Sequence[str]) -> set[int]:
    """The places of the characters with which a line may start, though no space comes before."""
    if all(map(str.isascii, pieces)):
        return set()
    wide = (at for at in range(1, len(pieces)) if _may_part(pieces[at - 1][0], pieces[at][0]))
    return {*wide, *_thai_words(pieces)}


def _may_part(before: str, after: str) -> bool:
    """Chinese and Japanese break anywhere, except where that would strand a sign."""
    return (
        (_is_unspaced(before) or _is_unspaced(after))
        and category(before) not in _OPENERS
        and category(after) not in _FOLLOWERS
        and "ANA LETTER SMALL" not in name(after, "")  # of hiragana and katakana
        and before not in "\"'"
    )


def _is_unspaced(code_point: str) -> bool:
    return east_asian_width(code_point) in "WF" and script_of(code_point) != "HANGUL"


def _thai_words(pieces: Sequence[str]) -> set[int]:
    starts = set()
    for script, group in groupby(range(len(pieces)), key=lambda at: script_of(pieces[at])):
        if script == "THAI":
            places = list(group)
            texts = [pieces[at] for at in places]
            ends = set(accumulate(map(len, _thai_parser().parse("".join(texts)))))
            starts |= {
                at
                for at, offset in zip(places[1:], accumulate(map(len, texts)), strict=False)
                if offset in ends
                and pieces[at][0] not in _THAI_FOLLOWERS
                and pieces[at - 1][0] not in _THAI_LEADERS
            }
    return starts


@cache
def _thai_parser() -> Any:
    import budoux

    return budoux.load_default_thai_parser()
