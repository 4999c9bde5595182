"""Judging a column by what it holds."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from statistics import median
from typing import NamedTuple

from gallery.language.asides import ARTICLES
from gallery.read.infer.names import Name, meaning_of, name_of
from gallery.read.sheets.row import Row, has_letters
from gallery.read.splits.headings import NUMBERED_TITLE

TEXT = ("latin", "other script")
_WIDEST = 200

_SMALL_WORDS = {
    *(article for articles in ARTICLES.values() for article in articles.split(", ")),
    *"noun verb adjective adverb adj adv prep pron conj true false nf nm".split(),  # noqa: SIM905
}
_CODE = re.compile(r"[A-Za-z]|[!-~]*[0-9][!-~]*|(\(?[a-z]{1,5}\.[),/ ]*)+|\([a-z]{1,5}\)")
_LINK = re.compile(r"^https?:|\.(?:jpe?g|png|gif|webp|svg|mp3|wav|ogg)\b", re.IGNORECASE)
_SOUND = re.compile(r"[ˈˌːɪʊʃʒɑɒʌɜɹ]|^/.*/$|^\[.*\]$")
_CHINESE_OR_JAPANESE = re.compile("[\u3040-\u9fff]")
_READING = re.compile(
    r"(?i)^[\u3040-\u30ff ]+$|[āēīōūǎěǐǒǔǚǜàìòù]|[a-z][1-5]\b"
    r"|^(?:(?:[bdfghjkmnprstwz]{0,2}y?|t?ch|ssh)[aeiou]|[n '-])++$"
)


@lru_cache(maxsize=4096)  # several stages look at the same cells
def kind_of(cell: str) -> str:
    cell = cell[:200]
    if not has_letters(cell):
        return "number"
    if cell.casefold() in _SMALL_WORDS or _CODE.fullmatch(cell) or NUMBERED_TITLE.fullmatch(cell):
        return "code"
    if _LINK.search(cell) or _SOUND.search(cell):
        return "link or sound"
    return "other script" if _is_foreign(cell) else "latin"


def _is_foreign(cell: str) -> bool:
    letters = () if cell.isascii() else filter(str.isalpha, cell)
    return any(c >= "\u0370" and not "\u1e00" <= c <= "\u1eff" for c in letters)


class Column(NamedTuple):
    at: int
    cells: list[str]  # those that are filled
    kinds: Counter[str]
    name: Name
    meaning: str

    def share(self, *kinds: str) -> float:
        return sum(self.kinds[kind] for kind in kinds) / len(self.cells)

    @property
    def is_text(self) -> bool:
        is_named = self.name in ("word", "hint") and self.share("number") < 0.5
        return is_named or self.share(*TEXT) >= 0.5

    @property
    def is_varied(self) -> bool:
        return len(set(self.cells)) > len(self.cells) / 2

    @property
    def is_lower_case(self) -> bool:
        return sum(cell[0].islower() for cell in self.cells) >= 0.9 * len(self.cells)

    @property
    def is_reading(self) -> bool:
        """As kana, romaji or pinyin tell how a word sounds."""
        return sum(bool(_READING.search(cell[:60])) for cell in self.cells) > 0.7 * len(self.cells)

    @property
    def asks(self) -> bool:
        return all(cell.endswith("?") for cell in self.cells)

    @property
    def length(self) -> float:
        return median(map(len, self.cells))


def columns_in(rows: Sequence[Row], header: Row | None = None) -> list[Column]:
    """Those that hold anything."""
    columns = []
    for at in range(min(_WIDEST, max((len(row.cells) for row in rows), default=0))):
        if cells := [cell for row in rows if (cell := row.cell(at)).strip("-\u2013")]:
            title = header.cell(at) if header else ""
            name = name_of(title, is_header=True)
            columns.append(Column(at, cells, Counter(map(kind_of, cells)), name, meaning_of(title)))
    return columns


def word_and_hint(columns: Sequence[Column]) -> dict[str, int]:
    """The first two of varied text, unless the header or their lengths say otherwise."""
    lettered = [one for one in columns if one.share("number") < 0.5] or columns
    text = [one for one in lettered if one.is_text]
    fullest = max(len(one.cells) for one in text or lettered)

    def is_sparse(one: Column) -> bool:
        return len(one.cells) < fullest / 2

    def as_word(one: Column) -> tuple[bool, ...]:
        return (
            one.is_text,
            not is_sparse(one),
            one.is_varied,
            one.name != "hint",
            one.name != "word" or len(one.cells) >= 0.85 * fullest,  # many words have no kanji
            one.name != "other",
            one.name == "word",
        )

    def as_hint(one: Column) -> tuple[bool, ...]:
        is_named_so = one.name in ("hint", "language")
        is_sound = _CHINESE_OR_JAPANESE.search(" ".join(word.cells[:20])) and one.is_reading
        return not is_sparse(one), is_named_so, not one.name, not is_sound, one.at > word.at

    word = max(lettered, key=as_word)
    # A category makes a poor hint, but is better than none.
    hints = [one for one in text if one is not word and (one.is_varied or len(lettered) == 2)]
    hints += [one for one in columns if one not in lettered and one.name in ("hint", "language")]
    if not hints:
        return {"word": word.at}
    hint = max(hints, key=as_hint)
    is_a_quiz = (word.meaning, hint.meaning) == ("question", "answer")
    if is_a_quiz or ((word.length > 40 or word.asks) and hint.length < 20 and not hint.asks):
        word, hint = hint, word
    return {"word": word.at, "hint": hint.at}


def are_alike(columns: Sequence[Column]) -> bool:
    """Three or more columns of short words in one script, as translations or as lists."""
    text = [one for one in columns if one.is_text and one.is_varied]
    scripts = {one.share("latin") > 0.5 for one in text}
    return len(text) >= 3 and len(scripts) == 1 and all(one.length < 16 for one in text)


def guesses_beside(word: int, columns: Sequence[Column], rows: Sequence[Row]) -> int | None:
    """The column after the word's, if it looks like guesses."""
    for other in [one for one in columns if one.at > word and one.share("number") < 0.5][:1]:
        is_a_code = other.length == 1 and (not other.is_varied or len(columns) > 2)
        pairs = [(row.cell(word), row.cell(other.at)) for row in rows if row.cell(other.at)]
        if not is_a_code and sum(_are_guesses(*pair) for pair in pairs) > len(pairs) / 2:
            return other.at
    return None


def _are_guesses(word: str, cell: str) -> bool:
    items = re.findall(r"\w+", cell)
    letters = [item for item in items if len(item) == 1 and item.lower() != item.upper()]
    if len(items) != 1 or letters:
        return len(letters) > len(items) / 2
    # A run such as ENOTI repeats no letter. So do many words, but few of those are in capitals.
    run = cell.lower()
    hits = set(run) & set(word.lower())
    is_won = hits == set(word.lower()) and run != word.lower()
    return len(set(run)) == len(run) and (is_won or (cell.isupper() and len(hits) >= 2))
