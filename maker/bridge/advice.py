"""Problems as sentences, in the page's language and in terms of its own controls."""

from collections import Counter
from collections.abc import Iterator
from typing import TypedDict

from gallery.problems import Phrase, Problem, Severity, phrase
from maker.bridge.word_list import WordList, WordRow

# One control mends these for every word, so they are told beside that.
MENDED_BY = {"article-of-no-language": "language", "turkish-without-language": "language"}


class Advice(TypedDict):
    code: str
    severity: Severity
    text: str
    at: str  # the id of a row or the name of a control
    isRepeat: bool  # an earlier row has told of it


def placed_problems(words: WordList) -> Iterator[tuple[str, Problem]]:
    """Each problem with where its cause is. An unticked row has none."""
    yield from (("name", one) for one in words.lesson(words.played).title_problems)
    for row in filter(_is_meant, words.rows):
        yield from ((MENDED_BY.get(one.code, row.stored["id"]), one) for one in row.problems)


def _is_meant(row: WordRow) -> bool:
    stored = row.stored
    content = (stored["word"].strip(), stored["hint"].strip(), stored["photo"], stored["own"])
    return stored["isOn"] and any(content)


def told_once(words: WordList, locale: str) -> list[Advice]:
    """Where several rows have a problem, the first says how many."""
    advice = [_advice(one, locale, at=name) for name, one in words.bad_choices.items()]
    placed = list(placed_problems(words))
    untold = Counter(one.code for _, one in placed)
    for at, one in placed:
        count = untold.pop(one.code, 0)
        more = phrase("words-alike", n=count) if count > 1 else None
        advice.append(_advice(one, locale, more, at) | {"isRepeat": not count})
    return advice


def advice_on_file(problems: list[Problem], locale: str) -> list[Advice]:
    """No row shows where these are, so their text does."""
    kinds: dict[str, list[Problem]] = {}
    for one in problems:
        kinds.setdefault(one.code, []).append(one)
    return [
        _advice(first, locale, phrase("places-alike", n=len(more) + 1) if more else None)
        for first, *more in kinds.values()
    ]


def _advice(problem: Problem, locale: str, more: Phrase | None = None, at: str = "") -> Advice:
    clauses = (problem.cause(locale), problem.remedy("maker", locale), more and more.worded(locale))
    text = _with_place(problem, " ".join(_sentence(one) for one in clauses if one), locale)
    return Advice(code=problem.code, severity=problem.severity, text=text, at=at, isRepeat=False)


def _sentence(clause: str) -> str:
    return clause[0].upper() + clause[1:] + ("" if clause.endswith((".", "?")) else ".")


def _with_place(problem: Problem, text: str, locale: str) -> str:
    _, line, sheet = problem.place
    if not line:
        return text
    where = phrase("sheet-and-line", sheet=sheet, line=line) if sheet else phrase("line", line=line)
    return f"{where.worded(locale)}: {text}"
