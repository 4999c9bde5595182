"""PowerPoint takes proofing, line breaks and fonts from the language that a text is marked with."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple
from unicodedata import east_asian_width

from gallery.draw.look import FontFile, Look
from gallery.draw.text.fonts import Typeface, family_of, load_font
from gallery.language.text import script_of

# A deck cannot carry its fonts, so it names the given ones, or those that come with Office.
_LATIN_FONT = "Arial"
_SIMPLE_SCRIPTS = ("LATIN", "GREEK", "CYRILLIC", "ARMENIAN", "GEORGIAN")  # set in the "Latin" font
_EAST_ASIAN_FONTS = {"ja": "Yu Gothic", "ko": "Malgun Gothic", "zh": "Microsoft YaHei"}


class Language(NamedTuple):
    tag: str
    is_sure: bool = True  # if not, PowerPoint is told not to check the spelling


class Fonts(NamedTuple):
    latin: str
    east_asian: str
    complex_script: str


class _Script(NamedTuple):
    languages: str  # the likeliest first
    complex_font: str = ""


# Japanese comes before the Chinese characters that it also uses.
_SCRIPTS = {
    "HIRAGANA": _Script("ja"),
    "KATAKANA": _Script("ja"),
    "HANGUL": _Script("ko"),
    "CJK": _Script("zh ja ko"),
    "DEVANAGARI": _Script("hi mr ne", complex_font="Nirmala UI"),
    "BENGALI": _Script("bn", complex_font="Nirmala UI"),
    "TAMIL": _Script("ta", complex_font="Nirmala UI"),
    "THAI": _Script("th", complex_font="Leelawadee UI"),
    "HEBREW": _Script("he yi"),
    "ARABIC": _Script("ar fa ur"),
    "GREEK": _Script("el"),
    "CYRILLIC": _Script("ru uk bg sr mk be kk"),
    "ARMENIAN": _Script("hy"),
    "GEORGIAN": _Script("ka"),
}
_NOT_LATIN = {code for script in _SCRIPTS.values() for code in script.languages.split()} - {"sr"}
# A language's main region, where that is not its own code again, as in nl-NL.
_REGIONS = {
    "ar": "SA",
    "be": "BY",
    "bn": "IN",
    "ca": "ES",
    "cs": "CZ",
    "da": "DK",
    "el": "GR",
    "en": "GB",
    "et": "EE",
    "fa": "IR",
    "he": "IL",
    "hi": "IN",
    "hy": "AM",
    "ja": "JP",
    "ka": "GE",
    "ko": "KR",
    "nb": "NO",
    "nn": "NO",
    "sl": "SI",
    "sq": "AL",
    "sv": "SE",
    "ta": "IN",
    "uk": "UA",
    "ur": "PK",
    "vi": "VN",
    "zh": "CN",
    **{code: code.upper() for code in ["bg", "de", "es", "fi", "fr", "hr", "hu", "is", "it", "lt"]},
    **{code: code.upper() for code in ["lv", "mk", "nl", "pl", "pt", "ro", "ru", "sk", "th", "tr"]},
}


def tag_of(code: str) -> str:
    return f"{code}-{_REGIONS[code]}" if code in _REGIONS else code


def language_of(text: str, likely: Iterable[str]) -> Language:
    """The first of the likely languages that is written in the script of this text."""
    fitting, usual = _languages_in(next(iter(_scripts_in(text)), None), likely)
    return Language(tag_of(next(iter(fitting.values()), usual)), is_sure=len(fitting) == 1)


def _languages_in(script: _Script | None, tags: Iterable[str]) -> tuple[dict[str, str], str]:
    """The tags that fit a script, by their codes, and its usual language. `None` is Latin."""
    fitting: dict[str, str] = {}
    for tag in filter(None, tags):
        code = tag.partition("-")[0]
        if code in script.languages.split() if script else code not in _NOT_LATIN:
            fitting[code] = max(fitting.get(code, ""), tag, key=len)  # the one with a region
    return fitting, script.languages.split()[0] if script else "en"


def fonts_for(text: str, languages: Sequence[str], look: Look) -> Fonts:
    scripts = _scripts_in(text)
    written = (_languages_in(script, languages) for script in scripts)
    east_asian = (_EAST_ASIAN_FONTS.get(next(iter(fitting), usual)) for fitting, usual in written)
    complex_script = (script.complex_font for script in scripts)
    letters = sorted(filter(str.isalpha, set(text)))
    wide = [one for one in letters if east_asian_width(one) in "WF"]
    shaped = [one for one in letters if one not in wide and script_of(one) not in _SIMPLE_SCRIPTS]
    simple = [one for one in letters if script_of(one) in _SIMPLE_SCRIPTS]
    return Fonts(
        _given_family(look, simple or ["a"]) or _LATIN_FONT,
        _given_family(look, wide) or next(filter(None, east_asian), _LATIN_FONT),
        _given_family(look, shaped) or next(filter(None, complex_script), _LATIN_FONT),
    )


def _given_family(look: Look, letters: list[str]) -> str:
    """That of the first given font that has any of these letters."""
    given = (font for font in look.fonts if isinstance(font, FontFile))
    fitting = (font for font in given if any(map(Typeface((font,)).font_for, letters)))
    return next((family_of(load_font(font)) for font in fitting), "")


def _scripts_in(text: str) -> list[_Script]:
    names = set() if text.isascii() else set(map(script_of, text))
    return [script for name, script in _SCRIPTS.items() if name in names]
