"""Giving games the pictures that their transcript names."""

from gallery.language.text import clean_prose
from gallery.photo import OwnPicture
from gallery.problems import BadValueError, Report
from gallery.read.drafts import Draft
from gallery.read.source import WORKBOOK_SUFFIXES, Source
from gallery.rules.game import Game

# The folders in which .xlsx and .ods keep pictures. A zip file lists its names unpacked.
_PICTURE_FOLDERS = (b"xl/media/", b"Pictures/")


def with_photo(game: Game, draft: Draft, source: Source, report: Report) -> Game:
    """With its picture clue, and the images of a picture of its own."""
    return _with_own_picture(_with_clue(game, draft, source, report), draft, source, report)


def _with_own_picture(game: Game, draft: Draft, source: Source, report: Report) -> Game:
    picture = game.settings.picture
    if not isinstance(picture, OwnPicture) or picture.is_option or source.stages_named is None:
        return game
    try:
        loaded = picture._replace(photos=source.stages_named(picture.path))
        return game._replace(settings=game.settings._replace(picture=loaded))
    except BadValueError as error:
        given = draft.values.get("picture")
        place = game.place.at(given.line if given else _line_with(picture.path, source))
        # Once for all the games that share the setting.
        if given or not any(one[:2] == ("picture-left-out", place) for one in report.problems):
            report.warn("picture-left-out", place, name=picture.path, cause=error.at(place))
        return game._replace(settings=game.settings.without_own_picture)


def _line_with(text: str, source: Source) -> int:
    """A setting that holds for many games has not kept its line."""
    before, found, _ = source.data.partition(text.encode(errors="replace"))
    return before.count(b"\n") + 1 if found else 0


def _with_clue(game: Game, draft: Draft, source: Source, report: Report) -> Game:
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
