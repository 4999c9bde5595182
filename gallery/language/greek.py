"""Modern Greek in capitals, which is written without accents: ΘΑΛΑΣΣΑ for θάλασσα."""

import re
from unicodedata import normalize

from gallery.language.text import script_of

_ACCENTS = re.compile("[\u0300\u0301\u0313\u0314\u0342]")
_PARTED_BY_ACCENT = re.compile("(?<=[άέό])[ιυ]", re.IGNORECASE)


def with_diaereses(word: str) -> str:
    """Where only the accent keeps two vowels apart, capitals need a diaeresis: τσάι is ΤΣΑΪ."""
    return normalize("NFC", _PARTED_BY_ACCENT.sub("\\g<0>\u0308", word))


def unaccented(capital: str) -> str:
    if script_of(capital) != "GREEK":
        return capital
    return normalize("NFC", _ACCENTS.sub("", normalize("NFD", capital)))
