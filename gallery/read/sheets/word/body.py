"""Walking the XML of a Word document for what it shows."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from gallery.photo import Cutout
from gallery.read.sheets.cropping import margins_in
from gallery.read.sheets.word.blocks import Block, Cell, Line, Paragraph, PlacedPicture, Table
from gallery.read.sheets.word.characters import in_font, positioned, symbol
from gallery.read.sheets.word.equations import equation_text
from gallery.read.sheets.word.fields import Fields, drawn
from gallery.read.sheets.word.parts import DocumentParts
from gallery.read.sheets.word.properties import Properties, Styles, is_on, value

_WIDEST = 63  # Word's own limit
_WRAPPERS = ("sdtContent", "customXml", "ins", "moveTo", "Choice", "Fallback")
_OBJECTS = ("object", "control", "altChunk", "subDoc", "contentPart")
_READABLE_GRAPHIC = re.compile(r"/(picture|lockedCanvas|wordprocessing(Shape|Group|Canvas))$")
_HIDDEN_SHAPE = re.compile(r"visibility: ?hidden")


class _Look(NamedTuple):
    """What an element takes from those around it."""

    properties: Properties
    is_hidden: bool = False
    is_prompt: bool = False  # of a form


def shown_blocks(archive: DocumentParts) -> list[Block]:
    (body,) = archive.document.findall("body")
    fields = Fields()
    blocks = _Walk(archive, Styles(archive.styles), fields).blocks(body, _Look({}))
    if fields.is_in_instruction:
        raise ValueError("a field has swallowed the rest")
    return blocks


class _Walk:
    """Through the body, a cell or a text box."""

    def __init__(self, archive: DocumentParts, styles: Styles, fields: Fields) -> None:
        self._archive, self._styles, self._fields = archive, styles, fields
        self._lines = [Line()]
        self._boxes: list[Block] = []  # that hang on the current paragraph
        self._is_on_new_page = False

    def blocks(self, parent: Element, outer: _Look) -> list[Block]:
        blocks: list[Block] = []
        for element, look in _unwrapped(parent, outer):
            if element.tag == "tbl":
                blocks += [*self._unfinished(), self._table(element, look)]
            elif element.tag == "p":
                blocks += self._paragraph(element, look)
            elif element.tag in (*_OBJECTS, "oMath", "oMathPara"):
                self._inline([element], look)
                blocks += self._unfinished()
        return blocks + self._unfinished()

    def _inner(self, parent: Element, look: _Look) -> list[Block]:
        return _Walk(self._archive, self._styles, self._fields).blocks(parent, look)

    def _table(self, table: Element, outer: _Look) -> Table:
        rows = (one for one in _unwrapped(table, outer) if one[0].tag == "tr")
        return Table([list(self._cells(row, look)) for row, look in rows])

    def _cells(self, row: Element, outer: _Look) -> Iterator[Cell]:
        if is_on(row, "trPr/del") or is_on(row, "trPr/hidden"):
            outer = outer._replace(is_hidden=True)
        column = max(0, min(int(value(row, "trPr/gridBefore", "0")), _WIDEST))
        for cell, look in _unwrapped(row, outer):
            if cell.tag == "tc":
                look = look._replace(is_hidden=look.is_hidden or is_on(cell, "tcPr/cellDel"))
                continues = is_on(cell, "tcPr/vMerge") and value(cell, "tcPr/vMerge") != "restart"
                yield Cell(column, self._inner(cell, look), continues)
                column += max(1, min(int(value(cell, "tcPr/gridSpan", "1")), _WIDEST))

    def _paragraph(self, paragraph: Element, look: _Look) -> list[Block]:
        properties = self._styles.of_paragraph(paragraph)
        self._inline(paragraph, look._replace(properties=properties))
        own = paragraph.find("pPr")
        mark = properties if own is None else self._styles.of_run(own, properties)
        is_deleted = mark.get("del") or mark.get("moveFrom")
        if is_deleted and self._lines[-1].pieces:
            return []  # it runs on into the next
        is_removed = bool(is_deleted or mark.get("vanish") or look.is_hidden or look.is_prompt)
        level = self._styles.heading_level(paragraph)
        return self._finish(Paragraph(self._lines, level, bool(properties.get("list")), is_removed))

    def _unfinished(self) -> list[Block]:
        is_unused = not self._boxes and self._lines == [Line()]
        return [] if is_unused else self._finish(Paragraph(self._lines))

    def _finish(self, paragraph: Paragraph) -> list[Block]:
        if self._is_on_new_page and paragraph.lines[-1].is_empty:
            paragraph.lines.pop()
        blocks = [paragraph, *self._boxes]
        self._lines, self._boxes, self._is_on_new_page = [Line()], [], False
        return blocks

    def _inline(self, elements: Iterable[Element], outer: _Look) -> None:
        for element, look in _unwrapped(elements, outer):
            match element.tag:
                case "pPr" | "rPr" | "rt":
                    pass
                case "r":
                    self._run(element, look)
                case "t" | "delText":
                    text = in_font(element.text or "", look.properties.get("font", ""))
                    self._write(text.replace("\n", " "), look)
                case "noBreakHyphen":
                    self._write("-", look)
                case "sym":
                    code = int(element.get("char", "0"), 16)
                    self._write(symbol(code, element.get("font", "")) or None, look)
                case "tab" | "ptab" if self._shows(look):
                    self._lines[-1].pieces.append("\t")
                case "br" | "cr" if self._shows(look):
                    self._break(is_page=element.get("type") in ("page", "column"))
                case "instrText":
                    self._fields.instruct(element.text or "")
                case "fldChar":
                    self._write(self._fields.mark(element), look)
                case "fldSimple" if not len(element):
                    self._write(drawn(element.get("instr", "")), look)
                case "oMath" | "oMathPara":
                    self._equation(element, look)
                case _:
                    self._drawing(element, look)

    def _run(self, run: Element, look: _Look) -> None:
        if run.find("footnoteReference") is None and run.find("endnoteReference") is None:
            properties = self._styles.of_run(run, look.properties)
            is_hidden = look.is_hidden or bool(properties.get("vanish"))
            self._inline(run, _Look(properties, is_hidden, look.is_prompt))

    def _equation(self, equation: Element, look: _Look) -> None:
        def run_text(run: Element) -> str:
            pieces = self._lines[-1].pieces
            start = len(pieces)
            self._inline([run], look)
            text = "".join(pieces[start:])
            del pieces[start:]
            return text

        text = equation_text(equation, run_text)
        self._lines[-1].pieces.append(text)

    def _drawing(self, element: Element, look: _Look) -> None:
        """Or anything else that only holds runs, such as a link."""
        if _is_hidden_shape(element):
            look = look._replace(is_hidden=True)
        match element.tag:
            case "txbxContent" | "txBody":
                self._boxes += self._inner(element, look)
            case "textpath" if text := element.get("string"):  # WordArt
                if self._admits(look):
                    self._boxes.append(Paragraph([Line([line]) for line in text.splitlines()]))
            case "blipFill" | "imagedata":
                image = next(element.iter("blip"), element)
                link = image.get("r:embed") or image.get("r:id") or image.get("r:link")
                if link and self._admits(look):
                    cutout = Cutout(self._archive.picture(link), margins_in(element))
                    self._lines[-1].pictures += [PlacedPicture(cutout)] if cutout.data else []
                    self._lines[-1].has_unread |= not cutout.data
            case "graphicData" if not _READABLE_GRAPHIC.search(element.get("uri", "")):
                self._write(None, look)
            case tag if tag in _OBJECTS:
                self._write(None, look)
            case _:
                self._inline(element, look)

    def _break(self, *, is_page: bool) -> None:
        """A new page or column leaves no empty line."""
        if is_page and self._lines[-1].is_empty:
            self._lines[-1].pieces.clear()
        else:
            self._lines.append(Line())
            self._is_on_new_page = is_page

    def _write(self, text: str | None, look: _Look) -> None:
        """None stands for what cannot be read."""
        line = self._lines[-1]
        if text is None:
            line.has_unread |= self._admits(look)
        elif not text.strip():
            line.pieces += [text] if text and self._shows(look) else []
        elif not self._admits(look):
            pass
        elif look.properties.get("strike") or look.properties.get("dstrike"):
            line.has_hidden = True
            line.pieces += [" "] if " " in text else []  # its neighbours still stand apart
        else:
            line.pieces.append(positioned(text, look.properties.get("vertAlign", "")))

    def _shows(self, look: _Look) -> bool:
        return not (look.is_hidden or look.is_prompt or self._fields.is_in_instruction)

    def _admits(self, look: _Look) -> bool:
        """Whether some content shows. Its line remembers if it is hidden."""
        self._lines[-1].has_hidden |= look.is_hidden and not self._fields.is_in_instruction
        return self._shows(look)


def _unwrapped(elements: Iterable[Element], look: _Look) -> Iterator[tuple[Element, _Look]]:
    """Through what may stand around runs, paragraphs, cells and rows alike."""
    for element in elements:
        if element.tag in _WRAPPERS:
            yield from _unwrapped(element, look)
        elif element.tag in ("del", "moveFrom"):
            yield from _unwrapped(element, look._replace(is_hidden=True))
        elif element.tag == "sdt":
            is_prompt = is_on(element, "sdtPr/showingPlcHdr") or is_on(element, "sdtPr/checkbox")
            inner = look._replace(is_prompt=True) if is_prompt else look
            yield from _unwrapped(element.findall("sdtContent"), inner)
        elif element.tag == "AlternateContent":
            # Its fallback is plain Word, except that it makes a mere picture of a chart.
            is_drawing = element.find("Choice/drawing") is not None
            yield from _unwrapped(element[:1] if is_drawing else element[-1:], look)
        else:
            yield element, look


def _is_hidden_shape(element: Element) -> bool:
    names = (*element.findall("docPr"), *element.findall("cNvPr"), *element.findall("nvPicPr/*"))
    is_hidden = any(name.get("hidden") in ("1", "true") for name in names)
    return is_hidden or bool(_HIDDEN_SHAPE.search(element.get("style", "")))
