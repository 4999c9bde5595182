"""The scripts and styles that the lesson and the practice page both hold within themselves."""

from pathlib import Path

from markupsafe import Markup

_SITE = Path(__file__).parent.parent


def inlined(*paths: str) -> Markup:
    """These files of `site/`, one after the other."""
    return Markup("\n".join((_SITE / path).read_text("utf-8") for path in paths))
