"""Opening a file as rows of cells. This knows formats, and nothing of hangman."""

from gallery.problems import Report
from gallery.read.decoding import decode
from gallery.read.sheets.anki import anki_sheet
from gallery.read.sheets.sheet import Sheet, text_sheet
from gallery.read.source import MARKDOWN_SUFFIXES, WORD_SUFFIXES, WORKBOOK_SUFFIXES, Source


def sheets_of(source: Source, encoding: str | None, report: Report) -> list[Sheet]:
    """For any file but YAML and JSON. A format's library loads only when a file needs it."""
    place = source.place
    if source.suffix in WORKBOOK_SUFFIXES:
        from gallery.read.sheets.workbook import workbook_sheets

        return workbook_sheets(source.data, place, report)
    if source.suffix in WORD_SUFFIXES:
        from gallery.read.sheets.word import word_sheets

        return word_sheets(source.data, place)
    text = decode(source.data, place, encoding, report)
    if source.suffix in MARKDOWN_SUFFIXES:
        from gallery.read.sheets.markdown import markdown_sheets

        return markdown_sheets(text, place)
    return [anki_sheet(text, place) or text_sheet(text, place)]
