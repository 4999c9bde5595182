"""What the pages are told about a build. Paths are relative to the output folder."""

from typing import NamedTuple
from urllib.parse import quote

from gallery.draw.board import Board
from gallery.draw.look import Look
from gallery.photo import Photo
from gallery.rules.game import Frame, Game
from gallery.settings import Settings

STATUSES = ("won", "lost", "unfinished", "puzzle")
PRACTICE = "practice.html"
CLUE = "clue.jpg"


class Site(NamedTuple):
    title: str
    look: Look
    home: str
    assets: str
    frame_suffixes: list[str]  # "svg", and then each other format that every frame has
    maker: str  # empty if the site has none
    practice: str = "guess"  # the mode that the practice opens with

    @property
    def locale(self) -> str:
        return self.look.locale

    @property
    def logo(self) -> str:
        return f"{self.assets}/logo.png"

    @property
    def search(self) -> str:
        return f"{self.assets}/collections.js"


class FrameFiles(NamedTuple):
    frame: Frame
    svg: str

    @property
    def stem(self) -> str:
        """The path of its files, without their suffix."""
        return self.svg.removesuffix(".svg")


class Download(NamedTuple):
    label: str
    path: str


class GameEntry(NamedTuple):
    game: Game
    board: Board
    heading: str
    page: str
    frames: list[FrameFiles]
    answer: FrameFiles | None
    downloads: list[Download]

    @property
    def clue(self) -> str:
        """Its photo's path, which must not tell what the photo's own name did."""
        return self.page.removesuffix("index.html") + CLUE

    @property
    def all_frames(self) -> list[FrameFiles]:
        return [*self.frames, self.answer] if self.answer else self.frames

    @property
    def outcome(self) -> str:
        return self.frames[-1].frame.outcome

    @property
    def status(self) -> str:
        return "puzzle" if self.game.is_puzzle else self.outcome


class Stages(NamedTuple):
    """The eleven stages, and the settings that they are explained by."""

    frames: list[FrameFiles]
    settings: Settings
    downloads: list[Download]


class CollectionEntry(NamedTuple):
    name: str  # what the names of its downloads start with
    folder: str
    heading: str
    title: str  # the heading, with whatever tells it from the other collections
    group: str  # the names of the folders that its file is in
    games: list[GameEntry]
    pages: list[str]
    downloads: list[Download]
    statuses: list[str]  # those that its games have
    practice_link: str  # where pupils find its practice, if that is known

    @property
    def photos(self) -> list[Photo]:
        """Its games' picture clues, each once."""
        clues = (one.game.photo for one in self.games)
        return list({photo.digest: photo for photo in clues if photo}.values())

    def saved_as(self, download: Download) -> str:
        """Another class may have a file of the same name, and that name may hold a word."""
        own_name = self.folder.rpartition("/")[2]
        return self.name + download.path.removeprefix(f"{self.folder}/{own_name}")

    @property
    def lesson(self) -> str:
        return f"{self.folder}/lesson.html"

    @property
    def practice(self) -> str:
        return f"{self.folder}/{PRACTICE}"

    @property
    def search(self) -> str:
        return f"{self.folder}/search.js"

    @property
    def kit(self) -> str:
        """What its games' pages share for live play."""
        return f"{self.folder}/live.js"


def link(page: str, target: str) -> str:
    """The relative URL that leads from one file to another."""
    folder = page[: page.rfind("/") + 1]
    if target.startswith(folder):
        return quote(target.removeprefix(folder))
    return "../" * folder.count("/") + quote(target)
