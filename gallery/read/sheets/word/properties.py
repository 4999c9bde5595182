"""How a piece of a Word document is formatted, by itself or through its styles."""

import re
from collections.abc import Iterable
from xml.etree.ElementTree import Element

Properties = dict[str, str]

_OFF = ("0", "false", "off")
_UNSEEN = ("vanish", "strike", "dstrike")
_OF_RUNS = (*_UNSEEN, "vertAlign", "rStyle", "del", "moveFrom")
_LONGEST_FONT = 31  # of its name, in Word
_HEADING = re.compile(r"title|heading ?([1-6])?", re.IGNORECASE)


def value(parent: Element, path: str, default: str = "") -> str:
    found = _at(parent, path)
    return default if found is None else found.get("val", default)


def is_on(parent: Element, path: str) -> bool:
    found = _at(parent, path)
    return found is not None and found.get("val") not in _OFF


def _at(parent: Element, path: str) -> Element | None:
    """Step by step, which is many times as fast as `find` with a path."""
    for tag in path.split("/"):
        if (child := parent.find(tag)) is None:
            return None
        parent = child
    return parent


def run_properties(holders: Iterable[Element]) -> Properties:
    """Of `rPr` elements. One that is switched off is empty."""
    found = {}
    for one in (one for holder in holders for one in holder):
        if one.tag in _OF_RUNS:
            found[one.tag] = "" if one.get("val") in _OFF else one.get("val", "on")
        elif one.tag == "rFonts" and "ascii" in one.attrib:
            found["font"] = one.attrib["ascii"][:_LONGEST_FONT]
    return found


class Styles:
    def __init__(self, styles: Element) -> None:
        self._styles = {style.get("styleId", ""): style for style in styles.findall("style")}
        self._names = {key: value(style, "name").lower() for key, style in self._styles.items()}
        self._defaults = run_properties(styles.findall("docDefaults/rPrDefault/rPr"))
        self._resolved: dict[str, Properties] = {}
        usual = styles.find("style[@type='paragraph'][@default='1']")
        self._usual = "" if usual is None else usual.get("styleId", "")

    def of_paragraph(self, paragraph: Element) -> Properties:
        style = value(paragraph, "pPr/pStyle", self._usual)
        return self._defaults | self._of_style(style) | self._numbering(paragraph)

    def of_run(self, run: Element, paragraph: Properties) -> Properties:
        own = run_properties(run.findall("rPr"))
        styled = self._of_style(own["rStyle"]) if "rStyle" in own else {}
        # A character style cannot undo what the paragraph's style hides.
        return paragraph | styled | {key: "on" for key in _UNSEEN if paragraph.get(key)} | own

    def heading_level(self, paragraph: Element) -> int:
        style = value(paragraph, "pPr/pStyle")
        found = _HEADING.fullmatch(self._names.get(style, "")) or _HEADING.fullmatch(style)
        return int(found[1] or 1) if found else 0

    def _of_style(self, key: str) -> Properties:
        chain: dict[str, Element] = {}
        while key in self._styles and key not in self._resolved and key not in chain:
            chain[key] = self._styles[key]
            key = value(chain[key], "basedOn")
        found = self._resolved.get(key, {})
        for key, style in reversed(chain.items()):
            is_list = self._names[key] in ("list bullet", "list number")
            own = run_properties(style.findall("rPr")) | self._numbering(style)
            found = self._resolved[key] = found | ({"list": "on"} if is_list else {}) | own
        return found

    @staticmethod
    def _numbering(holder: Element) -> Properties:
        number = value(holder, "pPr/numPr/numId")
        return {"list": "" if number == "0" else "on"} if number else {}
