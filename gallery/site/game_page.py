"""A game's own page."""

from typing import NamedTuple

from gallery.draw.describe import caption, describe, taught
from gallery.draw.frames import frame_size
from gallery.draw.layouts import layout_named
from gallery.draw.text.fonts import typeface
from gallery.locales import labels
from gallery.site.entries import CollectionEntry, Site, link
from gallery.site.live import LIVE_SCRIPTS, game_data
from gallery.site.pages import GAMES_PER_PAGE
from gallery.site.pieces import Shared, as_json
from gallery.site.render import render


class FrameView(NamedTuple):
    """A frame as a game's page lists it."""

    stem: str  # a link to its files, without their suffix
    caption: str
    description: str
    event: str
    note: str


def game_page(site: Site, collection: CollectionEntry, index: int) -> bytes:
    games, say = collection.games, labels(site.locale, "site")
    entry = games[index]
    game, board = entry.game, entry.board
    # Its folder's name gives nothing away that the page's address does not.
    name = f"{collection.name}-{entry.page.split('/')[-2]}"
    shows_clue = layout_named(game.settings.layout).has_prose and game.settings.parts != "drawing"
    notes = ["", *(guess.note for guess in game.guesses), ""][: len(entry.all_frames)]
    if not shows_clue:  # the frames have no room for this
        lesson = taught(game.word if board.has_extras else "", game.clue)
        notes[-1] = " · ".join(filter(None, [notes[-1], *lesson]))
    frames = [
        FrameView(
            link(entry.page, files.stem),
            caption(files.frame, say),
            describe(board, files.frame, say),
            files.frame.event,
            note,
        )
        for files, note in zip(entry.all_frames, notes, strict=False)
    ]
    shared = Shared()
    data = {"game": game_data(site, game, shared), "shared": shared, "fileStem": name}
    return render(
        "game.html",
        site,
        entry.page,
        collection=collection,
        collection_page=collection.pages[index // GAMES_PER_PAGE],
        entry=entry,
        number=index + 1,
        previous=games[index - 1] if index else None,
        next=games[index + 1] if index + 1 < len(games) else None,
        frames=frames,
        size=frame_size(game.settings),
        name=name,
        shows_clue=shows_clue,
        shows_hint=shows_clue and not typeface(site.look).missing(game.hint),
        scripts=[*LIVE_SCRIPTS, "player.js", "game.js"],
        say_live=labels(site.locale, "lesson"),
        data=as_json(data),
    )
