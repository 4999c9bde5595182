"""The tables and lists of a Markdown file."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from gallery.problems import Place
from gallery.read.tables.bullets import BULLET
from gallery.read.tables.columns import Row, trimmed
from gallery.read.tables.headings import UNDERLINE
from gallery.read.tables.table import Table

_HEADING = re.compile(r"(#{1,6})\s+(.*)")
_NO_TEXT = re.compile(r"[-*_= ]*|(```|~~~).*|<!--.*-->")
_UNDER_HEADER = re.compile(r"(?=.*\|)(?=.*-)[-|: ]+")
_FRONT_MATTER = re.compile(r"---\n(?:\w+:.*\n(?:[ -] .*\n)*+)++---\n")
_LINK = re.compile(r"\[([^\[\]]*)\]\([^()\s]*\)")
_EMPHASIS = re.compile(r"(?<!\\)(\*{1,3}|`|~~|(?<!\w)_{1,3})(?![\s*_])(.{1,300}?)(?<![\s\\])\1")
_ESCAPE = re.compile(r"\\([^\w\s]|_)")


def markdown_tables(text: str, place: Place, *, keep_headers: bool) -> list[Table]:
    """Tables with the same header are one table, and all that is left is one list."""
    tables: dict[tuple[str, ...], list[Row]] = {}
    loose: list[Row] = []
    for has_bars, run in groupby(_lines(text), key=lambda row: "|" in row.cells[0]):
        rows = list(run)
        marks = [n for n, row in enumerate(rows) if n and _UNDER_HEADER.fullmatch(row.cells[0])]
        if not has_bars or not marks:
            loose += rows
            continue
        loose += rows[: marks[0] - 1]
        for mark, end in zip(marks, [*(n - 1 for n in marks[1:]), len(rows)], strict=True):
            header, *body = map(_split, [rows[mark - 1], *rows[mark + 1 : end]])
            tables.setdefault(tuple(header.cells), [header] if keep_headers else []).extend(body)
    found = [Table(place, (row for row in rows if row.cells)) for rows in tables.values()]
    listed = [row for row in loose if BULLET.match(row.cells[0])]
    items = listed if listed or found else loose
    plain = (row._replace(cells=trimmed([_plain(row.cells[0])])) for row in items)
    rest = Table(place, (row for row in plain if row.cells))
    for row in loose if items is not loose else []:
        if not BULLET.match(row.cells[0]):
            rest.note("line-outside-list", row.line, text=row.cells[0])
    _note_indented(listed, text, rest)
    return [*found, rest]


def _lines(text: str) -> Iterator[Row]:
    """The lines with text, each with the heading that it stands under."""
    if front := _FRONT_MATTER.match(text):
        text = "\n" * front[0].count("\n") + text[front.end() :]
    lines = [line.strip() for line in text.split("\n")]
    above: dict[int, str] = {}  # the current heading of each level
    found: list[tuple[Row, tuple[str, ...]]] = []
    for number, (line, below) in enumerate(zip(lines, [*lines[1:], ""], strict=True), 1):
        if heading := _heading(line, below):
            level, name = heading
            above = {n: above[n] for n in above if n < level} | {level: name}
        elif not _NO_TEXT.fullmatch(line):
            found.append((Row(number, [line]), tuple(above.values())))
    # "Nouns" may stand under both "Week 1" and "Week 2".
    uses = Counter(path[-1:] for path in {path for _, path in found})
    for row, path in found:
        yield row._replace(group=" ".join(path[-2:] if uses[path[-1:]] > 1 else path[-1:]))


def _heading(line: str, below: str) -> tuple[int, str] | None:
    """Its level and its text."""
    if heading := _HEADING.match(line):
        return len(heading[1]), _plain(heading[2].rstrip("#: "))
    if line and not BULLET.match(line) and "|" not in line and UNDERLINE.fullmatch(below):
        return 1 if "=" in below else 2, _plain(line)
    return None


def _note_indented(items: list[Row], text: str, table: Table) -> None:
    lines = text.split("\n")
    indents = [len(lines[row.line - 1]) - len(lines[row.line - 1].lstrip()) for row in items]
    deeper = (row for row, indent in zip(items, indents, strict=True) if indent > indents[0])
    if row := next(deeper, None):
        item = _plain(BULLET.sub("", row.cells[0], count=1))
        table.note("indented-item", row.line, text=item)


def _split(row: Row) -> Row:
    cells = re.split(r"(?<!\\)\|", row.cells[0].removeprefix("|"))
    return row._replace(cells=trimmed(map(_plain, cells)))


def _plain(text: str) -> str:
    inner = _EMPHASIS.sub(r"\2", _LINK.sub(r"\1", text))
    return _ESCAPE.sub(r"\1", _EMPHASIS.sub(r"\2", inner))
