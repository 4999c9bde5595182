import re
from pathlib import Path

import pytest
from pptx import Presentation
from pypdf import PdfReader

from gallery.build.names import as_title
from gallery.rules.spoilers import Secrets
from tests.helpers import Page, built, cli, game_of, games_in, write
from tests.maker.asking import ask, stored


def tab(path):
    return re.search("<title>(.*?)</title>", Path(path).read_text("utf-8"))[1]


def all_that_shows():
    """Of every page, deck and PDF, all but the answers: their slides, and tiles in capitals."""
    texts = []
    for path in Path("output").rglob("*.html"):
        texts += [Page(path).text, *Page(path).values("download", "aria-label", "data-live")]
    for path in Path("output").rglob("*.pdf"):
        pdf = PdfReader(path)
        texts += [pdf.metadata.title, *(mark.title for mark in pdf.outline)]
        pages = [page.extract_text() for page in pdf.pages]
        texts += [page for page in pages if "Answer" not in page.splitlines()]
    for deck in map(Presentation, map(str, Path("output").rglob("*.pptx"))):
        texts += [deck.core_properties.title, *(one.shapes.title.text for one in deck.slides)]
    return " ".join(texts)


@pytest.mark.parametrize(
    ("title", "word", "shown"),
    [
        ("Week 3 eer oor eur", "oor", "Week 3 eer … eur"),
        ("Lapin", "le lapin", ""),
        ("Le lapin!", "le lapin", ""),
        ("Un lapin2", "le lapin (m)", "Un …2"),
        ("Elephant day", "l’éléphant", "… day"),
        ("Sea otters", "otter", "Sea …"),
        ("An otter", "otters", "An …"),
        ("Two puppies", "puppy", "Two …"),
        ("Over apen", "de aap", "Over …"),
        ("Mes oeufs", "œuf", "Mes …"),
        ("Icecream van", "ice cream", "… van"),
        ("My couch", "sofa / couch", "My …"),
        ("ISTANBUL 1", "İstanbul", "… 1"),
        ("漢字テスト", "漢字", "…テスト"),
        ("Categories", "cat", "Categories"),
        ("Les 1", "le", "Les 1"),
        ("Le zoo", "le lapin", "Le zoo"),
        ("कमी", "काम", "कमी"),
        ("?!", "cat", "?!"),
    ],
)
def test_a_word_is_blanked_where_a_reader_would_find_it(title, word, shown):
    assert Secrets([game_of(word)]).blank(title).text == shown


def test_words_that_overlap_share_one_blank():
    secrets = Secrets(map(game_of, ["polar bear", "bear cub"]))
    assert secrets.blank("A polar bear cub") == ("A …", ["polar bear", "bear cub"])


def test_no_title_gives_a_word_away_in_any_output():
    games = "- {word: otter, title: Sea otters}\n- {word: le lapin, title: Lapin}\n- winter\n- zoo"
    write("configs/cold-winter/otters-2.yaml", games)
    flags = ["--title", "Our zoo", "--layout", "slide", "--strict"]
    notes = built(*flags, "--pptx", "--pdf", "--playable", "--worksheet").stderr
    assert re.findall("(?:[Oo]tter|[Ll]apin|[Ww]inter|[Zz]oo)s?", all_that_shows()) == []
    assert tab("output/games/otters-2/index.html") == "… 2 · Cold … · Our …"
    assert [game["title"] for game in games_in()][:2] == ["Sea …", "Puzzle 2"]
    assert (notes.count(": note: "), notes.count(" gives away ")) == (5, 5)
    assert cli("check", *flags).stderr == notes


def test_a_game_with_spoilers_keeps_its_path_and_heading_but_its_slides_tell_nothing():
    built(write("a.yaml", "- {word: otter, title: Sea otters, guesses: o}"), "--pptx")
    [game] = games_in()
    assert (game["title"], game["page"]) == ("Sea otters", "games/a/sea-otters/index.html")
    assert Presentation("output/games/a/a.pptx").slides[0].shapes.title.text == "Sea …"


def test_games_that_share_a_title_share_its_blanks():
    built(write("a.csv", "word,title\npear,Fruit salad\nfruit,Fruit salad"))
    assert [game["title"] for game in games_in()] == ["… salad", "… salad"]


def test_the_maker_follows_the_same_rule():
    words = stored("otter", name="Sea otters")
    assert [one["code"] for one in ask("check", words)["advice"]] == ["title-spoils"]
    ((name, lesson),) = ask("make", words, "lesson").items()
    assert (name, re.search("<title>(.*)</title>", lesson.decode())[1]) == ("sea.html", "Sea …")


def test_three_classes_week_1_are_told_apart():
    for group in ("groep-1-2", "groep-3", "groep-4"):
        write(f"configs/{group}/week-1.csv", "word\nkat")
    built("--worksheet")
    folders = [Path("output/games", name) for name in ("week-1", "week-1-2", "week-1-3")]
    titles = ["Week 1 · Groep 1-2", "Week 1 · Groep 3", "Week 1 · Groep 4"]
    names = ["groep-1-2-week-1", "groep-3-week-1", "groep-4-week-1"]
    for folder, title, name in zip(folders, titles, names, strict=True):
        assert tab(folder / "index.html") == f"{title} · Hangman"
        assert tab(folder / "lesson.html") == title
        assert tab(folder / "001/index.html") == f"Puzzle 1 · {title}"
        assert Page(folder / "001/index.html").text.count(title) == 2  # also the breadcrumb
        assert Page(folder / "001/index.html").values("download")[0] == f"{name}-001-00.svg"
        assert Page(folder / "index.html").values("download")[0] == f"{name}-worksheet.pdf"


def test_namesakes_in_one_folder_are_told_apart_by_their_files():
    built(*(write(f"{name}.yaml", "title: Week 1\ngames: [kat]") for name in ("4a", "4b")))
    tabs = [tab(f"output/games/{name}/lesson.html") for name in ("4a", "4b")]
    assert tabs == ["Week 1 (4a)", "Week 1 (4b)"]


@pytest.mark.parametrize("name", ["groep-1-2", "groep_1_2", "Groep 1-2"])
def test_numbers_in_a_name_stay_joined(name):
    assert as_title(name) == "Groep 1-2"
