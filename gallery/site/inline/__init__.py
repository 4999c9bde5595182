"""The scripts and styles that the lesson and the practice page both hold within themselves."""

import re
from functools import cache
from pathlib import Path

from markupsafe import Markup

_SITE = Path(__file__).parent.parent
# Comments on lines of their own, and indentation: a quarter of what a pupil's tablet would load.
_UNNEEDED = re.compile(r"(?m)^ *(/\*(?:[^*]|\*(?!/))*+\*/|//.*)?\n|^ +")


@cache
def inlined(*paths: str) -> Markup:
    """These files of `site/`, one after the other."""
    texts = ((_SITE / path).read_text("utf-8") for path in paths)
    return Markup(_UNNEEDED.sub("", "".join(texts)))
