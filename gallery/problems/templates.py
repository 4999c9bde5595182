"""Looking up wording: English in `catalogue.toml`, and each other language in a file beside it."""

from functools import cache
from typing import Any


def template(table: str, key: str, locale: str) -> str:
    """In English where the language lacks it. Empty for `maker = false`."""
    return _tables(locale).get(table, {}).get(key) or _tables("en")[table][key] or ""


@cache
def _tables(locale: str) -> dict[str, Any]:
    # Only once there is something to say, so that the `hangman` command starts quickly.
    import tomllib
    from pathlib import Path

    path = Path(__file__).with_name("catalogue.toml" if locale == "en" else f"{locale}.toml")
    return tomllib.loads(path.read_text("utf-8")) if path.is_file() else {}
