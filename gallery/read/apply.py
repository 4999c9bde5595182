"""A sheet as one stream of lines, each with its role and its games. This guesses nothing.

The notes, `--explain` and the maker's import screen all show this stream, so they agree.
"""

from bisect import bisect
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gallery.photo import Cutout
from gallery.problems import Place, Problem, note, problem, warning
from gallery.read.drafts import Draft, Value
from gallery.read.fields import LONGEST, NOUNS
from gallery.read.infer.side_by_side import names_of
from gallery.read.reading import COMMAS, LABEL, Columns, Form
from gallery.read.roles import Role, with_roles
from gallery.read.sheets.html_cells import sign_of_html
from gallery.read.sheets.row import Row, has_letters, may_be_a_word
from gallery.read.sheets.sheet import Sheet
from gallery.rules.game import LONGEST_WORD
from gallery.settings import Chosen

_NOTHING = Value("", 0)
_NO_SETTINGS: Chosen = {}


class ReadLine(NamedTuple):
    number: int  # among those of its sheet, since JSON may have them all on one line
    row: Row
    role: Role
    drafts: Sequence[Draft] = ()
    problems: Sequence[Problem] = ()


def apply(sheet: Sheet, form: Form) -> Iterator[ReadLine]:
    """A heading is one only once a game stands below it, so it may come after later remarks."""
    games, heading = _Games(sheet, form), None
    for number, (row, role) in enumerate(with_roles(sheet, form)):
        line = games.of(number, row) if role == "item" else ReadLine(number, row, role)
        if role == "header" and form.names:
            games.start_block(row)
        if heading and (line.drafts or role in ("section", "heading", "bare heading")):
            yield heading if line.drafts else heading._replace(role="title")
            heading = None
        if role in ("heading", "bare heading"):
            heading = line
        else:
            yield line
    if heading:
        yield heading._replace(role="title")


