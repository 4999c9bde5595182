"""The home page, and the pages of a collection."""

from math import ceil

from gallery.locales import labels
from gallery.site.cards import card
from gallery.site.entries import CollectionEntry, Site, Stages
from gallery.site.previews import previews
from gallery.site.render import render

GAMES_PER_PAGE = 60


def page_count(games: int) -> int:
    return ceil(games / GAMES_PER_PAGE)


def home_page(site: Site, collections: list[CollectionEntry], stages: Stages) -> bytes:
    groups: dict[str, list[CollectionEntry]] = {"": []}  # those in no folder come first
    for one in collections:
        groups.setdefault(one.group, []).append(one)
    return render(
        "home.html",
        site,
        site.home,
        groups={name: members for name, members in groups.items() if members},
        previews=previews(collections),
        has_frames=any(entry.game.guesses for one in collections for entry in one.games),
        stages=stages.frames,
        downloads=stages.downloads,
        threshold=stages.settings.danger_at,
        first_red=stages.settings.stage(stages.settings.danger_at),
        errors_at={stages.settings.stage(n): n for n in range(stages.settings.lives + 1)},
    )


def collection_page(site: Site, collection: CollectionEntry, index: int) -> bytes:
    page, say = collection.pages[index], labels(site.locale, "site")
    games = collection.games[index * GAMES_PER_PAGE : (index + 1) * GAMES_PER_PAGE]
    last = len(collection.pages) - 1
    nearby = sorted({0, last, *range(max(0, index - 2), min(last, index + 2) + 1)})
    return render(
        "collection.html",
        site,
        page,
        collection=collection,
        cards=[card(game, page, say) for game in games],
        statuses=collection.statuses,
        index=index,
        nearby=nearby,
        page_size=GAMES_PER_PAGE,
    )
