"""Giving games the pictures that their transcript names."""

from gallery.language.text import clean_prose
from gallery.problems import BadValueError, Report
from gallery.read.drafts import Draft
from gallery.read.source import WORKBOOK_SUFFIXES, Source
from gallery.rules.game import Game

# The folders in which .xlsx and .ods keep pictures. A zip file lists its names unpacked.
_PICTURE_FOLDERS = (b"xl/media/", b"Pictures/")


def with_photo(game: Game, draft: Draft, source: Source, report: Report) -> Game:
    given = draft.values.get("image")
    if given is None or source.photo_named is None or not clean_prose(name := given.text.strip()):
        return game
    try:
        return game._replace(photo=source.photo_named(name))
    except BadValueError as error:
        place = game.place.at(given.line)
        report.warn("image-left-out", place, name=name, cause=error.at(place))
        return game


def note_embedded_pictures(source: Source, report: Report) -> None:
    is_workbook = source.suffix in WORKBOOK_SUFFIXES
    if source.photo_named and is_workbook and any(one in source.data for one in _PICTURE_FOLDERS):
        report.note("embedded-pictures", source.place)
