"""What the teacher has given and chosen, as the page keeps it."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from gallery.build.options import KEYWORDS, Options, parse_options, parse_value
from gallery.photo import Photo
from gallery.problems import PROGRAM, BadValueError, GalleryError, failure, phrase
from gallery.read.source import Source

# As in a project file: a dropped transcript beats these, and a control that was changed beats both.
START = {"layout": "slide", "given": ("articles", "brackets")}

# The controls in which one can type something wrong.
_TYPED_CONTROLS = {"hidden": phrase("hidden-control"), "digraphs": phrase("digraphs-control")}

FILES: dict[str, bytes] = {}
PHOTOS: dict[str, Photo] = {}


class Request(NamedTuple):
    locale: str
    untitled: str  # the name of a typed list
    text: str = ""
    file: Mapping[str, str] | None = None  # its "name", and the "id" that it is kept under
    title: str = ""
    part: int = 0  # the sheet, heading or week
    columns: Mapping[str, int] = {}  # -1 for none
    has_header: bool | None = None
    picked_sheet: str | None = None  # the only one that those two are meant for
    unticked: Sequence[str] = ()  # this and the next two know rows by their keys
    photos: Mapping[str, str] = {}
    pointed: str = ""
    choices: Mapping[str, Any] = {}

    @property
    def source(self) -> Source:
        if self.file:
            return Source(self.file["name"], FILES[self.file["id"]])
        return Source(f"{self.untitled}.txt", self.text.encode(errors="replace"))

    @property
    def options(self) -> Options:
        given = {"locale": self.locale, "title": self.title, **self.choices}
        given = {name: value for name, value in given.items() if value != ""}
        for name, value in given.items():
            try:
                parse_value(name, value)
            except BadValueError as error:
                if control := _TYPED_CONTROLS.get(name):
                    expected = KEYWORDS[name].kind.expected
                    raise failure(
                        "bad-control", PROGRAM, control=control, expected=expected, text=value
                    ) from None
                raise GalleryError(error.at(PROGRAM)) from None
        return parse_options(given, START)
