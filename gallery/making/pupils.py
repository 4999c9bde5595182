"""What a pupils' link holds."""

from typing import Any

from gallery.draw.qr import LONGEST_LINK, qr_code
from gallery.draw.theme import own_accent
from gallery.making.lessons import Lesson
from gallery.settings import Settings
from gallery.site.palette import accent_colours
from gallery.site.practice.data import packed_list

__all__ = ["LONGEST_LINK", "code_svg", "packed_for_pupils"]


def packed_for_pupils(lesson: Lesson, spare_picture: str) -> dict[str, Any]:
    """A picture of one's own does not fit in a link, so `spare_picture` takes its place."""

    def picture_name(settings: Settings) -> str:
        picture = settings.picture if isinstance(settings.picture, str) else spare_picture
        return "" if settings.parts == "text" else picture

    theme = lesson.look.theme
    packed = packed_list(lesson.titles.heading, lesson.games, picture_name, lesson.options.practice)
    packed |= {"locale": lesson.look.locale} | ({"dark": 1} if theme.is_dark else {})
    return packed | ({"colours": accent_colours(theme)} if own_accent(theme) else {})


def code_svg(link: str) -> str:
    """Its QR code, or nothing where that would not scan."""
    return qr_code(link).svg if 0 < len(link) <= LONGEST_LINK else ""
