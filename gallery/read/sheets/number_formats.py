"""Finding numbers that a spreadsheet shows otherwise than they are stored, such as 50% or 007."""

import io
import re
import zipfile
from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import IO, NamedTuple
from xml.etree.ElementTree import Element, ParseError, fromstring, iterparse

_BUILT_IN = {"2": "0.00", "9": "0%", "10": "0.00%"}
_PATTERN = re.compile(r"(0+)(?:\.(0+))?( ?%)?")


class Formatted(NamedTuple):
    line: int
    shown: str
    read: str


def first_formatted(data: bytes) -> dict[str, Formatted]:
    """The first such cell of each sheet of an .xlsx, .xlsm or .ods workbook."""
    found: dict[str, Formatted] = {}
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            numbers = _in_ods if "content.xml" in archive.namelist() else _in_xlsx
            for sheet, cell in numbers(archive):
                if cell.shown.replace(",", ".") != cell.read:
                    found.setdefault(sheet, cell)
    except (zipfile.BadZipFile, ParseError, KeyError, ValueError):
        pass  # the cells have been read, and advice is no reason to refuse them
    return found


def _in_xlsx(archive: zipfile.ZipFile) -> Iterator[tuple[str, Formatted]]:
    styles = fromstring(archive.read("xl/styles.xml"))
    codes = _BUILT_IN | {
        one.attrib["numFmtId"]: one.attrib["formatCode"] for one in styles.iterfind("*/{*}numFmt")
    }
    patterns = {
        str(index): pattern
        for index, style in enumerate(styles.iterfind("{*}cellXfs/{*}xf"))
        if (pattern := _PATTERN.fullmatch(codes.get(style.get("numFmtId", ""), "")))
    }
    for name, part in _sheet_parts(archive) if patterns else ():
        with archive.open(part) as file:
            line = 0
            for row in _rows(file):
                line = int(row.get("r", line + 1))
                for cell in row:
                    pattern, value = patterns.get(cell.get("s", "0")), cell.findtext("{*}v")
                    if pattern and value and cell.get("t", "n") == "n":
                        number = float(value)
                        yield name, Formatted(line, _shown(number, pattern), f"{number:.15g}")


def _shown(number: float, pattern: re.Match[str]) -> str:
    digits, decimals, percent = pattern.groups("")
    width = len(pattern[0]) - len(percent) if decimals else len(digits)
    return f"{number * (100 if percent else 1):0{width}.{len(decimals)}f}{percent}"


def _sheet_parts(archive: zipfile.ZipFile) -> Iterator[tuple[str, str]]:
    links = fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    parts = {link.get("Id"): PurePosixPath("/xl", link.attrib["Target"]) for link in links}
    for sheet in fromstring(archive.read("xl/workbook.xml")).iterfind("*/{*}sheet"):
        yield sheet.attrib["name"], str(parts[_attribute(sheet, "id")]).lstrip("/")


def _rows(file: IO[bytes]) -> Iterator[Element]:
    for _, element in iterparse(file):
        if element.tag.endswith("}row"):
            yield element
            element.clear()


def _in_ods(archive: zipfile.ZipFile) -> Iterator[tuple[str, Formatted]]:
    sheet, line = "", 1
    with archive.open("content.xml") as file:
        for event, element in iterparse(file, ("start", "end")):
            match event, element.tag.rpartition("}")[2]:
                case "start", "table":
                    sheet, line = _attribute(element, "name"), 1
                case "end", "table-row":
                    line += int(_attribute(element, "number-rows-repeated") or 1)
                    element.clear()
                case "end", "table-cell" if value := _attribute(element, "value"):
                    if shown := element.findtext("{*}p"):
                        yield sheet, Formatted(line, shown, f"{float(value):.15g}")


def _attribute(element: Element, name: str) -> str:
    return next((value for key, value in element.items() if key.endswith("}" + name)), "")
