"""What the styles of an .ods hide, and how large they make rows and columns."""

import re
from xml.etree.ElementTree import Element

STYLE_TAGS = ("style", "text-style", "date-style")

_LENGTH = re.compile(r"(-?[0-9]*\.?[0-9]+)(cm|mm|in|pt|pc|px)")
_POINTS = {"cm": 72 / 2.54, "mm": 72 / 25.4, "in": 72, "pt": 1, "pc": 12, "px": 0.75}


def points(length: str) -> float | None:
    match = _LENGTH.fullmatch(length)
    return float(match[1]) * _POINTS[match[2]] if match else None


class Styles:
    """Each is known by its name. A style is added after the one that it builds on."""

    def __init__(self) -> None:
        self.hidden_sheets: set[str] = set()
        self.cropping: set[str] = set()
        self.heights: dict[str, float | None] = {}
        self.widths: dict[str, float | None] = {}
        self._formats: dict[str, str] = {}
        self._formats_without_text: set[str] = set()
        self._locale_dates: set[str] = set()

    def add(self, style: Element) -> None:
        name = style.get("style:name", "")
        if style.tag == "text-style" and style.find("text-content") is None:
            self._formats_without_text.add(name)
        if style.get("number:automatic-order") == "true":
            self._locale_dates.add(name)
        if style.get("style:family") == "table-cell":
            inherited = self._formats.get(style.get("style:parent-style-name", ""), "")
            self._formats[name] = style.get("style:data-style-name", inherited)
        for properties in style:
            if properties.get("table:display") == "false":
                self.hidden_sheets.add(name)
            if any(map(points, re.split("[(), ]", properties.get("fo:clip", "")))):
                self.cropping.add(name)
            if height := properties.get("style:row-height"):
                is_automatic = properties.get("style:use-optimal-row-height") == "true"
                size = points(height)
                self.heights[name] = None if is_automatic and not size else size
            if width := properties.get("style:column-width"):
                self.widths[name] = points(width)

    def hides_text(self, cell_style: str) -> bool:
        return self._formats.get(cell_style) in self._formats_without_text

    def is_locale_date(self, cell_style: str) -> bool:
        return self._formats.get(cell_style) in self._locale_dates
