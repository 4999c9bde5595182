"""Which of a file's sheets and tables are read."""

from collections.abc import Sequence

from gallery.problems import GalleryError, Problem, warning
from gallery.read.infer import Inferred, infer
from gallery.read.infer.headers import named_columns
from gallery.read.infer.names import name_of
from gallery.read.infer.people import is_about_people, is_named_for_people
from gallery.read.infer.sample import Sample
from gallery.read.reading import Reading


def reasons_to_leave_out(read: Sequence[tuple[Sample, Reading, Inferred]]) -> list[Problem | None]:
    """Flags hold for every sheet, so only `--sheet` or a column's name says that one is meant."""
    is_alone = sum(bool(inferred.form.lists) for *_, inferred in read) == 1
    judged = [
        (told, inferred)
        if is_alone or told.chooses(sample.sheet.key)
        else _untold(sample, told, inferred)
        for sample, told, inferred in read
    ]
    has_named = any(_names_words(*one) and not _is_about_people(*one) for one in judged)
    return [
        _reason(sample, *one, is_beside_named=has_named)
        for (sample, *_), one in zip(read, judged, strict=True)
    ]


def _untold(sample: Sample, told: Reading, inferred: Inferred) -> tuple[Reading, Inferred]:
    untold = Reading(column=told.names)
    try:
        return untold, inferred if untold.said == told.said else infer(sample, untold)
    except GalleryError:  # its header names a field twice
        return told, inferred


def _chooses_word(told: Reading, inferred: Inferred) -> bool:
    header = inferred.form.header
    return bool(header and "word" in named_columns(header, told.column))


def _is_about_people(told: Reading, inferred: Inferred) -> bool:
    form, items, _ = inferred
    return bool(
        form.header and not _chooses_word(told, inferred) and is_about_people(form.header, items)
    )


def _names_words(told: Reading, inferred: Inferred) -> bool:
    form = inferred.form
    names = {name_of(cell, is_header=True) for cell in form.header.cells} if form.header else set()
    has_lists = form.header and form.names
    return bool(_chooses_word(told, inferred) or has_lists or names & {"word", "hint", "language"})


def _reason(
    sample: Sample, told: Reading, inferred: Inferred, *, is_beside_named: bool
) -> Problem | None:
    place, header = sample.sheet.place, inferred.form.header
    if place.sheet and not told.chooses(place.sheet) and not _names_words(told, inferred):
        if is_named_for_people(place.sheet):
            return warning("sheet-of-people", place)
        if is_beside_named:
            return warning("sheet-without-words", place)
    if header and _is_about_people(told, inferred):
        return warning("table-of-people", place.at(header.line), header=header.text)
    return None
