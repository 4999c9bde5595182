"""Whether to ask about a reading, and what else may be meant. This looks only at the result."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from gallery.read.infer import Inferred
from gallery.read.infer.columns import are_alike, columns_in, guesses_beside
from gallery.read.infer.names import name_of
from gallery.read.infer.side_by_side import are_pairs_in_blocks
from gallery.read.infer.splits import Scored
from gallery.read.reading import COMMAS, NO_MARK, SEVERAL, Form, Reading, choices_for
from gallery.read.sheets.row import Row, has_letters, may_be_a_word
from gallery.read.sheets.sheet import Sheet
from gallery.read.splits.marks import parts
from gallery.rules.game import LONGEST_WORD

_SEVERAL = 5  # fewer lines may be alike by chance
_CLOSE = 0.92  # a split with this much of the best score is about as likely
_MOST_WORDS_IN_A_PHRASE = 10
_CODE = re.compile(r"[{}]|[^\W_]_[^\W_]|\w[(\[](?:[)\]\"']|\w{4})|[a-z]\.[a-z]{3}|[,(]$|^[)\]]")

_ANSWERED = re.compile(r"\w \w+\? \w[^?]*$")  # a question with its answer after it


class Doubt(NamedTuple):
    """Each reading here holds only what has to be told to get it."""

    question: Literal["", "no list", "two readings"] = ""
    own: Reading = Reading()  # that settles the question in favour of the inferred one
    others: Sequence[Reading] = ()  # the next likeliest first
    is_plain: bool = False  # so plain that no note need show it


def doubt_about(inferred: Inferred, told: Reading, sheet: Sheet) -> Doubt:
    form, items, splits = inferred
    reading = form.reading
    if not form.lists or not items or sheet.card:
        return Doubt(is_plain=True)
    is_meant = form.is_declared("word") or bool(told.column)
    rivals = [] if told.split or told.separator is not None else _rivals(splits)
    others = list(_others(form, items, told, rivals, sheet.has_header is not None))
    own = Reading(
        separator=reading.separator or None, split=None if reading.separator else reading.split
    )
    if not (is_meant or told.split or told.separator is not None):
        if not (_has_names(form) or _is_a_list(form, items)):
            return Doubt("no list", own, others)
        for rival in (one for one in rivals if _is_as_likely(one, splits[0])):
            return Doubt("two readings", own, [_told_for(rival), *others])
    if not (is_meant or form.is_typed or form.names) and (
        rival_columns := _rival_columns(form, items, told)
    ):
        return Doubt("two readings", Reading(column=reading.column), [rival_columns, *others])
    return Doubt("", own, others, not others or _is_plain(form, items, told, rivals))


def _has_names(form: Form) -> bool:
    return bool(form.header and any(name_of(cell, is_header=True) for cell in form.header.cells))


def _is_a_list(form: Form, items: Sequence[Row]) -> bool:
    """Most rows give a word, and most of those look like one."""
    fit = 0
    for row in items:
        texts = [row.cell(at) for one in form.lists for at in one.values()]
        word = next(filter(may_be_a_word, texts), "")
        is_short = len(word) <= LONGEST_WORD and word.count(" ") < _MOST_WORDS_IN_A_PHRASE
        is_code = _CODE.search(word) or (form.is_typed and _CODE.search(row.cells[-1][:-1]))
        fit += bool(word) and is_short and not (is_code or _ANSWERED.search(word))
    lettered = sum(has_letters(row.text) for row in items)
    return lettered - fit < 2 or fit > 0.6 * lettered


def _rivals(splits: Sequence[Scored]) -> list[Scored]:
    """The other splits that cut a good part of the lines, and give other words."""
    best, *others = splits or [Scored(0, "", "", [], 0)]
    return [
        one
        for one in others
        if one.cut >= max(2, len(one.words) / 3)
        and one.score > best.score / 2
        and one.words != best.words
    ]


def _is_as_likely(rival: Scored, best: Scored) -> bool:
    changed = len(set(best.words) - set(rival.words))
    return rival.score >= _CLOSE * best.score and changed >= max(_SEVERAL, len(best.words) / 2)


def _told_for(split: Scored) -> Reading:
    return Reading(separator=split.separator) if split.separator else Reading(split=split.mark)


def _rival_columns(form: Form, items: Sequence[Row], told: Reading) -> Reading | None:
    columns, word = columns_in(items, form.header), form.columns["word"]
    if not form.header and (at := guesses_beside(word, columns, items)) is not None:
        return Reading(column=choices_for({"word": word, "guesses": at}))
    has_names = any(one.name in ("language", "word", "hint") for one in columns)
    may_be_lists = form.header and told.side_by_side is None and not has_names
    return Reading(side_by_side=True) if may_be_lists and are_alike(columns) else None


def _others(
    form: Form, items: Sequence[Row], told: Reading, rivals: Sequence[Scored], is_header_fixed: bool
) -> Iterator[Reading]:
    reading, header, columns = form.reading, form.header, form.columns
    may_flip = told.header is None and not is_header_fixed
    first = items[0]
    looks_like_a_header = not header and (
        first.first[0].isupper() if first.filled > 1 else name_of(first.first) in ("word", "hint")
    )
    is_doubtful = may_flip and (
        looks_like_a_header or (header and (form.is_typed or not _has_names(form)))
    )
    if form.names or reading.split in SEVERAL:
        is_open = told.side_by_side is None and told.split is None
        yield from [Reading(side_by_side=False)] if is_open else []
        return
    may_be_lists = not (header or told.column or form.is_typed or told.side_by_side is False)
    if may_be_lists and (are_alike(found := columns_in(items)) or are_pairs_in_blocks(found)):
        yield Reading(header=False, side_by_side=True)
    if not (told.split or told.column or _has_names(form)) and _may_be_runs(items, form):
        yield Reading(split=COMMAS)
    go_on = sum(row.first[0].isupper() and row.cell(1)[:1].islower() for row in items)
    if told.split is None and reading.separator == "," and go_on > len(items) / 2:
        yield Reading(split=NO_MARK)  # as in "No pain, no gain"
    if is_doubtful and not (form.is_typed and first.filled > 1 and not header):
        yield Reading(header=not header)
    if told.split is None and form.is_typed and any(row.filled > 1 for row in items):
        yield Reading(split=NO_MARK)
    if form.is_typed or told.column:
        yield from map(_told_for, rivals)
    elif "hint" in columns and not form.is_declared("hint"):
        swapped = {**columns, "word": columns["hint"], "hint": columns["word"]}
        is_added = form.is_declared("word")
        yield Reading(column=choices_for({"word": columns["word"]} if is_added else swapped))
        yield from map(_told_for, rivals)
    if may_flip and not (is_doubtful or form.is_typed or form.is_declared("word") or told.column):
        yield Reading(header=not header)


def _may_be_runs(items: Sequence[Row], form: Form) -> bool:
    """Of several words on a line, as in "ai: rain, train, snail"."""
    if not form.is_typed and form.reading.separator != ",":
        return False
    runs = [parts(row.text, COMMAS) for row in items]
    return sum(len(run) > 2 and max(map(len, run)) < 25 for run in runs) >= len(runs) / 2


def _is_plain(form: Form, items: Sequence[Row], told: Reading, rivals: Sequence[Scored]) -> bool:
    """Whether it rests on our own headers, on what was told, or on `=` in every line."""
    if form.is_declared("word"):
        return "hint" not in form.columns or form.is_declared("hint") or form.is_typed
    if form.header and told.header is None and not told.names:
        return False
    are_pairs = all(row.filled > 1 and has_letters(row.first) for row in items)
    is_told = told.split is not None if form.is_typed else bool(told.column) and not rivals
    return is_told or (form.is_typed and form.reading.split == "=" and are_pairs)
