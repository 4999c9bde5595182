"""How people write a heading among their words."""

import re
from collections.abc import Set

from gallery.read.reading import COMMAS, Reading
from gallery.read.sheets.row import Row
from gallery.read.splits.marks import LABELLED, cut, is_rule

NUMBERED_TITLE = re.compile(
    r"(?:week|unit|list|lesson|class|clase|chapter|module|level|part|topic|day|set|grade|year|term|les|lijst"
    r"|hoofdstuk|thema|blok|woche|lektion|kapitel|liste|semaine|leçon|chapitre|unité|semana"
    r"|lección|unidad|tema|capítulo|lezione|unità|lição|lekcja|lekce|vecka|uge"
    r"|uke|kappale|lecke|ünite|урок|bài)\s*#?\d{1,4}\b|第\w{1,3}[课課]",
    re.IGNORECASE,
)
_HASHES = re.compile(r"#+(\s|$)|([=-])\2++[^=]{1,300}\2\2$")  # or a frame, as in "== Pets =="
_ITEM = re.compile(r"[-*+•]\s")

# The signs of a heading. The plain ones leave no doubt, and the others are told of.
PLAIN_SIGNS = frozenset({"hashes", "colon", "underline"})
# These hold whether or not the other lines are split.
SURE_SIGNS = PLAIN_SIGNS | {"number"}
# A lone line has no bullet or hint, and one that also stands below an empty line has a gap.
ALL_SIGNS = SURE_SIGNS | {"outdent", "lone", "lone capital", "gap", "gap capital"}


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
    is_a_run = reading.split == COMMAS and LABELLED.fullmatch(text)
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
