"""What people type around their words: bullets, and marks between word and hint."""

import re
from functools import lru_cache

from gallery.read.reading import (
    ANY_MARK,
    BOLD,
    BRACKETS,
    COMMAS,
    NO_MARK,
    NUMBERS,
    PAIRS,
    SPACE,
    STACKED,
    Reading,
)
from gallery.read.sheets.row import Row, trimmed

BULLET = re.compile(
    r"(?:[-*+\u2013\u2014]\s+(?:\[[ xX]\]\s+)?|[•◦▪■●○·‣\uf0b7]\s*|o\t"
    r"|\(?\d{1,5}(?:\)|\.(?!\d)|、)\s*|[a-z]\)\s+)(?=\S)"
)
# "1914 - War" and "3 little pigs" look the same, so these count only if they count up.
BARE_NUMBER = re.compile(r"(\d{1,5})(?: ?[-\u2013])?\s+(?=[\w(¿¡'\"])")
# Also a hyphen with no space after it, which suffixes have too.
ANY_BULLET = re.compile(rf"{BULLET.pattern}|{BARE_NUMBER.pattern}|-(?=\w)")
_ITEM_NUMBER = re.compile(r"(?:^|\t|\s\s|\s(?=\d{1,3}[.)]\s))(\d{1,3})(?:[.)](?!\d)\s*|\s+)")

_EQUALS = "=>?|＝"
_LATIN = "A-Za-zÀ-ɏ"
_OTHER_SCRIPT = "\u0370-\u1dff\u3040-\ud7a3"
SCRIPT_CHANGE = (
    rf"(?<=[{_LATIN}.?!)\]])\s(?=[{_OTHER_SCRIPT}])|(?<=[a-z]{{2}})(?=[{_OTHER_SCRIPT}])"
)
_PART_OF_SPEECH = "(?:n|v|vt|vi|a|ad|adj|adv|prep|conj|pron|noun|verb|adjective|adverb)"
_LABEL = rf"(?:{_PART_OF_SPEECH}\.|\({_PART_OF_SPEECH}\.?\)|[\[/]\S+[\]/])\s*\w"
# For each mark, the patterns to try in turn. They are slow to compile, and a table needs none.
_MARKS = {
    "=": [_EQUALS, "\t"],
    "-": [r"\s-+\s", "-"],
    ANY_MARK: [
        # Not the colon of 10:30, or of an address.
        rf"{_EQUALS}|(?<!\d)::?(?!//)|::?(?![\d/])|：|\s-+>?\s|->|→|(?<!\d)[\u2013\u2014]+|\s\u2013",
        r"\.{4,}|……+",  # the dots that lead the eye across a glossary
        # Not the hyphen of "in- en uitgang", or of the plural in "Tisch, -e".
        r"(?<!,)\s-|-\s(?!(?:en|of|und|oder|and|or|och|og)\s)",
        rf"(?<=[{_LATIN}])-(?=[{_OTHER_SCRIPT}])|(?<=[{_OTHER_SCRIPT}])-(?=[{_LATIN}])",
    ],
    # A wide space, a change of script, or a space before a dictionary's label or a last number.
    SPACE: [
        rf"[\t\u3000]|\s\s|{SCRIPT_CHANGE}"
        rf"|(?<=[{_OTHER_SCRIPT}])\s(?=[{_LATIN}\[])|\s(?={_LABEL})",
        r"\s(?=\d[\d., ]{,40}$)",
    ],
}
_WHOLE_LINES = {NO_MARK, BOLD, *STACKED}
_COMMA = re.compile("[,;、，\u060c]")  # also those of Chinese, Japanese and Arabic
_BRACKETED = re.compile(r"(.+?)\(((?:[^()]|\([^()]*\))++)\)\.?")
LABELLED = re.compile(r"([^:,]+): *(\w.*)")
_RULE = re.compile(r"[-=_*~+|:, \u2500\u2014]{3,}|```\w*")  # or a pasted code fence


@lru_cache
def _patterns(mark: str) -> list[re.Pattern[str]]:
    return list(map(re.compile, _MARKS.get(mark) or [re.escape(mark)]))


def parts(text: str, mark: str) -> list[str]:
    """A line's word and hint, or the line alone."""
    if mark in _WHOLE_LINES:
        return [text]
    if mark == PAIRS:
        return parts(text, ANY_MARK)
    if mark == COMMAS:
        return list(filter(None, trimmed(_COMMA.split(text.rstrip(".。")))))
    if mark == BRACKETS:
        return trimmed(found.groups()) if (found := _BRACKETED.fullmatch(text)) else [text]
    for pattern in _patterns(mark):
        if found := pattern.search(text, 1):
            return trimmed([text[: found.start()], text[found.end() :]])
    return [text]


def numbered_items(row: Row) -> list[tuple[int, list[str]]]:
    """The number, word and any hint of each item in a row such as "1. cat   6. dog"."""
    before, *rest = _ITEM_NUMBER.split("".join(f"{cell}\t" for cell in row.cells if cell))
    items = (parts(text.strip().replace("\t", " = ", 1), ANY_MARK) for text in rest[1::2])
    return [] if before else list(zip(map(int, rest[::2]), items, strict=True))


def cut(row: Row, reading: Reading) -> Row:
    """Without its bullet, and split at its mark."""
    mark = reading.split or NO_MARK
    if mark == NUMBERS:
        cells = trimmed(cell for _, item in numbered_items(row) for cell in [*item, ""][:2])
        return row._replace(cells=cells, has_bullet=True) if cells else row
    if mark == PAIRS and row.filled > 1:
        halves = ([*parts(cell, ANY_MARK), ""][:2] for cell in row.cells)
        return row._replace(cells=trimmed(half for both in halves for half in both))
    if reading.bullets and (found := ANY_BULLET.match(first := row.first)):
        at = row.cells.index(first)
        cells = [*row.cells[:at], first[found.end() :], *row.cells[at + 1 :]]
        row = row._replace(cells=cells, has_bullet=True)
    if mark != NO_MARK and row.filled == 1:
        text = row.cells[-1]
        if mark == COMMAS and (labelled := LABELLED.fullmatch(text)):
            return row._replace(cells=parts(labelled[2], COMMAS), group=labelled[1])
        is_bold = mark == BOLD and row.bold
        split = trimmed([text[: row.bold], text[row.bold :]]) if is_bold else parts(text, mark)
        if split and split[0] != text:
            return row.cut_into(row.cells[:-1] + split)
    return row


def is_rule(row: Row) -> bool:
    return not row.cells[-1][0].isalnum() and bool(_RULE.fullmatch(row.text))
