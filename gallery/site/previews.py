"""What tells one collection's card from the next: picture clues, hints or unturned tiles."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from gallery.rules.spoilers import BLANK, Secrets
from gallery.site.cards import cover_of
from gallery.site.entries import CollectionEntry, GameEntry

_SHOWN = 3
_GAMES_TRIED = 12  # every correction makes the home page again, so it reads no list to its end


class Preview(NamedTuple):
    """The card shows the first of these that it has."""

    clues: list[GameEntry]
    lines: list[str]
    covers: list[dict[str, Any]]


def previews(collections: Sequence[CollectionEntry]) -> dict[str, Preview]:
    """By their folders. One list's hint may be another's answer, and here they stand together."""
    games = (entry.game for one in collections for entry in one.games)
    secrets = Secrets(game for game in games if not game.spoilers)
    return {one.folder: _preview(one.games, secrets) for one in collections}


def _preview(games: Sequence[GameEntry], secrets: Secrets) -> Preview:
    pictured = {one.game.photo.digest: one for one in games if one.game.photo}
    lines = _lines(games, secrets) if len(pictured) < _SHOWN else []
    covers = [cover_of(one) for one in games[:_SHOWN]]
    return Preview([] if lines else list(pictured.values())[:_SHOWN], lines, covers)


def _lines(games: Sequence[GameEntry], secrets: Secrets) -> list[str]:
    """Those that need no blank go first. With two blanks a line tells too little."""
    whole: list[str] = []
    blanked: list[str] = []
    for game in (one.game for one in games[:_GAMES_TRIED]):
        line, words = secrets.blank(game.clue.asked or (game.whole if game.spoilers else ""))
        if line and line not in whole + blanked and (not words or line.count(BLANK) == 1):
            (blanked if words else whole).append(line)
        if len(whole) == _SHOWN:
            break
    return (whole + blanked)[:_SHOWN]
