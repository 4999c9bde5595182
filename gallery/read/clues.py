"""Giving games the pictures that their transcript names or holds."""

from gallery.language.text import clean_prose
from gallery.photo import OwnPicture
from gallery.problems import BadValueError, Report
from gallery.read.drafts import Draft
from gallery.read.source import Source
from gallery.rules.game import Game


def with_photo(game: Game, draft: Draft, source: Source, report: Report) -> Game:
    """With its picture clue, and the images of a picture of its own."""
    if draft.pasted or "image" in draft.values:
        game = _with_clue(game, draft, source, report)
    return _with_own_picture(game, draft, source, report)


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
    name = given.text.strip() if given and clean_prose(given.text) else ""
    if source.photo_of is None or not (wanted := name or draft.pasted):
        return game
    try:
        return game._replace(photo=source.photo_of(wanted))
    except BadValueError as error:
        if given and name:
            place = game.place.at(given.line)
            report.warn("image-left-out", place, name=name, cause=error.at(place))
        else:
            report.warn("pasted-image-left-out", game.place, cause=error.at(game.place))
        return game
