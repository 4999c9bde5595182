"""A collection for one pupil to practise, as one page that needs no other file."""

from base64 import b64encode
from collections.abc import Iterator, Sequence
from typing import Any

from markupsafe import Markup

from gallery.draw.look import FontFile, Look
from gallery.draw.text.fonts import Typeface
from gallery.draw.text.subset import subsets
from gallery.locales import labels
from gallery.photo import OwnPicture, Photo
from gallery.rules.game import Game
from gallery.rules.keyboard import keyboard_for
from gallery.settings import Settings
from gallery.site.entries import CollectionEntry, Site
from gallery.site.inline import inlined
from gallery.site.palette import theme_css
from gallery.site.pieces import as_json, digest
from gallery.site.practice.data import packed_list
from gallery.site.practice.pictures import own_svg, supplied_svg
from gallery.site.render import asset, joined, pieces_of

_STYLES = (
    *(f"assets/{name}.css" for name in ("style", "play", "logo")),
    *("inline/results.css", "practice/practice.css"),
)
_SCRIPTS = (
    *(f"assets/{name}.js" for name in ("page", "round", "keys", "board", "play")),
    *(f"inline/{name}.js" for name in ("haste", "speech", "results")),
    *(f"practice/{name}.js" for name in ("words", "spelling", "course", "scorm", "board")),
    *(f"practice/{name}.js" for name in ("guessing", "writing", "practice")),
)
_MEMORY_FORMAT = 1  # if this goes up, pupils in a learning environment start afresh


def practice_page(site: Site, collection: CollectionEntry) -> bytes:
    return joined(practice_pieces(site, collection, is_scorm=False))


def practice_pieces(site: Site, collection: CollectionEntry, *, is_scorm: bool) -> Iterator[bytes]:
    games, look = [one.game for one in collection.games], site.look
    art: dict[str, str] = {}

    def picture_key(settings: Settings) -> str:
        svg = _picture(settings, look)
        art[key := digest(svg)] = svg
        return key

    packed = packed_list(collection.title, games, picture_key, site.practice)
    setup = {
        "packed": packed,
        "locale": site.locale,
        "labels": labels(site.locale, "practice").texts,
        "art": art,
        "fonts": _fonts(look, games, collection.title),
        # A corrected hint is no reason to start again.
        "version": digest([_MEMORY_FORMAT, *((one.word, one.settings.lives) for one in games)]),
        "name": collection.name,
        "isScorm": is_scorm,
    }
    return page_with(site, setup, inlined("practice/own.js"), collection.photos)


def page_with(
    site: Site, data: dict[str, Any], starting_script: Markup, photos: Sequence[Photo] = ()
) -> Iterator[bytes]:
    """That script calls `startPractice`."""
    return pieces_of(
        "practice.html",
        site,
        "",
        say=labels(site.locale, "practice"),
        favicon=asset("icon.svg").decode(),
        styles=Markup(theme_css(site.look.theme)) + inlined(*_STYLES),
        scripts=inlined(*_SCRIPTS) + starting_script,
        data=as_json(data),
        photos=photos,
    )


def _picture(settings: Settings, look: Look) -> str:
    picture = settings.picture
    if settings.parts == "text":
        return ""
    if isinstance(picture, OwnPicture) and (own := picture.among(look.pictures)):
        return own_svg(own, settings, look.theme)
    return supplied_svg(str(settings.without_own_picture.picture))


def _fonts(look: Look, games: Sequence[Game], title: str) -> list[str]:
    """Only the school's own. Otherwise the device's font serves, and keeps the page small."""
    given = tuple(font for font in look.fonts if isinstance(font, FontFile))
    if not given:
        return []
    texts = {title, "0123456789%", *map(str, labels(look.locale, "practice").texts.values())}
    for game in games:
        keys = "".join(keyboard_for(game).main)
        texts |= {
            game.word,
            game.answer,
            *game.clue.texts,
            game.word.lower(),
            game.settings.hidden,
            keys,
            keys.lower(),
        }
    return [b64encode(font).decode() for font in subsets(Typeface(given), texts)]
