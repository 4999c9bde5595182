from pathlib import Path

import pytest

from tests.helpers import Page, built, cli, dead_links, games_in, write


def lists(*names):
    for name in names:
        write(f"configs/{name}.csv", "word,guesses\nkat,k")


def folders():
    return [game["page"].removeprefix("games/").removesuffix("/index.html") for game in games_in()]


def test_without_the_flag_a_clash_gets_the_same_note_from_build_and_check():
    lists("groep-3/week-1", "groep-4/week-1")
    note = built("--strict").stderr
    assert note.startswith(f"{Path('configs/groep-4/week-1.csv')}: note: ")
    assert f"{Path('configs/groep-3/week-1.csv')} takes games/week-1/" in note
    assert "give --folders" in note
    assert cli("check", "--strict").stderr == note
    assert folders() == ["week-1/kat", "week-1-2/kat"]


def test_the_home_page_groups_collections_and_links_their_lessons():
    lists("groep-3/week-1", "groep-4/a&b/week-2", "los")
    built()
    home = Page("output/index.html")
    places = [home.text.index(text) for text in ("Collections", "Groep 3", "Groep 4 / A&b")]
    assert places == sorted(places)
    assert "games/week-2/lesson.html" in home.values("href")


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ("configs", "groep-4/herfst/week-1/kat"),
        ("./configs/", "groep-4/herfst/week-1/kat"),
        (".", "configs/groep-4/herfst/week-1/kat"),
        ("configs/**/*.csv", "groep-4/herfst/week-1/kat"),
        ("configs/Groep 4", "herfst/week-1/kat"),
        ("configs/Groep 4/herfst/week-1.csv", "week-1/kat"),
    ],
)
def test_folders_count_from_the_path_that_was_given(given, expected):
    lists("Groep 4/herfst/week-1")
    assert built(given, "--folders").stderr == ""
    assert (folders(), dead_links()) == ([expected], [])


def test_a_game_gives_way_to_a_collection_in_a_folder_of_its_files_name():
    lists("dieren", "dieren/kat")
    built("--folders")
    assert (folders(), dead_links()) == (["dieren/kat/kat", "dieren/kat-2"], [])


def test_a_clash_that_the_flag_cannot_mend_asks_for_another_name():
    lists("groep 4/a", "groep-4/a")
    assert built("--folders").stderr.endswith("; rename one\n")
    assert folders() == ["groep-4/a/kat", "groep-4/a-2/kat"]


def test_a_deep_collection_is_built_and_removed_like_any_other():
    lists("a/b/c/d/e/f/g/h/les", "z")
    built("--folders")
    assert folders() == ["a/b/c/d/e/f-g-h/les/kat", "z/kat"]
    said = built("configs/z.csv", "--folders").stdout.splitlines()
    assert said[1:-1] == ["Removed the collection a/b/c/d/e/f-g-h/les."]
    assert not Path("output/games/a").exists()
