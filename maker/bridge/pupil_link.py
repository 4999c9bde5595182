"""The link that pupils open. `maker/pupil.js` unpacks it, and needs no Python."""

import json
import zlib
from base64 import urlsafe_b64encode
from typing import Any

from gallery.making.pupils import LONGEST_LINK, code_svg, packed_for_pupils
from maker.bridge.choices import START
from maker.bridge.word_list import WordList

_FORMAT = "1"
# Mail programs and learning environments cut longer links.
LONGEST_FRAGMENT = 8000
LARGEST_UNPACKED = 200_000


def pupil_link(words: WordList, address: str) -> str:
    """Empty if the list does not fit. `address` is that of the page that plays it."""
    packed = packed_for_pupils(words.lesson(words.played), START["picture"])
    text = json.dumps(packed, ensure_ascii=False, separators=(",", ":")).encode()
    fragment = _FORMAT + urlsafe_b64encode(zlib.compress(text, 9, wbits=-15)).decode().rstrip("=")
    fits = len(fragment) <= LONGEST_FRAGMENT and len(text) <= LARGEST_UNPACKED
    query = "?listen" if words.choices.get("listen") == "yes" else ""
    return f"{address}{query}#{fragment}" if fits else ""


def _lacks_clues(words: WordList) -> bool:
    """A link holds no pictures, so a word with a picture needs a hint as well."""
    return not all(row.game and row.game.clue for row in words.played if row.stored["photo"])


def link_to_print(words: WordList, address: str) -> str:
    """For the QR code on a worksheet and in the lesson. Empty if they are to have none."""
    is_wanted = address and words.choices.get("qr") != "no" and not _lacks_clues(words)
    link = pupil_link(words, address) if is_wanted else ""
    return link if len(link) <= LONGEST_LINK else ""


def link_to_share(words: WordList, address: str) -> dict[str, Any]:
    link = pupil_link(words, address) if words.played else ""
    facts = {"isEmpty": not words.played, "lacksClues": _lacks_clues(words)}
    return {"link": link, "code": code_svg(link), **facts}
