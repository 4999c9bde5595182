"""A file as the readers get it: a name and bytes. They never touch a disk."""

import re
from collections.abc import Callable
from pathlib import PurePath
from typing import NamedTuple

from gallery.photo import Cutout, Photo
from gallery.problems import Place, failure
from gallery.read.formats import refuse_by_content, refuse_by_suffix

LARGEST_FILE = 20_000_000

YAML_SUFFIXES = (".yaml", ".yml", ".json")
MARKDOWN_SUFFIXES = (".md", ".markdown")
WORD_SUFFIXES = (".docx", ".docm", ".dotx")
WORKBOOK_SUFFIXES = (".xlsx", ".ods", ".xls", ".xlsm")
_MARKDOWN_LINE = re.compile(rb"^(?:[-*+#]+ |\||1\. )", re.MULTILINE)


class Source(NamedTuple):
    name: str  # as messages show it; its suffix tells the format
    data: bytes
    folders: tuple[str, ...] = ()  # the steps to it from the path that was given
    is_named: bool = True  # by itself, and not through its folder or a pattern
    # Gives the picture that the file names or holds, or raises `BadValueError`.
    # None if none is wanted.
    photo_of: Callable[[str | Cutout], Photo] | None = None
    # Likewise, the images of a picture of one's own.
    stages_named: Callable[[str], tuple[Photo, ...]] | None = None

    @property
    def place(self) -> Place:
        return Place(self.name)

    @property
    def stem(self) -> str:
        return PurePath(self.name).stem

    @property
    def suffix(self) -> str:
        return PurePath(self.name).suffix.lower()

    def check(self) -> None:
        """And before that the format, since splitting a PDF would not help."""
        is_word = self.suffix in WORD_SUFFIXES and self.data.startswith(b"PK")
        # Markdown may start with a block of HTML, and go on with a list.
        is_markdown = self.suffix in MARKDOWN_SUFFIXES and _MARKDOWN_LINE.search(self.data)
        if not (is_word or is_markdown):
            refuse_by_content(self.data, self.place)
        refuse_by_suffix(self.place)
        if len(self.data) > LARGEST_FILE:
            raise failure("file-too-large", self.place, megabytes=LARGEST_FILE // 10**6)
        if not self.data.strip():
            raise failure("empty-file", self.place)
