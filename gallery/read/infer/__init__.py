"""The only place that guesses. Each stage fills in what was not told, and none looks back."""

from collections.abc import Sequence
from typing import NamedTuple

from gallery.read.infer.bullets import has_bullets
from gallery.read.infer.columns import columns_in
from gallery.read.infer.fields import fields_in
from gallery.read.infer.headers import (
    declaring_header,
    differs_in_kind,
    header_among,
    named_columns,
    names_columns,
)
from gallery.read.infer.people import private_columns
from gallery.read.infer.sample import Sample, filled_columns, items_among, nearly_all, signs_of
from gallery.read.infer.side_by_side import (
    are_side_by_side,
    in_each_block,
    lists_side_by_side,
    names_of,
)
from gallery.read.infer.splits import Scored, ranked_splits
from gallery.read.infer.titles import count_titles, heading_signs_of
from gallery.read.reading import (
    COMMAS,
    LABEL,
    NO_MARK,
    SEVERAL,
    STACKED,
    Columns,
    Form,
    Reading,
    choices_for,
)
from gallery.read.sheets.row import Row
from gallery.read.splits.headings import PLAIN_SIGNS, SURE_SIGNS
from gallery.read.splits.marks import cut, is_rule


class Inferred(NamedTuple):
    form: Form
    items: Sequence[Row] = ()  # the sample's, cut into cells
    splits: Sequence[Scored] = ()  # that were weighed, the best first


def infer(sample: Sample, told: Reading) -> Inferred:
    """Raises `GalleryError` where what was told, or a header, contradicts itself."""
    sheet = sample.sheet
    reading, splits = _with_split(sample, told)
    rows = sample.records(reading)
    if not rows or (sheet.is_margin and _is_prose(sample.records(Reading()))):
        return Inferred(Form(reading))
    filled = filled_columns(rows)
    is_typed = (len(filled) <= 1 or reading.split in STACKED) and not sheet.card
    reading = _with_header(rows, _with_skip(rows, reading, sample), sample)
    top, start = rows[: reading.skip], (reading.skip or 0) + bool(reading.header)
    header = cut(rows[len(top)], reading) if reading.header and rows[len(top) :] else None
    form, body = Form(reading, header, is_typed=is_typed), rows[start:]
    items = items_among(body, reading, SURE_SIGNS) or items_among(body, reading, frozenset())
    form = _with_lists(form, items, top, min(filled, default=0), sample)
    form = _with_headings(form, body)
    items = items_among(body, reading, form.signs)
    return Inferred(_with_expectations(form, items), items, splits)


def _with_split(sample: Sample, told: Reading) -> tuple[Reading, list[Scored]]:
    """With its bullets, separator and split."""
    sheet, reading = sample.sheet, told
    if not sheet.separators or (sheet.separator and told.separator is None):
        reading = reading._replace(separator=sheet.separator)
    table = _declared_separator(sample, reading)
    lines = sample.records(Reading(separator=reading.separator))
    at = None if told.header is False else declaring_header(lines, told.names)
    if reading.bullets is None:
        is_plain = table is not None or sheet.card
        body = lines if at is None else lines[at + 1 :]
        reading = reading._replace(
            bullets=not is_plain and has_bullets(body, is_headed=at is not None)
        )
    if table is not None or sheet.card:
        return reading._replace(separator=table or "", split=reading.split or NO_MARK), []
    splits = ranked_splits(sample, reading, is_headed=at is not None)
    reading = reading._replace(separator=splits[0].separator, split=splits[0].mark)
    # A pair may be typed at any time, also below two pasted columns.
    is_narrow = all(len(row.cells) <= 2 for row in sample.records(reading))
    if told.split is None and reading.split == NO_MARK and at is None and is_narrow:
        reading = reading._replace(split="=")
    return reading, splits


def _declared_separator(sample: Sample, told: Reading) -> str | None:
    """The one that gives a header of several columns with the most fields, `word` among them."""
    sheet, best, most = sample.sheet, None, 0
    known = [one for one in sheet.separators if one in (sheet.text or "\t")]
    for separator in known if told.separator is None else [told.separator]:
        rows = sample.records(Reading(separator=separator))
        at = None if told.header is False else declaring_header(rows, told.names)
        fields = (
            {} if at is None or len(rows[at].cells) < 2 else named_columns(rows[at], told.names)
        )
        if len(fields) > most:
            best, most = separator, len(fields)
    return best


def _with_skip(rows: Sequence[Row], reading: Reading, sample: Sample) -> Reading:
    sheet = sample.sheet
    if reading.skip is not None:
        return reading
    if sheet.card or sheet.has_header is not None:
        return reading._replace(skip=0)
    at = None if reading.header is False else header_among(rows, reading)
    if at is None:
        at = count_titles(rows, reading)
        at += bool(reading.header) and any(map(is_rule, rows[at : at + 1]))
    return reading._replace(skip=at)


