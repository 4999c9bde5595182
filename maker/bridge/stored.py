"""A list as the page keeps it. `page/lists.js` has the same types."""

from typing import Any, TypedDict


class StoredImage(TypedDict):
    id: str  # the name of its bytes among the things
    width: int
    height: int


class StoredLogo(TypedDict):
    plain: StoredImage
    onLight: StoredImage
    onDark: StoredImage


class StoredFont(TypedDict):
    id: str
    name: str


class StoredRow(TypedDict):
    id: str
    word: str
    hint: str
    isOn: bool
    photo: StoredImage | None
    own: dict[str, Any]  # what else its file gave it, by the keys of a transcript


class StoredList(TypedDict):
    name: str
    draft: str  # typed or pasted, and not yet made into rows
    rows: list[StoredRow]
    choices: dict[str, str]
    logo: StoredLogo | None
    font: StoredFont | None
    stages: list[StoredImage]  # of a picture of one's own
