"""The text in a file's bytes. Encodings are never guessed at."""

import codecs
import re

from gallery.problems import GalleryError, Place, Report, failure

# UTF-32 first: its little-endian mark begins with that of UTF-16.
_MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
]
_OTHER_FORMATS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"\x89PNG")
_CONTROLS = re.compile("[\x00-\x08]")
LINE_END = re.compile("\r\n|\r|\n")


def marked_encoding(data: bytes) -> str | None:
    return next((encoding for mark, encoding in _MARKS if data.startswith(mark)), None)


def decode(data: bytes, place: Place, fallback: str | None, report: Report) -> str:
    """The text, with "\\n" for every line end."""
    encoding = marked_encoding(data)
    if data.startswith(_OTHER_FORMATS) or (b"\0" in data and not (encoding or fallback)):
        raise _not_text(place)
    if encoding is None and b"\0" not in data:
        try:
            return _tidy(data.decode("utf-8"), place)
        except UnicodeDecodeError as error:
            place = place.at(_line_at(data[: error.start].decode()))
    chosen = encoding or fallback or "windows-1252"
    try:
        text = _tidy(data.decode(chosen), place)
    except UnicodeError as error:
        before = data[: getattr(error, "start", 0)].decode(encoding or "latin-1", "ignore")
        raise failure("wrong-encoding", place.at(_line_at(before)), encoding=chosen) from None
    if not (encoding or fallback):
        report.warn("not-utf-8", place)
    return text


def _tidy(text: str, place: Place) -> str:
    if _CONTROLS.search(text):
        raise _not_text(place)
    # Old programs end a file with Ctrl-Z.
    return LINE_END.sub("\n", text.lstrip("\ufeff").rstrip("\x1a"))


def _line_at(text_before: str) -> int:
    return len(LINE_END.findall(text_before)) + 1


def _not_text(place: Place) -> GalleryError:
    return failure("binary-file", place.at(0))
