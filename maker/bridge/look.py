"""A list's pictures and font, from the things that the page hands over."""

from collections.abc import Sequence
from functools import cache

from gallery.making.fonts import FontFile, Look, font_file
from gallery.photo import Logo, OwnPicture, Photo
from maker.bridge.stored import StoredImage, StoredList
from maker.bridge.things import things


def photos(images: Sequence[StoredImage]) -> list[Photo]:
    things(one["id"] for one in images)  # all in one go
    return [_photo(one["id"], one["width"], one["height"]) for one in images]


@cache
def _photo(name: str, width: int, height: int) -> Photo:
    return Photo.of(things([name])[0], width, height)


@cache
def font_named(name: str) -> FontFile:
    """Raises `GalleryError`."""
    return font_file(name, things([name])[0])


def with_own_files(look: Look, stored: StoredList) -> Look:
    if logo := stored["logo"]:
        look = look._replace(logo=Logo(*photos([logo["plain"], logo["onLight"], logo["onDark"]])))
    if font := stored["font"]:
        look = look._replace(fonts=(font_named(font["id"]),))
    if stored["stages"]:
        own = OwnPicture("own", is_option=True, photos=tuple(photos(stored["stages"])))
        look = look._replace(pictures=(own,))
    return look
