"""A sheet's rows by one reading. This guesses nothing, and gives every row a role."""

from bisect import bisect
from collections import Counter
from collections.abc import Iterator
from itertools import chain, pairwise
from typing import Literal, NamedTuple

from gallery.photo import Cutout
from gallery.problems import Place, Problem, note, problem, warning
from gallery.read.drafts import Draft, Value
from gallery.read.fields import LONGEST, NOUNS
from gallery.read.infer.people import is_heading_of_people, opens_people
from gallery.read.reading import Columns, Reading
from gallery.read.sheets.html_cells import sign_of_html
from gallery.read.sheets.row import Row, has_letters, trimmed
from gallery.read.sheets.sheet import Sheet
from gallery.read.splits.marks import PLAIN_SIGNS, cut, heading_signs, heading_text, is_rule
from gallery.read.splits.stacked import rows_of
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
    "people",
]

_NOTHING = Value("", 0)


class Aside(NamedTuple):
    """A row that gives no game."""

    line: int
    role: Role
    text: str


def apply(sheet: Sheet, reading: Reading) -> Iterator[Draft | Aside | Problem]:
    seeks_html, seeks_indent = not sheet.is_html, True
    spare = Counter[int]()  # the pictures of each line that are no clue
    for row in body(sheet, reading, spare):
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
        if seeks_indent and row.is_indented:
            yield note("indented-item", place, text=row.text)
            seeks_indent = False
        for one in _games(row, reading, place):
            if isinstance(one, Draft) and row.pictures:
                one.pasted = _picture_for(one.list_number, row, reading)
                spare[row.line] -= bool(one.pasted)
            yield one
    if spare := +spare:
        yield note("pictures-not-used", sheet.place.at(min(spare)), n=spare.total())


def _picture_for(number: int, row: Row, reading: Reading) -> Cutout | None:
    """Of lists side by side, each has the columns before it if the first has any."""
    spans = [sorted(one.columns.values()) for one in reading.lists]
    if spans[0][0]:
        borders = [span[-1] + 1 for span in spans[:-1]]
    else:
        borders = [span[0] for span in spans[1:]]
    return next((one.image for one in row.pictures if bisect(borders, one.column) == number), None)


def body(sheet: Sheet, reading: Reading, pictures: Counter[int]) -> Iterator[Row | Aside]:
    """The rows that hold games, cut into cells and each with its heading, and the others."""
    above, header = reading.start, reading.header
    # Tables that were pasted together repeat their header.
    repeated = header.cells if header and header.filled > 1 else None
    group, has_loose_words, is_private = "", False, False
    parent = None  # the item that an indented row belongs to
    rows = chain(rows_of(sheet, reading), [None])
    for row, below in pairwise(rows):
        assert row
        if row.pictures:
            pictures[row.line] += len(row.pictures)
        if reading.private and not above and row.cells != repeated:
            cells = ("" if at in reading.private else cell for at, cell in enumerate(row.cells))
            row = row._replace(cells=trimmed(cells))
        if not is_private and (name := _people_from(row, below, header)):
            is_private, above = True, max(0, above - 1)
            yield Aside(row.line, "people", name)
        elif not row.cells or (is_private := is_private and not _ends_people(row, header)):
            above = max(0, above - 1)
            yield Aside(row.line, "people", "")
        elif row.aside or not reading.lists:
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
            # Below words that have no heading, it may be a word that ends in a colon.
            is_plain = signs & PLAIN_SIGNS and not (has_loose_words and signs == {"colon"})
            group, has_loose_words, parent = heading_text(row.text), False, None
            yield Aside(row.line, "heading" if is_plain else "bare heading", row.text)
        elif (row := cut(row, reading)).cells == repeated:
            yield Aside(row.line, "header", row.text)
        elif row.is_indented and parent and row.filled == 1 < parent.filled:  # such as an example
            yield Aside(row.line, "remark", row.text)
        else:
            has_loose_words = not (group or row.group)
            if not row.is_indented:
                parent = row
            elif not parent:
                row = row._replace(is_indented=False)
            yield row._replace(group=group) if group else row


def _people_from(row: Row, below: Row | None, header: Row | None) -> str:
    """The heading or header by which the rows from here on are about pupils."""
    if header and row.cells == header.cells:
        return ""
    if opens_people(row):
        return row.text
    if row.filled == 1 and (row.aside or row.first.endswith(":")):
        return row.text if is_heading_of_people(row.first) else ""
    is_a_title = below and row.after_gap and row.filled == 1 and opens_people(below)
    return below.text if below and is_a_title and below != header else ""


