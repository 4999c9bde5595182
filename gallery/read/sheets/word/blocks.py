"""What Word shows of a document."""

from dataclasses import dataclass, field

from gallery.photo import Cutout


@dataclass(eq=False, slots=True)
class PlacedPicture:
    """One place where it is shown."""

    image: Cutout


@dataclass(slots=True)
class Line:
    pieces: list[str] = field(default_factory=list)
    pictures: list[PlacedPicture] = field(default_factory=list)
    has_hidden: bool = False
    has_unread: bool = False

    @property
    def text(self) -> str:
        text = "".join(self.pieces)
        # What was left out may have had a space on each side.
        return " ".join(filter(None, text.split(" "))) if self.has_hidden else text

    @property
    def is_empty(self) -> bool:
        return not (self.text.strip() or self.pictures or self.has_hidden or self.has_unread)


@dataclass(slots=True)
class Paragraph:
    lines: list[Line]
    level: int = 0  # as a heading
    has_bullet: bool = False
    is_removed: bool = False  # it takes no room on the page


@dataclass(slots=True)
class Cell:
    column: int
    blocks: list["Block"]
    continues: bool  # it is merged with the one above


@dataclass(slots=True)
class Table:
    rows: list[list[Cell]]


Block = Paragraph | Table
