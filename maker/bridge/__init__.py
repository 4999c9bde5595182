"""What the page asks of the gallery package. This runs in the browser, in a worker."""

import json
from typing import Any

from gallery.draw.frames import frame_board, frame_svg
from gallery.photo import Photo
from gallery.problems import GalleryError, Report
from gallery.rules.game import replay
from maker.bridge.advice import advice_for_list, advice_for_row
from maker.bridge.request import FILES, PHOTOS, Request
from maker.bridge.word_list import WordList, read_list


def keep(name: str, data: bytes, width: int = 0, height: int = 0) -> None:
    """A dropped file or a photo, which requests then refer to by name."""
    if width:
        PHOTOS[name] = Photo.of(bytes(data), width, height)
    else:
        FILES[name] = bytes(data)


def overview(state: str) -> dict[str, Any]:
    """What was read, and a preview of the word that the teacher points at."""
    request = Request(**json.loads(state))
    try:
        words = read_list(request)
    except GalleryError as error:
        problems = advice_for_list(list(error.args), request.locale)
        return {"rows": [], "problems": problems, "count": 0}
    rows = [
        {
            "key": row.key,
            "word": row.word,
            "hint": row.hint,
            "image": row.image,
            "isUsable": row.game is not None,
            "problems": advice_for_row(row.problems, request.locale),
        }
        for row in words.rows
    ]
    return {
        "title": words.title,
        "fileName": words.file_name,
        "parts": words.parts,
        "part": words.part,
        "columns": words.columns and words.columns._asdict(),
        "rows": rows,
        "problems": advice_for_list(words.problems, request.locale),
        "count": len(words.games),
        **_preview(words, request),
    }


def _preview(words: WordList, request: Request) -> dict[str, str]:
    usable = [row for row in words.rows if row.game]
    ticked = [row for row in usable if row.key not in request.unticked]
    for row in [*(row for row in usable if row.key == request.pointed), *ticked]:
        assert row.game
        titles = words._replace(games=[row.game, *words.games]).titles(Report())
        game = row.game._replace(title=titles.games[row.game.title])
        board = frame_board(game, words.options.look)
        return {"previewed": row.key, "preview": frame_svg(board, replay(game)[len(game.recorded)])}
    return {}


def make(state: str, what: str) -> dict[str, bytes]:
    """The files of one download, by name."""
    from maker.bridge.downloads import files_for  # the first preview does not need it

    return files_for(read_list(Request(**json.loads(state))), what)


def zipped(files: dict[str, bytes]) -> bytes:
    from maker.bridge.archives import as_zip

    return as_zip(files)


def unzipped(data: bytes) -> dict[str, bytes]:
    from maker.bridge.archives import saved_list

    return saved_list(bytes(data))


def share(state: str) -> str:
    from maker.bridge.links import fragment_for

    return fragment_for(read_list(Request(**json.loads(state))))


def shared_lesson(fragment: str) -> str:
    """Empty for a link that is damaged, or over a limit."""
    from maker.bridge.links import lesson_from

    return lesson_from(fragment)
