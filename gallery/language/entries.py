"""What a textbook prints around a word: brackets, endings, labels and alternatives.

A phrase that is cut short is worse than a label that is left in, so these patterns are narrow.
"""

import re
from functools import lru_cache
from typing import NamedTuple

from gallery.language.asides import BRACKETS, is_article
from gallery.language.text import is_letter


class Entry(NamedTuple):
    text: str  # as it was typed
    answer: str  # what pupils guess
    alternatives: tuple[str, ...] = ()

    @property
    def has_extras(self) -> bool:
        return self.answer != self.text

    @property
    def wordings(self) -> tuple[str, ...]:
        """Each is a right guess at the whole word."""
        return (self.answer, *self.alternatives, self.text) if self.has_extras else (self.text,)


def _any(words: str) -> str:
    return f"(?:{'|'.join(words.split())})"


_GRAMMAR = _any("adj adv prep prép conj pron interj nm nf npl nmf mpl fpl pl sg vt vi")
# These are also letters or words, so they need their full stop.
_DOTTED = _any("n v m f nt ad num art inf sing plur fam fig irr refl inv masc fem fém ugs")
_OBJECT = _any("sb sth smb smth s\\.o qn qc qqn qqch qch jdm jdn jds jmdm jmdn jmd etw iem")
_GOVERNED = _any("akk dat gen nom acc abl inf infinitive infinitif subj ind gerund -?ing [ADG]")
_LABEL = rf"(?:{_GRAMMAR}\b\.?|{_DOTTED}\.|[mf]/[mf]\b\.?|{_OBJECT}\b\.?)"
_FEMININE = _any("a as um e es ra na ne le se ve te ère euse rice trice ive enne ienne innen")

_SIGN = re.compile(rf"[(\[（【/,;+.]| [-¨]| (?:{_GRAMMAR}|{_OBJECT})$")
# What is taken out, in this order.
_EXTRAS = {
    "brackets": rf" ?(?:{BRACKETS})(?![^\s.,;:!?/])|{BRACKETS}",
    "phonetic spelling": r" /[^\s/](?:[^/]*[^\s/])?/(?!\w)",
    "endings": r'(?:[,;] ?| (?=[-¨]\S))(?:["=]?[-\u2013]|¨)[-¨"]?[\w/]{0,7}'
    rf'(?:[,;/] ?[-\u2013¨"]+\w{{0,7}})*(?=(?:,? {_LABEL}|,? [mfn])*$).*',
    "ending after a slash": rf"(?<=\w{{3}})(?: ?/ ?-\w+|/{_FEMININE}\b|(?<=er)/in\b|/s\b(?<=e/s))+",
    "governed case": rf" ?\+ ?(?i:{_GOVERNED}|{_GRAMMAR})\.?(?:/(?i:{_GOVERNED})\.?)*$",
    "labels": rf"(?:,? {_LABEL}(?:(?: ?[/&] ?)?{_LABEL})*|, [mfnv])+$",
}
# As in colo(u)r.
_WITHIN_A_WORD = re.compile(r"(?<=[A-Za-zÀ-ԯ])\(([A-Za-zÀ-ԯ]{1,3})\)(?=[A-Za-zÀ-ԯ])")
# As in "My name is [name]".
_PLACEHOLDER = re.compile(r"^[A-Z]\S* (?:\S+ )+\[[a-z ]+\]|(?:…|\.\.\.).*/")
_OPEN_OBJECT = re.compile(rf" {_OBJECT}\b")
_BETWEEN = re.compile(r" ?/ ?|; ?")
# "an/sehen" is one verb.
_SEPARABLE = re.compile(
    r"(?:ab|an|auf|aus|bei|durch|ein|fern|fest|fort|frei|statt|teil|los|mit|nach|um|unter|über|vor"
    r"|vorbei|weg|weiter|wieder|zu|zurück|zusammen|kennen|spazieren|(?:he|hi|da|ra|re)\w*)/\w+n\b"
)
_MOST_WORDS = 4  # in an alternative


def entry_of(text: str, *, keeps_brackets: bool = False) -> Entry:
    if text.isalpha() or not _SIGN.search(text):
        return Entry(text, text)
    return _parsed(text, keeps_brackets)


@lru_cache(maxsize=4096)
def _parsed(text: str, keeps_brackets: bool) -> Entry:
    if _PLACEHOLDER.search(text):
        return Entry(text, text)
    spelt = text if keeps_brackets else _WITHIN_A_WORD.sub(r"\1", text)
    sides = _alternatives(_bare(spelt, keeps_brackets))
    answer, *others = (_bare(side, keeps_brackets) for side in sides)
    return Entry(text, answer, tuple(dict.fromkeys(one for one in others if one != answer)))


def _bare(text: str, keeps_brackets: bool) -> str:
    for name, pattern in _EXTRAS.items():
        if keeps_brackets and name == "brackets":
            continue
        rest, count = re.subn(pattern, "", text)
        rest = " ".join(rest.split()).strip(" ,;/")
        # Without its last label, "ask sb. for sth." would be half a phrase.
        is_cut_short = name == "labels" and _OPEN_OBJECT.search(rest)
        if (
            count
            and any(map(is_letter, rest))
            and not (is_cut_short or _is_in_brackets(rest, text))
        ):
            text = rest
    return text


def _is_in_brackets(start: str, text: str) -> bool:
    return start.count("(") - start.count(")") > text.count("(") - text.count(")")


def _alternatives(text: str) -> list[str]:
    sides = _BETWEEN.split(text)
    first, *others = words = [side.split() for side in sides]
    are_whole = all(
        0 < len(one) <= _MOST_WORDS and is_letter(side.lstrip("¿¡'(")[:1] or " ")
        for one, side in zip(words, sides, strict=True)
    )
    if not (others and are_whole) or _is_in_brackets(sides[0], text) or _SEPARABLE.search(text):
        return [text]
    start_alike = all(
        one[1:] and (one[0] == first[0] or (is_article(one[0]) and is_article(first[0])))
        for one in words
    )
    if start_alike:
        return sides
    if re.search(r"\S/\S", text):  # not km/h, AC/DC or "he/she is"
        are_words = all(len(side) > 2 and " " not in side and not side.isupper() for side in sides)
    elif ";" in text:  # not "Waste not; want not"
        are_words = len(first) == 1 or not (text[0].isupper() or text[-1] in ".!?")
    else:  # not "il / elle est"
        are_words = len(first) >= len(others[-1])
    return sides if are_words else [text]