def _ends_people(row: Row, header: Row | None) -> bool:
    is_a_heading = row.aside == "section" or (row.filled == 1 and row.first.endswith(":"))
    return is_a_heading or (header is not None and row.cells == header.cells)


def _games(row: Row, reading: Reading, place: Place) -> Iterator[Draft | Aside | Problem]:
    if reading.every_cell:
        for cell in filter(None, row.cells):
            yield Draft(place, {"word": Value(cell, row.line)}, group=row.group, label=cell)
        return
    stray = _stray(row, reading, place)
    faults = [stray] if stray and stray.severity == "error" else []
    is_alone, is_used = len(reading.lists) == 1, False
    for number, (columns, name) in enumerate(reading.lists):
        draft = Draft(place, _values(row, columns, reading), faults=faults, group=name or row.group)
        draft.label, draft.list_number = (
            row.first if is_alone else row.cell(columns["word"]),
            number,
        )
        if faults or _is_a_game(draft, reading):
            is_used = True
            yield from _checked(draft, reading)
            yield from _retyped(row, columns, draft) if row.retyped else ()
        elif not is_alone and "hint" in draft.values:
            is_used = True
            yield Aside(row.line, "no word", draft.values["hint"].text)
    if not is_used:
        # Forms number their empty rows.
        is_empty = not (has_letters(row.text) or reading.is_typed or _has_word(row, reading))
        yield Aside(row.line, "empty" if is_empty else "no word", row.text)
    elif stray and not faults:
        yield stray


def _has_word(row: Row, reading: Reading) -> bool:
    return any(row.cell(one.columns["word"]).strip("-") for one in reading.lists)


def _is_a_game(draft: Draft, reading: Reading) -> bool:
    """Also where it is a faulty one, which `finish` then tells of."""
    word = draft.values.get("word", _NOTHING).text
    # A number below `word` may be one that a spreadsheet has spoilt.
    if has_letters(word) or (reading.is_named and any(map(str.isdigit, word))):
        return True
    return "guess" in reading.columns or "guesses" in draft.values


def _checked(draft: Draft, reading: Reading) -> Iterator[Draft | Aside | Problem]:
    """The draft, and how it differs from what the reading expects."""
    place, values = draft.place, draft.values
    word, hint = values.get("word", _NOTHING).text, values.get("hint", _NOTHING).text
    if len(word) > LONGEST_WORD and reading.is_inferred and not reading.is_named:
        yield Aside(place.line, "too long", word)
        return
    if len(hint) > (limit := LONGEST["hint"]) and reading.is_inferred:
        yield warning("hint-cut", place, text=hint, limit=limit)
        values["hint"] = Value(hint[: limit - 1].rsplit(maxsplit=1)[0] + "…", place.line)
    if word and not hint and reading.hints == "most":
        yield note("word-without-hint", place, word=word)
    if word and hint and reading.hints == "none":
        yield note("lone-hint", place, word=word, hint=hint)
    draft.is_typed_pair = reading.is_typed and bool(hint)
    yield draft


def _retyped(row: Row, columns: Columns, draft: Draft) -> Iterator[Problem]:
    for field in ("word", "guesses", "guess", "title", "hint"):
        if columns.get(field) in row.retyped:
            text = row.cell(columns[field])
            yield warning("cell-not-text", draft.place, field=NOUNS[field], text=text)


def _values(row: Row, columns: Columns, reading: Reading) -> dict[str, Value]:
    cells, line = row.cells, row.line
    values = {
        field: Value(cells[index], line)
        for field, index in columns.items()
        if index < len(cells) and cells[index]
    }
    # In `12 = douze` the number has no letter to guess, so it is the hint.
    word, hint = values.get("word"), values.get("hint")
    is_number = word and word.text != "-" and not has_letters(word.text)
    if word and hint and is_number and has_letters(hint.text) and not reading.is_named:
        values["word"], values["hint"] = hint, word
    return values


def _stray(row: Row, reading: Reading, place: Place) -> Problem | None:
    """A cell outside the table's columns."""
    expected, header = reading.expected, reading.header
    if expected is None or expected.issuperset(range(len(row.cells))):
        return None
    # An unquoted separator has cut the last field short, unless that column is not in use.
    is_ours = header and reading.is_named and len(header.cells) - 1 in reading.columns.values()
    if header and is_ours and not place.sheet and len(row.cells) > len(header.cells):
        return problem("too-many-cells", place, cell=row.cells[-1])
    last = max(expected)
    for index, cell in enumerate(row.cells):
        # Data frames and forms write their row numbers under an empty header.
        if cell and index not in expected and (index > last or not cell.rstrip(".").isdigit()):
            tell = warning if header else note
            return tell("stray-cell", place, cell=cell)
    return None
