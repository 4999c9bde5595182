"""`gallery check --explain`: how each file or sheet was read."""

from collections.abc import Iterable, Iterator

from gallery.problems import Place, Problem, Report, quoted
from gallery.read.account import Account, Option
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
    SPACE,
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
    proposal = account.proposal
    if account.left_out:
        yield "  It is left out, for the reason below."
        return
    if not proposal:
        yield "  Its keys say what it holds."
    elif proposal.reading.lists:
        yield f"  Split: {_split(proposal.reading)}"
        for at, name in enumerate(account.columns):
            yield f"  Column {at + 1} ({quoted(name)}): {_role(at, proposal.reading)}"
    rejected = {one.place.line for one in rejections}
    if games := [one for one in account.first_games if one.place.line not in rejected]:
        yield "  The first games:"
        yield from (f"    line {one.place.line}: {_game(one)}" for one in games)
    others = [(one.line, f"{quoted(one.text)}: {_ROLES[one.role]}") for one in account.asides]
    others += ((one.place.line, one.cause()) for one in rejections)
    if others:
        yield "  Lines that gave no game:"
        yield from (f"    line {line}: {why}" for line, why in sorted(others))
    if proposal and proposal.reading.lists:
        is_unclear = proposal.certainty == "unclear"
        yield _option("One reading" if is_unclear else "This reading", account.options[0])
        labels = ("As likely" if is_unclear else "Next likeliest", "Less likely", "Less likely")
        yield from map(_option, labels, account.options[1:])


def _split(reading: Reading) -> str:
    steps = [f"into lines at {quoted(reading.line_end)}"] if reading.line_end != "\n" else []
    if reading.separator:
        steps.append("at tabs" if reading.separator == "\t" else f"at {quoted(reading.separator)}")
    if reading.is_typed or reading.mark == NUMBERS:
        steps.append(
            _MARKS.get(reading.mark, f"at the first {quoted(reading.mark)}, if a line has one")
        )
    if reading.bullet:
        steps.append("bullets and numbers are dropped")
    return "; ".join(steps) or "it has cells of its own"


def _role(at: int, reading: Reading) -> str:
    roles = (
        f"{field} of {quoted(one.name)}" if one.name else field
        for one in reading.lists
        for field, column in one.columns.items()
        if column == at
    )
    return "word" if reading.every_cell else next(roles, "passed over")


def _game(draft: Draft) -> str:
    fields = ", ".join(f"{name} {quoted(value.text)}" for name, value in draft.values.items())
    return f"{fields}, under {quoted(draft.group)}" if draft.group else fields


def _option(label: str, option: Option) -> str:
    flags = option.reading.flags or "no flags"
    return f"  {label}: {flags}, which starts with {option.start().worded()}"
