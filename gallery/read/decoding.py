"""The text in a file's bytes."""

import codecs
import re

from gallery.problems import Place, Report, failure

_OTHER_FORMATS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"\x89PNG")
_WIDE_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)
# What Excel, Notepad and old Macs write. Among all that chardet knows, a short list is a toss-up,
# and it would take Dutch for the Baltic cp1257.
_ENCODINGS = (
    *("utf-16", "utf-16-le", "utf-16-be", "utf-32", "mac-roman"),
    *("cp874", "cp932", "cp949", "gb18030", "big5hkscs"),
    *(f"cp{number}" for number in range(1250, 1257)),
)
_CONTROLS = re.compile("[\x00-\x08]")
_LINE_END = re.compile("\r\n?")
_NOT_ASCII = re.compile("[^\0-\x7f]")


def encoding_of(data: bytes, named: str | None = None) -> str:
    """By Python's own name. `named` holds for a file that does not show itself to be Unicode."""
    # UTF-16 without a mark is valid UTF-8 too.
    if b"\0" not in data and data.decode(errors="ignore").encode() == data:
        return "utf-8"
    if not named or data.startswith(_WIDE_MARKS):
        import chardet  # slow to load

        found = chardet.detect(data, max_bytes=len(data), include_encodings=_ENCODINGS)
        named = found["encoding"]
    return codecs.lookup(named or "cp1252").name


def decode(data: bytes, place: Place, named: str | None, report: Report) -> str:
    """The text, with "\\n" for every line end."""
    if data.startswith(_OTHER_FORMATS):
        raise failure("binary-file", place)
    encoding = encoding_of(data := data.removeprefix(codecs.BOM_UTF8), named)
    text = data.decode(encoding, errors="replace")
    if _CONTROLS.search(text):
        raise failure("binary-file", place)
    # Old programs end a file with Ctrl-Z.
    text = _LINE_END.sub("\n", text.lstrip("\ufeff").rstrip("\x1a"))
    if encoding != "utf-8" and (at := text.find("\ufffd")) >= 0:
        raise failure("wrong-encoding", place.at(text.count("\n", 0, at) + 1), encoding=encoding)
    if not (named or encoding.startswith("utf")) and (odd := _NOT_ASCII.search(text)):
        report.note("not-utf-8", place.at(text.count("\n", 0, odd.start()) + 1), encoding=encoding)
    return text
