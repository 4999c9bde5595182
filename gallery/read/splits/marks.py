"""What people type around their words: bullets, marks between word and hint, and headings."""

import re
from collections.abc import Set
from functools import lru_cache

from gallery.read.reading import (
    ANY_MARK,
    BOLD,
    BRACKETS,
    COMMAS,
    NO_MARK,
    NUMBERS,
    SPACE,
    STACKED,
    Reading,
)
from gallery.read.sheets.row import Row, trimmed

BULLET = re.compile(
    r"(?:[-*+\u2013\u2014]\s+(?:\[[ xX]\]\s+)?|[•◦▪■●○·‣\uf0b7]\s*|o\t"
    r"|\(?\d{1,5}(?:\)|\.(?!\d)|、)\s*|[a-z]\)\s+)(?=\S)"
)
# Also a hyphen with no space after it, which suffixes have too.
TIGHT_BULLET = re.compile(rf"{BULLET.pattern}|-(?=\w)")
# "1914 - War" and "3 little pigs" look the same, so these count only if they count up.
BARE_NUMBER = re.compile(r"(\d{1,5})(?: ?[-\u2013])?\s+(?=[\w(¿¡'\"])")
_ITEM_NUMBER = re.compile(r"(?:^|\t|\s\s|\s(?=\d{1,3}[.)]\s))(\d{1,3})(?:[.)](?!\d)\s*|\s+)")
NUMBERED_TITLE = re.compile(
    r"(?:week|unit|list|lesson|class|clase|chapter|module|level|part|topic|day|set|grade|year|term|les|lijst"
    r"|hoofdstuk|thema|blok|woche|lektion|kapitel|liste|semaine|leçon|chapitre|unité|semana"
    r"|lección|unidad|tema|capítulo|lezione|unità|lição|lekcja|lekce|vecka|uge"
    r"|uke|kappale|lecke|ünite|урок|bài)\s*#?\d{1,4}\b|第\w{1,3}[课課]",
    re.IGNORECASE,
)

_EQUALS = "=>?|＝"
_LATIN = "A-Za-zÀ-ɏ"
_OTHER_SCRIPT = "\u0370-\u1dff\u3040-\ud7a3"
_PART_OF_SPEECH = "(?:n|v|vt|vi|a|ad|adj|adv|prep|conj|pron|noun|verb|adjective|adverb)"
_LABEL = rf"(?:{_PART_OF_SPEECH}\.|\({_PART_OF_SPEECH}\.?\)|[\[/]\S+[\]/])\s*\w"
# For each mark, the patterns to try in turn. They are slow to compile, and a table needs none.
_MARKS = {
    "=": [_EQUALS, "\t"],
    "-": [r"\s-+\s", "-"],
    ANY_MARK: [
        # Not the colon of 10:30, or of an address.
        rf"{_EQUALS}|(?<!\d)::?(?!//)|::?(?![\d/])|：|\s-+>?\s|->|→|(?<!\d)[\u2013\u2014]+|\s\u2013",
        # Not the hyphen of "in- en uitgang", or of the plural in "Tisch, -e".
        r"(?<!,)\s-|-\s(?!(?:en|of|und|oder|and|or|och|og)\s)",
        rf"(?<=[{_LATIN}])-(?=[{_OTHER_SCRIPT}])|(?<=[{_OTHER_SCRIPT}])-(?=[{_LATIN}])",
    ],
    # A wide space, a change of script, or a space before a dictionary's label or a last number.
    SPACE: [
        rf"[\t\u3000]|\s\s|(?<=[{_LATIN}.?!)\]])\s(?=[{_OTHER_SCRIPT}])|(?<=[a-z]{{2}})(?=[{_OTHER_SCRIPT}])"
        rf"|(?<=[{_OTHER_SCRIPT}])\s(?=[{_LATIN}\[])|\s(?={_LABEL})",
        r"\s(?=\d[\d., ]{,40}$)",
    ],
}
_COMMA = re.compile("[,;、，\u060c]")  # also those of Chinese, Japanese and Arabic
_BRACKETED = re.compile(r"(.+?)\(((?:[^()]|\([^()]*\))++)\)\.?")
_LABELLED = re.compile(r"([^:,]+): *(\w.*)")
_RULE = re.compile(r"[-=_*~+|:, \u2500\u2014]{3,}|```\w*")  # or a pasted code fence
_HASHES = re.compile(r"#+(\s|$)|([=-])\2++[^=]{1,300}\2\2$")  # or a frame, as in "== Pets =="
_ITEM = re.compile(r"[-*+•]\s")

