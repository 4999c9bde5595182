"""Problems as sentences, in the page's language and in terms of its own controls."""

from collections.abc import Iterable
from typing import TypedDict

from gallery.problems import Problem, Severity, phrase

# One control mends these for every word, so they are told once, above the table.
FOR_THE_WHOLE_LIST = ("article-of-no-language", "word-with-brackets", "turkish-without-language")


class Advice(TypedDict):
    code: str
    severity: Severity
    line: int
    text: str


def advice_for_row(problems: Iterable[Problem], locale: str) -> list[Advice]:
    return [_advice(one, _sentences(one, locale)) for one in problems]


def advice_for_list(problems: list[Problem], locale: str) -> list[Advice]:
    """No row shows where these are, so their text does."""
    advice = [
        _advice(one, _with_place(one, _sentences(one, locale), locale))
        for one in problems
        if one.code not in FOR_THE_WHOLE_LIST
    ]
    for code in FOR_THE_WHOLE_LIST:
        if alike := [one for one in problems if one.code == code]:
            advice.append(_told_once(alike, locale))
    return advice


def _told_once(alike: list[Problem], locale: str) -> Advice:
    first = alike[0]
    text = _with_place(first, _sentences(first, locale), locale)
    if len(alike) > 1:
        text += " " + _sentence(phrase("words-alike", n=len(alike)).worded(locale))
    return _advice(first, text)


def _advice(problem: Problem, text: str) -> Advice:
    return Advice(code=problem.code, severity=problem.severity, line=problem.place.line, text=text)


def _sentences(problem: Problem, locale: str) -> str:
    clauses = (problem.cause(locale), problem.remedy("maker", locale))
    return " ".join(map(_sentence, filter(None, clauses)))


def _sentence(clause: str) -> str:
    return clause[0].upper() + clause[1:] + ("" if clause.endswith((".", "?")) else ".")


def _with_place(problem: Problem, text: str, locale: str) -> str:
    _, line, sheet = problem.place
    if not line:
        return text
    where = phrase("sheet-and-line", sheet=sheet, line=line) if sheet else phrase("line", line=line)
    return f"{where.worded(locale)}: {text}"
