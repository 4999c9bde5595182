"""The link that pupils open. `maker/pupil.js` unpacks it, and needs no Python."""

import json
import zlib
from base64 import urlsafe_b64encode
from typing import Any

from gallery.draw.qr import LONGEST_LINK, qr_code
from gallery.draw.theme import own_accent
from gallery.problems import Report
from gallery.settings import Settings
from gallery.site.palette import accent_colours
from gallery.site.practice.data import packed_list
from maker.bridge.choices import START
from maker.bridge.word_list import WordList

_FORMAT = "1"
# Mail programs and learning environments cut longer links.
LONGEST_FRAGMENT = 8000
LARGEST_UNPACKED = 200_000
_LONGEST_IN_CLASSROOM = 2024


def pupil_link(words: WordList, address: str) -> str:
    """Empty if the list does not fit. `address` is that of the page that plays it."""
    titles, theme = words.titles(words.played, Report()), words.look.theme
    games = [row.game for row in words.played if row.game]
    packed = packed_list(titles.heading, games, _picture_name) | {"locale": words.look.locale}
    packed |= {"dark": 1} if theme.is_dark else {}
    packed |= {"colours": accent_colours(theme)} if own_accent(theme) else {}
    text = json.dumps(packed, ensure_ascii=False, separators=(",", ":")).encode()
    fragment = _FORMAT + urlsafe_b64encode(zlib.compress(text, 9, wbits=-15)).decode().rstrip("=")
    fits = len(fragment) <= LONGEST_FRAGMENT and len(text) <= LARGEST_UNPACKED
    return f"{address}#{fragment}" if fits else ""


def _picture_name(settings: Settings) -> str:
    """A picture of one's own does not fit in a link."""
    picture = settings.picture if isinstance(settings.picture, str) else START["picture"]
    return "" if settings.parts == "text" else picture


def with_its_code(link: str) -> dict[str, Any]:
    return {
        "link": link,
        "code": qr_code(link).svg if 0 < len(link) <= LONGEST_LINK else "",
        "fitsClassroom": len(link) <= _LONGEST_IN_CLASSROOM,
    }
