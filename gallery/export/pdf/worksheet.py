"""A worksheet and its answers as PDF."""

from gallery.draw.worksheet.boxes import POINT
from gallery.export.deck import Deck
from gallery.export.pdf.document import PdfPage, document_pdf
from gallery.export.worksheet import sheet_pages
from gallery.locales import labels


def worksheet_pdf(deck: Deck) -> bytes:
    return _sheet_pdf(deck, answers=False)


def answers_pdf(deck: Deck) -> bytes:
    return _sheet_pdf(deck, answers=True)


def _sheet_pdf(deck: Deck, *, answers: bool) -> bytes:
    kind = labels(deck.locale, "common")("answers" if answers else "worksheet")
    pages = (
        PdfPage(scene, texts, points_per_unit=1 / POINT, grey_photos=True)
        for scene, texts in sheet_pages(deck, answers=answers)
    )
    return document_pdf(pages, title=f"{deck.title} · {kind}", look=deck.look)
