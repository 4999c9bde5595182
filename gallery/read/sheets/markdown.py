"""The tables and lists of a Markdown file. Beside those, its other text is a remark."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise, takewhile

from markdown_it import MarkdownIt
from markdown_it.token import Token

from gallery.problems import Place, failure
from gallery.read.sheets.outline import Outline
from gallery.read.sheets.row import Row, has_letters, trimmed
from gallery.read.sheets.sheet import Sheet

MOST_LINES = 250_000

# Indented words are still words.
_PARSER = MarkdownIt().enable(["table", "strikethrough"]).disable("code")
_FRONT_MATTER = re.compile(r"---\n(?:\w+:.*\n(?:[ -] .*\n)*+)++---\n")
# CommonMark takes all up to the next empty line for HTML too, but Jekyll reads on below it.
_HTML_LINE = re.compile(r"^<(p|div|h[1-6]|a|center)\b.*</\1> *$", re.MULTILINE)
_ATTRIBUTES = re.compile(r"\{:[^{}\n]*\}")  # of Jekyll's links
_CHECKBOX = re.compile(r"^\[[ xX]\] ")
_CONTENTS = re.compile(r"\[[^\]]*\]\(#[^)]*\)")  # an entry in a table of contents
_ENTRY = re.compile(r"\*\*|.{,60}[^.:!]$")  # a line that is no prose
_BAR = re.compile(r"(?<!\\)\|")
_MARKUP = re.compile(r"</?(?:a|b|i|u|em|strong|span|font|img|mark|small|su[bp])\b|<!--", re.I)
_RUBY = re.compile(r"<(/?(?:ruby|r[btp]|rtc))\b", re.IGNORECASE)


def markdown_sheets(text: str, place: Place) -> list[Sheet]:
    if text.count("\n") > MOST_LINES:
        raise failure("too-many-lines", place.at(MOST_LINES + 1), limit=MOST_LINES)
    lines = text.split("\n")
    if front := _FRONT_MATTER.match(text):
        text = "\n" * front[0].count("\n") + text[front.end() :]
    tokens = _PARSER.parse(_ATTRIBUTES.sub("", _HTML_LINE.sub("", text)))
    has_items = _has_items(tokens)
    has_prose = any(token.type == "paragraph_open" for token in tokens)
    outline, taken = Outline(), set[int]()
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
                rows = _item(start, inner, has_own=tokens[index + 3].type.endswith("list_open"))
            elif is_text:
                rows = list(_paragraph(start, inner))
                rows = [row._replace(aside="remark") for row in rows] if has_items else rows
            elif token.type == "fence" and not (has_items or has_prose):
                rows = _rows(start + 1, token.content)
            for row in rows:
                outline.line(row)
        taken.update(range(start, end) if rows else ())
    for number, line in enumerate(lines):
        if number not in taken and has_letters(line) and not line.startswith(("```", "~~~")):
            outline.line(Row(number + 1, [line.strip()], aside="remark"))
    return outline.sheets(place)


def _has_items(tokens: list[Token]) -> bool:
    """Whether its words stand in lists or tables, and not on lines of their own."""
    items = lines = 0
    for token, inner in pairwise(tokens):
        if token.type == "tr_open" or (token.type == "paragraph_open" and token.level > 1):
            items += not _CONTENTS.fullmatch(inner.content)
        elif token.type == "paragraph_open":
            lines += sum(map(bool, map(_ENTRY.match, inner.content.split("\n"))))
    return items > 0 and lines < max(5, 3 * items)


def _paragraph(start: int, inline: Token) -> Iterator[Row]:
    line: list[Token] = []
    number = start + 1
    for part in [*(inline.children or []), Token("softbreak", "", 0)]:
        if part.type not in ("softbreak", "hardbreak"):
            line.append(part)
            continue
        if cells := trimmed([_text(line)]):
            yield Row(number, cells, number == start + 1, bold=_bold(line))
        line, number = [], number + 1


def _bold(parts: list[Token]) -> int:
    """How many of the first characters are."""
    first = next((part.type for part in parts if part.content or part.type != "text"), "")
    bold = takewhile(lambda part: part.type != "strong_close", parts)
    return len(_text(bold)) if first == "strong_open" else 0


def _rows(start: int, text: str) -> list[Row]:
    lines = enumerate(text.split("\n"), start + 1)
    return [Row(n, cells, n == start + 1) for n, line in lines if (cells := trimmed([line]))]


def _item(start: int, inline: Token, *, has_own: bool) -> list[Row]:
    """One that has items of its own opens a block. With a colon, it is no item itself."""
    parts = [] if _CONTENTS.fullmatch(inline.content) else inline.children or []
    cells = trimmed([_CHECKBOX.sub("", _text(parts).replace("\n", " "))])
    has_bullet = not (has_own and "".join(cells).endswith(":"))
    row = Row(start + 1, cells, has_own, has_bullet=has_bullet, bold=_bold(parts))
    return [row._replace(is_indented=inline.level > 3)] if cells else []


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
    """Without emphasis, links, images and furigana."""
    texts, is_furigana = [], False
    for part in parts or []:
        if part.type == "html_inline" and (tag := _RUBY.match(part.content)):
            is_furigana = tag[1].lower() in ("rt", "rp", "rtc")
        elif not is_furigana:
            texts.append(_plain(part))
    return "".join(texts)


def _plain(token: Token) -> str:
    if token.type in ("softbreak", "hardbreak"):
        return "\n"
    if token.type == "html_inline" and token.content.lower().startswith("<br"):
        return " "
    is_markup = token.type == "html_inline" and _MARKUP.match(token.content)
    return "" if is_markup or token.type == "image" else token.content
