"""A deck that the class can play: how to play, and then a puzzle and its answer for each word."""

from collections.abc import Iterator

from gallery.draw.board import Board, board_for
from gallery.draw.elements import Element, Style, Text
from gallery.draw.layouts import slide
from gallery.draw.logo import beside, slide_logo
from gallery.draw.shapes import Area
from gallery.export.deck import Deck
from gallery.export.pptx.keys import keys_to_offer
from gallery.export.pptx.package import SlidePart, presentation
from gallery.export.pptx.puzzle import Puzzle, answer_elements
from gallery.export.pptx.shapes import DECORATION, About, ShapeWriter, Written
from gallery.export.pptx.slides import FrameWriter
from gallery.locales import labels
from gallery.rules.game import Game

_ANSWER_BUTTON, _NEXT_BUTTON = Area(1580, 800, 260, 100), Area(1580, 920, 260, 100)
_TITLE_PICTURE, _TITLE = Area(80, 220, 640, 640), Area(800, 110, 1040, 240)
_FIRST_RULE, _START_BUTTON = Area(800, 380, 1040, 130), Area(800, 850, 400, 110)
_RULES = ("rule_letter", "rule_miss", "rule_answer")


def playable_pptx(deck: Deck) -> bytes:
    return presentation(deck, _pages(deck))


def _pages(deck: Deck) -> Iterator[SlidePart]:
    shapes, say = ShapeWriter(), labels(deck.locale, "deck")
    frames = FrameWriter(shapes)
    games = [_as_puzzle(section.game) for section in deck.sections]
    first = board_for(games[0], deck.look)
    yield _title_page(deck, first, shapes)
    for number, (game, keys) in enumerate(zip(games, keys_to_offer(games), strict=True), 1):
        question, answer = deck.slides(game)
        board, own_slide = question.board, 2 * number
        title = f"{say('puzzle_number', n=number)} · {slide.title_of(board)}"
        board = board._replace(title=title)
        onward, label = own_slide + 2, "next_word" if number < len(games) else "to_the_end"
        buttons = [
            _button(shapes, board, _ANSWER_BUTTON, say("answer"), own_slide + 1),
            _button(shapes, board, _NEXT_BUTTON, say(label), onward),
        ]
        page = Puzzle(game, keys, board, shapes).page()
        yield page._replace(
            shapes=[*page.shapes, *buttons], notes=question.notes, links=[own_slide + 1, onward]
        )
        page = frames.page(answer, answer_elements(board, answer.frame))
        button = _button(shapes, board, _NEXT_BUTTON, say(label), onward)
        yield page._replace(shapes=[*page.shapes, button], links=[onward])
    yield _end_page(deck, first, shapes)


def _as_puzzle(game: Game) -> Game:
    """Without its guesses, and always with its word, or there would be nothing to play."""
    parts = "text" if game.settings.parts == "text" else "both"
    return game._replace(
        guesses=(), settings=game.settings._replace(parts=parts, extras=game.extras)
    )


def _title_page(deck: Deck, board: Board, shapes: ShapeWriter) -> SlidePart:
    say, theme = labels(deck.locale, "deck"), board.theme
    board = board._replace(title=deck.title)
    texts: list[Element] = [_title(deck.title, board)]
    for row, rule in enumerate(_RULES):
        area = _FIRST_RULE._replace(y=_FIRST_RULE.y + row * (_FIRST_RULE.height + 16))
        texts.append(Text("rule", area, say(rule), Style(theme.ink, size=52)))
    written = [
        *(shapes.write(text, board) for text in texts),
        shapes.write(slide.picture(board, 0, _TITLE_PICTURE), board, DECORATION),
        _button(shapes, board, _START_BUTTON, say("start"), 2),
    ]
    return SlidePart(written, notes=say("needs_a_show"), links=[2])


def _end_page(deck: Deck, board: Board, shapes: ShapeWriter) -> SlidePart:
    """A show remembers its clicks, so a link back to the start would lead to solved puzzles."""
    say, theme = labels(deck.locale, "deck"), board.theme
    advice = _FIRST_RULE._replace(height=2 * _FIRST_RULE.height)
    return SlidePart(
        [
            shapes.write(_title(say("the_end"), board), board),
            shapes.write(
                Text("rule", advice, say("to_play_again"), Style(theme.ink, size=52)), board
            ),
            shapes.write(slide.picture(board, 0, _TITLE_PICTURE), board, DECORATION),
            _button(shapes, board, _START_BUTTON, say("end_the_show"), None),
        ]
    )


def _title(text: str, board: Board) -> Text:
    area = beside(slide_logo(board.look), _TITLE)
    return Text("title", area, text, Style(board.theme.accent_ink, size=120))


def _button(
    shapes: ShapeWriter, board: Board, area: Area, label: str, target: int | None
) -> Written:
    """Without a slide to lead to, it ends the show."""
    style = Style(
        board.theme.card, size=48, align="centre", fill=board.theme.ink, radius=24, padding=12
    )
    return shapes.write(
        Text("button", area, label, style), board, About(link=target or 0, ends_show=not target)
    )
