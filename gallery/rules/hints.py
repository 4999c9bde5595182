"""A hint's two faces: before the answer shows, and with it."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from gallery.language.asides import ARTICLES, article_places, is_article
from gallery.language.entries import Entry
from gallery.language.mentions import Span, spans_in_sentence, tokens_of

GAP = "___"
# With letters before it, as in "c___", a gap stands for part of a word.
_TYPED_GAP = re.compile(r"(?<![A-Za-zÀ-ɏЀ-ӿ_])_{3,}+([a-zà-ɏ]*)")
_DETERMINER = re.compile(
    r"(?i)my|your|his|her|our|their|this|that|(?:[mdsk]ein|ihr|unser|eue?r|dies)\w{0,2}|im|zu[mr]"
    r"|[mts](?:on|a|es)|[nv]o(?:tre|s)|leurs?|ce(?:tte|s|t)?|[mts][iu]s?|nuestr\w+|est[ea]|mijn|zijn|haar"
)
_SENTENCE_START = re.compile(r"(?:^|[.!?] )[\"“„«¿¡]*$")


class Hint(NamedTuple):
    asked: str = ""
    answered: str = ""
    marks: tuple[Span, ...] = ()  # where the word stands in `answered`

    @property
    def texts(self) -> tuple[str, str]:
        return self.asked, self.answered

    def __bool__(self) -> bool:
        return bool(self.asked)


@lru_cache(maxsize=1024)
def hint_for(text: str, entry: Entry, language: str) -> Hint:
    mentions = _mentions(text, entry, language)
    gaps = [found for found in _TYPED_GAP.finditer(text) if not _overlaps(found.span(), mentions)]
    words = entry.answer.split()
    if 1 < len(gaps) != len(words) > 1:  # which word goes where is not known
        gaps = []
    fillings = words if len(words) == len(gaps) else [entry.answer] * len(gaps)
    shown = {span: (GAP, text[slice(*span)]) for span in mentions} | {
        gap.span(): (gap[0], _filling(one, text[: gap.start()], gap[1], language))
        for gap, one in zip(gaps, fillings, strict=True)
    }
    asked, answered, marks, position = "", "", [], 0
    for (start, end), (before, after) in sorted(shown.items()):
        asked += text[position:start] + before
        answered += text[position:start] + after
        marks.append((len(answered) - len(after), len(answered)))
        position = end
    return Hint(asked + text[position:], answered + text[position:], tuple(marks))


def _overlaps(span: Span, others: Sequence[Span]) -> bool:
    return any(start < span[1] and span[0] < end for start, end in others)


def _mentions(text: str, entry: Entry, language: str) -> list[Span]:
    """None where the hint has nothing else, as in "der Park = the park"."""
    if not (spans := spans_in_sentence(text, entry.text, language)):
        return []
    rest = (one for one in tokens_of(text) if not _overlaps((one.start, one.end), spans))
    has_more = any(not is_article(text[one.start : one.end]) for one in rest)
    return spans if has_more or GAP in text else []


def _filling(answer: str, before: str, ending: str, language: str) -> str:
    """As in "The ___ barks" for "the dog", "___ing" for "jump", and "___ip" for "ship"."""
    last = re.findall(r"\w+['’]?", before)[-2:]  # an adjective may stand between
    if any(is_article(word) or _DETERMINER.fullmatch(word) for word in last):
        languages = [language] if language else ARTICLES
        answer = answer[max(len(article_places(answer, one)) for one in languages) :] or answer
    if _SENTENCE_START.search(before):
        answer = answer[0].upper() + answer[1:]
    return answer if answer.endswith(ending) else answer + ending
