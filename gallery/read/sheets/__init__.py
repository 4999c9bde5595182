"""Opening a file as rows of cells. This knows formats, and nothing of hangman."""

from gallery.problems import GalleryError, Report, failure
from gallery.read.decoding import decode
from gallery.read.sheets.anki import anki_sheet
from gallery.read.sheets.sheet import Sheet, text_sheet
from gallery.read.source import MARKDOWN_SUFFIXES, WORD_SUFFIXES, WORKBOOK_SUFFIXES, Source


def sheets_of(source: Source, encoding: str | None, report: Report) -> list[Sheet]:
    """For any file but YAML and JSON."""
    try:
        return _opened(source, encoding, report)
    except (GalleryError, MemoryError, ImportError):
        raise
    except Exception:  # damage fails in many ways
        if source.suffix in WORKBOOK_SUFFIXES:
            raise failure("workbook-damaged", source.place) from None
        if source.suffix in WORD_SUFFIXES:
            raise failure("document-damaged", source.place) from None
        raise failure("file-damaged", source.place) from None


def _opened(source: Source, encoding: str | None, report: Report) -> list[Sheet]:
    """A format's code loads only when a file needs it."""
    place = source.place
    if source.suffix in WORKBOOK_SUFFIXES:
        from gallery.read.sheets.workbook import workbook_sheets

        return workbook_sheets(source.data, place, report)
    if source.suffix in WORD_SUFFIXES:
        from gallery.read.sheets.word import word_sheets

        return word_sheets(source.data, place, report)
    text = decode(source.data, place, encoding, report)
    if source.suffix in MARKDOWN_SUFFIXES:
        from gallery.read.sheets.markdown import markdown_sheets

        return markdown_sheets(text, place)
    return [anki_sheet(text, place) or text_sheet(text, place)]
