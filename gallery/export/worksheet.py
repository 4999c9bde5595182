"""The pages of a collection's worksheet, and of the same sheet filled in."""

from collections.abc import Iterator

from gallery.draw.board import board_for
from gallery.draw.elements import Text
from gallery.draw.scene import Scene
from gallery.draw.shapes import Area, Shape, rectangle
from gallery.draw.text.fitting import scene_of
from gallery.draw.text.fonts import typeface
from gallery.draw.worksheet.boxes import Boxes
from gallery.draw.worksheet.clues import with_legible_hint
from gallery.draw.worksheet.exercise import Exercise
from gallery.draw.worksheet.pages import BLACK_AND_WHITE, PAPER_SIZES, worksheet_pages
from gallery.export.deck import Deck
from gallery.rules.tasks import tasks_for


def sheet_pages(deck: Deck, *, answers: bool) -> Iterator[tuple[Scene, list[Text]]]:
    width, height = PAPER_SIZES[deck.paper]
    paper = Shape(rectangle(Area(0, 0, width, height)), BLACK_AND_WHITE.paper)
    for elements in worksheet_pages(
        _exercises(deck, answers=answers),
        kind=deck.exercise,
        title=deck.title,
        look=deck.look,
        paper=deck.paper,
        answers=answers,
        link=deck.practice_link,
    ):
        texts = [one for one in elements if isinstance(one, Text)]
        yield scene_of(elements, typeface(deck.look), width, height, paper), texts


def _exercises(deck: Deck, *, answers: bool) -> list[Exercise]:
    games = [section.game for section in deck.sections]
    boards = [
        with_legible_hint(board_for(game, deck.look._replace(theme=BLACK_AND_WHITE)))
        for game in games
    ]
    tasks = tasks_for(games, [bool(one.hint or one.photo) for one in boards], deck.exercise)
    return [
        Exercise(
            number, game.entry, Boxes(board, task, [one.text for one in game.letters], answers)
        )
        for number, (game, board, task) in enumerate(zip(games, boards, tasks, strict=True), 1)
    ]
