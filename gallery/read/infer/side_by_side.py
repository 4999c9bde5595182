"""Word lists that stand side by side."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby, pairwise

from gallery.read.fields import HEADERS, plain_name
from gallery.read.infer.lines import nearly_all, with_titles_and_headings
from gallery.read.infer.names import name_of
from gallery.read.reading import NUMBERS, Reading, WordList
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
    names = [plain_name(cell) for cell in header.cells if cell]
    period = next((n for n, name in enumerate(names) if n and name == names[0]), 0)
    is_repeated = period and names == names[:period] * (len(names) // period)
    if not is_repeated or not any(name_of(name, is_header=True) for name in names):
        return []
    return [at for at, cell in enumerate(header.cells) if plain_name(cell) == names[0]]


def lists_under(
    header: Row, body: Sequence[Row], title: Row | None, *, any_header: bool
) -> tuple[WordList, ...]:
    """A header stands for the columns up to the next one. Forms number their rows in the first."""
    width = max(len(row.cells) for row in [header, *body])
    wordy = [at for at in range(width) if any(has_letters(row.cell(at)) for row in body)]
    names: Row | None = header
    if starts := repeats_in(header):
        names = title if title and series_in(title) == starts else None
    elif not (starts := series_in(header)) or (wordy and wordy[0] < starts[0]):
        cells = header.cells if any_header else []
        starts = [at for at, cell in enumerate(cells) if cell and name_of(cell) != "hint"]
    spans = {
        start: [at for at in wordy if start <= at < end]
        for start, end in pairwise([*starts, width])
    }
    have_hints = all(len(span) > 1 for span in spans.values() if span)
    lists = []
    for start, span in spans.items():
        fields = ["word", "hint"] if have_hints or any(map(header.cell, span[1:2])) else ["word"]
        own = [HEADERS.get(plain_name(header.cell(at)), "") for at in span]
        fields = own if "word" in own and all(own) else fields
        columns = dict(zip(fields, span or [start], strict=False))
        lists.append(WordList(columns, names.cell(start) if names else ""))
    return tuple(lists)


def lists_without_header(columns: Sequence[int]) -> tuple[WordList, ...]:
    """Blocks of two columns with an empty one between them are pairs. Else each is a list."""
    runs = groupby(enumerate(columns), lambda one: one[1] - one[0])
    blocks = [[at for _, at in run] for _, run in runs]
    if len(blocks) < 2 or any(len(block) != 2 for block in blocks):
        blocks = [[at] for at in columns]
    return tuple(WordList(dict(zip(("word", "hint"), one, strict=False))) for one in blocks)


def numbered_in_columns(reading: Reading, rows: Sequence[Row]) -> Reading | None:
    """A list that goes on in the next column. Each of its items has a number of its own."""
    numbers = [[number for number, _ in items] for items in map(numbered_items, rows) if items]
    steps = [
        {new - old for old, new in zip(above, own, strict=False)}
        for above, own in pairwise(numbers)
        if len(above) == len(set(above)) > 1 and own[0] > above[0]
    ]
    are_even = nearly_all(sum(len(step) == 1 for step in steps), len(steps))
    if not are_even or len(steps) < max(2, len(rows) / 2):
        return None
    top, firsts = numbers[0], {own[0] for own in numbers}
    goes_on = len(top) > 1 and top[1] - 1 in firsts and top[1] not in firsts
    if not goes_on:
        return None  # other numbers that count up, such as pages
    width = 2 * max(map(len, numbers))
    lists = tuple(WordList({"word": at, "hint": at + 1}) for at in range(0, width, 2))
    reading = reading._replace(mark=NUMBERS, lists=lists, expected=frozenset(range(width)))
    return with_titles_and_headings(reading, rows, may_guess=False)
