"""What each game, each collection and the whole site are made from, so a rebuild can skip them."""

from collections.abc import Iterable

from gallery.draw.board import Board
from gallery.export.deck import Deck
from gallery.photo import OwnPicture, Photo
from gallery.rules.game import Game
from gallery.site.entries import CollectionEntry, Site, Stages
from gallery.sync.output import Basis, fingerprint


class Bases:
    """Each builds on those before it: a collection's games come first, and the site last."""

    def __init__(self, site: Site) -> None:
        self._site = fingerprint(site)
        self._games: dict[str, str] = {}  # by their pages
        self._collections: list[str] = []

    def of_game(self, page: str, game: Game, board: Board) -> Basis:
        self._games[page] = fingerprint(self._site, game)
        return Basis(self._games[page], _bulk_of([board]))

    def of_collection(self, entry: CollectionEntry) -> Basis:
        games = [
            (self._games.pop(one.page), one.page, one.heading, one.downloads) for one in entry.games
        ]
        self._collections.append(fingerprint(entry._replace(games=[]), games))
        return Basis(self._collections[-1], _bulk_of(one.game for one in entry.games))

    def of_site(self, stages: Stages) -> Basis:
        return Basis(fingerprint(self._collections, stages))


def basis_of_clue(photo: Photo) -> Basis:
    """Its own file's digest, by which the next build finds it before it has prepared anything."""
    return Basis(photo.origin, len(photo.data))


def basis_of_deck(deck: Deck) -> Basis:
    return Basis(fingerprint(deck), _bulk_of(one.game for one in deck.sections))


def _bulk_of(holders: Iterable[Game | Board]) -> int:
    photos: set[Photo | None] = set()
    for one in holders:
        picture = one.settings.picture
        photos |= {one.photo, *(picture.photos if isinstance(picture, OwnPicture) else ())}
    return sum(len(photo.data) for photo in photos if photo)
