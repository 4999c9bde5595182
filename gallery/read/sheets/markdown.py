"""The tables and lists of a Markdown file. Beside those, its other text is a remark."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise, takewhile

from markdown_it import MarkdownIt
from markdown_it.token import Token

from gallery.problems import Place, Report, failure
from gallery.read.sheets.outline import Outline
from gallery.read.sheets.row import Row, has_letters, trimmed
from gallery.read.sheets.sheet import Sheet

MOST_LINES = 250_000

# Indented words are still words.
_PARSER = MarkdownIt().enable(["table", "strikethrough"]).disable("code")
_FRONT_MATTER = re.compile(r"---\n(?:\w+:.*\n(?:[ -] .*\n)*+)++---\n")
# CommonMark takes all up to the next empty line for HTML too, but Jekyll reads on below it.
_HTML_LINE = re.compile(r"^<(p|div|h[1-6]|a|center)\b.*</\1> *$", re.MULTILINE)
_CHECKBOX = re.compile(r"^\[[ xX]\] ")
_CONTENTS = re.compile(r"\[[^\]]*\]\(#[^)]*\)")  # an entry in a table of contents
_BAR = re.compile(r"(?<!\\)\|")
_MARKUP = re.compile(r"</?(?:a|b|i|u|em|strong|span|font|img|mark|small|su[bp]|ruby)\b|<!--", re.I)


def markdown_sheets(text: str, place: Place, report: Report) -> list[Sheet]:
    if text.count("\n") > MOST_LINES:
        raise failure("too-many-lines", place.at(MOST_LINES + 1), limit=MOST_LINES)
    lines = text.split("\n")
    if front := _FRONT_MATTER.match(text):
        text = "\n" * front[0].count("\n") + text[front.end() :]
    tokens = _PARSER.parse(_HTML_LINE.sub("", text))
    has_items = any(token.type in ("list_item_open", "table_open") for token in tokens)
    has_prose = any(token.type == "paragraph_open" for token in tokens)
    outline, taken, indented = Outline(), set[int](), list[Row]()
    for index, (token, inner) in enumerate(pairwise([*tokens, *tokens[-1:]])):
        start, end = token.map or (0, 0)
        rows: list[Row] = []
        # Several lines above a rule are words, although CommonMark makes one heading of them.
        is_text = token.type == "paragraph_open" or (
            token.type == "heading_open" and end > start + 2
        )
        if token.type == "heading_open" and not is_text:
            for row in (rows := _rows(start, _text(inner.children).rstrip(": "))):
                outline.heading(row, int(token.tag[1]))
        elif token.type == "table_open":
            rows = list(_table_rows(tokens, index, lines))
            outline.table(rows, has_header=bool(rows) and rows[0].line == start + 1)
        else:
            if token.type == "paragraph_open" and tokens[index - 1].type == "list_item_open":
                rows = _item(start, inner)
                indented += rows if token.level > 2 else []
            elif is_text and not has_items:
                rows = _rows(start, _text(inner.children))
            elif token.type == "fence" and not (has_items or has_prose):
                rows = _rows(start + 1, token.content)
            for row in rows:
                outline.line(row)
        taken.update(range(start, end) if rows else ())
    for number, line in enumerate(lines):
        if number not in taken and has_letters(line) and not line.startswith(("```", "~~~")):
            outline.line(Row(number + 1, [line.strip()], aside="remark"))
    for row in indented[:1]:
        report.note("indented-item", place.at(row.line), text=row.text)
    return outline.sheets(place)


def _rows(start: int, text: str) -> list[Row]:
    lines = enumerate(text.split("\n"), start + 1)
    return [Row(n, cells, n == start + 1) for n, line in lines if (cells := trimmed([line]))]


def _item(start: int, inline: Token) -> list[Row]:
    parts = [] if _CONTENTS.fullmatch(inline.content) else inline.children or []
    bold = _text(takewhile(lambda part: part.type != "strong_close", parts))
    cells = trimmed([_CHECKBOX.sub("", _text(parts).replace("\n", " "))])
    length = len(bold) if inline.content.startswith(("**", "__")) else 0
    return [Row(start + 1, cells, has_bullet=True, bold=length)] if cells else []


def _table_rows(tokens: list[Token], index: int, lines: list[str]) -> Iterator[Row]:
    rest = (tokens[n] for n in range(index, len(tokens)))
    cells: list[str] = []
    line = 0
    for token in takewhile(lambda one: one.type != "table_close", rest):
        if token.type == "tr_open" and token.map:
            cells, line = [], token.map[0]
        elif token.type == "inline":
            cells.append(_text(token.children))
        elif token.type == "tr_close":
            # The parser drops cells that have no header, and those must be told of.
            beyond = _BAR.split(lines[line].strip("> ").removeprefix("|"))[len(cells) :]
            if filled := trimmed(cells + beyond):
                yield Row(line + 1, filled)


def _text(parts: Iterable[Token] | None) -> str:
    """Without emphasis, links and images."""
    return "".join(map(_plain, parts or []))


def _plain(token: Token) -> str:
    if token.type in ("softbreak", "hardbreak"):
        return "\n"
    if token.type == "html_inline" and token.content.lower().startswith("<br"):
        return " "
    is_markup = token.type == "html_inline" and _MARKUP.match(token.content)
    return "" if is_markup or token.type == "image" else token.content
