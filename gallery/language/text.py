"""Users' text, made plain: one encoding for each character, and nothing invisible."""

import unicodedata

# Marks and fillers that draw nothing, and two code points that XML forbids.
_BLANKS = frozenset(
    "\u034f\u115f\u1160\u17b4\u17b5\u180b\u180c\u180d\u3164\uffa0\ufffc\ufffe\uffff"
    + "".join(map(chr, [*range(0xFE00, 0xFE10), *range(0xE0100, 0xE01F0)]))
)
ZERO_WIDTH_SPACE = "\u200b"
# Prose needs the joiners for emoji and for Persian, and the space to say where Thai may break.
_IN_PROSE = frozenset(f"\u200c\u200d\ufe0f{ZERO_WIDTH_SPACE}")
# To a reader, ligatures and full-width forms are just the plain letters and digits.
_FULL_WIDTH = map(chr, [*range(0xFF10, 0xFF1A), *range(0xFF21, 0xFF3B), *range(0xFF41, 0xFF5B)])
_PLAIN_FORMS = {c: unicodedata.normalize("NFKC", c) for c in [*"ﬀﬁﬂﬃﬄﬅﬆĲĳŉǄǅǆǇǈǉǊǋǌ", *_FULL_WIDTH]}
_TO_PLAIN = str.maketrans(_PLAIN_FORMS)
# Unicode files these under letters, but nobody guesses them: the ʻokina, the modifier apostrophe,
# the line that stretches Arabic, and the emoji for information.
NO_LETTERS = "\u02bb\u02bc\u0640\u2139"


def is_invisible(character: str) -> bool:
    return character in _BLANKS or unicodedata.category(character) in ("Cc", "Cf", "Cs")


def _tidy(text: str, keep: frozenset[str]) -> str:
    if not (text.isascii() and text.isprintable()):
        visible = "".join(c for c in text if c.isspace() or c in keep or not is_invisible(c))
        text = unicodedata.normalize("NFC", visible)
    return " ".join(text.split())


def clean_word(text: str) -> str:
    """Text that is to become tiles or guesses."""
    return _tidy(text if text.isascii() else text.translate(_TO_PLAIN), frozenset())


def clean_prose(text: str) -> str:
    """A title, hint or note."""
    prose = _tidy(text, _IN_PROSE)
    if ZERO_WIDTH_SPACE in prose:  # it means something only within a word, and only once
        words = (filter(None, word.split(ZERO_WIDTH_SPACE)) for word in prose.split())
        return " ".join(filter(None, map(ZERO_WIDTH_SPACE.join, words)))
    return prose


def characters(text: str) -> list[str]:
    """Split into what a reader sees as single characters: Unicode's grapheme clusters."""
    if text.isascii() or max(text) < "\u0300":
        return list(text)
    import regex  # slow to load, and nothing below U+0300 combines

    return regex.findall(r"\X", text)


def first_characters(text: str, count: int) -> list[str]:
    """The same as `characters(text)[:count]`, without splitting megabytes to get there."""
    end = count + 1
    # The cut may fall inside the last character found, so that one does not count.
    while len(found := characters(text[:end])) <= count and end < len(text):
        end *= 2
    return found[:count]


def is_letter(character: str) -> bool:
    return character[0].isalpha() and character[0] not in NO_LETTERS


def script_of(character: str) -> str:
    return unicodedata.name(character[0], "").partition(" ")[0]
