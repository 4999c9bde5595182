"""Text without the differences that a reader overlooks: case, accents and ligatures."""

from functools import cache
from unicodedata import category, normalize

from gallery.language.folding import plain_spellings
from gallery.language.text import is_invisible, is_letter, script_of

_APOSTROPHES = "‘’ʼʻ`"
# Writers may leave these marks out. In other scripts, such as Devanagari, a mark makes the word.
_OPTIONAL_MARKS = ("COMBINING", "HEBREW", "ARABIC")


def plain(text: str) -> str:
    """OEUF for œuf. `site/assets/search.js` does the same, with a `plain_table`."""
    return text.upper() if text.isascii() and "`" not in text else _plain(text)


def plain_table(text: str) -> dict[str, str]:
    """What each of the text's capitals becomes, unless it stays as it is."""
    return {one: _fold(one) for one in sorted(set(_capitals(text))) if _fold(one) != one}


def _plain(text: str) -> str:
    return "".join(map(_fold, _capitals(text)))


def _capitals(text: str) -> str:
    """There ı meets i, ς meets σ and ß meets ss."""
    return normalize("NFKC", text.replace("´", "'").lower().upper())


@cache
def _fold(capital: str) -> str:
    if capital in _APOSTROPHES:
        return "'"
    if is_letter(capital):
        ways = plain_spellings(capital, "")
        return "".join(map(_fold, ways[-1])) if ways else capital
    is_optional = category(capital) == "Mn" and script_of(capital) in _OPTIONAL_MARKS
    return "" if is_optional or (is_invisible(capital) and not capital.isspace()) else capital
