"""A list as the page keeps it. `page/lists.js` has the same types."""

from typing import Any, TypedDict


class Image(TypedDict):
    id: str  # the name of its bytes among the things
    width: int
    height: int


class Logo(TypedDict):
    plain: Image
    onLight: Image
    onDark: Image


class Font(TypedDict):
    id: str
    name: str


class Row(TypedDict):
    id: str
    word: str
    hint: str
    isOn: bool
    photo: Image | None
    own: dict[str, Any]  # what else its file gave it, by the keys of a transcript


class StoredList(TypedDict):
    name: str
    draft: str  # typed or pasted, and not yet made into rows
    rows: list[Row]
    choices: dict[str, str]
    logo: Logo | None
    font: Font | None
    stages: list[Image]  # of a picture of one's own
