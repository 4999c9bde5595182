"""The plain cases: a header that names the column of the word, or columns chosen by number."""

from collections.abc import Sequence, Set

from gallery.problems import Place, Problem, failure, note, warning
from gallery.read.fields import HEADERS, describe_unknown, fits, means_something_else, plain_name
from gallery.read.infer.columns import columns_in
from gallery.read.infer.headers import named_columns, names_columns
from gallery.read.reading import Choice, Columns, Proposal, Reading, Told, WordList
from gallery.read.sheets.row import Row
from gallery.settings import DECLARATIONS


def under_known_header(
    reading: Reading, header: Row, body: Sequence[Row], choices: Sequence[Choice], place: Place
) -> Proposal:
    is_foreign = any(plain_name(cell) not in HEADERS for cell in header.cells if cell)
    columns = {
        field: at
        for field, at in named_columns(header, choices).items()
        if _holds(field, {row.cell(at) for row in body} - {""}, is_foreign=is_foreign)
    }
    _refuse_doubles(header, columns, choices, place)
    pictured = {one.column for row in body for one in row.pictures}
    columns = {name: at for name, at in columns.items() if name != "picture" or at not in pictured}
    named = header._replace(cells=["" if n in pictured else c for n, c in enumerate(header.cells)])
    columns = compatible(columns, choices)
    plain = _with_columns(reading, header, columns)
    if not choices and not columns.keys() & {"hint", "guess", "guesses"}:
        for one in sorted(columns_in(body, header), key=lambda one: one.name != "hint"):
            if one.name in ("hint", "language") and one.is_text:
                hinted = columns | {"hint": one.at}
                reading = reading._replace(is_inferred=True)
                problems = _ignored(named, hinted, choices, place)
                return Proposal(
                    _with_columns(reading, header, hinted), (plain,), "likely", problems
                )
    return Proposal(plain, problems=_ignored(named, columns, choices, place))


def _holds(field: str, cells: Set[str], *, is_foreign: bool) -> bool:
    """In another program's table, "Language" or "Case" may have nothing to do with our setting."""
    if is_foreign and cells and field in DECLARATIONS and not any(fits(field, c) for c in cells):
        return False
    return not any(means_something_else(field, cell) for cell in cells)


def by_number(reading: Reading, items: Sequence[Row], told: Told, place: Place) -> Proposal:
    numbers, first = told.numbers, items[0]
    place, width = place.at(first.line), max(len(row.cells) for row in items)
    if "word" not in numbers:
        raise failure("no-word-column", place)
    problems = [
        note("column-beyond-table", place, field=field, number=at + 1, width=width)
        for field, at in sorted(numbers.items(), key=lambda choice: choice[0] != "word")
        if at >= width
    ]
    chosen = reading.with_columns(compatible(numbers, told.column))
    chosen = chosen._replace(hints="") if problems else chosen
    if numbers["word"] >= width:
        return Proposal(chosen, (), "unclear", (problems[0]._replace(severity="error"),))
    if "note" in numbers and "guess" not in numbers:
        problems.append(warning("note-without-guess", place))
    word = first.cell(numbers["word"])
    is_known = HEADERS.get(plain_name(word)) == "word"
    if (
        told.is_header_implied
        and not reading.header
        and (is_known or names_columns(first, items[1:]))
    ):
        tell = warning if is_known and not reading.is_typed else note
        problems.append(tell("header-as-word", place, word=word))
    return Proposal(chosen, problems=tuple(problems))


def _with_columns(reading: Reading, header: Row, columns: Columns) -> Reading:
    expected = frozenset([*columns.values(), *(n for n, cell in enumerate(header.cells) if cell)])
    return reading._replace(lists=(WordList(columns),), expected=expected, is_named=True)


def compatible(columns: Columns, choices: Sequence[Choice]) -> dict[str, int]:
    """A table has a guess per row or a game per row, so it keeps the fields of one of the two."""
    chose_guesses = "guesses" in columns and any(one.field == "guesses" for one in choices)
    # Beside `guess`, a column `guesses` is a log's list of the guesses so far.
    unused = ("guesses",) if "guess" in columns and not chose_guesses else ("guess", "note")
    return {field: index for field, index in columns.items() if field not in unused and index >= 0}


def _refuse_doubles(header: Row, columns: Columns, choices: Sequence[Choice], place: Place) -> None:
    chosen = {choice.field for choice in choices}
    for index, cell in enumerate(header.cells):
        field = HEADERS.get(plain_name(cell), "")
        if field in columns and field not in chosen and index not in columns.values():
            first = header.cells[columns[field]]
            raise failure("two-columns-one-field", place, field=field, first=first, second=cell)


def _ignored(
    header: Row, columns: Columns, choices: Sequence[Choice], place: Place
) -> tuple[Problem, ...]:
    unused = [cell for n, cell in enumerate(header.cells) if cell and n not in columns.values()]
    if not unused or Told(choices).numbers:
        return ()
    candidates = [name for name, field in HEADERS.items() if field not in columns]
    in_use = {plain_name(header.cell(index)) for index in columns.values()}
    candidates += [name for _, name in choices if isinstance(name, str) and name not in in_use]
    names = [
        describe_unknown(cell, [] if plain_name(cell) in HEADERS else candidates)
        for cell in unused[:10]
    ]
    problems = [warning("columns-ignored", place, names=names)]
    if "note" in map(plain_name, unused):
        problems.append(note("note-without-guess", place))
    return tuple(problems)
