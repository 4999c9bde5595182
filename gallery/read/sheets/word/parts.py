"""The parts of a Word file, each checked against the limits before it is loaded."""

import io
import posixpath
import zipfile
from urllib.parse import unquote
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from gallery.problems import Place, failure
from gallery.read.sheets.workbook_size import check_unpacked

MOST_TAGS = 1_000_000
_DEEPEST = 150  # a table in a table takes three levels, and a text box about twelve


class DocumentParts:
    def __init__(self, data: bytes, place: Place) -> None:
        self._zip = zipfile.ZipFile(io.BytesIO(data))
        check_unpacked(sum(entry.file_size for entry in self._zip.infolist()), place)
        self._entries = {unquote(one.filename).lower(): one for one in self._zip.infolist()}
        self._place, self._tags = place, 0
        self._pictures: dict[str, bytes] = {}
        main = _of_kind(self._links(""), "officeDocument") or "word/document.xml"
        links = self._links(main)
        styles = _of_kind(links, "styles") or "word/styles.xml"
        self._targets = {link["Id"]: link["Target"] for link in links}
        self.document = self._xml(main)
        self.styles = self._xml(styles) if styles in self._entries else Element("styles")

    def picture(self, link: str) -> bytes:
        """Empty if the file does not hold it."""
        name = self._targets.get(link, "")
        if name and name not in self._pictures:
            self._pictures[name] = self._read(name)
        return self._pictures.get(name, b"")

    def _links(self, part: str) -> list[dict[str, str]]:
        """Those to other parts of this file."""
        folder, name = posixpath.split(part)
        listing = posixpath.join(folder, "_rels", f"{name}.rels")
        links = []
        for link in self._xml(listing) if listing in self._entries else ():
            path = posixpath.join("/", folder, unquote(link.get("Target", "")).lower())
            target = posixpath.normpath(path).lstrip("/")
            if link.get("TargetMode") != "External" and target in self._entries:
                links.append(link.attrib | {"Target": target})
        return links

    def _read(self, name: str) -> bytes:
        entry = self._entries[name]
        with self._zip.open(entry) as file:
            return file.read(entry.file_size)  # no more than it declares is unpacked

    def _xml(self, name: str) -> Element:
        data = self._read(name)
        self._tags += data.count(b"<")
        if self._tags > MOST_TAGS:
            raise failure("document-too-long", self._place, limit=MOST_TAGS)
        return _parsed(data)


def _of_kind(links: list[dict[str, str]], kind: str) -> str:
    return next((link["Target"] for link in links if link["Type"].endswith(f"/{kind}")), "")


def _parsed(data: bytes) -> Element:
    """Names lose their namespaces, which differ between Word's strict and usual formats."""
    tree, depth = TreeBuilder(), 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal depth
        if (depth := depth + 1) > _DEEPEST:
            raise ValueError("nested too deeply")
        tree.start(_local(tag), {_local(name): value for name, value in attributes.items()})

    def end(tag: str) -> None:
        nonlocal depth
        depth -= 1
        tree.end(_local(tag))

    def refuse_doctype(*_: object) -> None:
        raise ValueError("its entities could get round the limits")

    parser = expat.ParserCreate(namespace_separator=" ")
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = tree.data, refuse_doctype
    parser.Parse(data, True)
    return tree.close()


def _local(name: str) -> str:
    """A link's `r:id` stays apart from the `id` beside it."""
    space, _, local = name.rpartition(" ")
    return f"r:{local}" if space.endswith("/relationships") and local.islower() else local
