"""Text with separators to rows. `csv.Sniffer` is not used: it splits KAT/RAT/MAT at the T."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import islice

from gallery.problems import Place
from gallery.read.tables.columns import (
    HEAD_ROWS,
    Choice,
    Row,
    columns_of,
    find_header,
    list_header,
    trimmed,
)
from gallery.read.tables.table import Table

_SEPARATORS = "\t;|,"
_NO_SEPARATOR = "\0"  # decoded text never holds it
_SEP_LINE = re.compile(r'\s*"?sep=([^\n" ])"?[,;\t ]*', re.IGNORECASE)
_QUOTED = re.compile(r'"[^"]*"')
# Not the comma of "Hallo, wereld" or of "1,5 liter".
_BARE_COMMA = re.compile(r",(?! )(?<![0-9],(?=[0-9]))")


def delimited_table(text: str, place: Place, choices: Sequence[Choice]) -> Table:
    lines = text.split("\n")
    if declared := _SEP_LINE.fullmatch(lines[0]):
        lines[0] = ""
        return Table(place, split_rows(lines, declared[1]))
    heads = {
        separator: list(islice(split_rows(lines, separator), HEAD_ROWS))
        for separator in _SEPARATORS
        if separator in text
    }
    if separator := _by_header(heads, choices):
        return Table(place, split_rows(lines, separator))
    if _has_list_header(lines, choices):
        return Table(place, split_rows(lines, _NO_SEPARATOR))
    separator, *rivals = _by_content(heads, text)
    table = Table(place, split_rows(lines, separator))
    if rivals and separator != "\t":  # nobody types a tab within a cell
        table.note("two-separators", table.head[0].line, used=separator, other=rivals[0])
    return table


def whole_lines(lines: list[str]) -> Iterator[Row]:
    """Without the empty cells that a spreadsheet adds."""
    bare = ["" if _SEP_LINE.fullmatch(line) else line.rstrip(_SEPARATORS) for line in lines]
    return split_rows(bare, _NO_SEPARATOR)


def _has_list_header(lines: list[str], choices: Sequence[Choice]) -> bool:
    """Then the punctuation of a title above it separates nothing."""
    head = list(islice(split_rows(lines, _NO_SEPARATOR), HEAD_ROWS))
    index = list_header(head, choices)
    below = "".join(row.cell(0) for row in head[index:])
    return bool(index) and not (set(below) & set("\t;|") or _BARE_COMMA.search(below))


def _by_header(heads: dict[str, list[Row]], choices: Sequence[Choice]) -> str | None:
    """The separator that gives a header of several columns, with the most fields."""
    fields = {}
    for separator, head in heads.items():
        index = find_header(head, choices)
        if index is not None and len(head[index].cells) > 1:
            fields[separator] = len(columns_of(head[index], choices))
    return max(fields, key=fields.__getitem__, default=None)


def _by_content(heads: dict[str, list[Row]], text: str) -> list[str]:
    """The separators that split most rows, unless this is a list in which phrases have commas."""
    unquoted = _QUOTED.sub("", text)
    shares = {
        separator: sum(len(row.cells) > 1 for row in head) / max(1, len(head))
        for separator, head in heads.items()
        if separator in unquoted
    }
    if "," in shares and not _BARE_COMMA.search(unquoted):
        # A header of one cell, or separators that end the rows, show that the commas are prose.
        first = heads[","][0] if heads[","] else Row(1, [])
        headed = first.filled == 1 and "word" in columns_of(first, ())
        if headed or shares[","] <= 0.5 or len(shares) > 1:
            del shares[","]
    most = max(shares.values(), default=0)
    best = [separator for separator, share in shares.items() if share == most] or [_NO_SEPARATOR]
    return best if most > 0.5 else best[:1]


def split_rows(lines: list[str], separator: str) -> Iterator[Row]:
    done = failed_at = 0
    while done < len(lines):
        start = done
        # A quote that stays open above the last failure would only run into that failure again.
        end = start + 1 if start < failed_at else len(lines)
        rest = (lines[number] + "\n" for number in range(start, end))
        # Unless it is strict, an unclosed quote swallows the rest of the file.
        parser = csv.reader(rest, delimiter=separator, strict=True, skipinitialspace=True)
        try:
            for cells in parser:
                if filled := trimmed(cells):
                    yield Row(done + 1, filled)
                done = start + parser.line_num
        except csv.Error:
            failed_at = max(failed_at, start + parser.line_num - 1)
            row = _loosely_quoted(lines[done], done + 1, separator)
            if row.cells or row.fault:
                yield row
            done += 1


def _loosely_quoted(line: str, number: int, separator: str) -> Row:
    """A line that the strict parser refused. Its quotes may be padded, or part of the text."""
    if line.count('"') % 2:
        # A line that is one cell still helps to tell what kind of list this is.
        whole = trimmed([line]) if separator == _NO_SEPARATOR else []
        return Row(number, whole, fault=True)
    between = re.escape(separator)
    cell = re.compile(rf' *"((?:[^"]|"")*+)" *(?:{between}|$)|([^{between}]*)(?:{between}|$)')
    cells = (bare or inside.replace('""', '"') for inside, bare in cell.findall(line))
    return Row(number, trimmed(cells))
