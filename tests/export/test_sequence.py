import re
import shutil
from pathlib import Path

import pytest
from PIL import Image

from gallery.draw.sequence import sequence_texts
from gallery.draw.storyboard import Storyboard
from tests.helpers import ROOT, Page, board_and_frames, built, cli, dead_links, write

GAME = "output/games/w/cat"


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("flags", "suffixes"),
    [
        ("--pdf", ""),
        ("--sequence", "svg"),
        ("--sequence --png --width 200", "png svg"),
        ("--sequence --pdf", "pdf svg"),
    ],
)
def test_the_flags_choose_the_files_and_the_pages_offer_them(flags, suffixes):
    built(write("w.csv", "word,guesses\ncat,AX\n"), *flags.split())
    names = [f"sequence.{suffix}" for suffix in suffixes.split()]
    for folder in (GAME, "output/stages"):
        assert sorted(path.name for path in Path(folder).glob("sequence.*")) == names
    assert set(names) <= set(Page(f"{GAME}/index.html").values("href"))
    assert {f"stages/{name}" for name in names} <= set(Page("output/index.html").values("href"))
    assert dead_links() == []


def test_classic_frames_wrap_into_rows_with_captions_in_the_locale():
    texts = list(sequence_texts(Storyboard.of_game(*board_and_frames("cat", "AXA"), "en")))
    assert [one.text for one in texts] == [
        *("???", "Start", "?A?", "A: Right!"),
        *("?A?", "X", "X: Wrong", "?A?", "X", "A: Already tried"),
    ]
    corners = [one.area[:2] for one in texts if one.name == "caption"]
    assert corners == [(42, 642), (1884, 642), (42, 1398), (1884, 1398)]
    assert Storyboard.of_game(*board_and_frames("cat", "X"), "nl").captions[1] == "X: Fout"


@pytest.mark.parametrize("layout", ["classic", "slide"])
def test_a_puzzles_sequence_does_not_depend_on_its_answer(layout):
    built(write("w.csv", "word\ncat\ndog\n"), "--sequence", "--layout", layout)
    cat, dog = (Path(f"output/games/w/00{n}/sequence.svg").read_text() for n in (1, 2))
    assert cat == dog
    assert not re.search("<text|<style|class=", cat)


def test_a_photo_is_stored_once():
    shutil.copy(ROOT / "configs/pictures/kite.png", "kite.png")
    built(write("w.csv", "word,guesses,image,layout\ncat,AX,kite.png,slide\n"), "--sequence")
    svg = Path(GAME, "sequence.svg").read_text()
    assert (svg.count("data:image/jpeg"), svg.count('href="#c0"')) == (1, 2)


def test_draw_gives_the_bytes_of_the_built_frame():
    built(write("w.csv", "word,guesses\ncat,AX\n"))
    assert cli("draw", "cat", "AX", "-o", "one.svg").exit_code == 0
    assert Path("one.svg").read_bytes() == Path(GAME, "02.svg").read_bytes()
    assert ">?A?</text>" in Path("one.svg").read_text()


def test_the_extension_chooses_the_format():
    for arguments in ("a.PNG --width 600", "b.png --width 600 --sequence", "c.gif", "d.pdf"):
        assert cli("draw", "cat", "AXY", "-o", *arguments.split()).exit_code == 0
    with Image.open("a.PNG") as frame, Image.open("b.png") as whole, Image.open("c.gif") as gif:
        assert (frame.size, whole.size, gif.n_frames) == ((600, 200), (600, 250), 4)
    assert Path("d.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ("cat -o a.jpg", 2, '"a.jpg" must end in .svg, .png, .pdf or .gif'),
        ("cat -o no/a.svg", 1, "no/a.svg: error: cannot write this file: its folder is not there"),
        ("123 -o a.svg", 1, "has no letter to guess"),
    ],
)
def test_draw_says_what_is_wrong_and_writes_nothing(arguments, status, message):
    result = cli("draw", *arguments.split())
    assert result.exit_code == status
    assert message in result.stderr
    assert list(Path().iterdir()) == []


def test_the_caption_of_a_hebrew_guess_runs_left_to_right():
    story = Storyboard.of_game(*board_and_frames("שלום", "ש"), "en")
    assert story.captions == ["Start", "\N{LEFT-TO-RIGHT MARK}ש: Right!"]
