"""The assignment's SVG template, with long text made to fit."""

from functools import cache
from typing import NamedTuple

from gallery.draw.board import Board, Tile, columns
from gallery.draw.layouts.classic.pictures import classic_picture
from gallery.draw.own_picture import own_picture
from gallery.draw.scene import Clue
from gallery.draw.shapes import Area, Shape, circle, rectangle
from gallery.draw.svg import XLINK, clues_svg, escape, shape_svg
from gallery.draw.text.lines import balanced
from gallery.photo import OwnPicture
from gallery.rules.game import Frame

HEIGHT = 100
WIDTHS = {"both": 300, "drawing": 100, "text": 200}
GREEN, RED = "#90EE90", "#FFCCCB"
TEXT_ROOM = 192
BADGE_CENTRE = 92
# The template's radius of 4, and half of its stroke.
BADGE = Shape(circle(BADGE_CENTRE, 8, 5.5), "#000000")

_OWN_PICTURE = Area(5, 10, 80, 80)  # beside the badge
_WORD_SIZE, _WORD_BASELINE, _WORD_ROOM_HEIGHT = 24, 45, 52
_WRONG_SIZE, _WRONG_BASELINE = 14, 70
_COLUMN = 0.61  # of the font size, in the widest common monospaced fonts
_LEADING = 1.2
_TEMPLATE_HOLDS = 13
_LONGEST_UNBROKEN = 39


class WordLine(NamedTuple):
    places: range
    baseline: float
    size: float


class TextLine(NamedTuple):
    text: str
    baseline: float
    size: float


@cache
def paper(width: int, danger: bool) -> Shape:
    return Shape(rectangle(Area(0, 0, width, HEIGHT), 3), RED if danger else GREEN)


def badge_line(errors: int) -> TextLine:
    """For wherever the template does not bind: two of its digits stick out of the badge."""
    size = 8 if errors < 10 else 6.5
    return TextLine(str(errors), 8 + size * 0.35, size)


def text_centre(board: Board) -> int:
    return WIDTHS[board.settings.parts] - 100


def _template_row(tiles: tuple[Tile, ...]) -> tuple[WordLine, ...]:
    return (WordLine(range(len(tiles)), _WORD_BASELINE, _WORD_SIZE),)


def word_rows(tiles: tuple[Tile, ...], has_digraphs: bool) -> tuple[WordLine, ...]:
    """The largest type in which the whole word fits, so that it keeps its size in every frame."""
    widths = [tile.columns for tile in tiles]
    if (sum(widths) if has_digraphs else len(tiles)) <= _TEMPLATE_HOLDS:
        return _template_row(tiles)
    spaces = [tile.fixed == " " for tile in tiles]
    size: float = _WORD_SIZE
    while True:
        rows = balanced(widths, spaces, TEXT_ROOM / (size * _COLUMN), _LONGEST_UNBROKEN)
        if rows and len(rows) * size * _LEADING <= _WORD_ROOM_HEIGHT:
            break
        size -= 1 if size > 8 else 0.25
    last = _WORD_BASELINE if len(rows) == 1 else 51
    return tuple(
        WordLine(places, round(last - (len(rows) - 1 - number) * size * _LEADING, 1), size)
        for number, places in enumerate(rows)
    )


def text_lines(board: Board, frame: Frame, *, fit: bool = True) -> list[TextLine]:
    """The word, and below it the wrong letters."""
    settings = board.settings
    rows = word_rows(board.tiles, bool(settings.digraphs)) if fit else _template_row(board.tiles)
    lines = [
        TextLine("".join([frame.shown[place] or settings.hidden for place in places]), y, size)
        for places, y, size in rows
    ]
    # Without spaces, the digraph IJ would read as an I and a J.
    wrong = (" " if settings.digraphs else "").join(frame.wrong)
    fitting = int(TEXT_ROOM / (_COLUMN * columns(wrong))) if fit and wrong else _WRONG_SIZE
    return [*lines, TextLine(wrong, _WRONG_BASELINE, min(_WRONG_SIZE, fitting))]


def text_element(board: Board, markup: str, baseline: float, size: float) -> str:
    # Left alone, a browser would lay the hidden characters of a Hebrew word out left to right.
    direction = ' direction="rtl"' if board.backwards else ""
    return (
        f'<text x="{text_centre(board)}" y="{baseline:g}" font-size="{size:g}px" '
        f'fill="black"{direction}>{markup}</text>'
    )


def classic_svg(board: Board, frame: Frame, *, fit: bool = True) -> str:
    settings = board.settings
    width = WIDTHS[settings.parts]
    fill = RED if board.in_danger(frame) else GREEN
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="100" version="1.1">',
        "<style>line,circle{stroke-width:3px;stroke:black;stroke-linecap:round}</style>",
        "<style>text{font-family:monospace;font-weight:bold;text-anchor:middle}</style>",
        f'<rect width="{width}" height="100" fill="{fill}" rx="3" />',
    ]
    if settings.parts != "text":
        lines += [
            '<circle cx="92" cy="8" r="4" stroke="black" fill="black" />',
            f'<text x="92" y="10" font-size="8px" fill="white">{frame.errors}</text>',
            _picture_markup(board, frame),
        ]
    if settings.parts != "drawing":
        lines += [
            text_element(board, escape(text), baseline, size)
            for text, baseline, size in text_lines(board, frame, fit=fit)
        ]
    return "\n".join([*lines, "</svg>\n"])


def own_image(picture: OwnPicture, board: Board, frame: Frame) -> Clue:
    return own_picture(picture, frame.errors, board.settings.lives, _OWN_PICTURE, board.theme)


def _picture_markup(board: Board, frame: Frame) -> str:
    picture = board.settings.picture
    if isinstance(picture, OwnPicture):
        return f"<g {XLINK}>{''.join(clues_svg([own_image(picture, board, frame)]))}</g>"
    return _stage_markup(picture, board.settings.stage(frame.errors))


def _stage_markup(picture: str, stage: int) -> str:
    shapes = classic_picture(picture).at(stage)
    return "\n".join(shape.markup or shape_svg(shape) for shape in shapes)
