"""Folder names made from users' text: safe on every system, and distinct on a case-blind disk."""

import re
import unicodedata
from collections.abc import Iterable

from gallery.language.text import characters, script_of

# Readers must know this one name, because it is the only output that looks like a transcript.
INDEX = "gallery.json"

_LONGEST_BYTES = 60
_RESERVED_ON_WINDOWS = re.compile("con|prn|aux|nul|(com|lpt)[0-9]")
_SPACER = re.compile(r"(?<!\d)-|-(?!\d)")


def slug(text: str) -> str:
    """Latin letters lose their accents. Other scripts stay, or all their names would be empty."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", text).casefold())
    kept = "".join(map(_safe, characters(folded.replace("ı", "i"))))
    name = re.sub("-+", "-", kept).encode()[:_LONGEST_BYTES].decode(errors="ignore").strip("-_")
    return f"{name}_" if _RESERVED_ON_WINDOWS.fullmatch(name) else name


def _safe(character: str) -> str:
    if character in ("'", "’"):
        return ""
    if not (character[0].isalnum() or character == "_"):
        return "-"
    if character[0].isascii() or script_of(character) == "LATIN":
        return unicodedata.normalize("NFD", character)[0]
    return "".join(c for c in character if unicodedata.category(c)[0] in "LMN")


class Names:
    """The names within one folder."""

    def __init__(self, taken: Iterable[str] = ()) -> None:
        self._last_number = dict.fromkeys(taken, 1)

    def claim(self, wanted: str) -> str:
        name = wanted
        while name in self._last_number:
            self._last_number[wanted] += 1
            name = f"{wanted}-{self._last_number[wanted]}"
        self._last_number[name] = 1
        return name


def as_title(name: str) -> str:
    """A file's or folder's name as a heading. Numbers stay joined, as in "Groep 1-2"."""
    spaced = " ".join(_SPACER.sub(" ", name.replace("_", "-")).split()) or name or "?"
    return spaced[0].upper() + spaced[1:]
