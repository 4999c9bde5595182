"""A link to the lesson. What a link holds is anyone's, so it is read as any transcript is."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

from gallery.build.options import parse_options
from gallery.locales import LOCALES
from gallery.making.importing import MOST_ROWS
from gallery.making.lessons import Lesson
from maker.bridge.downloads import built
from maker.bridge.pupil_link import LARGEST_UNPACKED, LONGEST_FRAGMENT
from maker.bridge.word_list import WordList


def fragment_for(words: WordList) -> str:
    """Empty if the list does not fit."""
    transcript = words.lesson(words.played).transcript.encode()
    packed = urlsafe_b64encode(zlib.compress(transcript, 9)).decode().rstrip("=")
    fragment = f"{words.options.locale}-{packed}"
    return (
        fragment
        if len(fragment) <= LONGEST_FRAGMENT and len(transcript) <= LARGEST_UNPACKED
        else ""
    )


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
    shared = Lesson.from_transcript(transcript, parse_options({"locale": locale}), MOST_ROWS)
    return built(shared, "lesson")["lesson.html"].decode() if shared else ""
