"""Where lines are split: a table of the ways, all judged by one score.

`csv.Sniffer` is not used, since it splits KAT/RAT/MAT at the T.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import mode
from typing import NamedTuple

from gallery.read.infer.bullets import is_usual
from gallery.read.infer.columns import kind_of
from gallery.read.infer.headers import names_columns
from gallery.read.infer.sample import Sample, filled_columns, items_among, nearly_all
from gallery.read.infer.side_by_side import are_numbered_in_columns
from gallery.read.infer.stacked import stacked_splits
from gallery.read.reading import (
    ANY_MARK,
    BOLD,
    BRACKETS,
    COMMAS,
    NO_MARK,
    NUMBERS,
    PAIRS,
    SEVERAL,
    SPACE,
    STACKED,
    Reading,
)
from gallery.read.sheets.row import Row, has_letters
from gallery.read.splits.headings import NUMBERED_TITLE, PLAIN_SIGNS, SURE_SIGNS, heading_signs
from gallery.read.splits.marks import ANY_BULLET, LABELLED, SCRIPT_CHANGE, parts

# What a line is worth: if it is left whole, and if it is cut where phrases have that sign too.
WHOLE, AS_LIKELY = 0.5, 0.48
# What a split gains by giving a header.
_HEADER = 0.3

_QUOTED = re.compile(r'"[^"]*"|\([^()\n]*\)')  # or in brackets
# Not the comma of "Hallo, wereld" or of "1,5 liter".
_BARE_COMMA = re.compile(r",(?=\S)(?<![0-9],(?=[0-9]))")
_BARE_SEPARATOR = re.compile(r"\t|[;|](?![ \xa0]|$)")
_SPACED_MARK = re.compile(rf"(?<!,)\s[:\u2013\u2014-]|[:\u2013\u2014]\s|：|{SCRIPT_CHANGE}")
# Such as // or ~, which someone chose to put between word and hint.
_OWN_MARK = re.compile(
    r"(?<=\s)[/~<>|*#@+_\\]{1,3}(?=\s)|//|<>|(?<=\w)[#@~*\\]+(?=\w)|(?<=[^\W_])_(?=[^\W_])"
)


class Split(NamedTuple):
    separator: str
    mark: str
    worth: float  # of a line that it cuts cleanly
    is_strict: bool = False  # phrases have its sign too, so nearly every line has to
    fewest: int = 0  # lines that it has to cut
    miss: float = WHOLE  # the worth of a line that it leaves whole


class Scored(NamedTuple):
    score: float
    separator: str
    mark: str
    words: list[str]
    cut: int  # how many of those it has cut from their lines


def ranked_splits(sample: Sample, reading: Reading, *, is_headed: bool) -> list[Scored]:
    """The best first, of those that agree with what was told.

    Below the header `word`, only a separator as a program writes it splits a line.
    """
    splits = [one for one in _splits(sample, reading) if _agrees(one, reading, is_headed)]
    if reading.split is not None:
        splits = [one._replace(mark=reading.split) for one in splits]
        splits.insert(0, Split(reading.separator or "", reading.split, 2))
    scores = (_scored(sample, one, reading) for one in splits)
    return sorted(filter(None, scores), key=lambda one: -one.score)


def _agrees(split: Split, reading: Reading, is_headed: bool) -> bool:
    if reading.separator is not None and split.separator != reading.separator:
        return False
    is_hard = bool(split.separator) and split.mark == NO_MARK and split.miss == WHOLE
    if reading.split == NO_MARK:
        return split.separator == "\t"
    if reading.split is not None:
        return is_hard or (bool(split.separator) and split.mark in (NO_MARK, reading.split))
    return is_hard or not is_headed or split.worth == WHOLE


def _splits(sample: Sample, reading: Reading) -> Iterator[Split]:
    """Those for which the sheet has the signs. Of two with the same score, the first wins."""
    sheet, told = sample.sheet, reading.separator or ""
    lines = sample.records(Reading())
    text = _QUOTED.sub("", sheet.text[:50_000])
    separators = [told] if told else [one for one in sheet.separators if one in (text or "\t")]
    has_cells = len(filled_columns(sample.records(Reading(separator=told)))) > 1
    yield Split(told, NO_MARK, WHOLE)
    for separator in separators:
        if separator == "," and not _BARE_COMMA.search(text):
            if not re.search(r"[;|\t]$", text, re.MULTILINE):  # or a spreadsheet saved these lines
                yield Split(",", NO_MARK, 0.8, miss=0.2)
        else:
            yield Split(separator, NO_MARK, 1 if separator == "\t" else 0.95)
    for separator in dict.fromkeys([told, *separators]):
        rows = sample.records(Reading(separator=separator))
        if len(rows) == 1 and rows[0].filled > 2 and not reading.column:
            yield Split(separator, COMMAS, 1.1)
        if reading.side_by_side is not False and are_numbered_in_columns(rows):
            yield Split(separator, NUMBERS, 2)
        cells = [cell for row in rows if row.filled > 1 for cell in row.cells if cell]
        if (
            reading.side_by_side is not False
            and len(cells) > 8
            and nearly_all(sum(len(parts(one, ANY_MARK)) > 1 for one in cells), len(cells))
        ):
            yield Split(separator, PAIRS, 1.1)
    for mark, is_likely in stacked_splits(sample):
        yield Split("", mark, 1 if is_likely else 0.4)
    if not has_cells:
        items = items_among(lines, reading._replace(split=NO_MARK), SURE_SIGNS)
        yield from (one._replace(separator=told) for one in _marks(lines, items, text))


def _marks(lines: Sequence[Row], items: Sequence[Row], text: str) -> Iterator[Split]:
    texts = [row.first for row in items]
    yield Split("", "=", 0.95)
    yield Split("", ANY_MARK, 0.9, is_strict=True, fewest=2, miss=0.3)
    yield Split("", ANY_MARK, 0.6, fewest=8, miss=0.25)
    if _are_runs(lines, texts):
        yield Split("", COMMAS, 1.1)
    signs = Counter(sign for one in texts for sign in set(_OWN_MARK.findall(one)))
    for sign, _ in signs.most_common(1):
        yield Split("", sign, 0.85, is_strict=True, fewest=3, miss=0.3)
    yield Split("", BOLD, 0.85, is_strict=True, fewest=3, miss=0.3)
    if ", " in text.replace("\xa0", " ") and not re.search(r"[;|\t]$", text, re.MULTILINE):
        yield Split("", ",", 0.79, fewest=2, miss=0.2)
    yield Split("", SPACE, 0.8, is_strict=not _are_some_glossed(texts), fewest=2)
    spaced = sum(bool(re.search(r" -|- ", one)) for one in texts)
    if spaced > 1 and spaced >= len(texts) / 4:
        yield Split("", "-", 0.89, is_strict=True, fewest=3, miss=0.3)
    for mark, side, worth in (("-", 0, AS_LIKELY), (BRACKETS, 1, AS_LIKELY), (" ", 0, 0.4)):
        # A prefix, a label such as (m) and an article come again and again.
        halves = [found[side] for one in texts if (found := parts(one, mark))[1:]]
        varied = {half for half in halves if len(half) > 2}
        if len(varied) > 0.7 * len(halves) and len(halves) >= (10 if mark == " " else 2):
            yield Split("", mark, worth, miss=0.3)


def _are_runs(lines: Sequence[Row], texts: Sequence[str]) -> bool:
    """Of several words on a line. Lines that have as many each are a table, unless under a name."""
    runs = [parts(text, COMMAS) for text in texts or [row.first for row in lines]]
    if not runs or not nearly_all(sum(len(run) > 2 for run in runs), len(runs)):
        return False
    first, words = lines[0], [word for run in runs for word in run]
    is_headed = first.group or heading_signs(first, None, Reading(), PLAIN_SIGNS)
    is_labelled = NUMBERED_TITLE.match(first.first) and LABELLED.fullmatch(first.first)
    is_named = (is_headed or is_labelled) and not _BARE_COMMA.search(" ".join(texts))
    is_lone = len(lines) == 1 and not set(first.first) & set(",;")  # those have separators
    is_ragged = not nearly_all(max(Counter(map(len, runs)).values()), len(runs))
    are_many = len(words) > 5 * len(runs) and nearly_all(len(set(words)), len(words))
    are_words = all(has_letters(word) and len(word) < 40 for word in words)
    return are_words and bool(is_named or is_lone or (is_ragged and are_many))


def _are_some_glossed(texts: Sequence[str]) -> bool:
    """Another script comes only after a word, as its meaning."""
    foreign = [text for text in texts if kind_of(text) == "other script"]
    glossed = sum(kind_of(parts(text, SPACE)[0]) == "latin" for text in foreign)
    return glossed > 2 and nearly_all(glossed, len(foreign))


def _scored(sample: Sample, split: Split, reading: Reading) -> Scored | None:
    """The mean worth of a line."""
    reading = reading._replace(separator=split.separator, split=split.mark)
    items = items_among(sample.records(reading), reading, SURE_SIGNS)
    items = items or items_among(sample.records(reading), reading, frozenset())
    records = [_cells(row, reading) for row in items]
    are_cut = [len(cells) > 1 for cells in records]
    if sum(are_cut) < split.fewest:
        return None
    usual = mode([len(row.cells) for row in items if row.filled > 1] or [0])
    # Headings and examples are not cut either.
    is_excused = split.is_strict and is_usual(items, are_cut)
    total, has_cut = 0.0, any(are_cut)
    words = [next(filter(has_letters, cells), "") for cells in records]
    for row, cells, word in zip(items, records, words, strict=True):
        if len(cells) == 1:
            worth = WHOLE if is_excused else split.miss
        elif split.is_strict and not (is_excused and has_letters("".join(cells[1:]))):
            worth = AS_LIKELY if is_excused else split.miss
        else:
            is_even = len(row.cells) == usual or split.mark in (COMMAS, *SEVERAL, *STACKED)
            worth = split.worth * (1 if is_even else 0.8) * _hint_kept(cells[1:], split)
        may_be_a_heading = len(cells) == 1 and row.after_gap and has_cut
        total += worth * (1 if may_be_a_heading else _word_kept(word))
    if are_cut[:1] == [True] and names_columns(items[0], items[1:], reading):
        total += _HEADER * len(items)
    return Scored(total / max(1, len(items)), split.separator, split.mark, words, sum(are_cut))


def _cells(row: Row, reading: Reading) -> list[str]:
    """The filled ones. A bullet before a tab is none."""
    first, *rest = filter(None, row.cells)
    is_bullet = rest and reading.bullets and ANY_BULLET.match(f"{first}\t{rest[0]}")
    return rest if is_bullet and not has_letters(first[1:]) else [first, *rest]


def _word_kept(word: str) -> float:
    """The share of its worth that a line keeps, for what is still unsplit in its word."""
    if "=" in word or _BARE_SEPARATOR.search(word) or word.count("(") != word.count(")"):
        return 0.3
    return 0.7 if _BARE_COMMA.search(word) or _SPACED_MARK.search(word) else 1


def _hint_kept(others: Sequence[str], split: Split) -> float:
    text = " ".join(others)
    if text.startswith((": ", "= ", "- ")):
        return 0.3
    if _BARE_SEPARATOR.search(text) or (split.mark == "," and _BARE_COMMA.search(text)):
        return 0.6
    is_at_commas = "," in (split.separator, split.mark)
    return 0.6 if is_at_commas and (" - " in text or " = " in text) else 1
