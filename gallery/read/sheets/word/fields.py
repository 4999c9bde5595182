"""Word's fields: an instruction that does not show, and then mostly a result that does."""

import re
from typing import NamedTuple
from xml.etree.ElementTree import Element

from gallery.read.sheets.word.characters import symbol
from gallery.read.sheets.word.properties import value

_FURIGANA = re.compile(r"\\o(?:\\a\w)?\(\\s\\(?:up|do) ?\d+\([^()]*\)[,;]([^()]*)\)")
_SYMBOL = re.compile(r'\s*SYMBOL\s+(\d{1,5})\s+\\f\s*"([^"]*)"', re.IGNORECASE)
_DRAWN = re.compile(r"\s*(EQ|SYMBOL)\b", re.IGNORECASE)


class _Start(NamedTuple):
    mark: Element
    instruction: list[str]


class Fields:
    """Follows their marks, which may be nested and need not share a paragraph."""

    def __init__(self) -> None:
        self._open: list[_Start | None] = []  # None once its result has begun
        self._instructions = 0

    @property
    def is_in_instruction(self) -> bool:
        return self._instructions > 0

    def instruct(self, text: str) -> None:
        if self._open and (start := self._open[-1]):
            start.instruction.append(text)

    def mark(self, mark: Element) -> str | None:
        """The text that Word draws here, which is None if it cannot be read."""
        kind = mark.get("fldCharType")
        if kind == "begin":
            self._open.append(_Start(mark, []))
            self._instructions += 1
            return ""
        start = self._open.pop() if self._open else None
        if kind == "separate":
            self._open.append(None)
        if not start:
            return ""
        self._instructions -= 1
        return _chosen(start.mark) or (drawn("".join(start.instruction)) if kind == "end" else "")


def drawn(instruction: str) -> str | None:
    """What a field without a result shows, which is None if it cannot be read."""
    if not _DRAWN.match(instruction):
        return ""
    if found := _SYMBOL.match(instruction):
        return symbol(int(found[1]), found[2]) or None
    return found[1] if (found := _FURIGANA.search(instruction)) else None


def _chosen(mark: Element) -> str:
    """In a form's drop-down list."""
    entries = [entry.get("val", "") for entry in mark.findall("ffData/ddList/listEntry")]
    index = int(value(mark, "ffData/ddList/result", value(mark, "ffData/ddList/default", "0")))
    return "".join(entries[index : index + 1])
