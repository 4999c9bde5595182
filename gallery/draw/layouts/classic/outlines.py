"""The classic layout with its text as outlines, for formats that must not depend on fonts."""

from functools import lru_cache

from gallery.draw.board import Board
from gallery.draw.elements import Style, Text
from gallery.draw.layouts.classic import template
from gallery.draw.layouts.classic.pictures import classic_picture
from gallery.draw.scene import Part, Placed, Scene
from gallery.draw.shapes import Area
from gallery.draw.text.fitting import CAPITAL_HEIGHT
from gallery.draw.text.fonts import Typeface, glyph_shape, typeface
from gallery.photo import OwnPicture
from gallery.rules.game import Frame

BLACK, WHITE = "#000000", "#FFFFFF"


def classic_scene(board: Board, frame: Frame) -> Scene:
    settings = board.settings
    face = typeface(board.look, monospaced=True)
    parts, images = [], []
    if isinstance(settings.picture, OwnPicture):
        stage, colours = [], frozenset({board.theme.card, board.theme.accent})
        if settings.parts != "text":
            images.append(template.own_image(settings.picture, board, frame))
    else:
        picture = classic_picture(settings.picture)
        stage, colours = picture.at(settings.stage(frame.errors)), picture.colours
    if settings.parts != "text":
        if stage:
            parts.append(Placed(0, 0, tuple(stage)))
        parts.append(Placed(0, 0, _badge(face, frame.errors)))
    if settings.parts != "drawing":
        for line in template.text_lines(board, frame):
            parts += _centred(face, line, template.text_centre(board), board.backwards, BLACK)
    width = template.WIDTHS[settings.parts]
    paper = template.paper(width, board.in_danger(frame))
    return Scene(width, template.HEIGHT, paper, parts, colours | {BLACK, WHITE}, images)


@lru_cache
def _badge(face: Typeface, errors: int) -> Part:
    digits = _centred(face, template.badge_line(errors), template.BADGE_CENTRE, False, WHITE)
    return (template.BADGE, *(shape.moved(x, y) for x, y, part in digits for shape in part))


def _centred(
    face: Typeface, line: template.TextLine, centre: float, backwards: bool, colour: str
) -> tuple[Placed, ...]:
    glyphs, width, *_ = face.shape(line.text, backwards)
    # A font of the user's own, or a fallback, may be wider than the layout reckons with.
    size = min(line.size, int(4 * template.TEXT_ROOM / width) / 4) if width else line.size
    left = centre - width * size / 2
    return tuple(
        Placed(
            round(left + x * size, 3),
            round(line.baseline + y * size, 3),
            (glyph_shape(font, number, size, colour),),
        )
        for font, number, x, y in glyphs
    )


def classic_texts(board: Board, frame: Frame) -> list[Text]:
    if board.settings.parts == "drawing":
        return []
    return [_text(board, line) for line in template.text_lines(board, frame) if line.text]


def _text(board: Board, line: template.TextLine) -> Text:
    left = template.text_centre(board) - template.TEXT_ROOM / 2
    middle = line.baseline - line.size * CAPITAL_HEIGHT / 2
    area = Area(left, middle - line.size, template.TEXT_ROOM, 2 * line.size)
    return Text("line", area, line.text, Style(BLACK, size=round(line.size), align="centre"))
