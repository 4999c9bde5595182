"""Games that are valid, but probably not what their author meant to show a class."""

import re
from collections.abc import Callable

from gallery.language.asides import ARTICLES, article_places
from gallery.language.mentions import spans_in_sentence
from gallery.problems import Report
from gallery.rules.game import Game

Tell = Callable[..., None]  # `Report.warn` or `Report.note`

_NUMBERED = re.compile(r"[0-9]{1,3}[.)] ")
_NO_VALUE = ("None", "null", "nan", "NaN")
_TURKISH = re.compile("[ıİğĞ]")  # not ş or ç, which Romanian and French have too


def warn_of_likely_mistakes(game: Game, as_written: str, guesses: str, warn: Tell) -> None:
    word, hidden, place = game.word, game.settings.hidden, game.place
    if hidden in word:
        warn("word-holds-hidden", place, word=word, hidden=hidden)
    if "\n" in as_written.strip():
        warn("word-spans-lines", place, word=word)
    if not word.isascii() and _looks_garbled(word):
        warn("garbled-word", place, word=word)
    if word[:1].isdigit() and _NUMBERED.match(word):
        warn("numbered-word", place, word=word)
    if game.hint and _is_told_by_its_hint(game) and not game.spoilers:
        warn("hint-spoils", place, word=word)
    if guesses in _NO_VALUE and guesses.lower() != word.lower():
        warn("guesses-spell-no-value", place, guesses=guesses)


def note_fairer_settings(game: Game, report: Report) -> None:
    settings, word = game.settings, game.word
    if not word.isascii() and not settings.language and _TURKISH.search(word):
        report.note("turkish-without-language", game.place, word=word)
    if word.isalpha():
        return
    if word.endswith(":"):
        report.note("word-like-a-heading", game.place, word=word)
    needs_language = "articles" in settings.given and not settings.language
    if needs_language and any(article_places(word, language) for language in ARTICLES):
        report.note("article-of-no-language", game.place, word=word)


def _is_told_by_its_hint(game: Game) -> bool:
    """A hint that has nothing but the word keeps it. Words as short as "a" betray nothing."""
    word = game.word.lower() if game.word.isalpha() else game.entry.answer.lower().split()[-1]
    if len(word) <= 2 or word not in game.hint.lower():
        return False
    return bool(spans_in_sentence(game.clue.asked, game.word, game.settings.language))


def _looks_garbled(text: str) -> bool:
    """Whether UTF-8 was once read as Windows-1252 ("cafÃ©"), or a character was lost."""
    try:
        text.encode("windows-1252").decode("utf-8")
    except UnicodeError:
        return "\ufffd" in text
    return any(lead in text for lead in "ÂÃÎÐ")