# The signs of a heading. The plain ones leave no doubt, and the others are told of.
PLAIN_SIGNS = frozenset({"hashes", "colon", "underline"})
# These hold whether or not the other lines are split.
SURE_SIGNS = PLAIN_SIGNS | {"number"}
# A lone line has no bullet or hint, and one that also stands below an empty line has a gap.
ALL_SIGNS = SURE_SIGNS | {"outdent", "lone", "lone capital", "gap", "gap capital"}


@lru_cache
def _patterns(mark: str) -> list[re.Pattern[str]]:
    return list(map(re.compile, _MARKS.get(mark) or [re.escape(mark)]))


def parts(text: str, mark: str) -> list[str]:
    """A line's word and hint, or the line alone."""
    if mark in (NO_MARK, BOLD, *STACKED):
        return [text]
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
    if reading.mark == NUMBERS:
        cells = trimmed(cell for _, item in numbered_items(row) for cell in [*item, ""][:2])
        return row._replace(cells=cells, has_bullet=True) if cells else row
    if reading.bullet and (found := reading.bullet.match(first := row.first)):
        at = row.cells.index(first)
        cells = [*row.cells[:at], first[found.end() :], *row.cells[at + 1 :]]
        row = row._replace(cells=cells, has_bullet=True)
    if reading.mark != NO_MARK and row.filled == 1:
        text = row.cells[-1]
        if reading.mark == COMMAS and (labelled := _LABELLED.fullmatch(text)):
            return row._replace(cells=parts(labelled[2], COMMAS), group=labelled[1])
        is_bold = reading.mark == BOLD and row.bold
        split = (
            trimmed([text[: row.bold], text[row.bold :]]) if is_bold else parts(text, reading.mark)
        )
        if split and split[0] != text:
            return row._replace(cells=row.cells[:-1] + split, retyped=(), bold=0)
    return row


def is_rule(row: Row) -> bool:
    return not row.cells[-1][0].isalnum() and bool(_RULE.fullmatch(row.text))


def heading_text(line: str) -> str:
    return re.sub(r"^[=-]{2,}|(?<![=-])[=-]{2,}+$", "", line).strip("#:： ")


def heading_signs(row: Row, below: Row | None, reading: Reading, among: Set[str]) -> set[str]:
    """Those of these signs that make a row look like a heading."""
    if not among or row.filled != 1 or row.has_bullet or row.has_open_quote:
        return set()
    text, signs = row.cells[-1], set()
    if text[0] in "#=-" and _HASHES.match(text):
        signs.add("hashes")
    if text[-1] in ":：" and "=" not in text and not _ITEM.match(text):
        signs.add("colon")
    is_a_run = reading.mark == COMMAS and _LABELLED.fullmatch(text)
    if "number" in among and NUMBERED_TITLE.match(text) and not is_a_run:
        signs.add("number")
    if below and row.after_gap and not below.after_gap and is_rule(below):
        signs.add("underline")
    is_outdented = below and below.is_indented and not row.is_indented
    may_open = below and (
        row.after_gap or is_outdented or "lone" in among or "lone capital" in among
    )
    if may_open and (bare := cut(row, reading)).filled == 1 and not bare.has_bullet:
        places = ["lone", "gap"] if row.after_gap else ["lone"]
        signs.update(["outdent"] if is_outdented else [])
        signs.update(places, () if text[0].islower() else (f"{one} capital" for one in places))
    return signs & among
