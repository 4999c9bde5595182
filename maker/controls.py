"""The page's controls, which derive from the declarations of the settings and flags."""

from typing import NamedTuple

from gallery.build.options import KEYWORDS
from gallery.language.alphabets import LANGUAGE_ALPHABETS
from gallery.language.asides import ARTICLES
from maker.bridge.choices import NAMES, as_text, start_of

_OFTEN_TAUGHT = ("ar", "bn", "el", "he", "hi", "ja", "ko", "la", "ru", "ta", "zh")
_LANGUAGES = {*LANGUAGE_ALPHABETS, *ARTICLES, *_OFTEN_TAUGHT}
# The name of each in the labels. Without a colour, a list has the theme's own.
SWATCHES = {
    "": "blue",
    "#0B7A75": "teal",
    "#3F7D20": "green",
    "#C2500F": "orange",
    "#B8326E": "pink",
    "#6B3FA0": "purple",
}


class Control(NamedTuple):
    name: str
    kind: str  # "one of", "any of", "menu" or "text"
    values: list[str]
    start: str  # what a new list has


def controls_for(locale: str) -> dict[str, Control]:
    own = {
        "qr": Control("qr", "one of", ["yes", "no"], "yes"),
        "listen": Control("listen", "one of", ["no", "yes"], "no"),
    }
    return own | {
        name: _control(name, locale if name == "locale" else start_of(name)) for name in NAMES
    }


def _control(name: str, default: object) -> Control:
    schema = KEYWORDS[name].kind.schema
    start = "" if default in (None, "", ()) else as_text(default)
    if name == "language":
        return Control(name, "menu", ["", *sorted(_LANGUAGES)], start)
    if "enum" in schema:
        is_in_view = name in ("picture", "exercise") or len(schema["enum"]) <= 3
        return Control(name, "one of" if is_in_view else "menu", schema["enum"], start)
    if "minimum" in schema:
        numbers = map(str, range(schema["minimum"], schema["maximum"] + 1))
        return Control(name, "menu", [*([] if start else [""]), *numbers], start)
    if "enum" in schema.get("items", {}):
        values = [one for one in schema["items"]["enum"] if one != "none"]
        return Control(name, "any of", values, start)
    return Control(name, "text", [], start)
