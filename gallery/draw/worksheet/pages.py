"""The pages of a worksheet: a heading, an instruction, whole exercises and a page number."""

from collections.abc import Sequence

from gallery.draw.elements import Art, Element, Style, Text
from gallery.draw.logo import beside, logo_in
from gallery.draw.look import Look
from gallery.draw.qr import qr_code
from gallery.draw.shapes import Area
from gallery.draw.theme import Theme
from gallery.draw.worksheet.boxes import POINT
from gallery.draw.worksheet.exercise import Exercise
from gallery.draw.worksheet.paging import paged
from gallery.draw.worksheet.room import below, rule
from gallery.locales import labels

_BLACK, _WHITE = "#000000", "#FFFFFF"
# No greys: a photocopier drops them or makes them blotchy.
BLACK_AND_WHITE = Theme(*[_BLACK] * len(Theme._fields))._replace(
    paper=_WHITE, danger_paper=_WHITE, card=_WHITE, highlight=_WHITE
)
PAPER_SIZES = {"a4": (595 * POINT, 842 * POINT), "letter": (612 * POINT, 792 * POINT)}

_MARGIN = 40 * POINT
_TITLE_HEIGHT, _FIELDS_HEIGHT, _LABEL_HEIGHT = 36 * POINT, 56 * POINT, 16 * POINT
_INSTRUCTION_HEIGHT, _GAP = 20 * POINT, 10 * POINT
_LOGO_WIDTH, _LOGO_HEIGHT = 130 * POINT, 48 * POINT
_SMALLEST_CODE, _SMALLEST_MODULE = 76 * POINT, 1.3 * POINT
_SMALL = Style(_BLACK, size=10 * POINT)


def worksheet_pages(
    exercises: Sequence[Exercise],
    *,
    kind: str,
    title: str,
    look: Look,
    paper: str,
    answers: bool,
    link: str,
) -> list[list[Element]]:
    """The answers stand exactly where the pupil writes, so the sheets can lie side by side."""
    sheet = Area(0, 0, *PAPER_SIZES[paper]).inset(_MARGIN)
    footer = sheet._replace(y=sheet.bottom, height=_LABEL_HEIGHT)
    say = labels(look.locale, "worksheet")
    name = say("answers" if answers else "worksheet")
    heading = sheet._replace(height=_TITLE_HEIGHT)
    fields = sheet._replace(y=heading.bottom, height=_FIELDS_HEIGHT)
    corner = Area(sheet.right - _LOGO_WIDTH, sheet.y, _LOGO_WIDTH, _LOGO_HEIGHT)
    logo = logo_in(corner, look._replace(theme=BLACK_AND_WHITE))
    heading = beside(logo, heading)

    def header(code: list[Element]) -> list[Element]:
        """It ends with the instruction. The answers keep the code's room, but have no code."""
        left, y = fields, fields.bottom + _GAP
        if code:
            left = fields._replace(width=code[-1].area.x - _GAP - fields.x)
            y = max(y, code[-1].area.bottom)
        instruction = sheet._replace(y=y, height=_INSTRUCTION_HEIGHT)
        return [
            *([logo] if logo else []),
            *([] if answers else code),
            Text("title", heading, title, Style(_BLACK, size=24 * POINT)),
            rule(heading, _BLACK, weight=2 * POINT),
            *(_stamp(name, fields) if answers else _name_and_date(say("name"), say("date"), left)),
            Text(
                "instruction", instruction, say(_asked(exercises, kind)), Style(_BLACK, 14 * POINT)
            ),
        ]

    def room(header: list[Element]) -> Area:
        return below(sheet._replace(height=sheet.height - _GAP), header[-1].area.bottom + _GAP)

    code = _code(link, say("scan_to_practise"), below(sheet, corner.bottom)) if link else []
    first, later = header(code), header([])
    pages = paged(exercises, room(first), room(later), kind)
    return [
        [
            *(later if at else first),
            *page,
            _page_number(f"{name} · {at + 1} / {len(pages)}", footer),
        ]
        for at, page in enumerate(pages)
    ]


def _asked(exercises: Sequence[Exercise], kind: str) -> str:
    """The label of the instruction. Plain boxes may have turned into scrambles, and those back."""
    scrambled = [bool(one.boxes.task.scramble) for one in exercises]
    if kind not in ("boxes", "scramble"):
        return kind
    if not any(scrambled):
        return "boxes"
    return "scramble" if all(scrambled) else "boxes_and_scramble"


def _name_and_date(name: str, date: str, room: Area) -> list[Element]:
    """One above the other: side by side, a reader takes them for the heads of two columns."""
    elements: list[Element] = []
    for label, y in ((name, room.y + room.height // 2), (date, room.bottom)):
        area = Area(room.x, y - _LABEL_HEIGHT - POINT, room.width * 2 // 3, _LABEL_HEIGHT)
        elements += [Text("field", area, label, _SMALL), rule(area._replace(y=y, height=0), _BLACK)]
    return elements


def _code(link: str, caption: str, room: Area) -> list[Element]:
    """In the top right corner of the room. A long link takes more, so that it still scans."""
    code = qr_code(link)
    side = max(_SMALLEST_CODE, code.side * _SMALLEST_MODULE)
    area = Area(room.right - side, room.y, side, side)
    label = Area(area.x - _GAP, area.bottom, side + 2 * _GAP, _LABEL_HEIGHT)
    style = _SMALL._replace(size=9 * POINT, align="centre")
    return [Art("code", area, (code.shape(side),)), Text("code", label, caption, style)]


def _stamp(text: str, room: Area) -> list[Element]:
    """So that nobody hands out the answers by mistake."""
    height = 28 * POINT
    style = Style(_WHITE, size=14 * POINT, align="centre", fill=_BLACK, radius=4 * POINT)
    return [
        Text("answers", room._replace(y=room.bottom - height - _GAP, height=height), text, style)
    ]


def _page_number(text: str, area: Area) -> Text:
    return Text("page", area, text, _SMALL._replace(size=9 * POINT, align="centre"))
