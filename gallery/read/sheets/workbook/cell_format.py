"""The text that Excel shows for a value, under its cell's number format."""

import datetime
import re
from contextlib import suppress

from xlfmt import format_value

from gallery.read.sheets.workbook.grid import LocaleText

Value = str | bool | float | datetime.datetime | datetime.time

_GENERAL = "General"
_LONGEST_CODE = 255  # as in Excel
_SECONDS_IN_A_DAY = 86_400
# A file gives these by their number alone.
_BUILT_IN = {
    1: "0",
    2: "0.00",
    **dict.fromkeys((3, 5, 6), "#,##0"),
    **dict.fromkeys((4, 7, 8), "#,##0.00"),
    9: "0%",
    10: "0.00%",
    11: "0.00E+00",
    12: "# ?/?",
    13: "# ??/??",
    15: "d-mmm-yy",
    16: "d-mmm",
    17: "mmm-yy",
    18: "h:mm AM/PM",
    19: "h:mm:ss AM/PM",
    **dict.fromkeys((20, 32), "h:mm"),
    **dict.fromkeys((21, 33), "h:mm:ss"),
    **dict.fromkeys((37, 38, 41, 42), "#,##0;(#,##0)"),
    **dict.fromkeys((39, 40, 43, 44), "#,##0.00;(#,##0.00)"),
    45: "mm:ss",
    46: "[h]:mm:ss",
    47: "mm:ss.0",
    48: "##0.0E+0",
}
# Each country shows these in its own order, so they get the one that nobody mistakes.
_LOCALE_DATES = {
    **dict.fromkeys((14, *range(27, 32), *range(34, 37), *range(50, 59)), "yyyy-mm-dd"),
    22: "yyyy-mm-dd h:mm",
}
_LITERAL = r'"[^"]*"|[\\_*].'
_NO_PLACEHOLDER = re.compile(rf"{_LITERAL}|\[(?![hms]+\])[^\]]*\]|general|am/pm", re.IGNORECASE)
_LOCALE_OR_DOT = re.compile(rf"{_LITERAL}|\[\$(?P<symbol>[^-\]]*)[^\]]*\]|(?P<dot>\.(?![0#?]))")
_ENGLISH = re.compile(r"\[\$-([0-9a-f]*09|en-[^\]]*)\]", re.IGNORECASE)


class CellFormat:
    def __init__(self, number: int = 0, code: str | None = None, from_1904: bool = False) -> None:
        code = _LOCALE_DATES.get(number) or code or _BUILT_IN.get(number, _GENERAL)
        if len(code) > _LONGEST_CODE or code.lower() in ("general", "@"):
            code = _GENERAL
        self._code = _LOCALE_OR_DOT.sub(_as_literal, code)
        self._from_1904 = from_1904
        letters = _NO_PLACEHOLDER.sub("", code).lower()
        has_names = "mmm" in letters or "ddd" in letters
        self._is_local = number in _LOCALE_DATES or (has_names and not _ENGLISH.search(code))
        self._has_text_section = "@" in letters or letters.count(";") >= 3
        # Excel cuts off what a time does not show, where xlfmt would round.
        is_cut = "h" in letters and "s" not in letters
        self._time_step = (60 if "m" in letters else 3600) if is_cut else 0

    def shown(self, value: Value) -> str:
        if isinstance(value, bool):
            return LocaleText(self.shown(str(value).upper()))
        if isinstance(value, str):
            return str(format_value(value, self._code)) if self._has_text_section else value
        text = " ".join(self._formatted(value).split())
        return LocaleText(text) if self._is_local else text

    def _formatted(self, value: Value) -> str:
        with suppress(ArithmeticError, ValueError, IndexError):  # such as a date after 9999
            if self._time_step and isinstance(value, float):
                seconds = round(value * _SECONDS_IN_A_DAY)
                value = (seconds - seconds % self._time_step) / _SECONDS_IN_A_DAY
            return str(format_value(value, self._code, self._from_1904))
        return f"{value:.11g}" if isinstance(value, float) else str(value)


def _as_literal(match: re.Match[str]) -> str:
    """Unless they are quoted, xlfmt drops the dots of a date, and shows a locale as `$`."""
    if match["symbol"] is not None:
        return f'"{match["symbol"]}"'
    return '"."' if match["dot"] else match[0]
