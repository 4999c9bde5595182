"""A deck as PDF pages."""

from collections.abc import Iterator

from gallery.draw.layouts.slide import slide_scene, slide_texts
from gallery.export.deck import Deck
from gallery.export.pdf.document import PdfPage, document_pdf

# Makes a page 13.33 by 7.5 inches, like a PowerPoint slide.
_POINTS_PER_PIXEL = 0.5


def deck_pdf(deck: Deck) -> bytes:
    return document_pdf(_pages(deck), title=deck.title, look=deck.look)


def _pages(deck: Deck) -> Iterator[PdfPage]:
    for heading, game in deck.sections:
        for number, (board, frame, _) in enumerate(deck.slides(game)):
            texts = slide_texts(board, frame)
            texts.sort(key=lambda text: text.name not in ("title", "hint"))  # the question first
            bookmark = "" if number else heading
            yield PdfPage(slide_scene(board, frame), texts, _POINTS_PER_PIXEL, bookmark)
