"""What the page asks of the gallery package. This runs in the browser, in a worker.

What the first preview does not need is imported only when it is asked for.
"""

import json
from collections.abc import Callable, Mapping
from typing import Any

from gallery.problems import GalleryError
from maker.bridge.advice import told_once
from maker.bridge.imports import imported
from maker.bridge.later import with_any_library
from maker.bridge.look import font_named
from maker.bridge.saved import backup_of
from maker.bridge.stored import StoredList
from maker.bridge.things import LackingError, handed, things
from maker.bridge.word_list import Asker, word_list

_MOST_IN_A_PREVIEW = 100  # words, since the whole of a long worksheet takes seconds to lay out


def answer(question: str, new_things: Mapping[str, bytes]) -> dict[str, Any]:
    """Gives the `result` of one of the functions below, or the things that it is `lacking`."""
    name, page, *arguments = json.loads(question)
    with handed(new_things):
        try:
            return {"result": with_any_library(lambda: _FUNCTIONS[name](Asker(**page), *arguments))}
        except LackingError as error:
            return {"lacking": list(error.args)}


def check(page: Asker, stored: StoredList) -> dict[str, Any]:
    words = word_list(stored, page)
    return {
        "played": [row.stored["id"] for row in words.played],
        "answers": {
            row.stored["id"]: row.game.entry.answer
            for row in words.rows
            if row.game and row.game.entry.has_extras
        },
        "undrawn": words.undrawn,
        "fileName": words.file_name,
        "advice": told_once(words, page.locale),
    }


def preview(page: Asker, stored: StoredList, row_id: str, frame: int | None) -> Any:
    """The slide of that row, or else of the first that is played."""
    words = word_list(stored, page)
    pointed = [row for row in words.rows if row.game and row.stored["id"] == row_id]
    if not (rows := [*pointed, *words.played]):
        return None
    lesson = words.lesson(rows)
    lesson.games[:1] = words.lesson(rows[:1], with_photos=True).games
    return {"row": rows[0].stored["id"], **lesson.slide(frame)}


def read(page: Asker, name: str, thing: str, told: dict[str, Any], picks: dict[str, Any]) -> Any:
    return imported(name, things([thing])[0], told, picks, page.locale)


def is_font(page: Asker, thing: str) -> bool:
    try:
        return bool(font_named(thing))
    except GalleryError:
        return False


def make(page: Asker, stored: StoredList, what: str) -> dict[str, bytes]:
    """The files of one download, by name."""
    from maker.bridge.downloads import files_for
    from maker.bridge.pupil_link import link_to_print

    words = word_list(stored, page)
    return files_for(words, what, link_to_print(words, page.practice))


def sheet(page: Asker, stored: StoredList) -> dict[str, Any]:
    """The first page of the worksheet."""
    from maker.bridge.pupil_link import link_to_print

    words = word_list(stored, page)
    if not words.played:
        return {"svg": "", "lacksCode": False}
    link = link_to_print(words, page.practice)
    lesson = words.lesson(words.played[:_MOST_IN_A_PREVIEW], with_photos=True)
    return {
        "svg": lesson.first_sheet(link),
        "lacksCode": not link and words.choices.get("qr") != "no",
    }


def save(page: Asker, lists: list[StoredList]) -> dict[str, bytes]:
    return backup_of(lists, page).files


def as_website(page: Asker, lists: list[StoredList]) -> dict[str, Any]:
    from maker.bridge.website import website_of

    return website_of(lists, page)


def zipped(page: Asker, files: dict[str, str]) -> bytes:
    """`files` has the name of each path's thing."""
    from maker.bridge.archives import as_zip

    return as_zip(dict(zip(files, things(files.values()), strict=True)))


def unzipped(page: Asker, thing: str) -> dict[str, bytes]:
    from maker.bridge.archives import saved_lists

    return saved_lists(things([thing])[0])


def migrate(page: Asker, state: dict[str, Any]) -> Any:
    from maker.bridge.released import released_lists

    return released_lists(state)


def share(page: Asker, stored: StoredList) -> str:
    from maker.bridge.links import fragment_for

    return fragment_for(word_list(stored, page))


def for_pupils(page: Asker, stored: StoredList) -> dict[str, Any]:
    from maker.bridge.pupil_link import link_to_share

    return link_to_share(word_list(stored, page), page.practice)


def shared_lesson(page: Asker, fragment: str) -> str:
    """Empty for a link that is damaged, or over a limit."""
    from maker.bridge.links import lesson_from

    return lesson_from(fragment)


_ALL: list[Callable[..., Any]] = [
    check,
    preview,
    read,
    is_font,
    make,
    sheet,
    save,
    as_website,
    zipped,
    unzipped,
    migrate,
    share,
    for_pupils,
    shared_lesson,
]
_FUNCTIONS = {function.__name__: function for function in _ALL}
