"""The manual's examples run, its links lead somewhere, and it names all that the product has."""

import doctest
import json
import re
import shlex
import sys
import textwrap
import tomllib
from types import SimpleNamespace

import click
import pytest

import gallery
from gallery.build.options import parse_options
from gallery.cli import gallery as commands
from gallery.draw.pictures import picture_named
from gallery.draw.pictures.picture import Picture
from gallery.hangman import draw
from gallery.language.alphabets import LANGUAGE_ALPHABETS
from gallery.problems import Report
from gallery.read.account import Ledger
from gallery.read.collections import read_collections
from gallery.read.fields import HEADERS
from gallery.read.source import Source
from gallery.settings import PICTURES
from tests.helpers import ROOT, built, cli, dead_links, games_in, write

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
MANUAL = "\n".join(page.read_text("utf-8") for page in PAGES)
BLOCK = re.compile(r"^( *)```(\w+)(?: file=(\S+))?\n(.*?)^\1```", re.MULTILINE | re.DOTALL)


def blocks(text, *languages):
    return [
        (language, name, textwrap.dedent(body))
        for _, language, name, body in BLOCK.findall(text)
        if language in languages
    ]


def output_of(command):
    program, *arguments = shlex.split(command)
    if program == "hangman":
        return draw(arguments)
    return re.sub(r"Building: \d+%\n", "", cli(*arguments, input="").output)  # on a slow machine


@pytest.mark.parametrize("page", PAGES, ids=lambda page: f"{page.parent.name}/{page.name}")
def test_examples(page):
    text = page.read_text("utf-8")
    for language, name, body in blocks(text, "csv", "yaml", "toml", "console", "pycon"):
        if language == "console":
            for example in re.split(r"^\$ ", body, flags=re.MULTILINE)[1:]:
                command, _, expected = example.partition("\n")
                found = output_of(command)
                assert doctest.OutputChecker().check_output(expected, found, doctest.ELLIPSIS), (
                    found
                )
        elif language == "pycon":
            example = doctest.DocTestParser().get_doctest(body, {}, page.name, None, 0)
            assert not doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(example).failed
        elif name:
            write(name, body)


@pytest.fixture
def add_picture(monkeypatch):
    def add(name, picture):
        assert name not in PICTURES  # what was drawn under that name would stay in the caches
        monkeypatch.setitem(
            sys.modules, f"gallery.draw.pictures.{name}", SimpleNamespace(picture=picture)
        )
        PICTURES.append(name)

    yield add
    PICTURES.pop()


def test_the_example_picture_reaches_every_format(add_picture):
    ((_, _, source),) = blocks(MANUAL, "python")
    exec(source, module := {})
    add_picture("cherries", module["picture"])
    built(write("a.csv", "kat"), "--picture", "cherries", "--png", "--pptx", "--pdf", "--jobs", 1)
    assert gallery.render_svg("kat", "xy", picture="cherries").count("#E0483E") == 8


def test_a_stage_may_be_empty(add_picture):
    gallows = picture_named("gallows")
    add_picture("bare", lambda: Picture(gallows.scenery, gallows.layers[1:]))
    built(write("a.csv", "kat"), "--picture", "bare", "--png", "--width", 100)
    assert dead_links() == []


def test_the_example_of_gallery_json_is_real():
    ((_, _, text),) = blocks(MANUAL, "json")
    built(write("week-1.yaml", "{word: kerstman, guesses: e}"))
    assert json.loads(text)["games"] == games_in()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: f"{page.parent.name}/{page.name}")
def test_links(page):
    prose = re.sub("(?s)```.*?```", "", page.read_text("utf-8"))
    for path, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.is_file()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [one.lower().replace("`", "").replace(" ", "-") for one in headings]


def all_commands(command=commands, path=()):
    yield path, command
    for name, inner in getattr(command, "commands", {}).items():
        yield from all_commands(inner, (*path, name))


@pytest.mark.parametrize(("path", "command"), list(all_commands()))
def test_each_help_has_an_example_that_parses_and_each_flag_is_in_the_manual(path, command):
    assert "Example: " + " ".join(["gallery", *path]) in cli(*path, "--help").stdout
    assert cli(*shlex.split(command.epilog)[2:], "--help").exit_code == 0
    for option in command.params:
        if isinstance(option, click.Option):
            assert option.opts[-1] in MANUAL or f"| `{option.name}`" in MANUAL


def test_the_manual_names_every_field_language_and_dependency():
    assert [name for name in [*HEADERS, *PICTURES] if f"`{name}`" not in MANUAL] == []
    known = re.search(r"are known for (.*?)\.", MANUAL, re.DOTALL)[1]
    assert re.findall(r"\b\w\w\b", known) == list(LANGUAGE_ALPHABETS)
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    for requirement in project["dependencies"]:
        assert re.search(rf"[|,] {requirement.split('>')[0]}(,| \|)", MANUAL.lower())


def test_the_manual_names_each_download_of_the_maker():
    labels = tomllib.loads((ROOT / "gallery/locales/en/maker.toml").read_text("utf-8"))
    guide = "".join(page.read_text("utf-8") for page in ROOT.glob("docs/guide/*.md")).lower()
    assert [name for name, _ in labels["downloads"].values() if name.lower() not in guide] == []


def test_each_page_is_two_links_from_the_readme_and_every_image_is_shown():
    def linked(pages):
        found = ((page, re.findall(r"\]\(([^)#]+\.md)", page.read_text("utf-8"))) for page in pages)
        return {(page.parent / path).resolve() for page, paths in found for path in paths}

    near = linked(PAGES[:1])
    assert {page.resolve() for page in PAGES[1:]} - near - linked(near) == set()
    images = (ROOT / "docs/images").iterdir()
    assert [image.name for image in images if f"images/{image.name})" not in MANUAL] == []


def test_version():
    newest = re.search(r"^## (\d+\.\d+\.\d+)$", (ROOT / "CHANGELOG.md").read_text("utf-8"), re.M)
    assert cli("--version").stdout == f"gallery, version {newest[1]}\n"


def test_the_help_of_build_has_sections_with_the_usual_flags_first():
    assert re.findall(r"^(\w[\w ]+):\n  (\S+)", cli("build", "--help").stdout, re.M) == [
        ("What to make", "-o,"),
        ("The look", "--layout"),
        ("The game", "--language"),
        ("Reading", "--sheet"),
        ("Running", "--strict"),
        ("Other options", "--help"),
    ]


def test_no_samples_title_gives_one_of_its_words_away():
    sources = [Source(path.name, path.read_bytes()) for path in (ROOT / "configs").glob("*.*")]
    collections = read_collections(sources, parse_options({}).for_reading, Ledger(Report()))
    assert len(collections) == 7
    for one in collections:
        title = (one.title or one.name).upper()
        assert [game.word for game in one.games if game.answer.upper() in title] == []
