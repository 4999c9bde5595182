"""A Word document's paragraphs, headings and tables. A line is a paragraph or a table's row."""

from gallery.problems import Place, Report
from gallery.read.sheets.sheet import Sheet
from gallery.read.sheets.word.body import shown_blocks
from gallery.read.sheets.word.parts import DocumentParts
from gallery.read.sheets.word.rows import as_sheets


def word_sheets(data: bytes, place: Place, report: Report) -> list[Sheet]:
    return as_sheets(shown_blocks(DocumentParts(data, place)), place, report)
