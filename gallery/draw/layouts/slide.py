"""The slide layout: the picture top left, the news beside it, and the word across the bottom."""

from functools import cache, lru_cache
from typing import NamedTuple

from gallery.draw.board import Board
from gallery.draw.describe import word_length
from gallery.draw.elements import Art, Element, Piece, Style, Text, showing, when
from gallery.draw.layouts import Layout, status
from gallery.draw.layouts.signs import warning_tape
from gallery.draw.layouts.tiles import word_facts, word_pieces
from gallery.draw.logo import beside, clear_of, slide_logo
from gallery.draw.own_picture import own_picture
from gallery.draw.pictures import picture_named
from gallery.draw.pictures.picture import SIZE
from gallery.draw.scene import Clue, Part, Scene
from gallery.draw.shapes import Area, Shape, rectangle
from gallery.draw.svg import scene_svg
from gallery.draw.text.fitting import scene_of
from gallery.draw.text.fonts import typeface
from gallery.locales import labels
from gallery.photo import OwnPicture
from gallery.rules.game import Frame

WIDTH, HEIGHT = 1920, 1080
WORD_AREA = Area(80, 664, 1760, 368)
_SHEET = rectangle(Area(0, 0, WIDTH, HEIGHT))
_TAPE_HEIGHT = 24
_CARD_MARGIN, _CARD_EDGE = 20, 6
_LONGEST_TITLE_LINE = 60


class Areas(NamedTuple):
    """Where things stand. What has no area does not show."""

    lives: Area
    banner: Area
    answer: Area  # it takes the place of the news
    picture: Area | None = None
    heading: Area | None = None
    photo: Area | None = None
    guess: Area | None = None
    wrong: Area | None = None
    word: Area | None = None


_BOTH = Areas(
    picture=Area(80, 60, 560, 560),
    heading=Area(700, 56, 1140, 270),
    guess=Area(700, 340, 700, 116),
    banner=Area(1440, 346, 400, 104),
    lives=Area(700, 478, 540, 152),
    wrong=Area(1290, 478, 550, 152),
    answer=Area(700, 474, 1140, 166),
    word=WORD_AREA,
)
# The clue leads: beside it, the picture is small.
_BOTH_AND_PHOTO = Areas(
    picture=Area(80, 60, 260, 260),
    heading=Area(380, 56, 780, 270),
    photo=Area(1200, 56, 640, 580),
    guess=Area(80, 340, 650, 116),
    banner=Area(760, 346, 400, 104),
    lives=Area(80, 478, 480, 152),
    wrong=Area(610, 478, 550, 152),
    answer=Area(80, 474, 1080, 166),
    word=WORD_AREA,
)
_TEXT = _BOTH._replace(
    picture=None,
    heading=Area(80, 56, 1760, 270),
    guess=Area(80, 340, 1320, 116),
    lives=Area(80, 478, 540, 152),
    wrong=Area(670, 478, 1170, 152),
    answer=Area(80, 474, 1760, 166),
)
_TEXT_AND_PHOTO = _BOTH_AND_PHOTO._replace(picture=None, heading=Area(80, 56, 1080, 270))
_DRAWING = Areas(
    picture=Area(160, 80, 920, 920),
    banner=Area(1200, 401, 400, 104),
    lives=Area(1200, 533, 540, 152),
    answer=Area(1200, 488, 540, 104),
)


def areas_of(board: Board) -> Areas:
    areas, logo = _areas_without_logo(board), slide_logo(board.look)
    return areas._replace(
        heading=areas.heading and beside(logo, areas.heading),
        photo=areas.photo and clear_of(logo, areas.photo),
    )


def _areas_without_logo(board: Board) -> Areas:
    if board.settings.parts == "drawing":
        return _DRAWING
    if board.settings.parts == "text":
        return _TEXT_AND_PHOTO if board.photo else _TEXT
    return _BOTH_AND_PHOTO if board.photo else _BOTH


@lru_cache(maxsize=8)
def compose(board: Board) -> tuple[Piece, ...]:
    """All that any frame of a game may show. Only a clue stands on another piece: its card."""
    return (*furniture(board.without_word(), areas_of(board)), *prose(board), *word(board))


def word(board: Board) -> tuple[Piece, ...]:
    area = areas_of(board).word
    return word_pieces(board.only_tiles(), area) if area else ()


def slide_elements(board: Board, frame: Frame) -> list[Element]:
    return showing(compose(board), {**status.status_facts(frame), **word_facts(frame)})


def slide_scene(board: Board, frame: Frame) -> Scene:
    colours = board.theme.inks
    if isinstance(board.settings.picture, str):
        colours |= picture_named(board.settings.picture).colours
    scene = scene_of(
        slide_elements(board, frame), typeface(board.look), WIDTH, HEIGHT, paper(board, frame)
    )
    has_clue = any(one.name == "clue" for one in scene.clues)  # which deserves full colour
    return scene if has_clue else scene._replace(flat_colours=colours)


def slide_texts(board: Board, frame: Frame) -> list[Text]:
    return [one for one in slide_elements(board, frame) if isinstance(one, Text)]


