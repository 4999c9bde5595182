"""Text of mixed directions, such as Hebrew with a number in it."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple
from unicodedata import bidirectional

LEFT_TO_RIGHT_MARK, RIGHT_TO_LEFT_MARK = "\u200e", "\u200f"

_MARKS = {False: LEFT_TO_RIGHT_MARK, True: RIGHT_TO_LEFT_MARK, None: ""}
_IS_BACKWARDS = {"L": False, "R": True, "AL": True}
# python-bidi drops or refuses the other kinds, which are invisible or unassigned.
_KINDS = {*_IS_BACKWARDS, "EN", "ES", "ET", "AN", "CS", "NSM", "WS", "ON"}
_NEUTRAL = "!"
_ASIDE = r"\([^()]*\)|\[[^][]*\]"  # not compiled, since `hangman` starts without it


class Standing(NamedTuple):
    place: int  # in the text as it is typed
    backwards: bool


def in_display_order(texts: Sequence[str], base: bool) -> list[Standing]:
    """The characters of one line from left to right, by Unicode's bidirectional algorithm."""
    if not base and not _has_backwards("".join(texts)):
        return [Standing(place, False) for place in range(len(texts))]
    # Its pure half, since that runs in a browser and tells where each character went.
    from bidi import algorithm

    firsts = [text[0] if bidirectional(text[0]) in _KINDS else _NEUTRAL for text in texts]
    line = algorithm.get_empty_storage() | {"base_level": int(base)}
    algorithm.get_embedding_levels(firsts, line)
    for place, character in enumerate(line["chars"]):
        character["place"] = place
    for step in (
        algorithm.explicit_embed_and_overrides,
        algorithm.resolve_weak_types,
        algorithm.resolve_neutral_types,
        algorithm.resolve_implicit_levels,
        algorithm.reorder_resolved_levels,
    ):
        step(line, debug=False)
    return [Standing(one["place"], one["level"] % 2 == 1) for one in line["chars"]]


def starts_backwards(texts: Iterable[str]) -> bool:
    return bool(_first(text[0] for text in texts))


def reads_backwards(prose: str) -> bool:
    """The first letter decides, unless the text is mostly about the foreign word it opens with."""
    if not starts_backwards(prose):
        return False
    words = [_first(word) for word in prose.split()]
    return False not in words or words.count(True) >= max(2, words.count(False))


def with_whole_asides(prose: str, base: bool) -> str:
    """Invisible marks keep brackets and what they hold in one piece, as in "(+ akk.)"."""
    if not _has_backwards(prose):
        return prose

    def marked(aside: re.Match[str]) -> str:
        within = _directions(aside[0]) or _directions(_mark_before(prose, aside.start()))
        mark = _MARKS[within.pop() if len(within) == 1 else base]
        return f"{mark}{aside[0]}{mark}"

    return re.sub(_ASIDE, marked, prose)


def line_from(pieces: Sequence[str], row: range) -> str:
    """Invisible marks stand in for the lines around it, which decide where its ends go."""
    before, line, after = map(
        "".join, (pieces[: row.start], pieces[row.start : row.stop], pieces[row.stop :])
    )
    if not _has_backwards(before + line + after):
        return line
    return _mark_before(before, len(before)) + line + _MARKS[_first(after)]


def _mark_before(text: str, place: int) -> str:
    return _MARKS[_first(reversed(text[:place]))]


def _first(code_points: Iterable[str]) -> bool | None:
    """Whether the first letter runs right to left."""
    kinds = map(bidirectional, code_points)
    return next((_IS_BACKWARDS[kind] for kind in kinds if kind in _IS_BACKWARDS), None)


def _has_backwards(text: str) -> bool:
    return not text.isascii() and True in _directions(text)


def _directions(code_points: Iterable[str]) -> set[bool]:
    return {_IS_BACKWARDS[kind] for kind in _IS_BACKWARDS.keys() & map(bidirectional, code_points)}
