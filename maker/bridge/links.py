"""A link to the lesson. What a link holds is anyone's, so it is read as any transcript is."""

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

from gallery.build.options import parse_options
from gallery.locales import LOCALES
from gallery.making.games import Game
from gallery.making.importing import MOST_ROWS
from gallery.making.lessons import Lesson
from maker.bridge.choices import START
from maker.bridge.downloads import built
from maker.bridge.pupil_link import LARGEST_UNPACKED, LONGEST_FRAGMENT
from maker.bridge.word_list import WordList

# A transcript has no keys for these, so they stand in a comment on its first line.
_LOOK = re.compile("# (?P<theme>light|dark) (?P<colour>#[0-9A-F]{6})?\n")


def fragment_for(words: WordList) -> str:
    """Empty if the list does not fit."""
    lesson, options = words.lesson(words.played), words.options
    games = list(map(_with_supplied_picture, lesson.games))
    look = (
        f"# {options.theme} {options.colour or ''}\n"
        if options.colour or options.theme == "dark"
        else ""
    )
    transcript = (look + lesson._replace(games=games).transcript).encode()
    packed = urlsafe_b64encode(zlib.compress(transcript, 9)).decode().rstrip("=")
    fragment = f"{words.options.locale}-{packed}"
    return (
        fragment
        if len(fragment) <= LONGEST_FRAGMENT and len(transcript) <= LARGEST_UNPACKED
        else ""
    )


def _with_supplied_picture(game: Game) -> Game:
    """One's own does not fit in a link, and a class that had it should not get the gallows."""
    if isinstance(game.settings.picture, str):
        return game
    return game._replace(settings=game.settings._replace(picture=START["picture"]))


def lesson_from(fragment: str) -> str:
    locale, _, packed = fragment.partition("-")
    if locale not in LOCALES or len(fragment) > LONGEST_FRAGMENT:
        return ""
    unpacker = zlib.decompressobj()
    try:
        transcript = unpacker.decompress(urlsafe_b64decode(packed + "=="), LARGEST_UNPACKED)
    except (ValueError, zlib.error):
        return ""
    if not unpacker.eof:
        return ""
    found = _LOOK.match(transcript[:30].decode("ascii", "replace"))
    look = {name: text for name, text in (found.groupdict() if found else {}).items() if text}
    shared = Lesson.from_transcript(
        transcript, parse_options({"locale": locale, **look}), MOST_ROWS
    )
    return built(shared, "lesson")["lesson.html"].decode() if shared else ""
