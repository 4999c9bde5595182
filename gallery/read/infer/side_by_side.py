"""Word lists that stand side by side."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby, pairwise

from gallery.read.fields import HEADERS, plain_name
from gallery.read.infer.columns import Column, are_alike, columns_in
from gallery.read.infer.names import name_of, names_numbers
from gallery.read.infer.people import private_columns
from gallery.read.infer.sample import nearly_all
from gallery.read.reading import Columns, Form
from gallery.read.sheets.row import Row, has_letters
from gallery.read.splits.marks import numbered_items

# A language to a line, because "Monday, lundi" is a word and its hint.
_WEEKDAYS = """
    monday tuesday wednesday thursday friday mon tue wed thu fri
    maandag dinsdag woensdag donderdag vrijdag ma di wo do vr
    montag dienstag mittwoch donnerstag freitag
    lundi mardi mercredi jeudi vendredi
    lunes martes miércoles jueves viernes
"""
_DAYS_BY_LANGUAGE = [line.split() for line in _WEEKDAYS.strip().splitlines()]
_NUMBERED = re.compile(r"(\D*?)\s*(?:\d+|(?<= )(?:[A-Z]|[IVX]+)$)")
# What programs call the columns of one table.
_UNNAMED = re.compile(
    r"(?i)(col|column|field|side|lang|language|spalte|kolom|colonne|columna)[ _]?\w"
)


def series_in(header: Row) -> list[int]:
    """The columns of Week 1 and Week 2, or of Monday and Tuesday."""
    cells = {at: cell for at, cell in enumerate(header.cells) if cell}
    stems = {
        at: found[1].casefold()
        for at, cell in cells.items()
        if (found := _NUMBERED.match(cell))
        and (found[1] or not has_letters(cell))
        and not _UNNAMED.fullmatch(cell)
    }
    first = next(iter(stems.values()), None)
    found_series = [[at for at, stem in stems.items() if stem == first]]
    found_series += (
        [at for at, cell in cells.items() if cell.casefold() in days] for days in _DAYS_BY_LANGUAGE
    )
    starts = max(found_series, key=len)
    rest = Counter(cell for at, cell in cells.items() if at not in starts)
    fits = all(times > 1 or name_of(cell) in ("hint", "other") for cell, times in rest.items())
    return starts if fits and len({cells[at] for at in starts}) > 1 else []


def repeats_in(header: Row) -> list[int]:
    """The columns at which Word, Hint, Word, Hint starts anew."""
    names = [plain_name(cell) for cell in header.cells if cell and not names_numbers(cell)]
    period = next((n for n, name in enumerate(names) if n and name == names[0]), 0)
    is_repeated = period and names == names[:period] * (len(names) // period)
    if not is_repeated or not any(name_of(name, is_header=True) for name in names):
        return []
    return [at for at, cell in enumerate(header.cells) if plain_name(cell) == names[0]]


def are_side_by_side(form: Form, items: Sequence[Row]) -> bool:
    reading, header = form.reading, form.header
    if form.is_typed or reading.side_by_side is False:
        return False
    if reading.side_by_side:
        return not header or bool(reading.numbers or repeats_in(header) or not _declares(header))
    if reading.column:
        return False
    if header:
        return bool(repeats_in(header) or (series_in(header) and not _declares(header)))
    columns = columns_in(items)
    return are_alike(columns) and are_pairs_in_blocks(columns)


def in_each_block(chosen: Columns, header: Row) -> tuple[Columns, ...]:
    """What is chosen among the first of several like blocks of columns holds for them all."""
    starts = repeats_in(header)
    if not starts or max(chosen.values()) >= starts[1]:
        return (chosen,)
    steps = (start - starts[0] for start in starts)
    return tuple({field: at + step for field, at in chosen.items()} for step in steps)


def _declares(header: Row) -> bool:
    return any(HEADERS.get(plain_name(cell)) == "word" for cell in header.cells)


def lists_side_by_side(form: Form, items: Sequence[Row]) -> tuple[Columns, ...]:
    """Among columns that are chosen by number, a field that comes again starts the next list."""
    lists: list[dict[str, int]] = [{}]
    for field, at in form.reading.column if form.reading.numbers else ():
        lists += [{}] if field in lists[-1] else []
        lists[-1] |= {field: int(at)} if int(at) >= 0 else {}
    if len(lists) > 1:
        return tuple(one for one in lists if "word" in one)
    if form.header:
        return _lists_under(form.header, items, any_header=bool(form.reading.side_by_side))
    columns = columns_in(items)
    if not are_pairs_in_blocks(columns):
        return tuple({"word": one.at} for one in columns if one.is_text)
    return tuple({"word": word, "hint": hint} for word, hint in _blocks(columns))


def _lists_under(header: Row, body: Sequence[Row], *, any_header: bool) -> tuple[Columns, ...]:
    """A header stands for the columns up to the next one. Forms number their rows in the first."""
    width, private = max(len(row.cells) for row in [header, *body]), private_columns(header, body)
    wordy = [at for at in range(width) if any(has_letters(row.cell(at)) for row in body)]
    wordy = [at for at in wordy if at not in private]
    starts = repeats_in(header) or series_in(header)
    if not starts or (wordy and wordy[0] < starts[0]):
        cells = header.cells if any_header else []
        starts = [at for at, cell in enumerate(cells) if cell and name_of(cell) != "hint"]
    spans = {
        start: [at for at in wordy if start <= at < end]
        for start, end in pairwise([*starts, width])
        if start not in private or start in repeats_in(header)
    }
    have_hints = all(len(span) > 1 for span in spans.values() if span)
    lists = []
    for start, span in spans.items():
        fields = ["word", "hint"] if have_hints or any(map(header.cell, span[1:2])) else ["word"]
        own = [HEADERS.get(plain_name(header.cell(at)), "") for at in span]
        fields = own if "word" in own and all(own) else fields
        lists.append(dict(zip(fields, span or [start], strict=False)))
    return tuple(lists)


def names_of(lists: Sequence[Columns], header: Row | None, title: Row | None) -> tuple[str, ...]:
    """Each list has the nearest name to its left. Headers that repeat have those above them."""
    if header and repeats_in(header):
        header = title if title and series_in(title) else None
    cells = header.cells if header else []
    return tuple(next(filter(None, cells[min(one.values()) :: -1]), "") for one in lists)


def _blocks(columns: Sequence[Column]) -> list[list[int]]:
    runs = groupby(enumerate(one.at for one in columns if one.is_text), lambda one: one[1] - one[0])
    return [[at for _, at in run] for _, run in runs]


def are_pairs_in_blocks(columns: Sequence[Column]) -> bool:
    """Blocks of two columns, with another between them that has no text."""
    blocks = _blocks(columns)
    return len(blocks) > 1 and all(len(block) == 2 for block in blocks)


def are_numbered_in_columns(rows: Sequence[Row]) -> bool:
    """A list that goes on in the next column. Each of its items has a number of its own."""
    if sum(row.first[0].isdigit() for row in rows) < len(rows) / 2:
        return False
    numbers = [[number for number, _ in items] for items in map(numbered_items, rows) if items]
    steps = [
        {new - old for old, new in zip(above, own, strict=False)}
        for above, own in pairwise(numbers)
        if len(above) == len(set(above)) > 1 and own[0] > above[0]
    ]
    are_even = nearly_all(sum(len(step) == 1 for step in steps), len(steps))
    if not are_even or len(steps) < max(2, len(rows) / 2):
        return False
    # Other numbers count up too, such as pages.
    top, firsts = numbers[0], {own[0] for own in numbers}
    return len(top) > 1 and top[1] - 1 in firsts and top[1] not in firsts
