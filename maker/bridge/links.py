"""A link to the lesson. What a link holds is anyone's, so it is read as any transcript is."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

from gallery.build.options import parse_options
from gallery.export.transcript import collection_document
from gallery.locales import LOCALES
from gallery.problems import Report
from gallery.read.account import Ledger
from gallery.read.collections import read_collections
from gallery.read.source import Source
from maker.bridge.downloads import built
from maker.bridge.pupil_link import LARGEST_UNPACKED, LONGEST_FRAGMENT
from maker.bridge.word_list import MOST_ROWS, WordList


def fragment_for(words: WordList) -> str:
    """Empty if the list does not fit."""
    games = [row.game for row in words.played if row.game]
    transcript = collection_document(words.title, games).encode()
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
    options, report = parse_options({"locale": locale}), Report()
    reading, ledger = options.for_reading, Ledger(report, MOST_ROWS)
    collections = read_collections([Source("lesson.yaml", transcript)], reading, ledger)
    if report.count("error") or not collections:
        return ""
    shared = collections[0]
    shared = shared._replace(name=shared.title or shared.name)
    return built(shared, options, options.look, "lesson")["lesson.html"].decode()
