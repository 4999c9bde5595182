"""An equation as one line of text."""

import re
from collections.abc import Callable
from xml.etree.ElementTree import Element

from gallery.read.sheets.word.characters import positioned
from gallery.read.sheets.word.properties import value

_ONE_TERM = re.compile(r"[\w.]*|\([^()]*\)")
_SMALL = re.compile(r"[0-9+\-−=()]*")


def equation_text(element: Element, run_text: Callable[[Element], str]) -> str:
    if element.tag in ("r", "del", "moveFrom"):
        return run_text(element)
    parts = [
        (one.tag, equation_text(one, run_text)) for one in element if not one.tag.endswith("Pr")
    ]
    texts = [text for _, text in parts]
    return _written(element, dict(parts), texts) if any(texts) else ""


def _written(element: Element, parts: dict[str, str], texts: list[str]) -> str:
    base = parts.get("e", "")
    scripts = _lowered(parts.get("sub", "")) + _raised(parts.get("sup", ""))
    match element.tag:
        case "f":
            return "/".join(map(_term, texts))
        case "sSub" | "sSup" | "sSubSup":
            return base + scripts
        case "sPre":
            return scripts + base
        case "rad":
            return f"{_raised(parts.get('deg', ''))}√{_term(base)}"
        case "nary":
            return f"{value(element, 'naryPr/chr', '∫')}{scripts} {base}"
        case "d":
            inside = value(element, "dPr/sepChr", "|").join(texts)
            return value(element, "dPr/begChr", "(") + inside + value(element, "dPr/endChr", ")")
        case "acc":
            return base + value(element, "accPr/chr", "\u0302")
        case "limLow":
            return base + _lowered(parts.get("lim", ""))
        case "limUpp":
            return base + _raised(parts.get("lim", ""))
        case "phant" if value(element, "phantPr/show") in ("0", "false", "off"):
            return ""
        case "func" | "mr":
            return " ".join(texts)
        case "m" | "eqArr" | "oMathPara":
            return "; ".join(texts)
    return "".join(texts)


def _term(text: str) -> str:
    return text if _ONE_TERM.fullmatch(text) else f"({text})"


def _raised(text: str) -> str:
    return positioned(text, "superscript") if _SMALL.fullmatch(text) else f"^{_term(text)}"


def _lowered(text: str) -> str:
    return positioned(text, "subscript") if _SMALL.fullmatch(text) else f"_{_term(text)}"
