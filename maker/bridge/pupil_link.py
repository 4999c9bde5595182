"""The link that pupils open. `maker/pupil.js` unpacks it, and needs no Python."""

import json
import zlib
from base64 import urlsafe_b64encode
from typing import Any

from gallery.making.pupils import code_svg, packed_for_pupils
from maker.bridge.choices import START
from maker.bridge.word_list import WordList

_FORMAT = "1"
# Mail programs and learning environments cut longer links.
LONGEST_FRAGMENT = 8000
LARGEST_UNPACKED = 200_000
_LONGEST_IN_CLASSROOM = 2024


def pupil_link(words: WordList, address: str) -> str:
    """Empty if the list does not fit. `address` is that of the page that plays it."""
    packed = packed_for_pupils(words.lesson(words.played), START["picture"])
    text = json.dumps(packed, ensure_ascii=False, separators=(",", ":")).encode()
    fragment = _FORMAT + urlsafe_b64encode(zlib.compress(text, 9, wbits=-15)).decode().rstrip("=")
    fits = len(fragment) <= LONGEST_FRAGMENT and len(text) <= LARGEST_UNPACKED
    return f"{address}#{fragment}" if fits else ""


def keeps_a_clue_for_each(words: WordList) -> bool:
    """A link holds no pictures, so a word with a picture needs a hint as well."""
    return all(row.game and row.game.clue for row in words.played if row.stored["photo"])


def with_its_code(link: str) -> dict[str, Any]:
    return {
        "link": link,
        "code": code_svg(link),
        "fitsClassroom": len(link) <= _LONGEST_IN_CLASSROOM,
    }
