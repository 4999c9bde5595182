"""The home page's cards, groups and index."""

import json
import shutil
from pathlib import Path

import pytest

from tests.helpers import ROOT, Page, built, dead_links, write

KITE = ROOT / "configs/pictures/kite.png"


def home():
    return " ".join(Page("output/index.html").text.split())


def index():
    script = Path("output/assets/collections.js").read_text()
    return json.loads(script.removeprefix("window.gallerySearch = ").rstrip(";\n"))["collections"]


def test_a_card_has_three_hints_and_prefers_those_that_name_no_answer_of_any_list():
    write("configs/a.csv", "word,hint\nmink,Like an otter\nelk,Big\nbee,Busy\nant,Small\nyak,Hairy")
    write("configs/b.csv", "word,hint\notter,An otter swims\nstoat,Hunts like a mink\nloutre,otter")
    built()
    assert "A Big Busy Small Start" in home()
    assert "B An ___ swims Hunts like a … Start" in home()
    assert "otter" not in home().lower()


def test_a_card_without_hints_has_picture_clues_or_else_unturned_tiles():
    write("configs/a.csv", "word,image\nflyer,kite.png")
    write("configs/b.txt", "elk")
    shutil.copy(KITE, "configs")
    built()
    page = Page("output/index.html")
    assert page.values("src")[-1] == "games/a/001/clue.jpg"
    assert page.values("class").count("cover") == 1
    assert ("elk" in home().lower(), dead_links()) == (False, [])


def test_the_index_has_no_word_or_extra_of_a_puzzle():
    write("configs/Otters/sea otters.csv", "word,hint\notter (lutra),An otter swims\nelk,")
    write("configs/played.csv", "word,hint,guesses\nœuf,Un ___ dur,u")
    built()
    assert sorted(index().values()) == [
        ["PLAYED", "OEUF UN OEUF DUR OEUF"],
        ["SEA ... · FOLDER 1", "AN ___ SWIMS"],
    ]


def test_folders_with_blanked_names_stay_apart():
    for folder in ("Folder 1", "Otters", "Owls", "Sea otters", "Sea owls"):
        write(f"configs/{folder}/week.txt", "otter\nowl")
    built()
    titles = [lines[0].removeprefix("WEEK · ") for lines in index().values()]
    assert titles == ["FOLDER 1", "FOLDER 2", "FOLDER 3", "SEA ...", "SEA ... (2)"]
    assert Page("output/index.html").values("class").count("group") == 5


@pytest.mark.parametrize(
    ("guesses", "flags", "shown"),
    [("", [], False), ("e", [], True), ("", ["--example", "win"], True)],
)
def test_the_stages_show_only_where_a_game_has_frames(guesses, flags, shown):
    built(write("a.csv", f"word,guesses\nelk,{guesses}"), *flags)
    assert ("The eleven stages" in home()) == shown
    assert Path("output/stages/10.svg").is_file()


def test_a_logo_takes_the_place_of_the_icon():
    built(write("a.txt", "elk"), "--logo", KITE)
    for path in ("index.html", "games/a/index.html", "games/a/001/index.html"):
        links = [Path(one).name for one in Page(f"output/{path}").values("src", "href")]
        assert (links.count("logo.png"), links.count("icon.svg")) == (2, 0)


def test_a_puzzles_card_says_puzzle_once():
    built(write("a.yaml", "games: [elk, {word: yak, title: Hairy}]"))
    assert Page("output/games/a/index.html").text.count("Puzzle") == 2


def test_no_picture_clue_of_a_collection_waits_to_be_scrolled_to():
    shutil.copy(KITE, ".")
    built(write("a.csv", "word,image\nflyer,kite.png"))
    page = Page("output/games/a/index.html")
    assert ("001/clue.jpg" in page.values("src"), page.values("loading")) == (True, [])
