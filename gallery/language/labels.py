"""The words on slides, on pages and in the game. Each locale is a folder in `locales/`."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

_FOLDER = Path(__file__).parent / "locales"
LOCALES = tuple(sorted(path.parent.name for path in _FOLDER.glob("*/common.toml")))

# As in Unicode's plural rules, which pages follow through `Intl.PluralRules`.
_SINGULAR = {"fr": (0, 1)}


class Labels:
    """One section of a locale. A label with two forms is singular or plural, by `n`."""

    def __init__(self, texts: dict[str, Any], locale: str) -> None:
        self.texts = texts
        self._singular = _SINGULAR.get(locale, (1,))

    def __call__(self, key: str, **values: object) -> str:
        text = self.texts[key]
        if not isinstance(text, str):
            singular, plural = text
            text = singular if values["n"] in self._singular else plural
        return str(text.format(**values) if values else text)


@cache
def labels(locale: str, section: str) -> Labels:
    """The labels of `section`, on top of the common ones. One that is missing is in English."""
    return Labels(_texts("en", section) | _texts(locale, section), locale)


def _texts(locale: str, section: str) -> dict[str, Any]:
    paths = (_FOLDER / locale / f"{name}.toml" for name in ("common", section))
    tables = (tomllib.loads(path.read_text("utf-8")) for path in paths if path.is_file())
    return {key: text for table in tables for key, text in table.items()}


def game_name(locale: str, *, gallows: bool) -> str:
    """Where the picture is a friendly one, the name is too."""
    return labels(locale, "common")("hangman" if gallows else "guess_the_word")
