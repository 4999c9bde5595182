"""How the parts of an .xlsx refer to each other."""

import posixpath
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from gallery.read.sheets.workbook.archive import Archive


class Links:
    """Those from one part. A link that is not there leads to the name "", which no part has."""

    def __init__(self, archive: Archive, part: str) -> None:
        folder, name = posixpath.split(part)
        self._by_id: dict[str, str] = {}
        self._by_kind: dict[str, str] = {}
        for link in archive.find(f"{folder}/_rels/{name}.rels", "Relationship"):
            if link.get("TargetMode") != "External":
                target = unquote(link.get("Target", "")).replace("\\", "/")
                path = posixpath.normpath(posixpath.join(folder, target))
                self._by_id[link.get("Id", "")] = path
                self._by_kind[link.get("Type", "").rpartition("/")[2].lower()] = path

    def of_kind(self, kind: str) -> str:
        return self._by_kind.get(kind.lower(), "")

    def named_by(self, element: Element, attribute: str = "id") -> str:
        ids = (value for key, value in element.items() if key.endswith(f":{attribute}"))
        return self._by_id.get(next(ids, ""), "")
