"""Finding words in a title or a sentence, in every form by which a reader would know them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple
from unicodedata import category

from gallery.language.asides import ARTICLES, article_places
from gallery.language.entries import entry_of
from gallery.language.plain import plain
from gallery.language.plurals import stems, verb_stems
from gallery.language.text import is_letter, script_of

# Written without spaces, so a word may start and end at any letter.
_UNSPACED = ("CJK", "HIRAGANA", "KATAKANA", "KATAKANA-HIRAGANA", "THAI", "LAO", "KHMER", "MYANMAR")
_LONGEST_ENDING = 4
_SHORT = 3  # in a sentence, a word of so few letters is another one without its accent
_FIRST_LETTERS = re.compile("[^ /'’ʼ(]{0,3}")

_REFLEXIVE = re.compile("^(?:(?:sich|zich|se|be) |s['’])")

Span = tuple[int, int]
_Stems = dict[str, dict[str, str]]  # words by language, and then by stem


class Token(NamedTuple):
    start: int
    end: int
    key: str


class Names:
    """Some words to look for."""

    def __init__(self) -> None:
        # By first letter, which a plural keeps. A title has few, so most stems are never made.
        self._keys: dict[str, list[tuple[str, str, str]]] = defaultdict(list)
        self._words: dict[str, _Stems] = {}
        self._longest = 0

    def add(self, word: str, language: str) -> None:
        for key in (word.upper(),) if word.isascii() and word.isalpha() else _keys(word, language):
            self._keys[key[0]].append((key, word, language))
            if len(key) > self._longest:
                self._longest = len(key)

    def in_text(self, text: str, *, with_verbs: bool = False) -> Iterator[tuple[Span, str]]:
        """Tokens are joined, so that "icecream" and "ice-cream" both name "ice cream"."""
        tokens = tokens_of(text)
        for place, first in enumerate(tokens):
            key = ""
            for last in tokens[place:]:
                key += last.key
                known = self._starting_with(key[:1])
                if not known or len(key) > self._longest + _LONGEST_ENDING:
                    break
                for language, words in known.items():
                    forms = stems(key, language)
                    if with_verbs:  # in a phrase, the first word is the one that changes
                        starts = stems(first.key, language) | verb_stems(first.key, language)
                        forms |= {start + key[len(first.key) :] for start in starts}
                    for stem in sorted(forms & words.keys()):
                        yield (first.start, last.end), words[stem]

    def _starting_with(self, letter: str) -> _Stems:
        found = self._words.setdefault(letter, {})
        for key, word, language in self._keys.pop(letter, ()):
            found.setdefault(language, {}).update(dict.fromkeys(stems(key, language), word))
        return found


def joined(spans: Iterable[Span]) -> list[Span]:
    """Those that overlap become one."""
    result: list[Span] = []
    for start, end in sorted(spans):
        if result and start < result[-1][1]:
            result[-1] = result[-1][0], max(end, result[-1][1])
        else:
            result.append((start, end))
    return result


def cut_at(text: str, spans: Iterable[Span]) -> list[str]:
    """What stands outside and inside the spans, in turn. They are in order and do not overlap."""
    edges = [0, *(edge for span in spans for edge in span), len(text)]
    return [text[start:end] for start, end in pairwise(edges)]


def spans_in_sentence(text: str, word: str, language: str) -> list[Span]:
    """An article before the word stays, since the sentence needs it."""
    letters = plain(text)
    if not any(key[:2] in letters for key in _keys(word, language)):
        return []
    names, exact = Names(), {one.casefold() for one in _wordings(word, language)}
    names.add(word, language)
    found = {
        (start, end)
        for (start, end), _ in names.in_text(text, with_verbs=True)
        if end - start > _SHORT
        or text[start:end].casefold() in exact
        or _is_plain(text[start:end], word)
    }
    return joined(
        (start, end)
        for start, end in found
        if not any(start < other and end == last for other, last in found)
    )


def _is_plain(*texts: str) -> bool:
    return all(map(str.isascii, texts))


@lru_cache(maxsize=16384)  # a word is held against its folders' titles and the site's too
def _keys(word: str, language: str) -> tuple[str, ...]:
    return tuple(filter(None, map(_key, _wordings(word, language))))


def _wordings(word: str, language: str) -> set[str]:
    """As written, its answer and alternatives, and those without their article."""
    if word.isalpha():
        return {word}
    entry = entry_of(word)
    wordings = set(entry.wordings)
    # Each form of "der Apfel, die Äpfel" or "here/over there", and the verb of "sich freuen".
    wordings |= {form for form in re.split(", | ?[/;] ?", entry.answer) if len(form) > _SHORT}
    wordings |= {_REFLEXIVE.sub("", text) for text in wordings}
    for text in list(wordings):
        start = _FIRST_LETTERS.findall(text.lower())[0]
        for one in [language] if language else _languages_of(start):
            wordings.update(entry_of(_without(text, article_places(text, one))).wordings)
    return wordings


def _languages_of(start: str) -> list[str]:
    """Those in which an article may start so. Trying every language for every word is slow."""
    return [language for language, articles in ARTICLES.items() if start in articles]


def _without(text: str, places: set[int]) -> str:
    return "".join(one for place, one in enumerate(text) if place not in places) if places else text


def _key(text: str) -> str:
    if text.isascii() and text.isalpha():
        return text.upper()
    return "".join(token.key for token in tokens_of(text))


def tokens_of(text: str) -> list[Token]:
    """Its words and numbers."""
    tokens, start = [], 0
    for kind, run in groupby(_kinds(text)):
        end = start + len(list(run))
        if kind:
            tokens.append(Token(start, end, plain(text[start:end])))
        start = end
    return tokens


def _kinds(text: str) -> Iterator[str]:
    """Neighbours of one kind form a token. What stands between tokens has no kind."""
    kind = ""
    for place, character in enumerate(text):
        if is_letter(character):
            kind = f"letter {place}" if script_of(character) in _UNSPACED else "letters"
        elif category(character)[0] != "M":  # a mark goes with its letter
            kind = "digits" if character.isdigit() else ""
        yield kind
