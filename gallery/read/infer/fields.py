"""Which column holds which field."""

from collections.abc import Sequence

from gallery.problems import Place, failure
from gallery.read.fields import HEADERS, fits, means_something_else, plain_name
from gallery.read.infer.columns import Column, columns_in, word_and_hint
from gallery.read.infer.headers import named_columns
from gallery.read.infer.names import names_sentences
from gallery.read.infer.people import private_columns
from gallery.read.reading import NO_MARK, SPACE, Choice, Columns, Form
from gallery.read.sheets.row import Row, has_letters
from gallery.settings import DECLARATIONS


def fields_in(form: Form, items: Sequence[Row], first: int, place: Place) -> Columns:
    """Those that were chosen or are named, and the likeliest for word and hint.

    `first` is the column of a typed line. Raises `GalleryError`.
    """
    reading, header = form.reading, form.header
    columns = columns_in(items, header)
    named = named_columns(header, reading.column) if header else dict(reading.numbers)
    chosen = {field for field, _ in reading.column}
    fields = {
        field: at
        for field, at in named.items()
        if field in chosen or _holds(field, at, form, items, is_ours="word" in named)
    }
    if header and "word" in fields:
        _refuse_doubles(header, fields, reading.column, place.at(header.line))
    private = private_columns(header, items) if header else frozenset()
    free = [one for one in columns if one.at not in {*fields.values(), *private}]
    if "word" not in fields:
        if reading.numbers and chosen != {"group"} and not (header and "hint" in chosen):
            raise failure("no-word-column", place.at(items[0].line if items else 0))
        is_a_pair = form.is_typed and not header and reading.split != SPACE
        if is_a_pair or not (free or columns):
            fields = {"word": first} | ({} if reading.split == NO_MARK else {"hint": first + 1})
        else:
            fields = word_and_hint(free or columns) | fields
    elif chosen <= {"group"} and not fields.keys() & {"hint", "guess", "guesses"}:
        fields |= _named_hint(free, form, first)
    return compatible(fields, reading.column)


def _named_hint(free: Sequence[Column], form: Form, first: int) -> Columns:
    if form.is_typed and form.header and form.header.filled == 1:
        return {} if form.reading.split == NO_MARK else {"hint": first + 1}
    named = [one for one in free if one.name in ("hint", "language") and one.is_text]
    named.sort(key=lambda one: one.name != "hint")
    named += (one for one in free if form.header and names_sentences(form.header.cell(one.at)))
    return {"hint": named[0].at} if named else {}


def _holds(field: str, at: int, form: Form, items: Sequence[Row], *, is_ours: bool) -> bool:
    """In another program's table, "Language" or "Case" may have nothing to do with our setting."""
    cells = {row.cell(at) for row in items} - {""}
    if field == "picture" and any(one.column == at for row in items for one in row.pictures):
        return False
    if any(means_something_else(field, cell) for cell in cells):
        return False
    if not is_ours:
        if field in DECLARATIONS:
            return bool(cells) and all(fits(field, cell) for cell in cells)
        is_played = field in ("guess", "guesses") and any(map(has_letters, cells))
        return is_played or (field in ("hint", "image", "group") and bool(cells))
    names = form.header.cells if form.header else []
    is_foreign = any(plain_name(cell) not in HEADERS for cell in names if cell)
    is_doubtful = is_foreign and cells and field in DECLARATIONS
    return not is_doubtful or any(fits(field, cell) for cell in cells)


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
