"""What a sheet's first rows show to be amiss in its reading, short of a question."""

from collections.abc import Iterator, Sequence

from gallery.problems import Place, Problem, note, problem, warning
from gallery.read.fields import HEADERS, describe_unknown, plain_name
from gallery.read.infer import Inferred
from gallery.read.infer.names import names_a_group
from gallery.read.reading import LABEL, Form, Reading
from gallery.read.sheets.row import Row
from gallery.read.splits.marks import BARE_NUMBER, BULLET


def advice_on(
    inferred: Inferred, told: Reading, lines: Sequence[Row], place: Place
) -> list[Problem]:
    form, items, _ = inferred
    problems = list(_beyond_the_table(told, items, place)) if items and not form.is_typed else []
    if "note" in told.numbers and "guess" not in told.numbers:
        problems.append(warning("note-without-guess", place.at(items[0].line if items else 0)))
    if form.header and not (form.names or told.numbers or form.reading.split == LABEL):
        problems += _unused_columns(form, form.header, items, told, place.at(form.header.line))
    numbered = (
        row for row in lines if BARE_NUMBER.match(row.first) and not BULLET.match(row.first)
    )
    if told.bullets is None and form.reading.bullets and (row := next(numbered, None)):
        problems.append(note("numbers-dropped", place.at(row.line), text=row.first))
    return problems


def group_column(form: Form, items: Sequence[Row]) -> int | None:
    """A spare one that is headed Week or Unit, and has the same in several rows."""
    if not form.header or form.names or "group" in form.columns:
        return None
    for at, name in enumerate(form.header.cells):
        if names_a_group(name) and at not in {*form.columns.values(), *form.private}:
            values = {row.cell(at) for row in items} - {""}
            if 1 < len(values) <= len(items) / 2:
                return at
    return None


def _beyond_the_table(told: Reading, items: Sequence[Row], place: Place) -> Iterator[Problem]:
    width, place = max(len(row.cells) for row in items), place.at(items[0].line)
    for field, at in told.numbers.items():
        if at >= width:
            found = problem("column-beyond-table", place, field=field, number=at + 1, width=width)
            yield found if field == "word" else found._replace(severity="note")


def _unused_columns(
    form: Form, header: Row, items: Sequence[Row], told: Reading, place: Place
) -> Iterator[Problem]:
    used = {*form.columns.values(), *(one.column for row in items for one in row.pictures)}
    is_meant = form.is_declared("word") or any(
        one.field == "word" and one.column in set(map(plain_name, header.cells))
        for one in told.names
    )
    if (group := group_column(form, items)) is not None:
        used.add(group)
        tell = warning if is_meant else note
        yield tell("group-column-ignored", place, name=header.cells[group])
    unused = [cell for at, cell in enumerate(header.cells) if cell and at not in used]
    if not (unused and is_meant):
        return
    candidates = [name for name, field in HEADERS.items() if field not in form.columns]
    in_use = {plain_name(header.cell(at)) for at in used}
    candidates += [name for _, name in told.column if isinstance(name, str) and name not in in_use]
    names = [
        describe_unknown(cell, [] if plain_name(cell) in HEADERS else candidates)
        for cell in unused[:10]
    ]
    yield warning("columns-ignored", place, names=names)
    if "note" in map(plain_name, unused):
        yield note("note-without-guess", place)
