"""The text in a file's bytes."""

import codecs
import logging
import re
from typing import NamedTuple

from gallery.problems import Place, Report, failure

_OTHER_FORMATS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"\x89PNG")
_CONTROLS = re.compile("[\x00-\x08]")
_LINE_END = re.compile("\r\n?")
_NOT_ASCII = re.compile("[^\0-\x7f]")

logging.getLogger("bs4.dammit").addHandler(logging.NullHandler())  # we tell of it ourselves


class Decoded(NamedTuple):
    text: str
    encoding: str  # by Python's own name; empty if none of those tried fits


def decoded(data: bytes, named: str | None = None) -> Decoded:
    """By its byte-order mark, else as UTF-8, else as the named encoding or Windows-1252."""
    from bs4 import UnicodeDammit  # slow to load

    # UTF-16 without a mark is valid UTF-8 too.
    wanted = [named] if named and b"\0" in data else ["utf-8", named or "windows-1252"]
    found = UnicodeDammit(data, user_encodings=wanted)
    used = codecs.lookup(found.original_encoding or "ascii").name
    allowed = {codecs.lookup(one).name for one in (*wanted, found.detector.sniffed_encoding) if one}
    is_right = used in allowed and not found.contains_replacement_characters
    return Decoded(found.unicode_markup or "", used if is_right else "")


def decode(data: bytes, place: Place, named: str | None, report: Report) -> str:
    """The text, with "\\n" for every line end."""
    if data.startswith(_OTHER_FORMATS):
        raise failure("binary-file", place)
    if not data.removeprefix(codecs.BOM_UTF8):
        return ""
    text, encoding = decoded(data, named)
    if _CONTROLS.search(text):
        raise failure("binary-file", place)
    # Old programs end a file with Ctrl-Z.
    text = _LINE_END.sub("\n", text.lstrip("\ufeff").rstrip("\x1a"))
    if not encoding or (encoding == "cp1252" and not named):
        odd = _NOT_ASCII.search(text)
        place = place.at(text.count("\n", 0, odd.start() if odd else 0) + 1)
        if not encoding:
            raise failure("wrong-encoding", place, encoding=named or "UTF-8 or Windows-1252")
        report.warn("not-utf-8", place)
    return text
