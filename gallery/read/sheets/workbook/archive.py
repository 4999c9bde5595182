"""The parts of a zipped workbook. XML is read piece by piece, so that memory stays small."""

import io
import zipfile
from collections.abc import Container, Iterator
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from gallery.problems import Place
from gallery.read.sheets.workbook_size import check_unpacked

_CHUNK = 1 << 16
_DEEPEST = 200
_MOST_TAGS_IN_A_PIECE = 500_000


class Archive:
    def __init__(self, data: bytes, place: Place) -> None:
        self._zip = zipfile.ZipFile(io.BytesIO(data))
        check_unpacked(sum(entry.file_size for entry in self._zip.infolist()), place)
        self._entries = {_key(entry.filename): entry for entry in self._zip.infolist()}
        self._place = place
        self._parsed = 0
        self._media: dict[str, bytes] = {}

    def __contains__(self, name: str) -> bool:
        return _key(name) in self._entries

    def media(self, name: str) -> bytes:
        """Empty where it is missing, as a picture that is only linked is."""
        key = _key(name)
        if key not in self._media:
            self._media[key] = self._zip.read(self._entries[key]) if name in self else b""
        return self._media[key]

    def walk(self, name: str, whole: Container[str]) -> Iterator[tuple[int, Element]]:
        """Each element and its depth. Only those named in `whole` come with their content.

        Tags lose their prefix, and namespaces are ignored, since those vary between writers.
        """
        entry = self._entries[_key(name)]
        self._parsed += entry.file_size  # many sheets may name one part
        check_unpacked(self._parsed, self._place)
        pieces = _Pieces(whole)
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = pieces.start
        parser.EndElementHandler = pieces.end
        parser.CharacterDataHandler = pieces.text
        parser.EntityDeclHandler = _refuse_entity
        with self._zip.open(entry) as file:
            size = _CHUNK
            while chunk := file.read(size):
                parser.Parse(chunk)
                # Expat starts an unfinished tag anew with each chunk.
                size = _CHUNK if b"<" in chunk else size * 2
                yield from pieces.ready
                pieces.ready.clear()
        parser.Parse(b"", True)
        yield from pieces.ready

    def find(self, name: str, *tags: str) -> Iterator[Element]:
        """The elements with these tags, or none if the part is missing."""
        if name in self:
            yield from (element for _, element in self.walk(name, tags) if element.tag in tags)


def _key(name: str) -> str:
    return name.replace("\\", "/").removeprefix("./").lstrip("/").lower()


def _refuse_entity(*_: object) -> None:
    raise ValueError("an entity can unfold to any size")


class _Pieces:
    def __init__(self, whole: Container[str]) -> None:
        self.ready: list[tuple[int, Element]] = []
        self._whole = whole
        self._builder: TreeBuilder | None = None
        self._depth = self._piece_depth = self._tags = 0

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        tag = tag.rpartition(":")[2]
        self._depth += 1
        if self._builder is None and tag in self._whole:
            self._builder, self._piece_depth, self._tags = TreeBuilder(), self._depth, 0
        if self._builder is None:
            self.ready.append((self._depth, Element(tag, attributes)))
        else:
            self._builder.start(tag, attributes)
            self._tags += 1
        if self._depth > _DEEPEST or self._tags > _MOST_TAGS_IN_A_PIECE:
            raise ValueError("no spreadsheet writes this")

    def text(self, text: str) -> None:
        if self._builder is not None:
            self._builder.data(text)

    def end(self, tag: str) -> None:
        if self._builder is not None:
            element = self._builder.end(tag.rpartition(":")[2])
            if self._depth == self._piece_depth:
                self.ready.append((self._depth, element))
                self._builder = None
        self._depth -= 1
