"""Where text splits into cells. `csv.Sniffer` is not used: it splits KAT/RAT/MAT at the T."""

import re
from collections import Counter
from itertools import islice

from gallery.read.infer.headers import (
    HEAD_ROWS,
    list_header,
    named_columns,
    names_columns,
    table_header,
)
from gallery.read.infer.lines import nearly_all, own_mark
from gallery.read.reading import ANY_MARK, COMMAS, NO_MARK, SPACE, Reading, Told
from gallery.read.sheets.delimited import SEPARATORS
from gallery.read.sheets.row import Row, has_letters
from gallery.read.sheets.sheet import Sheet
from gallery.read.splits.marks import BULLET, parts
from gallery.read.splits.stacked import rows_of

# Enough lines to tell what all of them are like.
SAMPLE_ROWS = 1000

_QUOTED = re.compile(r'"[^"]*"|\([^()\n]*\)')  # or in brackets
# Not the comma of "Hallo, wereld" or of "1,5 liter".
_BARE_COMMA = re.compile(r",(?![ \xa0])(?<![0-9],(?=[0-9]))")
_TAB_BETWEEN = re.compile(r"\S *+\t[\t ]*+\S")
_TABS_AT_MARK = re.compile(r"(?<!\t)\t++(?= ?[:=\u2013-] \S)|(?<=[:=])\t+")
_SPACED_MARK = re.compile(r" [=:\u2013-] ")
# As a program writes a separator: with no space after it.
BORDER = re.compile(r'^"|\t|[;|](?![ \xa0])|,(?![ \xa00-9])')


def sample(sheet: Sheet, reading: Reading, count: int = SAMPLE_ROWS) -> list[Row]:
    rows = rows_of(sheet, reading)
    return list(islice((row for row in islice(rows, 100 * count) if not row.aside), count))


def splits_of(sheet: Sheet, told: Told) -> list[Reading]:
    """The likeliest, and any that fit as well."""
    if sheet.given_rows or sheet.separator:
        return [Reading(sheet.separator)]
    whole = Reading(line_end=";" if _is_a_line_of_cards(sheet.text) else "\n")
    found = [one for one in SEPARATORS if one in sheet.text and one != whole.line_end]
    if "\t" in found and not (told.column or _TAB_BETWEEN.search(sheet.text)):
        found.remove("\t")  # it only indents
    splits = [whole._replace(separator=one) for one in found]
    if not splits:
        return [whole]
    if headed := _by_header(sheet, splits, told):
        return [headed]
    lines = sample(sheet, whole)
    if _is_told_whole(lines, told) or _has_list_header(lines, told):
        return [whole]
    share, best = _by_content(sheet, splits)
    head = sample(sheet, best[0], 3) if best else []
    has_header = bool(head) and head[0].filled > 1 and names_columns(head[0], head[1:])
    if not best or (not has_header and _is_typed(lines, share, told)):
        return [whole]
    if not (told.split or told.column or told.side_by_side):
        if (not has_header or head[0].filled == 2) and _are_pairs_with_commas(best[0], lines):
            return [whole._replace(mark=",")]
        if not has_header and (mark := _mark_in_ragged(sheet, best[0], lines)):
            return [whole._replace(mark=mark)]
    return best if share > 0.5 and best[0].separator != "\t" else best[:1]  # nobody types a tab


def _is_a_line_of_cards(text: str) -> bool:
    """Quizlet can put a semicolon between its cards."""
    line = text.strip().rstrip(";")
    if "\n" in line or '"' in line or ";" not in line:
        return False
    cards = line.split(";", SAMPLE_ROWS)
    return all(map(BORDER.search, cards)) or all(parts(card, ANY_MARK)[1:] for card in cards)


def _by_header(sheet: Sheet, splits: list[Reading], told: Told) -> Reading | None:
    """The one that gives a header of several columns, with the most fields."""
    best, most, names = None, 0, told.names
    for split in splits:
        head = sample(sheet, split, HEAD_ROWS)
        at = table_header(head, names)
        has_columns = at is not None and len(head[at].cells) > 1
        if at is not None and has_columns and len(fields := named_columns(head[at], names)) > most:
            best, most = split, len(fields)
    return best


def _is_told_whole(lines: list[Row], told: Told) -> bool:
    if told.split is None or (told.split in (NO_MARK, ANY_MARK) and _has_tabs(lines)):
        return False
    return told.split == NO_MARK or any(parts(row.first, told.split)[1:] for row in lines)


