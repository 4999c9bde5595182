"""A rebuild skips what has not changed, and still gives what a cold build gives."""

import random
import shutil
from pathlib import Path

import pymupdf_fonts
import pytest
from PIL import Image

from gallery.sync.output import Output
from tests.helpers import built, tree, write

COLUMNS = ("word", "hint", "title", "guesses", "image", "language", "spoilers")
CELLS = {
    "word": ["kat", "KAT", "hond", "ijs", "de vis"],
    "hint": ["", "een dier", "koud"],
    "title": ["", "Eerste", "Tweede"],
    "guesses": ["", "k", "kx", "xz"],
    "image": ["", "1.png", "2.png"],
    "language": ["", "nl"],
    "spoilers": ["", "true", "false"],
}
SETTINGS = {
    "colour": '"7A1FA2"',
    "theme": '"dark"',
    "locale": '"nl"',
    "title": '"School"',
    "logo": '"logo.png"',
    "picture": '"mascot.png"',
    "font": '"font.ttf"',
    "lives": "5",
    "paper": '"letter"',
    "base-url": '"https://example.org/"',
}
FLAGS = [
    ("--layout", "slide"),
    ("--folders",),
    ("--png", "--width", 64),
    ("--pptx", "--scorm"),
    ("--worksheet",),
]
IMAGES = ["configs/1.png", "configs/2.png", "logo.png", "mascot.png"]


class School:
    """Each edit is a method, which is told what to change."""

    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.lists = {name: [self.new_row(), self.new_row()] for name in ("a", "b")}
        self.lists["a"][0]["image"] = "1.png"
        self.settings, self.flags, self.edited = set(), set(), []
        for name in IMAGES:
            self.image(name)
        self.font("spacemo")

    def edits(self):
        """Every kind of change. The files change again at the end, when all are in use."""
        files = [*((self.image, name) for name in IMAGES), (self.font, "cascadia")]
        edits = [
            *((self.cell, column) for column in COLUMNS),
            *((self.settings.add, name) for name in SETTINGS),
            *((self.flags.add, flag) for flag in FLAGS),
            *((self.row, place) for place in (0, 9)),
            *((self.add_list, name) for name in ("class/a", "0")),
            *((self.delete, pattern) for pattern in ("clue.jpg", "*.html")),
            *((self.edit, pattern) for pattern in ("clue.jpg", "*.svg")),
        ]
        self.chance.shuffle(edits)
        return edits + files

    def new_row(self):
        return {column: self.chance.choice(CELLS[column]) for column in COLUMNS}

    def cell(self, column):
        row = self.chance.choice(self.lists["b"])
        row[column] = self.chance.choice([one for one in CELLS[column] if one != row[column]])

    def row(self, place):
        self.lists["b"].insert(place, self.new_row())

    def add_list(self, name):
        self.lists[name] = [self.new_row() | {"image": ""}]

    def image(self, name):
        Image.new("RGB", (40, 30), tuple(self.chance.randbytes(3))).save(write(name, ""))

    def font(self, name):
        write("font.ttf", pymupdf_fonts.myfont(name))

    def built_file(self, pattern):
        return self.chance.choice(sorted(Path("output/games").rglob(pattern)))

    def delete(self, pattern):
        self.built_file(pattern).unlink()

    def edit(self, pattern):
        self.edited.append(write(self.built_file(pattern), "mine"))

    def build(self, folder):
        for name, rows in self.lists.items():
            lines = [COLUMNS, *(row.values() for row in rows)]
            write(f"configs/{name}.csv", "\n".join(map(",".join, lines)))
        write("gallery.toml", "".join(f"{key} = {SETTINGS[key]}\n" for key in self.settings))
        built("-o", folder, "--jobs", 1, *(part for flag in self.flags for part in flag))


@pytest.mark.early
@pytest.mark.parametrize("seed", [1, 2])
def test_after_any_edit_a_rebuild_equals_a_cold_build(seed):
    school = School(seed)
    school.build("output")
    for change, what in school.edits():
        change(what)
        school.build("output")
        while school.edited:
            path = school.edited.pop()
            assert path.read_text() == "mine"
            path.unlink()
            school.build("output")
        shutil.rmtree("cold", ignore_errors=True)
        school.build("cold")
        assert tree("output") == tree("cold"), what


def test_only_what_an_edit_may_touch_is_made_again(monkeypatch):
    def made_by_a_build():
        made.clear()
        built("--layout", "slide", "--pptx", "--jobs", 1)
        return set(made)

    made, make = [], Output.make
    monkeypatch.setattr(Output, "make", lambda one: made.append(one.path) or make(one))
    write("configs/a.csv", "word\nkat\nhond")
    write("configs/b.csv", "word\nvis")
    made_by_a_build()
    assert made_by_a_build() == set()
    write("configs/a.csv", "word\n\nkat\nhond")
    assert made_by_a_build() == set()
    write("configs/a.csv", "word\nkat\nhand")
    own = "a.pptx index.html lesson.html live.js practice.html search.js"
    games = "001/index.html 002/index.html 002/00.svg 002/answer.svg"
    expected = {f"games/a/{name}" for name in f"{own} {games}".split()}
    assert made_by_a_build() == {"index.html", "gallery.json", "assets/collections.js", *expected}