class _Games:
    def __init__(self, sheet: Sheet, form: Form) -> None:
        self._sheet, self._form = sheet, form
        self._is_strict, self._is_hint_strict = map(form.is_declared, ("word", "hint"))
        self._seeks_html, self._seeks_indent = not sheet.is_html, True
        self._names, self._block = form.names or ("",), 0
        self._group = ""  # that its column last named

    def start_block(self, header: Row) -> None:
        """Below Week 1 and Week 2 may stand Week 3 and Week 4."""
        if self._form.header and header.cells != self._form.header.cells:
            self._names = names_of(self._form.lists, header, None)
            self._block += len(self._names)

    def of(self, number: int, row: Row) -> ReadLine:
        form, place = self._form, self._sheet.place.at(row.line)
        if row.has_open_quote:
            faults = [problem("open-quote", place)]
            draft = Draft(place, {}, faults=faults, group=row.group, label=row.first)
            return ReadLine(number, row, "item", [draft])
        problems = self._first_oddities(row, place)
        if form.reading.split == COMMAS:
            values = ({"word": Value(cell, row.line)} for cell in row.cells if cell)
            drafts = [Draft(place, one, group=row.group, label=one["word"].text) for one in values]
            return ReadLine(number, row, "item", drafts, problems)
        is_ticked = form.reading.ticks.get(number, False)
        stray = self._stray(row, place)
        faults = [stray] if stray and stray.severity == "error" else []
        drafts, is_too_long = [], False
        for at, columns in enumerate(form.lists or [{"word": 0, "hint": 1}]):
            draft = self._draft(row, at, columns, place, faults, is_ticked=is_ticked)
            word = draft.values.get("word", _NOTHING).text
            if len(word) > LONGEST_WORD and not (self._is_strict or is_ticked):
                is_too_long = True
                problems += [warning("row-too-long", place, text=word, limit=LONGEST_WORD)]
            elif (
                has_letters(word)
                or faults
                or self._is_a_game(draft)
                or (is_ticked and draft.values)
            ):
                drafts.append(draft)
                problems += self._oddities(row, columns, draft)
            elif form.names and "hint" in draft.values:
                problems += [warning("row-without-word", place, text=draft.values["hint"].text)]
        if drafts:
            problems += [stray] if stray and not faults else ()
            return ReadLine(number, row, "item", drafts, problems)
        role = "too long" if is_too_long else self._role_without_game(row)
        if role == "no word" and not problems:
            problems = [warning("row-without-word", place, text=row.text)]
        return ReadLine(number, row, role, drafts, problems)

    def _draft(
        self,
        row: Row,
        at: int,
        columns: Columns,
        place: Place,
        faults: list[Problem],
        *,
        is_ticked: bool,
    ) -> Draft:
        form, cells = self._form, row.cells
        values = {
            field: Value(cells[index], row.line)
            for field, index in columns.items()
            if index < len(cells) and cells[index]
        }
        word, hint = values.get("word"), values.get("hint")
        may_swap = hint and word and not (self._is_strict or may_be_a_word(word.text))
        if word and hint and may_swap and word.text != "-" and may_be_a_word(hint.text):
            values["word"], values["hint"] = hint, word
        elif is_ticked and not (values or at):
            values = {"word": Value(row.first, row.line)}
        group = self._names[at] or row.group
        if "group" in columns:
            group = self._group_of(values.pop("group", _NOTHING).text) or group
        label = row.cell(columns["word"]) if form.names else cells[0] or row.first
        pasted = self._picture_for(at, row) if row.pictures else None
        is_pair = form.is_typed and "hint" in values
        return Draft(
            place,
            values,
            inherited=_NO_SETTINGS,
            faults=faults,
            group=group,
            label=label,
            list_number=self._block + at,
            is_typed_pair=is_pair,
            pasted=pasted,
        )

    def _group_of(self, cell: str) -> str:
        """People fill in only a week's first row, and often just its number."""
        header = self._form.header
        name = header.cell(self._form.columns["group"]) if header and cell.isdigit() else ""
        self._group = f"{name} {cell}".strip() or self._group
        return self._group

    def _picture_for(self, at: int, row: Row) -> Cutout | None:
        """Of lists side by side, each has the columns before it if the first has any."""
        spans = [sorted(one.values()) for one in self._form.lists] or [[0]]
        if spans[0][0]:
            borders = [span[-1] + 1 for span in spans[:-1]]
        else:
            borders = [span[0] for span in spans[1:]]
        return next((one.image for one in row.pictures if bisect(borders, one.column) == at), None)

    def _role_without_game(self, row: Row) -> Role:
        """Forms number their empty rows."""
        if self._form.is_typed or has_letters(row.text):
            return "no word"
        return (
            "no word"
            if any(row.cell(one["word"]).strip("-") for one in self._form.lists)
            else "empty"
        )

    def _is_a_game(self, draft: Draft) -> bool:
        """Though its word has no letter. `finish` then tells of that."""
        word = draft.values.get("word", _NOTHING).text
        # A number below `word` may be one that a spreadsheet has spoilt.
        if self._is_strict and any(map(str.isdigit, word)):
            return True
        return "guess" in self._form.columns or "guesses" in draft.values

    def _first_oddities(self, row: Row, place: Place) -> list[Problem]:
        """Those that are told of once."""
        problems = []
        if self._seeks_html and (sign := sign_of_html(" ".join(row.cells))):
            problems.append(note("html-in-cell", place, sign=sign))
            self._seeks_html = False
        if self._seeks_indent and row.is_indented:
            problems.append(note("indented-item", place, text=row.text))
            self._seeks_indent = False
        return problems

    def _oddities(self, row: Row, columns: Columns, draft: Draft) -> Iterator[Problem]:
        """How it differs from what the reading expects. An undeclared hint is cut to fit."""
        place, values, hints = draft.place, draft.values, self._form.hints
        word, hint = values.get("word", _NOTHING).text, values.get("hint", _NOTHING).text
        if len(hint) > (limit := LONGEST["hint"]) and not self._is_hint_strict:
            yield warning("hint-cut", place, text=hint, limit=limit)
            values["hint"] = Value(hint[: limit - 1].rsplit(maxsplit=1)[0] + "…", place.line)
        if word and not hint and hints == "most":
            yield note("word-without-hint", place, word=word)
        if word and hint and hints == "none":
            yield note("lone-hint", place, word=word, hint=hint)
        for field in ("word", "guesses", "guess", "title", "hint") if row.retyped else ():
            if columns.get(field) in row.retyped:
                text = row.cell(columns[field])
                yield warning("cell-not-text", place, field=NOUNS[field], text=text)

    def _stray(self, row: Row, place: Place) -> Problem | None:
        """A cell outside the table's columns."""
        expected, header = self._form.expected, self._form.header
        if expected is None or expected.issuperset(range(len(row.cells))):
            return None
        # An unquoted separator has cut the last field short, unless that column is not in use.
        is_ours = (
            header and self._is_strict and len(header.cells) - 1 in self._form.columns.values()
        )
        if header and is_ours and not place.sheet and len(row.cells) > len(header.cells):
            return problem("too-many-cells", place, cell=row.cells[-1])
        last = max(expected)
        for index, cell in enumerate(row.cells):
            # Data frames and forms write their row numbers under an empty header.
            if cell and index not in expected and (index > last or not cell.rstrip(".").isdigit()):
                tell = warning if header and self._form.reading.split != LABEL else note
                return tell("stray-cell", place, cell=cell)
        return None
