"""What the card of a game shows."""

from itertools import groupby
from math import ceil, sqrt
from typing import Any

from gallery.draw.describe import word_length
from gallery.draw.frames import frame_size
from gallery.draw.layouts import layout_named
from gallery.draw.text.fonts import typeface
from gallery.locales import Labels
from gallery.settings import Settings
from gallery.site.entries import GameEntry, link

_FEWEST_ACROSS, _MOST_ACROSS = 6, 20


def card(entry: GameEntry, page: str, say: Labels) -> dict[str, Any]:
    """It has the last frame as its `image`, or else the unturned tiles as its `cover`."""
    game = entry.game
    length = word_length(entry.board, say)
    detail = length if game.is_puzzle else say("guesses", n=len(game.guesses))
    image = cover = clue = None
    if game.spoilers:
        width, height = frame_size(game.settings)
        image = {"src": link(page, entry.frames[-1].svg), "width": width, "height": height}
    else:
        cover = cover_of(entry)
    shows_prose = game.spoilers and _has_prose(game.settings)
    if game.photo and not shows_prose:
        size = {"width": game.photo.width, "height": game.photo.height}
        clue = {"src": link(page, entry.clue), "alt": say("clue"), **size}
    is_called_puzzle = game.is_puzzle and not (game.spoilers or game.title)
    return {
        "href": link(page, entry.page),
        "image": image,
        "cover": cover,
        "clue": clue,
        # A slide leaves out what no font has, such as an emoji.
        "hasProse": shows_prose and not typeface(entry.board.look).missing(game.hint),
        "heading": entry.heading,
        "hint": game.clue.answered if game.spoilers else game.clue.asked,
        "status": entry.status,
        "badge": "" if is_called_puzzle else say(f"status_{entry.status}"),
        "detail": detail,
        "word": game.whole if game.spoilers else "",
    }


def _has_prose(settings: Settings) -> bool:
    """Whether a frame has the hint and the picture clue on it."""
    return layout_named(settings.layout).has_prose and settings.parts != "drawing"


def cover_of(entry: GameEntry) -> dict[str, Any]:
    """A hidden tile is empty. `across` is how many must fit in a row, which sets their size."""
    tiles = entry.frames[0].frame.shown
    words = [list(word) for is_space, word in groupby(tiles, str.isspace) if not is_space]
    lengths = list(map(len, words))
    across = max(_FEWEST_ACROSS, *lengths, ceil(sqrt(4 * sum(lengths))))
    return {
        "words": words,
        "across": min(across, _MOST_ACROSS),
        "dir": "rtl" if entry.board.backwards else "ltr",
    }
