"""Naming the formats that are not read, and saying what to do with each."""

import re
from pathlib import PurePath
from typing import NamedTuple

from gallery.problems import BadValueError, GalleryError, Phrase, Place, phrase

_OLE = rb"\xd0\xcf\x11\xe0"
_MARKUP = rb"(?is)(?:\xef\xbb\xbf)?\s*+(?:<!--.{0,2000}?-->\s*+){0,9}"
# A flashcard's cell may start with a tag too, but a separator follows on its line.
_NO_CELLS = rb"(?![^\n]{0,2000}>\"?[\t,;|])"
_PAGE = rb"<(?:!doctype html|(?:html|head|body|meta|title)[ >]|(?:table|ul|ol)\b[^>]*>\s*<)"
_BLOCK = _NO_CELLS + rb"<(?:h[1-6]|p|div|li|dl|section)[ >]"
_ELEMENT = _NO_CELLS + rb"<[\w:-]++(?:\s[^<>]*)?>\s*+<(?!/?[biu]>)[\w:!-]"


class _Format(NamedTuple):
    refusal: BadValueError
    suffixes: str
    start: bytes = b""  # a pattern
    part: bytes = b""  # the name of a part that it holds


def _document(name: Phrase) -> BadValueError:
    return BadValueError("document-file", format=name)


def _data(name: Phrase) -> BadValueError:
    return BadValueError("file-to-export", format=name)


_FORMATS = (
    _Format(BadValueError("misnamed-word-file"), "", b"PK\3\4", b"word/document.xml"),
    _Format(BadValueError("old-word-file"), ".doc", _OLE, "WordDocument".encode("utf-16-le")),
    _Format(
        _document(phrase("powerpoint-file")), ".pptx .ppt .ppsx", b"PK\3\4", b"ppt/presentation.xml"
    ),
    _Format(
        _document(phrase("opendocument-text")), ".odt", b"PK\3\4", b"vnd.oasis.opendocument.text"
    ),
    _Format(_document(phrase("opendocument-presentation")), ".odp"),
    _Format(_document(phrase("pdf")), ".pdf", b"%PDF-"),
    _Format(BadValueError("rtf-file"), ".rtf", rb"\{\\rtf"),
    _Format(
        BadValueError("html-file"),
        ".html .htm .xhtml .mht .mhtml",
        _MARKUP + b"(?:%b|%b)" % (_PAGE, _BLOCK),
    ),
    _Format(
        BadValueError("xml-file"),
        ".xml .kvtml .fods",
        _MARKUP + rb"(?:<\?xml|<!doctype|%b)" % _ELEMENT,
    ),
    _Format(BadValueError("binary-workbook"), ".xlsb", b"PK\3\4", b"xl/workbook.bin"),
    _Format(_data(phrase("numbers-spreadsheet")), ".numbers"),
    _Format(_document(phrase("pages-document")), ".pages"),
    _Format(BadValueError("anki-file"), ".apkg .colpkg"),
    _Format(BadValueError("google-drive-link"), ".gsheet .gdoc"),
    _Format(_data(phrase("sqlite-database")), ".sqlite .sqlite3", b"SQLite format 3\0"),
    _Format(BadValueError("toml-file"), ".toml"),
    _Format(BadValueError("archive-file"), ".zip .gz .7z .rar .tar", rb"\x1f\x8b"),
    _Format(BadValueError("picture-file"), ".png .jpg .jpeg .gif .heic .svg"),
)


def refuse_by_content(data: bytes, place: Place) -> None:
    is_wide = data.startswith((b"\xff\xfe", b"\xfe\xff"))
    start = data[2:20_000].replace(b"\0", b"") if is_wide else data[:20_000]
    for known in _FORMATS:
        if known.start and re.match(known.start, start) and known.part in data:
            raise GalleryError(known.refusal.at(place))


def refuse_by_suffix(place: Place) -> None:
    suffix = PurePath(place.file).suffix.lower()
    for known in _FORMATS:
        if suffix in known.suffixes.split():
            raise GalleryError(known.refusal.at(place))
