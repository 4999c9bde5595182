"""The pictures of an .xlsx: those that float over a sheet, and those that are a cell's value."""

from contextlib import suppress
from xml.etree.ElementTree import Element

from gallery.photo import Cutout
from gallery.read.sheets.cropping import margins_in
from gallery.read.sheets.workbook.archive import Archive
from gallery.read.sheets.workbook.axis import Extent
from gallery.read.sheets.workbook.grid import FloatingPicture, Grid
from gallery.read.sheets.workbook.xlsx_links import Links

_UNITS_IN_A_POINT = 12_700
_ANCHORS = ("twoCellAnchor", "oneCellAnchor", "absoluteAnchor")
_LOCAL_IMAGE = "_rvRel:LocalImageIdentifier"


def add_floating_pictures(archive: Archive, drawing: str, grid: Grid) -> None:
    links = Links(archive, drawing)
    for anchor in archive.find(drawing, *_ANCHORS):
        if _is_hidden(anchor):
            continue
        images = [
            image
            for picture in anchor.iter("pic")
            if not _is_hidden(picture) and (image := picture.find(".//blip/..")) is not None
        ]
        # A group has one anchor, though its pictures may lie in many rows.
        if len(images) == 1 and anchor.find("from") is not None:
            data = archive.media(links.named_by(images[0].findall("blip")[0], "embed"))
            down, across = _extent(anchor, "row", "cy"), _extent(anchor, "col", "cx")
            grid.pictures.append(FloatingPicture(down, across, Cutout(data, margins_in(images[0]))))
        else:
            grid.loose_pictures += len(images)


def _is_hidden(drawn: Element) -> bool:
    about = drawn.find(".//cNvPr")
    return about is not None and about.get("hidden") in ("1", "true")


def _extent(anchor: Element, axis: str, length: str) -> Extent:
    def corner(name: str) -> tuple[int, float]:
        offset = float(anchor.findtext(f"{name}/{axis}Off") or 0) / _UNITS_IN_A_POINT
        return int(anchor.findtext(f"{name}/{axis}") or 0), offset

    if (size := anchor.find("ext")) is not None:
        return Extent(*corner("from"), float(size.get(length, 0)) / _UNITS_IN_A_POINT)
    return Extent(*corner("from"), end=corner("to"))


def pictures_in_cells(archive: Archive, links: Links) -> dict[str, bytes]:
    """By a cell's `vm`, which leads through the metadata to a rich value, and on to a file."""
    values = _rich_pictures(archive, links)
    kinds: list[str | None] = []
    blocks: list[Element] = []
    records: list[Element] = []
    tags = ("metadataType", "futureMetadata", "valueMetadata")
    for element in archive.find(links.of_kind("sheetMetadata"), *tags):
        if element.tag == "metadataType":
            kinds.append(element.get("name"))
        elif element.tag == "valueMetadata":
            records = element.findall("bk")
        elif element.get("name") == "XLRICHVALUE":
            blocks = element.findall("bk")
    pictures = {}
    for number, block in enumerate(records, 1):
        for record in block.iter("rc"):
            with suppress(LookupError):  # a rich value may be other than a picture
                if kinds[int(record.attrib["t"]) - 1] == "XLRICHVALUE":
                    value = blocks[int(record.attrib["v"])].findall(".//rvb")[0]
                    pictures[str(number)] = values[int(value.attrib["i"])]
    return pictures


def _rich_pictures(archive: Archive, links: Links) -> dict[int, bytes]:
    """By the index of their rich value. Those from the web are empty."""
    part = links.of_kind("richValueRel")
    to_files = Links(archive, part)
    files = [to_files.named_by(link) for link in archive.find(part, "rel")]
    structures = [
        (structure.get("t"), [key.get("n") for key in structure])
        for structure in archive.find(links.of_kind("rdRichValueStructure"), "s")
    ]
    pictures = {}
    for index, value in enumerate(archive.find(links.of_kind("rdRichValue"), "rv")):
        with suppress(LookupError):
            kind, keys = structures[int(value.attrib["s"])]
            if kind in ("_localImage", "_webimage"):
                pictures[index] = b""
                fields = dict(zip(keys, value.findall("v"), strict=False))
                pictures[index] = archive.media(files[int(fields[_LOCAL_IMAGE].text or 0)])
    return pictures
