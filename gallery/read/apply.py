"""A sheet's rows by one reading. This guesses nothing, and gives every row a role."""

from collections.abc import Iterator
from itertools import chain, pairwise
from typing import Literal, NamedTuple

from gallery.problems import Place, Problem, note, problem, warning
from gallery.read.drafts import Draft, Value
from gallery.read.fields import LONGEST, NOUNS
from gallery.read.reading import Columns, Reading
from gallery.read.sheets.html_cells import sign_of_html
from gallery.read.sheets.row import Row, has_letters
from gallery.read.sheets.sheet import Sheet
from gallery.read.typed import PLAIN_SIGNS, cut, heading_signs, is_rule
from gallery.rules.game import LONGEST_WORD

Role = Literal[
    "header",
    "section",
    "heading",
    "bare heading",
    "title",
    "remark",
    "empty",
    "no word",
    "too long",
]

_NOTHING = Value("", 0)


class Aside(NamedTuple):
    """A row that gives no game."""

    line: int
    role: Role
    text: str


def apply(sheet: Sheet, reading: Reading) -> Iterator[Draft | Aside | Problem]:
    seeks_html = not sheet.is_html
    for row in body(sheet, reading):
        if isinstance(row, Aside):
            yield row
            continue
        place = sheet.place.at(row.line)
        if row.has_open_quote:
            faults = [problem("open-quote", place)]
            yield Draft(place, {}, faults=faults, group=row.group, label=row.first)
            continue
        if seeks_html and (sign := sign_of_html(" ".join(row.cells))):
            yield note("html-in-cell", place, sign=sign)
            seeks_html = False
        yield from _games(row, reading, place)


def body(sheet: Sheet, reading: Reading) -> Iterator[Row | Aside]:
    """The rows that hold games, cut into cells and each with its heading, and the others."""
    above, header = reading.start, reading.header
    # Tables that were pasted together repeat their header.
    repeated = header.cells if header and header.filled > 1 else None
    group = ""
    rows = chain(sheet.rows(reading.separator, reading.line_end), [None])
    for row, below in pairwise(rows):
        assert row
        if row.aside or not reading.lists:
            group = "" if row.aside == "section" else group
            yield Aside(row.line, row.aside or "remark", row.text)
        elif row.has_open_quote and not (above and reading.is_named):
            above = max(0, above - 1)
            yield row
        elif above:
            above -= 1
            yield Aside(row.line, "header" if header and not above else "title", row.text)
        elif is_rule(row):
            yield Aside(row.line, "empty", row.text)
        elif signs := heading_signs(row, below, reading, reading.headings):
            if not signs & PLAIN_SIGNS and row.text.endswith((".", "!")):  # an instruction
                yield Aside(row.line, "remark", row.text)
                continue
            group = row.text.strip("#:： ")
            yield Aside(row.line, "heading" if signs & PLAIN_SIGNS else "bare heading", row.text)
        elif (row := cut(row, reading)).cells == repeated:
            yield Aside(row.line, "header", row.text)
        else:
            yield row._replace(group=group) if group else row


def _games(row: Row, reading: Reading, place: Place) -> Iterator[Draft | Aside | Problem]:
    if reading.every_cell:
        for cell in filter(None, row.cells):
            yield Draft(place, {"word": Value(cell, row.line)}, group=row.group, label=cell)
        return
    faults: list[Problem] = []
    if reading.expected is not None and (stray := _stray_cell(row, reading.expected)):
        width = len(reading.header.cells) if reading.header else 0
        if reading.is_named and not place.sheet and len(row.cells) > width:
            faults.append(problem("too-many-cells", place, cell=row.cells[-1]))
        elif any(row.cell(one.columns["word"]) for one in reading.lists):
            tell = warning if reading.header else note
            yield tell("stray-cell", place, cell=stray)
    is_alone, gave_any = len(reading.lists) == 1, False
    # Where the words' column is beyond doubt, a word without a letter is an error.
    is_strict = is_alone and (reading.is_named or reading.is_typed)
    for order, (columns, name) in enumerate(reading.lists):
        values = _values(row, columns, reading)
        if "word" in values and (is_strict or has_letters(values["word"].text)):
            if reading.hints == "most" and "hint" not in values:
                yield note("word-without-hint", place, word=values["word"].text)
            elif reading.hints == "none" and "hint" in values:
                yield note("lone-hint", place, word=values["word"].text, hint=values["hint"].text)
        elif not (faults or "guess" in columns or "guesses" in values):
            if not is_alone and "hint" in values:
                gave_any = True
                yield Aside(row.line, "no word", values["hint"].text)
            continue
        gave_any = True
        if (
            reading.is_inferred
            and not is_strict
            and len(values.get("word", _NOTHING).text) > LONGEST_WORD
        ):
            yield Aside(row.line, "too long", values["word"].text)
            continue
        if reading.is_inferred and len(values.get("hint", _NOTHING).text) > LONGEST["hint"]:
            yield warning("hint-cut", place, text=values["hint"].text, limit=LONGEST["hint"])
            short = values["hint"].text[: LONGEST["hint"] - 1].rsplit(maxsplit=1)[0]
            values["hint"] = Value(f"{short}…", row.line)
        label = row.first if is_alone else row.cell(columns["word"])
        yield Draft(
            place,
            values,
            None,
            {},
            faults,
            name or row.group,
            label,
            order,
            reading.is_typed and "hint" in values,
        )
        for field in ("word", "guesses", "guess", "title", "hint") if row.retyped else ():
            if field in values and columns[field] in row.retyped:
                yield warning("cell-not-text", place, field=NOUNS[field], text=values[field].text)
    if not gave_any:  # forms number their empty rows
        yield Aside(row.line, "no word" if has_letters(row.text) else "empty", row.text)


def _values(row: Row, columns: Columns, reading: Reading) -> dict[str, Value]:
    cells, line = row.cells, row.line
    values = {
        field: Value(cells[index], line)
        for field, index in columns.items()
        if index < len(cells) and cells[index]
    }
    # In `12 = douze` the number has no letter to guess, so it is the hint.
    word, hint = values.get("word"), values.get("hint")
    is_pair = word and hint and not reading.is_named and not word.text[0].isalpha()
    if word and hint and is_pair and not has_letters(word.text) and has_letters(hint.text):
        values["word"], values["hint"] = hint, word
    return values


def _stray_cell(row: Row, expected: frozenset[int]) -> str:
    if expected.issuperset(range(len(row.cells))):
        return ""
    # Data frames and forms write their row numbers under an empty header.
    last = max(expected)
    stray = (
        cell
        for index, cell in enumerate(row.cells)
        if index not in expected and (index > last or not cell.rstrip(".").isdigit())
    )
    return next(filter(None, stray), "")
