"""Lists as a website: what `gallery build` makes of their backup."""

from collections.abc import Sequence
from typing import Any

from gallery.making.lessons import stage_files
from gallery.making.website import site_files
from gallery.photo import Photo
from maker.bridge.archives import as_zip
from maker.bridge.fonts import with_served_fonts
from maker.bridge.look import photos
from maker.bridge.saved import backup_of
from maker.bridge.stored import StoredList
from maker.bridge.word_list import Asker, word_list

_SEEN_ON_A_SITE = {"locale", "colour", "theme", "practice", "logo", "font"}


def website_of(lists: Sequence[StoredList], page: Asker) -> dict[str, Any]:
    """Each list has a word to play. `needsItsFont` is the place of one that stops the site."""
    backup = backup_of(lists, page)
    agreed = backup.agreed
    bare = lists[0].copy()
    bare["rows"], bare["stages"], bare["choices"] = [], [], agreed
    bare["logo"] = bare["logo"] if "logo" in agreed else None
    bare["font"] = bare["font"] if "font" in agreed else None
    site, games = word_list(bare, page), []
    for place, stored in enumerate(lists):
        in_site_font = stored.copy()
        in_site_font["font"] = bare["font"]
        words = word_list(in_site_font, page)
        if words.undrawn:
            return {"needsItsFont": place}
        games += words.lesson(words.played).games
    look, _ = with_served_fonts(site.look, games)
    transcripts = {path: backup.files[path] for path in backup.playable}
    # A transcript names only the settings in which it differs from a build without flags.
    options = site.options._replace(defaults={})
    return {
        "zip": as_zip(site_files(transcripts, _photos_by_path(lists), options, look)),
        "looksDiffer": not _SEEN_ON_A_SITE.isdisjoint(backup.differing),
    }


def _photos_by_path(lists: Sequence[StoredList]) -> dict[str, Photo]:
    clues = [[row["photo"]] for one in lists for row in one["rows"] if row["photo"]]
    found: dict[str, Photo] = {}
    for images in (*clues, *(one["stages"] for one in lists if one["stages"])):
        found |= stage_files(photos(images))[1]
    return found
