"""Regular plurals and verbs, well enough to see that a title or a hint names a word."""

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


# The same for verbs and adjectives. Only a sentence has these.
_ENGLISH = [
    ("(?:ED|ING|ER|EST)", ""),
    ("(?:ED|ING|ER|EST)", "E"),
    (r"(.)\1(?:ED|ING|ER|EST)", r"\1"),
    ("I(?:ED|ER|EST)", "Y"),
]
_FORMS = {
    "": [(ending.replace("|ER|EST", ""), stem) for ending, stem in _ENGLISH],
    "de": [("(?:E|E?ST|E?T|TEN?)", "EN"), ("E[MRS]", "")],
    "en": _ENGLISH,
    "es": [
        ("(?:O|AS?|AMOS|AN)", "AR"),
        ("(?:O|ES?|EMOS|EN)", "ER"),
        ("(?:O|ES?|EN)", "IR"),
        ("AS?", "O"),
    ],
    "fr": [
        ("(?:EE?S?|E?ONS|EZ|ENT)", "ER"),
        ("SES?", "X"),
        ("I(?:[ST]|SSENT)?", "IR"),
        ("ES?", ""),
    ],
    "nl": [("T?", "EN"), ("(.)T?", r"\1\1EN"), (r"([AEOU])\1(.)T?", r"\1\2EN"), ("E|T?JE", "")],
}
_OF_SHORT_VERBS = ("GOING", "DOING", "BEING")


def verb_stems(word: str, language: str) -> set[str]:
    """Each word that one in plain capitals could be a regular form of."""
    forms = _FORMS.get(language, ())
    found = (re.sub(f"(?:{ending})$", stem, word, count=1) for ending, stem in forms)
    return {one for one in found if len(one) >= _SHORTEST_STEM or word in _OF_SHORT_VERBS}
