"""What a table without a `word` header most likely holds, and the flags that would say so."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from gallery.problems import Place, quoted
from gallery.read.fields import HEADERS, plain_name
from gallery.read.tables.columns import Row, has_letters
from gallery.read.tables.side_by_side import is_series, lists_under

_HEADERS_ELSEWHERE = """
    vocabulary vocab term terms word_list wordlist spelling_words definition meaning translation
    woordenlijst woordjes woordenschat begrip begrippen betekenis vertaling
    mot mots vocabulaire terme traduction définition wort wörter vokabel vokabeln wortschatz
    begriff bedeutung übersetzung palabra palabras vocabulario significado traducción parola parole
    vocabolario palavra palavras vocabulário słowo słowa slovo kelime kelimeler слово слова λέξη
    english french german spanish dutch italian latin engels frans duits spaans nederlands latijn
    français anglais deutsch englisch español inglés italiano
"""
_LIKELY_HEADERS = frozenset(_HEADERS_ELSEWHERE.split())


class Suggestion(NamedTuple):
    row: Row  # the first of several cells
    columns: dict[str, int]  # of a series, those of its first list
    is_series: bool  # as in Week 1, Week 2


def looks_like_a_header(cell: str) -> bool:
    return plain_name(cell) in _LIKELY_HEADERS


def widest_start(head: Sequence[Row]) -> Row:
    """The first row that is no title: it fills most of the columns, or heads lists in a series."""
    if any(row.cells for row in head) and (suggestion := suggest(head)).is_series:
        return suggestion.row
    most = max(row.filled for row in head)
    return next(row for row in head if row.filled > most / 2 or row.filled == most)


def suggest(head: Sequence[Row]) -> Suggestion:
    row = next((row for row in head if row.filled > 1), head[0])
    below = [other for other in head if other.line > row.line] or [row]
    lists = {
        row.cells[start]: columns
        for start, columns in lists_under(row, head).items()
        if has_letters(other.cell(columns["word"]) for other in below)
    }
    if is_series(list(lists)):
        return Suggestion(row, next(iter(lists.values())), is_series=True)
    filled = [index for index, cell in enumerate(row.cells) if cell]
    # A column of row numbers holds no words, whatever its header says.
    wordy = [n for n in filled if has_letters([other.cell(n) for other in below])]
    word, *others = wordy or filled
    columns = {"word": word}
    for other in others[:1]:
        cells = [(one.cell(word), one.cell(other)) for one in below if one.cell(other)]
        are_guesses = sum(_looks_like_guesses(*pair) for pair in cells) > len(cells) / 2
        columns["guesses" if are_guesses else "hint"] = other
    return Suggestion(row, columns, is_series=False)


def _looks_like_guesses(word: str, cell: str) -> bool:
    items = re.findall(r"\w+", cell)
    letters = [item for item in items if len(item) == 1 and item.lower() != item.upper()]
    if len(items) != 1 or letters:
        return len(letters) > len(items) / 2
    # A run such as ENOTI repeats no letter. So do many words, but few of those are in capitals.
    run = cell.lower()
    hits = set(run) & set(word.lower())
    is_won = hits == set(word.lower()) and run != word.lower()
    return len(set(run)) == len(run) and (is_won or (cell.isupper() and len(hits) >= 2))


def explain(suggestion: Suggestion, head: Sequence[Row], place: Place) -> str:
    row, columns = suggestion.row, suggestion.columns
    second = next((other for other in head if other.line > row.line), None)
    remedies = []
    if suggestion.is_series and second:
        first_game = _first_game(second, columns)
        remedies.append(f"if each column is a word list, give --side-by-side{first_game}")
    else:
        by_number = as_flags([f"{field}={n + 1}" for field, n in columns.items()])
        remedies.append(f"if it has no header, give {by_number}{_first_game(row, columns)}")
        if second and not next(filter(None, row.cells)).rstrip(".").isdigit():
            by_name = as_flags([f"{field}={row.cells[n]}" for field, n in columns.items()])
            remedy = f"if this row is its header, give {by_name}{_first_game(second, columns)}"
            is_likely = any(looks_like_a_header(c) or plain_name(c) in HEADERS for c in row.cells)
            remedies.insert(0 if is_likely else 1, remedy)
    if place.sheet:
        remedies.append("if it holds no words, hide the sheet")
    else:
        remedies.append("if it is a list, give each word a line, and each phrase double quotes")
    return "; ".join(remedies)


def _first_game(row: Row, columns: dict[str, int]) -> str:
    parts = [f"{field} {quoted(row.cell(n))}" for field, n in columns.items() if row.cell(n)]
    return f" (first game: {', '.join(parts)})" if parts else ""


def as_flags(choices: list[str]) -> str:
    words = (one if re.fullmatch(r"[=\w]+", one) else quoted(one, 80) for one in choices)
    return " ".join(f"--column {word}" for word in words)
