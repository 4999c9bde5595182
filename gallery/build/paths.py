"""Where each collection goes under `games/`. People publish these paths, so clashes are told."""

from collections.abc import Iterable, Sequence
from pathlib import PurePath

from gallery.build.names import Names, slug
from gallery.problems import Phrase, Place, Report, phrase
from gallery.read.collections import Collection

GAMES = "games"

# The manifest allows ten steps, and `games`, the collection, the game and its file take four.
_MOST_FOLDERS = 6


def collection_paths(collections: Sequence[Collection], *, folders: bool) -> list[str]:
    names = Names()
    return [names.claim(_wanted_path(one, folders=folders)) for one in collections]


def _wanted_path(collection: Collection, *, folders: bool) -> str:
    steps = list(collection.folders) if folders else []
    if len(steps) > _MOST_FOLDERS:
        steps[_MOST_FOLDERS - 1 :] = [" ".join(steps[_MOST_FOLDERS - 1 :])]
    safe = [slug(step) or "folder" for step in steps]
    return "/".join([GAMES, *safe, slug(collection.name) or "collection"])


def subfolders(paths: Iterable[str]) -> dict[str, set[str]]:
    """The names in each folder that lead to a collection, and that no game can have."""
    names: dict[str, set[str]] = {}
    for path in paths:
        while "/" in path:
            path, _, name = path.rpartition("/")
            names.setdefault(path, set()).add(name)
    return names


def note_clashes(collections: Sequence[Collection], report: Report, *, folders: bool) -> None:
    owners: dict[str, Collection] = {}
    for one, path in zip(collections, collection_paths(collections, folders=folders), strict=True):
        owners[path] = one
        wanted = _wanted_path(one, folders=folders)
        if (owner := owners[wanted]).file != one.file:
            remedy = _remedy(owner, one, folders=folders)
            report.note(
                "same-path",
                Place(one.file),
                owner=owner.file,
                wanted=wanted,
                path=path,
                remedy=remedy,
            )


def _remedy(one: Collection, other: Collection, *, folders: bool) -> Phrase:
    if not folders and _wanted_path(one, folders=True) != _wanted_path(other, folders=True):
        return phrase("give-folders")
    if one.folders == other.folders and PurePath(one.file).parent != PurePath(other.file).parent:
        return phrase("rename-or-give-folders")
    return phrase("rename-one")


def collections_among(paths: Iterable[str]) -> list[str]:
    """Only a collection has a search index: a game's folder has an `index.html` too."""
    start, end = f"{GAMES}/", "/search.js"
    return [p[len(start) : -len(end)] for p in paths if p.startswith(start) and p.endswith(end)]