def paper(board: Board, frame: Frame) -> Shape:
    return Shape(_SHEET, board.theme.danger_paper if board.in_danger(frame) else board.theme.paper)


def prose(board: Board) -> list[Piece]:
    """The title, the clues and the answer. Where no guess shows, the hint has its room too."""
    areas = areas_of(board)
    if not (areas.heading and areas.guess):
        return [when("event", ["answer"], *status.answer(board.without_word(), areas.answer))]
    title, hint = heading(board, areas.heading, hint_size=80)
    # Unless the warning stands there from the start.
    roomy = areas.heading._replace(height=areas.guess.bottom - areas.heading.y)
    question = heading(board, roomy, hint_size=120)[1] if board.danger.start else hint
    return [
        title,
        when("event", ["start"], question),
        when("answered", [0], when("event", status.VERDICTS, hint)),
        when("outcome", ["won"], *_after_a_win(board, hint)),
        *(clue_on_card(board, areas.photo) if areas.photo else ()),
        when("event", ["answer"], *answered(board, question), *status.answer(board, areas.answer)),
    ]


def answered(board: Board, hint: Text) -> list[Text]:
    """The hint as it shows with the answer."""
    if not board.hint.marks:
        return [hint] if board.hint else []
    style = hint.style._replace(mark_colour=board.theme.accent_ink)
    return [Text("sentence", hint.area, board.hint.answered, style, board.hint.marks)]


def _after_a_win(board: Board, hint: Text) -> list[Text]:
    """No answer slide follows, so the extras share the hint's room."""
    if not board.has_extras:
        return answered(board, hint) or [hint]
    room = hint.area
    above = room._replace(height=room.height // 2 if board.hint else room.height)
    below = room._replace(y=above.bottom, height=room.height - above.height)
    entry = Text("whole word", above, board.entry, Style(board.theme.ink, size=80, align="left"))
    return [entry, *answered(board, hint._replace(area=below, style=hint.style._replace(size=60)))]


def clue_on_card(board: Board, room: Area) -> list[Element]:
    if not board.photo:
        return []
    clue, theme = Clue.within(room.inset(_CARD_MARGIN), board.photo), board.theme
    area = clue.area.inset(-_CARD_MARGIN)
    outline = rectangle(area._replace(x=0, y=0).inset(_CARD_EDGE / 2), 28)
    return [Art("card", area, (Shape(outline, theme.card, theme.accent_ink, _CARD_EDGE),)), clue]


def heading(board: Board, area: Area, *, hint_size: int) -> tuple[Text, Text]:
    """The title, and the hint or else an invitation."""
    theme, title = board.theme, title_of(board)
    hint = board.hint.asked or labels(board.locale, "common")("guess_the_word")
    # A long title needs two lines, which the hint can spare.
    above = area._replace(height=68 if len(title) <= _LONGEST_TITLE_LINE else 96)
    below = area._replace(y=above.bottom, height=area.height - above.height)
    return (
        Text("title", above, title, Style(theme.accent_ink, size=54)),
        Text("hint", below, hint, Style(theme.ink, size=hint_size)),
    )


def title_of(board: Board) -> str:
    return board.title or word_length(board, labels(board.locale, "common"))


def picture(board: Board, errors: int, area: Area) -> Art | Clue:
    settings = board.settings
    if isinstance(settings.picture, OwnPicture):
        return own_picture(settings.picture, errors, settings.lives, area, board.theme)
    return Art("picture", area, _stage(settings.picture, settings.stage(errors), area.width))


def tapes(board: Board) -> list[Art]:
    edges = (0, HEIGHT - _TAPE_HEIGHT)
    return [warning_tape(Area(0, y, WIDTH, _TAPE_HEIGHT), board.theme) for y in edges]


@lru_cache
def furniture(board: Board, areas: Areas) -> tuple[Piece, ...]:
    """The logo, the picture and the news, which all games with these settings share."""
    pieces: list[Piece] = [when("errors", board.danger, *tapes(board))]
    if logo := slide_logo(board.look):
        pieces.append(logo)
    if areas.picture:
        for errors in range(board.settings.lives + 1):
            pieces.append(when("errors", [errors], picture(board, errors, areas.picture)))
    news: list[Piece] = []
    if areas.guess and areas.wrong:
        news += [*status.newest_guess(board, areas.guess), status.wrong_letters(board, areas.wrong)]
    news += [*status.lives(board, areas.lives), *status.banners(board, areas.banner)]
    return (*pieces, when("event", status.IN_PLAY, *news))


def _stage(name: str, stage: int, width: float) -> Part:
    drawing = picture_named(name)
    return tuple(_scaled(shape, width) for shape in drawing.scenery + drawing.at(stage))


@cache  # the stages share most of their shapes
def _scaled(shape: Shape, width: float) -> Shape:
    return shape.moved(0, 0, width / SIZE, digits=1)


LAYOUT = Layout(
    size=lambda settings: (WIDTH, HEIGHT),
    scene=slide_scene,
    svg=lambda board, frame: scene_svg(slide_scene(board, frame)),
    texts=slide_texts,
    has_prose=True,
)
