"""Which of the computer's own fonts suit a game. `build/fonts.py` finds them."""

import re
from collections.abc import Iterable

from gallery.draw.look import FontFile, InstalledFont, Look
from gallery.language.text import characters, script_of
from gallery.rules.game import Game

# These languages share characters, but write them differently. Fonts say whose they are by name.
_FAMILIES = {
    "ja": r"\bJP\b|^(Yu |Meiryo|MS (P|UI )?Gothic|BIZ UD|IPA|Takao|Hiragino (?!.*(GB|CNS)))",
    "ko": r"\bKR\b|^(Malgun|Apple SD|AppleGothic|Nanum|Gulim|Dotum)",
    "zh": r"\b(SC|CN|GB)\b|YaHei|SimHei|DengXian|WenQuanYi",
}
_REGION_OF_SCRIPT = {"HIRAGANA": "ja", "KATAKANA": "ja", "HANGUL": "ko"}


def region_of(game: Game) -> str:
    """Whose forms its Chinese characters take."""
    if game.settings.language in _FAMILIES:
        return game.settings.language
    scripts = map(script_of, game.word + game.hint + game.title)
    return next(filter(None, map(_REGION_OF_SCRIPT.get, scripts)), "zh")


def best_first(fonts: Iterable[InstalledFont], region: str) -> list[InstalledFont]:
    return sorted(fonts, key=lambda font: (not re.search(_FAMILIES[region], font.family), font))


def is_ascii(game: Game) -> bool:
    """Then the supplied fonts have all that it needs."""
    return "".join(_typed_in(game)).isascii()


def characters_of(game: Game) -> list[str]:
    return list(dict.fromkeys(one for text in texts_of(game) for one in characters(text)))


def texts_of(game: Game) -> tuple[str, ...]:
    """All of it that may be drawn."""
    return (game.answer, *_typed_in(game))


def _typed_in(game: Game) -> tuple[str, ...]:
    guesses = [guess.text for guess in game.guesses]
    return (game.word, *guesses, game.settings.hidden, game.title, game.hint)


def look_for(games: Iterable[Game], look: Look) -> Look:
    """With only the installed fonts that draw these games, so that no other can redo them."""
    installed = [font for font in look.fonts if isinstance(font, InstalledFont)]
    if not installed:
        return look
    from gallery.draw.text.fonts import typeface  # classic SVGs do without HarfBuzz

    given = [font for font in look.fonts if isinstance(font, FontFile)]
    used: list[InstalledFont] = []
    for game in games:
        ranked = best_first(installed, region_of(game))
        face = typeface(look._replace(fonts=(*given, *ranked)))
        drawing = set(map(face.font_for, characters_of(game)))
        used += [font for font in ranked if font in drawing and font not in used]
    return look._replace(fonts=(*given, *used))
