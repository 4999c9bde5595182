"""A collection as a worksheet to print, and as the same sheet filled in."""

from gallery.draw.board import board_for
from gallery.draw.elements import Text
from gallery.draw.shapes import Area, Shape, rectangle
from gallery.draw.text.fitting import scene_of
from gallery.draw.text.fonts import typeface
from gallery.draw.worksheet.boxes import POINT, Boxes
from gallery.draw.worksheet.clues import with_legible_hint
from gallery.draw.worksheet.exercise import Exercise
from gallery.draw.worksheet.pages import BLACK_AND_WHITE, PAPER_SIZES, worksheet_pages
from gallery.export.deck import Deck
from gallery.export.pdf.document import PdfPage, document_pdf
from gallery.locales import labels
from gallery.rules.tasks import tasks_for


def worksheet_pdf(deck: Deck) -> bytes:
    return _sheet_pdf(deck, answers=False)


def answers_pdf(deck: Deck) -> bytes:
    return _sheet_pdf(deck, answers=True)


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


def _sheet_pdf(deck: Deck, *, answers: bool) -> bytes:
    say = labels(deck.locale, "common")
    kind = say("answers" if answers else "worksheet")
    width, height = PAPER_SIZES[deck.paper]
    paper = Shape(rectangle(Area(0, 0, width, height)), BLACK_AND_WHITE.paper)
    pages = (
        PdfPage(
            scene_of(elements, typeface(deck.look), width, height, paper),
            [one for one in elements if isinstance(one, Text)],
            points_per_unit=1 / POINT,
            grey_photos=True,
        )
        for elements in worksheet_pages(
            _exercises(deck, answers=answers),
            kind=deck.exercise,
            title=deck.title,
            look=deck.look,
            paper=deck.paper,
            answers=answers,
            link=deck.practice_link,
        )
    )
    return document_pdf(pages, title=f"{deck.title} · {kind}", look=deck.look)