def _with_header(rows: Sequence[Row], reading: Reading, sample: Sample) -> Reading:
    sheet, rest = sample.sheet, rows[reading.skip :]
    if reading.split == LABEL:
        return reading._replace(header=any(row.filled > 1 for row in rest[:1]))
    if sheet.has_keys or (reading.header is None and sheet.has_header is not None):
        return reading._replace(header=sheet.has_header)
    if reading.header is not None or not rest:
        return reading._replace(header=bool(reading.header))
    first, below = cut(rest[0], reading), items_among(rest[1:], reading, SURE_SIGNS)
    if sheet.card:  # "word, woord" is a card
        named = named_columns(first, reading.names)
        return reading._replace(header="word" in named and len(named) > 1)
    if reading.split in (COMMAS, *SEVERAL):
        return reading._replace(header=False)
    is_a_table = rest[0].filled > 1 and reading.split not in STACKED
    return reading._replace(
        header=declaring_header([first, *rest[1:]], reading.names) == 0
        or names_columns(first, below, reading)
        or (is_a_table and bool(reading.side_by_side or differs_in_kind(first, below)))
    )


def _with_lists(
    form: Form, items: Sequence[Row], titles: Sequence[Row], first: int, sample: Sample
) -> Form:
    """With its columns, and whether those are lists side by side."""
    reading, header, sheet = form.reading, form.header, sample.sheet
    lists: tuple[Columns, ...] = ()
    if reading.split in SEVERAL:
        width = max((len(row.cells) for row in items), default=1)
        lists = tuple({"word": at, "hint": at + 1} for at in range(0, width, 2))
    elif reading.split != COMMAS and are_side_by_side(form, items):
        lists = lists_side_by_side(form, items)
    is_side_by_side = len(lists) > 1
    if sheet.card and not (header or reading.numbers):
        lists = (dict(zip(("word", "hint"), sheet.card, strict=True)),)
    elif reading.split == COMMAS:
        lists = ({"word": 0},)
    elif not is_side_by_side:
        lists = (fields_in(form, items, first, sheet.place),)
        if header and reading.column and reading.side_by_side is None and not form.is_typed:
            lists = in_each_block(lists[0], header)
            is_side_by_side = len(lists) > 1
    used = {at for one in lists for at in one.values()}
    return form._replace(
        reading=reading._replace(side_by_side=is_side_by_side, column=choices_for(*lists)),
        lists=lists,
        names=names_of(lists, header, titles[-1] if titles else None) if is_side_by_side else (),
        private=private_columns(header, items) - used if header else frozenset(),
    )


def _with_headings(form: Form, body: Sequence[Row]) -> Form:
    reading = form.reading
    if reading.headings is False or not body:
        return form._replace(reading=reading._replace(headings=False))
    if reading.split == LABEL or not (form.is_declared("word") or form.names):
        return form._replace(
            reading=reading._replace(headings=True), signs=heading_signs_of(body, reading)
        )
    # Below `word`, or among lists, only where the first row has a heading can others have one.
    signs = signs_of(body, reading, PLAIN_SIGNS)
    opens_with_one = "colon" in signs[0] and not all(signs) and not form.is_typed
    is_headed = reading.headings or opens_with_one or bool(body[0].group)
    return form._replace(
        reading=reading._replace(headings=is_headed),
        signs=PLAIN_SIGNS if is_headed else frozenset(),
    )


def _with_expectations(form: Form, items: Sequence[Row]) -> Form:
    """With what its rows are like, so that one that is not can be told of."""
    if form.reading.split == COMMAS:
        return form
    expected = {at for one in form.lists for at in one.values()}
    if form.header and not form.names and form.reading.split != LABEL:
        expected |= {at for at, cell in enumerate(form.header.cells) if cell}
    if not (form.is_declared("word") or form.is_typed or form.names):
        expected |= {one.at for one in columns_in(items) if len(one.cells) >= len(items) / 2}
    pairs, hints = sum(row.filled > 1 for row in items), ""
    if "hint" in form.columns and not (form.header or form.names):
        hints = "most" if nearly_all(pairs, len(items)) else "" if pairs else "none"
    return form._replace(expected=frozenset(expected), hints=hints)


def _is_prose(rows: Sequence[Row]) -> bool:
    are_items = any(row.has_bullet or set(row.first) & set("=\t") for row in rows)
    return not are_items and sum(len(row.first) < 25 for row in rows) < max(5, len(rows) / 2)
