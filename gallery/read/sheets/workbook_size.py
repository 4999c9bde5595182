"""Refusing a workbook that is small as a file but huge in memory, before it is loaded.

A sheet is loaded as a full rectangle of cells, each with its own copy of any repeated text.
"""

import io
import re
import struct
import zipfile
from collections.abc import Iterator
from xml.parsers import expat

from gallery.problems import Place, failure

LARGEST_UNPACKED = 100_000_000
MOST_CELLS = 5_000_000

_REFERENCE = re.compile(r"\$?([A-Z]+)\$?([0-9]+)")
_RECORD_HEAD = re.compile(rb"([\x80-\xff]?[\x00-\xff])([\x80-\xff]{0,3}[\x00-\xff])")
_ROW_RECORD, _SHARED_CELL_RECORD, _SHARED_TEXT_RECORD = 0, 7, 19
_CELL_RECORDS = range(2, 12)


def check_size(data: bytes, place: Place) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        tally = _Tally(place)
        tally.check(sum(entry.file_size for entry in archive.infolist()))
        # The shared texts first, because the sheets refer to them.
        for name in sorted(
            archive.namelist(), key=lambda name: "sharedstrings" not in name.lower()
        ):
            if re.search(r"sharedstrings\.xml$|sheets/[^/]+\.xml$|^content\.xml$", name.lower()):
                parser = expat.ParserCreate()
                parser.buffer_text = True
                parser.StartElementHandler = tally.start
                parser.EndElementHandler = tally.end
                parser.CharacterDataHandler = tally.text
                with archive.open(name) as file:
                    parser.ParseFile(file)
            elif re.search(r"sharedstrings\.bin$|sheets/[^/]+\.bin$", name.lower()):
                tally.start("sheetData", {})
                for kind, body in _records(archive.read(name)):
                    tally.record(kind, body)


def check_unpacked(size: int, place: Place) -> None:
    if size > LARGEST_UNPACKED:
        raise failure("too-large-unpacked", place, megabytes=LARGEST_UNPACKED // 10**6)


def check_span(cells: int, place: Place) -> None:
    if cells > MOST_CELLS:
        raise failure("workbook-too-many-cells", place, limit=MOST_CELLS)


def _records(part: bytes) -> Iterator[tuple[int, bytes]]:
    """Each record of an .xlsb part has a kind and a length, in seven bits to the byte."""
    position = 0
    while head := _RECORD_HEAD.match(part, position):
        kind, length = (
            sum((byte & 0x7F) << 7 * n for n, byte in enumerate(number)) for number in head.groups()
        )
        position = head.end() + length
        yield kind, part[head.end() : position]


class _Tally:
    """Follows the rows and cells of each zipped format, and counts what loading them would take."""

    def __init__(self, place: Place) -> None:
        self._place = place
        self._shared_lengths: list[int] = []
        self._characters = self._earlier_cells = 0
        self._height = self._width = 0
        self._row = self._column = 0
        self._row_repeats = self._cell_repeats = 1
        self._in_shared_cell = self._has_value = False
        self._length = 0  # of the text in the current cell

    def check(self, unpacked: int) -> None:
        check_unpacked(unpacked, self._place)
        check_span(self._earlier_cells + self._height * self._width, self._place.at(self._row))

    def record(self, kind: int, body: bytes) -> None:
        if kind == _SHARED_TEXT_RECORD:
            self._shared_lengths.append(len(body) // 2)
        elif kind == _ROW_RECORD:
            self._row = struct.unpack_from("<I", body)[0] + 1
        elif kind in _CELL_RECORDS:
            self._height = max(self._height, self._row)
            self._width = max(self._width, struct.unpack_from("<I", body)[0] + 1)
            if kind == _SHARED_CELL_RECORD:
                self._characters += self._shared_lengths[struct.unpack_from("<I", body, 8)[0]]
            self.check(self._characters)

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        match tag.rpartition(":")[2]:
            case "sheetData" | "table":
                self._earlier_cells += self._height * self._width
                self._height = self._width = self._row = 0
            case "row" | "table-row":
                self._row_repeats = int(attributes.get("table:number-rows-repeated", 1))
                self._row = int(attributes.get("r", self._row + self._row_repeats))
                self._column = 0
            case "c" | "table-cell" | "covered-table-cell" | "si":
                self._start_cell(attributes)
            case "s":  # a run of spaces
                self._length += int(attributes.get("text:c", 1))

    def _start_cell(self, attributes: dict[str, str]) -> None:
        self._cell_repeats = int(attributes.get("table:number-columns-repeated", 1))
        self._column += self._cell_repeats
        if reference := _REFERENCE.fullmatch(attributes.get("r", "").upper()):
            digits = reversed([ord(letter) - ord("A") + 1 for letter in reference[1]])
            self._column = sum(digit * 26**power for power, digit in enumerate(digits))
            self._row = int(reference[2])
        self._in_shared_cell = attributes.get("t") == "s"
        self._has_value = "office:value-type" in attributes
        self._length = len(attributes.get("office:string-value", ""))

    def text(self, text: str) -> None:
        is_index = self._in_shared_cell and text.isdecimal()
        if is_index and int(text) < len(self._shared_lengths):
            self._length += self._shared_lengths[int(text)]
        else:
            self._length += len(text)

    def end(self, tag: str) -> None:
        match tag.rpartition(":")[2]:
            case "si":
                self._shared_lengths.append(self._length)
            case "c" | "table-cell" | "covered-table-cell" if self._length or self._has_value:
                self._height = max(self._height, self._row)
                self._width = max(self._width, self._column)
                self._characters += self._length * self._cell_repeats * self._row_repeats
                self.check(self._characters)
