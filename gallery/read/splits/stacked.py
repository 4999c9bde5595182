"""Joining each word to a hint that stands below it."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, pairwise, takewhile

from gallery.read.reading import HEADING, INDENT, LABEL, LINE
from gallery.read.sheets.row import Row
from gallery.read.splits.marks import BULLET, is_rule

_LABEL = re.compile(r"(?:\d+[.)] )?([^\W\d]{1,20}) ?\d*\s?[:：][\s,]*+(?=\S)")
_FULL_LINE = 60  # a line of at least this many characters may have been wrapped
# What a letter stands for as a label.
_LABELS = {"q": "question", "a": "answer"}


def joined(rows: Iterable[Row], mark: str | None) -> Iterator[Row]:
    """Labels name the cells, so the first that there are become a header."""
    needs_header = mark == LABEL
    for entry, following in pairwise(chain(entries(rows, mark or ""), [[]])):
        is_its_heading = entry[0].text.endswith(":") or entry[0].text.startswith("#")
        first = following if is_its_heading else entry
        if needs_header and first and label_of(first[0]) and not first[0].aside:
            labels = (_LABELS.get(label, label) for label in map(label_of, first) if label)
            yield Row(first[0].line, list(labels), after_gap=True)
            needs_header = False
        yield from _joined(entry, mark or "")


def entries(rows: Iterable[Row], mark: str) -> Iterator[list[Row]]:
    """Each word's row, with the rows below it that belong to it."""
    entry: list[Row] = []
    for row in rows:
        if entry and _opens(row, entry, mark):
            yield entry
            entry = []
        entry.append(row)
    if entry:
        yield entry


def is_heading(row: Row) -> bool:
    return row.aside in ("section", "title")


def label_of(row: Row) -> str:
    """The Q of "Q: Which bird cannot fly?" and of "Q2: …"."""
    return found[1].casefold() if (found := _LABEL.match(row.text)) else ""


def _opens(row: Row, entry: list[Row], mark: str) -> bool:
    if mark == HEADING:
        return is_heading(row) or not is_heading(entry[0])
    first = entry[0]
    if mark == INDENT:
        return not row.is_indented or bool(first.aside or row.aside)
    if row.after_gap or any(one.aside or is_rule(one) for one in (first, row)):
        return True
    if mark == LABEL:
        own = label_of(row)
        return label_of(first) in ("", own) or not (own or _goes_on((entry[-1], row)))
    return mark == LINE and (len(entry) > 1 or first.text[0] == "#" or first.text[-1] == ":")


def _joined(entry: list[Row], mark: str) -> Iterator[Row]:
    word, *below = entry
    if mark == LABEL and label_of(word) and not word.aside:
        yield word._replace(cells=_labelled_cells(entry))
        return
    if not below:
        # Among headings that are words, nothing else is one.
        yield word._replace(aside="remark") if mark == HEADING else word
        return
    wrapped = [row for _, row in takewhile(_goes_on, pairwise(below))]
    hint = " ".join(row.text for row in [below[0], *wrapped])
    hint = hint[bullet.end() :] if (bullet := BULLET.match(hint)) else hint
    group = "" if mark == HEADING else word.group
    pictures = tuple(one for row in entry for one in row.pictures)
    cells = [word.text.rstrip(":： "), hint]
    yield Row(word.line, cells, word.after_gap, group=group, pictures=pictures)
    yield from (row._replace(aside="remark") for row in below[1 + len(wrapped) :])


def _labelled_cells(entry: list[Row]) -> list[str]:
    cells: list[list[str]] = []
    for row in entry:
        if found := _LABEL.match(row.text):
            cells.append([row.text[found.end() :]])
        else:
            cells[-1].append(row.text)
    return list(map(" ".join, cells))


def _goes_on(pair: tuple[Row, Row]) -> bool:
    above, row = pair
    is_open = len(above.text) >= _FULL_LINE and above.text[-1] not in ".!?。"
    return is_open and not (row.after_gap or row.has_bullet)
