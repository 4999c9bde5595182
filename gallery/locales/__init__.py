"""All that the product says. Each language is a folder here, and this is the one way to load it."""

from functools import cache
from pathlib import Path
from typing import Any

_FOLDER = Path(__file__).parent
LOCALES = tuple(sorted(path.parent.name for path in _FOLDER.glob("*/language.toml")))


@cache
def texts(locale: str, section: str) -> dict[str, Any]:
    """One file of a language's folder. Whatever that lacks is in English."""
    import tomllib  # only now, so that the `hangman` command starts quickly

    path = _FOLDER / locale / f"{section}.toml"
    own = tomllib.loads(path.read_text("utf-8")) if path.is_file() else {}
    return own if locale == "en" else _merged(texts("en", section), own)


def _merged(english: dict[str, Any], own: dict[str, Any]) -> dict[str, Any]:
    return english | {
        key: _merged(english.get(key, {}), text) if isinstance(text, dict) else text
        for key, text in own.items()
    }


def form_of(text: str | list[str], locale: str, n: object) -> str:
    """A text with two forms is singular or plural, by `n`."""
    if isinstance(text, str):
        return text
    singular, plural = text
    return singular if n in texts(locale, "language")["singular"] else plural


class Labels:
    """The words on slides, on pages or in the game: one section, on top of the common ones."""

    def __init__(self, locale: str, section: str) -> None:
        self.texts = texts(locale, "common") | texts(locale, section)
        self._locale = locale

    def __call__(self, key: str, **values: object) -> str:
        text = form_of(self.texts[key], self._locale, values.get("n"))
        return text.format(**values) if values else text


@cache
def labels(locale: str, section: str) -> Labels:
    return Labels(locale, section)


def game_name(locale: str, *, gallows: bool) -> str:
    """Where the picture is a friendly one, the name is too."""
    return labels(locale, "common")("hangman" if gallows else "guess_the_word")
