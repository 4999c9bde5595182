"""`gallery check --explain`: how each file or sheet was read."""

from collections.abc import Iterable, Iterator
from itertools import islice

from gallery.problems import Place, Problem, Report, quoted
from gallery.read.account import Account, Option, Table
from gallery.read.apply import ReadLine
from gallery.read.drafts import Draft
from gallery.read.reading import (
    ANY_MARK,
    BLOCK,
    BOLD,
    BRACKETS,
    COMMAS,
    HEADING,
    INDENT,
    LABEL,
    LINE,
    NO_MARK,
    NUMBERS,
    PAIRS,
    SPACE,
    Form,
    Reading,
)

_MARKS = {
    NO_MARK: "each line is kept whole",
    ANY_MARK: "each line at its first =, colon or dash",
    SPACE: "each line at a wide space, a change of script, a label such as n., or a last number",
    BOLD: "each item after its bold text",
    BRACKETS: "each line before the brackets that end it",
    COMMAS: "each line at its commas",
    NUMBERS: "before the number of each item",
    PAIRS: "each cell at its first =, colon or dash",
    LINE: "every other line is the hint of the line above it",
    BLOCK: "each block between empty lines starts with a word and its hint",
    HEADING: "each heading is a word, with its hint below it",
    INDENT: "each hint is indented below its word",
    LABEL: "a word and its hint each have a line with a label",
}
_ROLES = {
    "header": "the header",
    "section": "a heading",
    "heading": "a heading",
    "bare heading": "taken for a heading",
    "title": "left out as a title",
    "remark": "left out as a remark",
    "empty": "left out, as it has no letters",
    "no word": "left out, as it has no word",
    "people": "left out, as it may be about pupils",
    "people's header": "left out, with the rows below it",
    "too long": "left out, as it is too long for a word",
}


def explanation(accounts: Iterable[Account], report: Report) -> Iterator[str]:
    rejections: dict[Place, list[Problem]] = {}
    for one in report.rejections:
        rejections.setdefault(one.place.at(0), []).append(one)
    for account in accounts:
        yield from _explained(account, rejections.pop(account.place, []))
        yield ""


def _explained(account: Account, rejections: list[Problem]) -> Iterator[str]:
    file, _, sheet = account.place
    yield f"{file}, sheet {quoted(sheet)}" if sheet else file
    table = account.table
    if account.left_out:
        yield "  It is left out, for the reason below."
        return
    if not table:
        yield "  Its keys say what it holds."
    elif table.form.lists:
        yield f"  Split: {_split(table.form)}"
        for at, name in enumerate(_column_names(table)):
            yield f"  Column {at + 1} ({quoted(name)}): {_role(at, table.form)}"
    rejected = {one.place.line for one in rejections}
    if games := [one for one in account.first_games if one.place.line not in rejected]:
        yield "  The first games:"
        yield from (f"    line {one.place.line}: {_game(one)}" for one in games)
    others = [(one.row.line, _why(one)) for one in account.lines]
    others += ((one.place.line, one.cause()) for one in rejections)
    if others:
        yield "  Lines that gave no game:"
        yield from (f"    line {line}: {why}" for line, why in sorted(others))
    if table and table.form.lists:
        own, *rest = islice(table.options(), 4)
        is_open = table.doubt.question == "two readings"
        yield _option("One reading" if is_open else "This reading", own.form.reading, own)
        labels = ("As likely" if is_open else "Next likeliest", "Less likely", "Less likely")
        yield from (_option(label, one.told, one) for label, one in zip(labels, rest, strict=False))


def _why(line: ReadLine) -> str:
    why = _ROLES[line.role]
    return why if line.role == "people" else f"{quoted(line.row.text)}: {why}"


def _split(form: Form) -> str:
    reading, steps = form.reading, []
    if reading.separator:
        steps.append("at tabs" if reading.separator == "\t" else f"at {quoted(reading.separator)}")
    if reading.split and (form.is_typed or reading.split in (NUMBERS, PAIRS, COMMAS)):
        at_a_mark = f"at the first {quoted(reading.split)}, if a line has one"
        steps.append(_MARKS.get(reading.split, at_a_mark))
    if reading.bullets:
        steps.append("bullets and numbers are dropped")
    return "; ".join(steps) or "it has cells of its own"


def _column_names(table: Table) -> list[str]:
    """Each one's header, or its first cell."""
    header, private = table.form.header, table.form.private
    rows = [*filter(None, [header]), *table.inferred.items[:60]]
    width = max((len(row.cells) for row in rows), default=0)
    cells = ((row.cell(at) for row in (rows[:1] if at in private else rows)) for at in range(width))
    return [next(filter(None, column), "") for column in cells]


def _role(at: int, form: Form) -> str:
    roles = (
        f"{field} of {quoted(name)}" if name else field
        for columns, name in zip(form.lists, form.names or [""], strict=True)
        for field, column in columns.items()
        if column == at
    )
    return "word" if form.reading.split == COMMAS else next(roles, "passed over")


def _game(draft: Draft) -> str:
    fields = ", ".join(f"{name} {quoted(value.text)}" for name, value in draft.values.items())
    return f"{fields}, under {quoted(draft.group)}" if draft.group else fields


def _option(label: str, told: Reading, option: Option) -> str:
    return f"  {label}: {told.flags}, which starts with {option.start().worded()}"
