"""Regular plurals, well enough to see that a title names a word."""

import re

_SHORTEST_STEM = 3  # "Les 1" is no plural of "le"

# A plural's ending in plain capitals, and what the singular has there. Most lists do not state
# their language, so endings that seldom mislead count in all of them. Each ends in a plain letter.
_ANY_LANGUAGE = [
    ("S", ""),
    ("([DHLNORSXZ])ES", r"\1"),
    ("IES", "Y"),
    ("VES", "F"),
    ("VES", "FE"),
    ("CES", "Z"),
    ("UX", "U"),
    ("AUX", "AL"),
    ("EN", ""),
    (r"(.)\1EN", r"\1"),  # katten
    ("([AEOU])([^AEIOU])EN", r"\1\1\2"),  # apen
]
_BY_LANGUAGE = {
    "da": [("E?R", ""), ("E", "")],
    "de": [("E", ""), ("ER", ""), ("N", "")],
    "it": [("I", "O"), ("I", "E"), ("E", "A")],
    "nl": [("ZEN", "S"), ("VEN", "F"), ("EREN", "")],
    "pt": [("OES", "AO"), ("IS", "L"), ("NS", "M")],
    "sv": [("[AE]R", ""), ("OR", "A")],
    "tr": [("L[AE]R", "")],
}
_ENDINGS = {
    language: [(plural[-1], re.compile(f"{plural}$"), one) for plural, one in _ANY_LANGUAGE + own]
    for language, own in {"": [], **_BY_LANGUAGE}.items()
}


def stems(word: str, language: str) -> set[str]:
    """A word in plain capitals, and each singular that it could be the plural of."""
    endings = _ENDINGS.get(language, _ENDINGS[""])
    last = word[-1:]  # which rules out most endings quickly
    singulars = [plural.sub(one, word) for letter, plural, one in endings if letter == last]
    return {word, *(one for one in singulars if len(one) >= _SHORTEST_STEM)}
