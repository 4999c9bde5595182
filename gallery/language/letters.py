"""What a letter is: its case, the guesses that reveal it, and its place in the alphabet."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple
from unicodedata import normalize

from gallery.language.alphabets import LANGUAGE_ALPHABETS, SPECIAL_LOWER, SPECIAL_UPPER
from gallery.language.folding import plain_letters, plain_spellings, without_accent
from gallery.language.greek import unaccented, with_diaereses
from gallery.language.text import characters, is_letter, script_of


class Letter(NamedTuple):
    """A character or digraph of a word. Spaces, digits and punctuation have no keys."""

    text: str
    keys: tuple[str, ...]  # the guesses that reveal it, in upper case, its own first


class Spelling(NamedTuple):
    """The settings that decide how text falls into letters."""

    language: str
    accents: str
    digraphs: tuple[str, ...]
    case: str

    def tiles(self, word: str) -> tuple[Letter, ...]:
        """The letters of a word to guess. A guess keeps its accents, for there they count."""
        return _tiles(word, self)

    def respelled(self, word: str) -> str:
        """With the marks that its tiles need."""
        return with_diaereses(word) if self.drops_accents else word

    def split(self, text: str) -> tuple[Letter, ...]:
        """The letters of cleaned text, with each digraph as one."""
        singles = self.singles(text)
        if not self.digraphs:
            return singles
        joined, start = [], 0
        while start < len(singles):
            length = self._digraph_length(singles, start)
            joined.append(_join(singles[start : start + length]) if length else singles[start])
            start += length or 1
        return tuple(joined)

    def singles(self, text: str) -> tuple[Letter, ...]:
        """The letters of cleaned text, heedless of digraphs."""
        if self.case == "lower":
            text = self.lower(text)  # as a whole, because a final sigma depends on its place
        return tuple([_letter(character, self) for character in characters(text)])

    def lower(self, text: str) -> str:
        special = str.maketrans(SPECIAL_LOWER.get(self.language, {}))
        return normalize("NFC", text.translate(special).lower())

    def display(self, key: str) -> str:
        """Among letters as they were typed, a guess is a small letter, as most of them are."""
        return key if self.case == "upper" else self.lower(key)

    def ways_to_write(self, key: str) -> list[tuple[str, ...]]:
        """The keys that may stand for a letter in a guess at the whole word."""
        return [(key,), *(plain_spellings(key, self.language) if self.accents == "fold" else [])]

    def rank(self, key: str) -> tuple[tuple[int, str], ...]:
        """Sorts keys alphabetically."""
        return _rank(key, self.language)

    @property
    def drops_accents(self) -> bool:
        return (self.language, self.case, self.accents) == ("el", "upper", "fold")

    def _digraph_length(self, singles: tuple[Letter, ...], start: int) -> int:
        for keys in _digraph_keys(self):
            ahead = singles[start : start + len(keys)]
            if tuple(letter.keys[:1] for letter in ahead) == keys:
                return len(keys)
        return 0


@lru_cache  # whatever works on a game asks for them many times
def _tiles(word: str, spelling: Spelling) -> tuple[Letter, ...]:
    letters = spelling.split(spelling.respelled(word))
    if not spelling.drops_accents:
        return letters
    return tuple([Letter(unaccented(text), keys) for text, keys in letters])


def _join(letters: tuple[Letter, ...]) -> Letter:
    key = "".join(letter.keys[0] for letter in letters)
    return Letter("".join(letter.text for letter in letters), (key,))


@lru_cache(maxsize=64)
def _digraph_keys(spelling: Spelling) -> Sequence[tuple[tuple[str, ...], ...]]:
    """Longest first, so that SCH wins from SC."""
    keys = [tuple(one.keys[:1] for one in spelling.singles(group)) for group in spelling.digraphs]
    return tuple(sorted(keys, key=len, reverse=True))


@lru_cache(maxsize=16384)
def _letter(character: str, spelling: Spelling) -> Letter:
    if not is_letter(character):
        return Letter(character, ())
    key = _upper(character, spelling.language)
    plain = plain_letters(key, spelling.language) if spelling.accents == "fold" else []
    text = key if spelling.case == "upper" else character
    return Letter(text, (key, *plain))


def _upper(character: str, language: str) -> str:
    if script_of(character) == "GEORGIAN":  # its capitals are a display style, not a case
        return character.lower()
    special = str.maketrans({"ß": "ẞ", **SPECIAL_UPPER.get(language, {})})
    capital = normalize("NFC", character.translate(special).upper())
    return capital if len(characters(capital)) == 1 else character


@lru_cache(maxsize=4096)
def _rank(key: str, language: str) -> tuple[tuple[int, str], ...]:
    alphabet = LANGUAGE_ALPHABETS.get(language, "")
    ranks = []
    for character in characters(key):
        plain = without_accent(character, language)
        if plain in alphabet:
            position = alphabet.index(plain)
        else:
            position = len(alphabet) + ord(normalize("NFD", plain.replace("ẞ", "S"))[0])
        ranks.append((position, normalize("NFD", character)))
    return tuple(ranks)
