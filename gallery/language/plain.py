"""Text without the differences that a reader overlooks: case, accents and ligatures."""

from functools import cache
from unicodedata import category, normalize

from gallery.language.folding import USUAL_TWINS, plainest_spelling
from gallery.language.text import is_invisible, is_letter, script_of

_APOSTROPHES = "‘’ʼʻ`"
# Writers may leave these marks out. In other scripts, such as Devanagari, a mark makes the word.
_OPTIONAL_MARKS = ("COMBINING", "HEBREW", "ARABIC")
# For the same reason these keep their voicing and their vowels: かき is not がき.
_SYLLABARIES = ("HIRAGANA", "KATAKANA", "ETHIOPIC")


def plain(text: str) -> str:
    """OEUF for œuf. `site/assets/search.js` does the same, with a `plain_table`."""
    return text.upper() if text.isascii() and "`" not in text else _plain(text)


def plain_table(text: str) -> dict[str, str]:
    """What each of the text's capitals and their twins becomes, unless it stays as it is."""
    capitals = set(_capitals(text))
    capitals |= {twin for twin, usual in USUAL_TWINS.items() if usual in capitals}
    return {one: _fold(one) for one in sorted(capitals) if _fold(one) != one}


def _plain(text: str) -> str:
    return "".join(map(_fold, _capitals(text)))


def _capitals(text: str) -> str:
    """There ı meets i, ς meets σ and ß meets ss."""
    return normalize("NFKC", text.replace("´", "'").lower().upper())


@cache
def _fold(capital: str) -> str:
    if capital in _APOSTROPHES:
        return "'"
    if capital in USUAL_TWINS or script_of(capital) in _SYLLABARIES:
        return USUAL_TWINS.get(capital, capital)
    if is_letter(capital):
        parts = plainest_spelling(capital)
        return capital if parts == (capital,) else "".join(map(_fold, parts))
    is_optional = category(capital) == "Mn" and script_of(capital) in _OPTIONAL_MARKS
    return "" if is_optional or (is_invisible(capital) and not capital.isspace()) else capital
