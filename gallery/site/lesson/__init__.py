"""A whole lesson as one page that needs no other file."""

from markupsafe import Markup

from gallery.draw.qr import qr_code
from gallery.locales import labels
from gallery.rules.game import Game
from gallery.site.entries import CollectionEntry, Site
from gallery.site.inline import inlined
from gallery.site.live import LIVE_SCRIPTS, game_data, kit_data
from gallery.site.palette import theme_css
from gallery.site.pieces import Shared, as_json, digest
from gallery.site.render import asset, render

_STYLES = (
    "assets/style.css",
    "assets/play.css",
    "assets/logo.css",
    "inline/results.css",
    "lesson/lesson.css",
)
_SCRIPTS = (
    *(f"assets/{name}" for name in LIVE_SCRIPTS),
    *(f"inline/{name}.js" for name in ("haste", "speech", "results")),
    *(f"lesson/{name}.js" for name in ("plan", "scores", "edits", "saving", "screens")),
    *("lesson/voice.js", "lesson/lesson.js"),
)
_MEMORY_FORMAT = 3  # goes up when `KeptLesson` in edits.js changes


def lesson_page(site: Site, collection: CollectionEntry) -> bytes:
    kit = kit_data(site, collection)
    # A game to a line, so that a browser has to parse only those that are played.
    played = [one.game for one in collection.games]
    games = [_game_line(site, game, kit["shared"]) for game in played]
    data = {
        "kit": kit,
        "collection": {"name": collection.name, "title": collection.heading},
        # A lesson that was under way is resumed only if it is still played the same way.
        "version": digest(
            [(game.word, game.settings.without_own_picture, game.recorded) for game in played]
        ),
        "languages": sorted({game.settings.language_tag for game in played}),
        "format": _MEMORY_FORMAT,
    }
    return render(
        "lesson.html",
        site,
        collection.lesson,
        say=labels(site.locale, "lesson"),
        title=collection.title,
        count=len(collection.games),
        has_recordings=any(one.game.recorded for one in collection.games),
        favicon=asset("icon.svg").decode(),
        styles=Markup(theme_css(site.look.theme)) + inlined(*_STYLES),
        scripts=inlined(*_SCRIPTS),
        code=Markup(qr_code(link).svg) if (link := collection.practice_link) else None,
        data=as_json(data),
        games=games,
        photos=collection.photos,
    )


def _game_line(site: Site, game: Game, shared: Shared) -> Markup:
    data = game_data(site, game, shared)
    shared.pop(data["photo"], None)  # the page holds it apart
    return as_json(
        data
        | {
            "typed": game.entry.answer,
            "whole": game.whole,
            "sentence": game.clue.answered,
            "language": game.settings.language_tag,
        }
    )
