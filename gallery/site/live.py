"""What live play needs from Python: the board's pieces, its fonts, and the keys of each tile."""

import string
from base64 import b64encode
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple
from unicodedata import normalize

from gallery.draw.board import Board, board_for
from gallery.draw.describe import taught
from gallery.draw.layouts import slide
from gallery.draw.text.fitting import CAPITAL_HEIGHT, LEADING, SMALLEST_TYPE
from gallery.draw.text.fonts import typeface
from gallery.draw.text.subset import subsets
from gallery.export.transcript import document_head, stage_files
from gallery.language.alphabets import SPECIAL_UPPER
from gallery.language.letters import Spelling
from gallery.language.text import NO_LETTERS, characters
from gallery.locales import labels
from gallery.photo import OwnPicture
from gallery.rules.game import Game
from gallery.rules.given import answer_pattern
from gallery.rules.keyboard import Keyboard, keyboard_for
from gallery.site.entries import CollectionEntry, Site
from gallery.site.pieces import Shared, as_json

LIVE_SCRIPTS = ["page.js", "round.js", "board.js", "keys.js", "play.js"]


class _Keyed(NamedTuple):
    """A shared value's key, and that value along with all that it refers to."""

    key: str
    shared: Mapping[str, Any]


def game_data(site: Site, game: Game, shared: Shared) -> dict[str, Any]:
    """One game, for `assets/play.js`. What it may have in common with others goes to `shared`."""
    settings, board, face = game.settings, _board(site, game), typeface(site.look)
    word_key, word_shared = _word(board.only_tiles())
    shared.update(word_shared)
    if game.photo:
        shared[game.photo.digest] = game.photo.data_url
    return {
        "look": _look(board.without_word(), slide.areas_of(board), keyboard_for(game)).key,
        "prose": shared.pieces(slide.prose(board), face),
        "word": word_key,
        "hint": board.hint.asked,
        "taught": taught(game.word if board.has_extras else "", board.hint),
        "photo": game.photo.digest if game.photo else None,
        "backwards": board.backwards,
        "tiles": [[text, *keys] for text, keys in game.letters],
        "given": sorted(game.given.places),
        "answer": answer_pattern(game.entry, settings),
        "recorded": game.recorded,
        **_saved(game, board),
    }


def _saved(game: Game, board: Board) -> dict[str, Any]:
    """What a round is saved with, so that it rebuilds to the frames that the class saw."""
    settings = board.settings._replace(example="none", extras=game.extras)
    picture = settings.picture
    path, stages = stage_files(picture.photos) if isinstance(picture, OwnPicture) else ("", {})
    return {
        "transcript": document_head(game._replace(settings=settings), picture=path),
        "stages": [[name, photo.digest] for name, photo in stages.items()],
    }


def kit_data(site: Site, collection: CollectionEntry) -> dict[str, Any]:
    """All that the games of a collection need besides their own data."""
    say, shared = labels(site.locale, "lesson"), Shared()
    texts = {string.printable.strip(), " −", collection.title, *map(str, say.texts.values())}
    games = [entry.game for entry in collection.games]
    examples = {(game.settings, keyboard_for(game), bool(game.photo)): game for game in games}
    for (settings, keyboard, _), game in examples.items():
        board = _board(site, game)
        shared.update(_look(board.without_word(), slide.areas_of(board), keyboard).shared)
        texts |= {settings.hidden, *map(settings.spelling.display, keyboard.main + keyboard.more)}
    for game in games:
        texts |= {game.word, game.answer, game.title, *game.clue.texts}
        texts |= {guess.text for guess in game.recorded}
    return {
        "locale": site.locale,
        "labels": say.texts,
        "fonts": [b64encode(font).decode() for font in subsets(typeface(site.look), texts)],
        "type": {"leading": LEADING, "capitalHeight": CAPITAL_HEIGHT, "smallest": SMALLEST_TYPE},
        "shared": shared,
    }


def kit_script(site: Site, collection: CollectionEntry) -> str:
    """A script and not JSON, because a page opened from a disk may not fetch files."""
    return f"window.galleryKit = {as_json(kit_data(site, collection))};\n"


def _board(site: Site, game: Game) -> Board:
    """Always a slide, and always with the word, or there would be nothing to play."""
    parts = "text" if game.settings.parts == "text" else "both"
    settings = game.settings._replace(layout="slide", parts=parts, spoilers=None)
    game = game._replace(settings=settings)
    return board_for(game, site.look)


@lru_cache
def _word(board: Board) -> _Keyed:
    """The tiles, which all words of the same shape share."""
    shared = Shared()
    return _Keyed(shared.key_for(shared.pieces(slide.word(board), typeface(board.look))), shared)


@lru_cache
def _look(board: Board, areas: slide.Areas, keyboard: Keyboard) -> _Keyed:
    """The keys, the picture and the news, which all games with the same settings share."""
    settings, spelling, theme, shared = (
        board.settings,
        board.settings.spelling,
        board.theme,
        Shared(),
    )
    keys = keyboard.main + keyboard.more
    look = {
        "pieces": [
            ["paper", theme.paper],
            ["when", "errors", list(board.danger), [["paper", theme.danger_paper]]],
            *shared.pieces(slide.furniture(board, areas), typeface(board.look)),
        ],
        "lives": settings.lives,
        "strict": settings.accents == "strict",
        "main": keyboard.main,
        "more": keyboard.more,
        "digraphs": keyboard.digraphs,
        "order": sorted(keys, key=spelling.rank),
        "typed": irregular_keys(keys, spelling),
        "lowerCase": settings.case != "upper",
        "asTyped": settings.case == "typed",
        "lower": {key: spelling.lower(key) for key in keys},
        "noLetters": NO_LETTERS,
    }
    return _Keyed(shared.key_for(look), shared)


def irregular_keys(keys: Sequence[str], spelling: Spelling) -> dict[str, str]:
    """The key of each character whose plain upper case is not its key."""
    typed = " ".join(["ß", *SPECIAL_UPPER.get(spelling.language, ()), *map(spelling.lower, keys)])
    return {
        character: key
        for character in characters(typed)
        for letter in spelling.singles(character)
        for key in letter.keys[:1]
        if key != normalize("NFC", character.upper())
    }
