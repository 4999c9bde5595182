"""What stands beside the word itself in a vocabulary list: its article, and text in brackets."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import accumulate

# One that ends in an apostrophe needs no space after it.
ARTICLES = {
    "ca": "el, la, els, les, l', un, una, uns, unes",
    "da": "en, et, at",
    "de": "der, die, das, den, dem, des, ein, eine, einen, einem, einer, eines",
    "el": "ο, η, το, οι, τα, ένας, μια, μία, ένα",
    "en": "the, a, an, to",
    "es": "el, la, los, las, un, una, unos, unas",
    "fr": "le, la, les, l', un, une, un(e), des, du, de la, de l'",
    "it": "il, lo, la, i, gli, le, l', un, uno, una, un'",
    "nb": "en, ei, et, å",
    "nl": "de, het, een, 't",
    "no": "en, ei, et, å",
    "pt": "o, a, os, as, um, uma, uns, umas",
    "sv": "en, ett, att",
}
_ALL_ARTICLES = {one for listed in ARTICLES.values() for one in listed.split(", ")}
BRACKETS = r"\((?:[^()]|\([^()]*\))*\)|\[[^][]*\]|（[^（）]*）|【[^【】]*】"
_BRACKETS = re.compile(BRACKETS)


def is_article(word: str) -> bool:
    """In any language."""
    return word.lower().replace("’", "'") in _ALL_ARTICLES


def article_places(texts: Sequence[str], language: str) -> set[int]:
    """Which of a word's characters make up its leading article, or several as in "le/la"."""
    found = _article(language).match("".join(texts)) if language in ARTICLES else None
    return _places(texts, [found] if found else [])


def bracket_places(texts: Sequence[str]) -> set[int]:
    return _places(texts, list(_BRACKETS.finditer("".join(texts))))


@cache
def _article(language: str) -> re.Pattern[str]:
    longest_first = sorted(ARTICLES[language].split(", "), key=len, reverse=True)
    article = "|".join(map(re.escape, longest_first)).replace("'", "['’ʼ]")
    return re.compile(f"(?:(?:{article}) ?/ ?)*(?:{article})(?: |(?<=['’ʼ]))", re.IGNORECASE)


def _places(texts: Sequence[str], matches: list[re.Match[str]]) -> set[int]:
    if not matches:
        return set()
    starts = list(accumulate(map(len, texts), initial=0))[:-1]
    return {
        place
        for match in matches
        for place, start in enumerate(starts)
        if match.start() <= start < match.end()
    }
