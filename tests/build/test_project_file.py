"""gallery.toml, and the flags that beat it."""

from pathlib import Path

import pytest

import gallery
from tests.helpers import built, cli, games_in, tree, write


def test_build_and_check_read_the_project_file_and_the_python_api_does_not():
    write("lists/a.csv", "Frans;NL\nchat;kat")
    write(
        "gallery.toml",
        """\ufeffpaths = "lists"
        output = "site"
        column = {word = "Frans", hint = "NL"}
        png = true
        width = 30
        keep-going = true
        digraphs = ["CH"]
        """,
    )
    assert cli("check").stdout.startswith("Read 1 file: 1 game")
    built()
    (game,) = games_in("site")
    assert (game["hint"], game["frames"][0]["shown"]) == ("kat", "???")
    assert "stages/00.png" in tree("site")
    with pytest.warns(UserWarning, match="the first game is read as"):
        gallery.build_gallery("lists")
    assert games_in()[0]["frames"][0]["shown"] == "????"


def test_a_flag_beats_the_game_which_beats_the_file_which_beats_the_project():
    write("gallery.toml", 'hidden = "1"')
    write("configs/a.yaml", "- a\n---\nhidden: 2\ngames: [a, {word: a, hidden: 3}]")
    for flags, expected in (((), "123"), (("--hidden", 4), "444")):
        built(*flags)
        assert "".join(game["frames"][0]["shown"] for game in games_in()) == expected


def test_each_switch_can_be_turned_off_again():
    write("gallery.toml", "png = true\nstrict = true\npaths = ['missing']")
    write("a.csv", "word,guesses\na,ab")
    assert cli("build", "a.csv").exit_code == 1
    built("a.csv", "--no-strict", "--no-png")
    assert "stages/00.png" not in tree()


@pytest.mark.parametrize("command", ["build", "check"])
@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ('layuot = "slide"', '"layuot" is not a key of this file; did you mean "layout"?'),
        ("[build]", '"build" is not a key of this file'),
        ("lives = 12", "lives must be a whole number from 1 to 10"),
        ("layout = slide", "this is not valid TOML"),
        ('title = "open', "this is not valid TOML"),
        ("pdf = false", "this is not valid TOML"),
        ("paths = [1]", "paths must be files or folders"),
        ('output = ["a"]', "output must be a path"),
        ("column = 3", '"3" must be FIELD=NAME'),
    ],
)
def test_a_fault_names_its_line(command, line, expected):
    write("gallery.toml", f"pdf = true\n{line}")
    result = cli(command, write("a.csv", "kat"))
    assert result.exit_code == 1
    assert result.stderr.startswith(f"gallery.toml:2: error: {expected}")


def test_a_tilde_that_no_shell_expanded_is_the_home_folder(monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(Path("home").absolute()))
    write("home/a.csv", "kat")
    built("~/a.csv", "-o", "~/site")
    assert [path.name for path in Path().iterdir()] == ["home"]
    assert len(games_in("home/site")) == 1


def words_in_gallery():
    return [(game["word"], game.get("hint")) for game in games_in()]


@pytest.mark.parametrize(
    "pattern", ["configs/odd/b.csv", "./configs/*/b.*", "**/b.csv", "configs/odd"]
)
def test_one_odd_file_is_corrected_and_the_others_are_not(pattern):
    write("configs/a.csv", "cat,kat")
    write("configs/odd/b.csv", "dog,hond")
    write("gallery.toml", f'[files."{pattern}"]\ncolumn = ["word=2", "hint=1"]\ncase = "lower"')
    built()
    assert words_in_gallery() == [("CAT", "kat"), ("hond", "dog")]


def test_a_table_under_files_beats_the_top_and_nothing_else():
    write("configs/a.csv", "word,hidden\nab,\ncd,*")
    write("configs/b.txt", "e - f\ng - h")
    write("gallery.toml", 'hidden = "+"\n[files."configs/*"]\nhidden = "_"\nsplit = "none"')
    built()
    assert [game["frames"][0]["shown"] for game in games_in()] == ["__", "**", "_ - _", "_ - _"]
    built("--hidden", "#", "--split", "-")
    assert [game["frames"][0]["shown"] for game in games_in()] == ["##", "##", "#", "#"]


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ('lives = 3\n[files."a.csv"]\nlives = 30', "gallery.toml:3: error: lives must be"),
        ('[files."a.csv"]\npng = true', 'gallery.toml:2: error: "png" holds for the whole build'),
        ('[files."a.csv"]\nheadr = true', 'did you mean "header"?'),
        ('files = ["a.csv"]', "gallery.toml:1: error: `files` must hold a table"),
        ('[files."b.csv"]\nheader = true', 'note: no file matches "b.csv"'),
        ('\npaths = ["configs\\new"]', "gallery.toml:2: error: in the path"),
        ('output = "site\\test"', "in place of backslashes"),
        ('[files."configs\\french.csv"]', "in place of backslashes"),
        ('paths = ["configs\\week"]', "not backslashes"),
    ],
)
def test_mistakes_in_paths_and_tables_are_named(text, says):
    write("gallery.toml", text)
    assert says in cli("check", write("a.csv", "cat")).stderr