def _has_tabs(lines: list[Row]) -> bool:
    return any("\t" in _item(row) for row in lines)


def _item(row: Row) -> str:
    """Without its bullet, and the tabs that line up its mark."""
    text = row.first[found.end() :] if (found := BULLET.match(row.first)) else row.first
    return _TABS_AT_MARK.sub(" ", text)


def _has_list_header(lines: list[Row], told: Told) -> bool:
    """Then the punctuation of a title above it separates nothing, nor does a comma in prose."""
    at = list_header(lines, told.names)
    below = "".join(row.first for row in lines[at:])
    return bool(at) and not (set(below) & set("\t;|") or _BARE_COMMA.search(below))


def _by_content(sheet: Sheet, splits: list[Reading]) -> tuple[float, list[Reading]]:
    """Those that split the largest share of rows, unless their commas are those of phrases."""
    unquoted = _QUOTED.sub("", sheet.text)
    splits = [one for one in splits if one.separator in unquoted]
    scores: dict[Reading, tuple[float, bool, int, bool]] = {}
    for split in splits:
        rows = sample(sheet, split)
        widths = Counter(len(row.cells) for row in rows)
        share = (len(rows) - widths[1]) / max(1, len(rows))
        if split.separator == "," and not _BARE_COMMA.search(unquoted):
            # A header of one cell, or separators that end the rows, show that commas are prose.
            is_headed = any(row.filled == 1 and named_columns(row, ()) for row in rows[:1])
            others = any(other > 0.5 for other, *_ in scores.values()) or _has_padding(sheet)
            if is_headed or share <= 0.5 or others:
                continue
        is_bare = f"{split.separator} " not in unquoted[:10_000]
        scores[split] = (share, split.separator == "\t", max(widths.values(), default=0), is_bare)
    ranked = sorted(scores, key=scores.__getitem__, reverse=True)
    most = scores[ranked[0]][0] if ranked else 0
    return most, [one for one in ranked if scores[one][0] == most]


def _are_pairs_with_commas(split: Reading, lines: list[Row]) -> bool:
    """Typed ones, where the further commas are those of a meaning."""
    if split.separator != "," or any(BORDER.search(row.first) for row in lines):
        return False
    commas = Counter(len(re.findall(r",\s", row.first)) for row in lines)
    return commas[1] >= len(lines) / 4 and max(commas) > 1


def _mark_in_ragged(sheet: Sheet, split: Reading, lines: list[Row]) -> str:
    """Rows of many widths are typed: pairs that are lined up or have a mark, or runs of words."""
    rows = sample(sheet, split)
    if nearly_all(max(Counter(len(row.cells) for row in rows).values()), len(rows)):
        return ""
    if split.separator == "\t":
        return SPACE if nearly_all(sum(row.filled == 2 for row in rows), len(rows)) else ""
    if nearly_all(sum(bool(_SPACED_MARK.search(row.first)) for row in lines), len(lines)):
        return ANY_MARK if split.separator == "," else ""
    cells = [cell for row in rows for cell in row.cells]
    are_words = all(map(has_letters, cells)) and nearly_all(len(set(cells)), len(cells))
    return COMMAS if are_words and len(cells) > 5 * len(rows) and split.separator != "|" else ""


def _has_padding(sheet: Sheet) -> bool:
    return bool(re.search(r"[;|\t]$", sheet.text[:10_000], re.MULTILINE))


def _is_typed(lines: list[Row], split_share: float, told: Told) -> bool:
    """Then its commas and semicolons are those of phrases, or of the meanings in pairs."""
    items = list(map(_item, lines))
    bullets = sum(item != row.first for item, row in zip(items, lines, strict=True))
    if bullets > len(lines) / 2 and not told.column and not any(map(BORDER.search, items)):
        return True
    untabbed = [item for item in items if "\t" not in item]
    own = own_mark([BORDER.split(item)[0] for item in untabbed])
    for mark in filter(None, (ANY_MARK, own, SPACE, "-")):
        halves = [parts(item, mark) for item in untabbed]
        pairs = sum(len(half) > 1 and not BORDER.search(half[0]) for half in halves)
        share = pairs / max(1, len(lines))
        # A usual mark wins where it fits as well as the separator, and another where it is better.
        if (
            (pairs and share >= min(split_share, 0.8))
            if mark == ANY_MARK
            else share > max(split_share, 0.8)
        ):
            return True
    return False
