"""What everything is called on pages, slides and downloads. No title gives a word away.

A title is held against the words that it stands above, also those with spoilers, since any game
can be played anew.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import count
from typing import NamedTuple

from gallery.build.names import Names, as_title, slug
from gallery.build.options import Options
from gallery.locales import Labels, game_name, labels
from gallery.problems import PROGRAM, Place, Report
from gallery.read.collections import Collection
from gallery.rules.game import Game
from gallery.rules.spoilers import Secrets

Folder = tuple[str, ...]


class CollectionTitles(NamedTuple):
    heading: str
    group: str  # the folders that its file is in
    full: str  # the heading, with whatever tells it from the other collections
    file_name: str  # what the names of its downloads start with
    games: dict[str, str]  # for each title as it was written


class Titles(NamedTuple):
    site: str
    collections: list[CollectionTitles]


def choose_titles(collections: Sequence[Collection], options: Options, report: Report) -> Titles:
    folders = _folder_titles(collections, options.locale, report)
    own = [_collection_titles(one, folders, options.locale, report) for one in collections]
    return Titles(_site_title(collections, options, report), _told_apart(own))


def with_own_title_blanked(game: Game, report: Report) -> Game:
    """For a game that stands alone."""
    return game._replace(title=_game_titles([game], report)[game.title])


def _site_title(collections: Sequence[Collection], options: Options, report: Report) -> str:
    games = [game for one in collections for game in one.games]
    chosen = options.title and _title(options.title, Secrets(games), PROGRAM, report)
    gallows = all(game.settings.has_gallows for game in games)
    return chosen or game_name(options.locale, gallows=gallows)


def _folder_titles(
    collections: Sequence[Collection], locale: str, report: Report
) -> dict[Folder, str]:
    members: dict[Folder, list[Collection]] = {}
    for one in collections:
        for folder in _folders_above(one):
            members.setdefault(folder, []).append(one)
    titles, say = {}, labels(locale, "site")
    taken = {(folder[:-1], as_title(folder[-1])) for folder in members}
    for folder, inside in members.items():
        secrets = Secrets(game for one in inside for game in one.games)
        title = _name(folder[-1], secrets, Place(inside[0].file), report)
        if title != as_title(folder[-1]):  # with blanks, different names may look alike
            choices = (_numbered(title, n, say) for n in count(1))
            title = next(one for one in choices if (folder[:-1], one) not in taken)
            taken.add((folder[:-1], title))
        titles[folder] = title
    return titles


def _numbered(title: str, n: int, say: Labels) -> str:
    if not title:
        return say("folder_number", n=n)
    return f"{title} ({n})" if n > 1 else title


def _folders_above(collection: Collection) -> list[Folder]:
    return [collection.folders[: depth + 1] for depth in range(len(collection.folders))]


def _collection_titles(
    collection: Collection, folders: dict[Folder, str], locale: str, report: Report
) -> CollectionTitles:
    secrets, place = Secrets(collection.games), Place(collection.file)
    if collection.title:
        heading = _title(collection.title, secrets, place, report)
    else:
        heading = _name(collection.name, secrets, place, report)
    heading = heading or labels(locale, "common")("guess_the_word")
    steps = [folders[folder] for folder in _folders_above(collection)]
    group = " / ".join(steps)
    name = slug(secrets.blank(collection.name).text) or slug(heading) or "collection"
    file_name = "-".join(filter(None, [slug(group), name]))
    full = f"{heading} · {group}" if group else heading
    return CollectionTitles(heading, group, full, file_name, _game_titles(collection.games, report))


def _game_titles(games: Iterable[Game], report: Report) -> dict[str, str]:
    """Games that share a title share its blanks, or the one slide that differs would tell."""
    sharing: dict[str, list[Game]] = {}
    for game in games:
        sharing.setdefault(game.title, []).append(game)
    return {
        title: title and _title(title, Secrets(alike), alike[0].place, report)
        for title, alike in sharing.items()
    }


def _told_apart(collections: list[CollectionTitles]) -> list[CollectionTitles]:
    """Namesakes get the names of their files, which are numbered where those are alike too."""
    names, uses = Names(), Counter(one.full for one in collections)
    distinct = []
    for one in collections:
        name = names.claim(one.file_name)
        full = f"{one.full} ({name})" if uses[one.full] > 1 else one.full
        distinct.append(one._replace(full=full, file_name=name))
    return distinct


def _title(title: str, secrets: Secrets, place: Place, report: Report) -> str:
    shown, words = secrets.blank(title)
    if words:
        report.note("title-spoils", place, title=title, word=words[0])
    return shown


def _name(name: str, secrets: Secrets, place: Place, report: Report) -> str:
    """The title that comes from the name of a file or folder."""
    shown, words = secrets.blank(as_title(name))
    if words:
        report.note("name-spoils", place, name=name, word=words[0])
    return shown
