"""What a release offered keeps working, and what it stored opens whole."""

import json
import shutil
import zipfile
from pathlib import Path

import pytest

import gallery
from gallery.build.options import KEYWORDS
from gallery.cli import gallery as commands
from gallery.read import fields
from tests.helpers import built, cli, games_in, tree

RELEASE = Path(__file__).parents[1] / "released/1.0.0"
INTERFACE = json.loads((RELEASE / "interface.json").read_bytes())
FLAGS = ("--png", "--width", 30, "--pdf", "--strict")


@pytest.fixture
def stored(in_a_scratch_folder):
    shutil.copytree(RELEASE / "configs", "configs")
    with zipfile.ZipFile(RELEASE / "output.zip") as archive:
        archive.extractall("output")
    return tree()


@pytest.mark.parametrize(("path", "flags"), INTERFACE["flags"].items())
def test_every_command_keeps_its_flags(path, flags):
    command = commands
    for name in path.split()[1:]:
        command = command.commands[name]
    offered = {flag for one in command.params for flag in one.opts + one.secondary_opts}
    assert set(flags.split()) <= offered


def test_every_keyword_and_transcript_key_keeps_its_meaning():
    assert set(INTERFACE["keywords"].split()) <= KEYWORDS.keys()
    assert INTERFACE["headers"].items() <= fields.HEADERS.items()
    assert INTERFACE["file keys"].items() <= fields.FILE_KEYS.items()
    assert INTERFACE["game keys"].items() <= fields.GAME_KEYS.items()
    assert INTERFACE["guess keys"].items() <= fields.GUESS_KEYS.items()


def test_the_python_names_stay(stored):
    assert gallery.build_gallery(paths=["configs"], output="site") == Path("site/index.html")
    assert ">K__<" in gallery.render_svg(word="kat", guesses=["k"], hidden="_")
    with pytest.raises(gallery.GalleryError):
        gallery.figures.print_rect(width=0, height=1, symbol="%")


def test_stored_transcripts_give_the_same_games_frames_and_paths(stored):
    built(*FLAGS, "-o", "fresh")
    fresh = tree("fresh")
    assert {path for path in stored if not path.startswith("assets")} <= fresh.keys()
    for before, now in zip(games_in(), games_in("fresh"), strict=True):
        assert before.items() <= now.items()
    frames = [path for path in stored if path.endswith(".svg") and path.startswith("games")]
    assert len(frames) == 23
    assert [path for path in frames if fresh[path] != stored[path]] == []


def test_a_stored_output_folder_is_brought_up_to_date_without_a_warning(stored):
    Path("configs/log.csv").unlink()
    assert "Removed the collection log." in built(*FLAGS).stdout
    built(*FLAGS, "-o", "fresh")
    assert tree() == tree("fresh")


def test_a_stored_database_opens_whole():
    database = shutil.copy(RELEASE / "words.sqlite3", "words.sqlite3")
    words = cli("words", "list", "--db", database).stdout.splitlines()
    assert words == ["ijsbeer\tWit en groot", "KERSTMAN", "pinguïn", "sneeuwpop"]
    best = cli("scores", "--db", database).stdout.splitlines()[1]
    assert best.split() == ["1", "800", "1", "4", "0", "2026-12-25", "KAT"]
