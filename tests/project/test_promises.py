"""What a release offered keeps working, and what it stored opens whole."""

import json
import shutil
import tomllib
import zipfile
from pathlib import Path

import pytest

import gallery
from gallery.build.options import KEYWORDS
from gallery.build.project import load_project
from gallery.cli import gallery as commands
from gallery.read import fields
from tests.helpers import ROOT, built, cli, games_in, tree

FIRST = ROOT / "tests/released/1.0.0"
SECOND = ROOT / "tests/released/9cedc4d"
THIRD = ROOT / "tests/released/2ccc79b"
INTERFACES = {
    release.name: json.loads((release / "interface.json").read_bytes())
    for release in (FIRST, SECOND, THIRD)
}
FLAGS = ("--png", "--width", 30, "--pdf", "--strict")


def unpack(release):
    """Its files as they lay in the user's folder. Gives those of the output."""
    shutil.copytree(release, ".", dirs_exist_ok=True)
    with zipfile.ZipFile("output.zip") as archive:
        archive.extractall("output")
    return tree()


@pytest.fixture
def stored(in_a_scratch_folder):
    return unpack(FIRST)


@pytest.fixture
def stored_project(in_a_scratch_folder):
    return unpack(SECOND)


def recorded_games(name):
    return json.loads((SECOND / name).read_bytes())["games"]


def assert_same_games(recorded, games):
    """A later release may add keys to a game or a frame."""
    assert [game["page"] for game in games] == [game["page"] for game in recorded]
    for before, now in zip(recorded, games, strict=True):
        frames = [
            {key: new[key] for key in old}
            for old, new in zip(before["frames"], now["frames"], strict=True)
        ]
        assert {key: now[key] for key in before} | {"frames": frames} == before


@pytest.mark.parametrize(
    ("release", "path"),
    [(release, path) for release, interface in INTERFACES.items() for path in interface["flags"]],
)
def test_every_command_keeps_its_flags(release, path):
    command = commands
    for name in path.split()[1:]:
        command = command.commands[name]
    offered = {flag for one in command.params for flag in one.opts + one.secondary_opts}
    assert set(INTERFACES[release]["flags"][path].split()) <= offered


@pytest.mark.parametrize("release", INTERFACES)
def test_every_keyword_and_transcript_key_keeps_its_meaning(release):
    interface = INTERFACES[release]
    assert set(interface["keywords"].split()) <= KEYWORDS.keys()
    assert interface["headers"].items() <= fields.HEADERS.items()
    assert interface["file keys"].items() <= fields.FILE_KEYS.items()
    assert interface.get("category keys", {}).items() <= fields.CATEGORY_KEYS.items()
    assert interface["game keys"].items() <= fields.GAME_KEYS.items()
    assert interface["guess keys"].items() <= fields.GUESS_KEYS.items()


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


def test_the_second_releases_output_folder_is_brought_up_to_date_too(stored_project):
    assert "warning" not in built().stderr
    built("-o", "fresh")
    assert tree() == tree("fresh")


def test_a_stored_database_opens_whole():
    database = shutil.copy(FIRST / "words.sqlite3", "words.sqlite3")
    words = cli("words", "list", "--db", database).stdout.splitlines()
    assert words == ["ijsbeer\tWit en groot", "KERSTMAN", "pinguïn", "sneeuwpop"]
    best = cli("scores", "--db", database).stdout.splitlines()[1]
    assert best.split() == ["1", "800", "1", "4", "0", "2026-12-25", "KAT"]


def test_stored_lists_give_the_same_words_hints_and_paths():
    shutil.copytree(SECOND / "configs", "configs")
    built("configs", "configs/notes.md", "--strict", "--extras", "guess")  # the upgrade step
    assert_same_games(recorded_games("configs-gallery.json"), games_in())


def test_every_key_of_a_stored_project_file_is_read(stored_project):
    keys = {key.replace("-", "_") for key in tomllib.loads(Path("gallery.toml").read_text("utf-8"))}
    project = load_project()
    assert keys - {"paths", "port"} <= project.options.keys()
    assert (project.paths, project.port) == (("school", "configs/table.csv"), 8123)


def test_a_stored_project_gives_the_same_games_and_paths(stored_project):
    built("--strict", "-o", "fresh")
    assert {path for path in stored_project if not path.startswith("assets")} <= set(tree("fresh"))
    assert_same_games(games_in(), games_in("fresh"))
    index = Path("fresh/index.html").read_text("utf-8")
    assert 'lang="nl"' in index
    assert "Words of the term" in index


@pytest.mark.parametrize("paths", [(), ("school",)], ids=["as it was", "with a list less"])
def test_a_stored_project_is_brought_up_to_date_without_a_warning(stored_project, paths):
    assert "warning" not in built(*paths, "--strict").stderr
    assert Path("output/games/table").exists() == (not paths)
    built(*paths, "-o", "fresh")
    assert tree() == tree("fresh")


def test_the_samples_that_were_released_give_the_same_games():
    def collection(game):
        return Path(game["page"]).parents[1]

    recorded = recorded_games("sample-gallery.json")
    for game in recorded:  # exports are slow, and change no game
        for frame in game["frames"]:
            del frame["png"]
    built(ROOT / "configs", "--strict")
    released = set(map(collection, recorded))
    assert_same_games(recorded, [game for game in games_in() if collection(game) in released])
