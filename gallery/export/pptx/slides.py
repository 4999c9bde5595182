"""A deck with a slide for each frame, in which all text stays editable."""

from collections.abc import Sequence

from gallery.draw.board import Board
from gallery.draw.describe import describe
from gallery.draw.elements import Art, Element, Style, Text
from gallery.draw.layouts.slide import WIDTH, slide_elements, title_of
from gallery.draw.shapes import Area
from gallery.export.deck import Deck, Slide
from gallery.export.pptx.package import SlidePart, presentation
from gallery.export.pptx.shapes import DECORATION, PLAIN, THEME_SLOTS, About, ShapeWriter, Written
from gallery.locales import labels

_ABOVE_THE_SLIDE = Area(0, -100, WIDTH, 80)


def deck_pptx(deck: Deck) -> bytes:
    writer = FrameWriter(ShapeWriter())
    slides = (slide for section in deck.sections for slide in deck.slides(section.game))
    return presentation(
        deck, (writer.page(slide, slide_elements(slide.board, slide.frame)) for slide in slides)
    )


class FrameWriter:
    """Most elements recur from slide to slide, and are written only once."""

    def __init__(self, shapes: ShapeWriter) -> None:
        self._shapes = shapes
        self._written: dict[tuple[Element, str], Written] = {}

    def page(self, slide: Slide, elements: Sequence[Element]) -> SlidePart:
        board, frame, notes = slide
        elements = [one for one in elements if one.name != "logo"]  # the master has it
        if not any(element.name == "title" for element in elements):
            elements = [_unseen_title(board), *elements]
        # A screen reader starts at the bottom of the stack.
        elements = sorted(
            elements, key=lambda element: element.name not in ("title", "hint", "sentence")
        )
        described = next(one for one in elements if one.name in ("picture", "tile"))
        about = About(alt_text=describe(board, frame, labels(board.locale, "common")))
        shapes = [
            self._shapes.write(element, board, about)
            if element is described
            else self._recurring(element, board)
            for element in elements
        ]
        return SlidePart(
            shapes, notes, THEME_SLOTS["danger_paper"] if board.in_danger(frame) else ""
        )

    def _recurring(self, element: Element, board: Board) -> Written:
        key = (element, board.settings.language_tag)
        if key not in self._written:
            about = DECORATION if isinstance(element, Art) else PLAIN
            self._written[key] = self._shapes.write(element, board, about)
        return self._written[key]


def _unseen_title(board: Board) -> Text:
    """The outline and screen readers need one, also where the slide shows none."""
    return Text("title", _ABOVE_THE_SLIDE, title_of(board), Style(board.theme.accent_ink, size=54))
