import re
import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from tests.helpers import ROOT, built, program, write

WORDS = """\
layout: slide
games:
  - {word: kapı, guesses: k, language: tr, case: lower}
  - {word: "it’s", guesses: i}
  - {word: ΚΌΣΜΟΣ, guesses: Κ}
  - {word: big walrus, hint: It has tusks}
"""
FOLDED = ["ŒUF", "ŁÓDŹ", "कमी", "काम", "STRAẞE", "שָׁלוֹם", "CAFE", "がき", "かき", "나무"]
CLUES = """\
layout: slide
games:
  - {word: kite, image: kite.png}
  - {word: flyer, image: kite.png, guesses: f, hint: Without words, parts: drawing}
  - {word: glider, image: kite.png, guesses: g, hint: On the slide}
  - {word: cat, guesses: c, hint: Purrs 🐱}
"""
MANY = "games/many/index.html"


@pytest.fixture(scope="module")
def words(tmp_path_factory):
    root = tmp_path_factory.mktemp("words")
    shutil.copy(ROOT / "configs/pictures/kite.png", root)
    lists = {"words.yaml": WORDS, "clues.yaml": CLUES}
    built(*(write(root / name, text) for name, text in lists.items()), "-o", root / "site")
    return (root / "site").as_uri() + "/"


def printed(page):
    command = [program("pdftotext", package="poppler-utils"), "-", "-"]
    text = subprocess.run(command, input=page.pdf(), capture_output=True, check=True).stdout
    return " ".join(text.decode().split())


def paper(page):
    """The grey pixels of the printout."""
    command = [program("pdftoppm", package="poppler-utils"), "-gray", "-r", "30", "-"]
    return subprocess.run(command, input=page.pdf(), capture_output=True, check=True).stdout


def test_the_lesson_is_the_first_button_on_a_card_and_on_a_collection(open_page, words):
    page = open_page(words, "index.html")
    page.locator(".card .primary").first.click()
    assert page.url == words + "games/words/lesson.html"
    page.go_back()
    page.locator(".card").first.click(position={"x": 40, "y": 40})
    expect(page.locator("main .button").first).to_have_attribute("href", "lesson.html")


def test_a_puzzles_card_has_unturned_tiles_also_as_a_search_result(open_page, words):
    page = open_page(words, "games/words/index.html")
    tiles = "(words) => words.map((word) => [...word.children].map((tile) => tile.textContent))"
    assert page.locator(".cover > span").evaluate_all(tiles) == [[""] * 3, [""] * 6]
    page.get_by_role("searchbox").fill("tusks")
    expect(page.locator(".card")).to_have_count(1)
    assert page.locator(".cover > span").evaluate_all(tiles) == [[""] * 3, [""] * 6]


@pytest.mark.firefox_too
def test_search_ignores_case_accents_and_the_shape_of_an_apostrophe(open_page, words):
    page = open_page(words, "games/words/index.html")
    for query, heading in [("KAPI", "kapı"), ("it's", "IT’S"), ("kapı", "kapı"), ("ΚΟΣ", "ΚΌΣΜΟΣ")]:
        page.get_by_role("searchbox").fill(query)
        expect(page.locator(".card h2")).to_have_text([heading])


def test_search_folds_letters_as_the_game_does(open_page, tmp_path):
    built(write("words.txt", "\n".join(FOLDED)), "--spoilers", "-o", tmp_path / "site")
    page = open_page((tmp_path / "site").as_uri() + "/", "games/words/index.html")
    queries = {"oeuf": 0, "lodz": 1, "œuf": 0, "łódź": 1, "काम": 3, "strasse": 4, "שלום": 5}
    for query, place in (queries | {"café": 6, "かき": 8, "ㄴ": 9}).items():
        page.get_by_role("searchbox").fill(query)
        expect(page.locator(".card h2")).to_have_text([FOLDED[place]])


def test_a_card_has_the_picture_clue_that_its_frame_lacks(open_page, words):
    page = open_page(words, "games/clues/index.html")
    clues = "(cards) => cards.map((card) => card.querySelector('.clue')?.getAttribute('src') ?? '')"
    assert page.locator(".card").evaluate_all(clues) == ["001/clue.jpg", "flyer/clue.jpg", "", ""]
    for hint, clue in [("Purrs 🐱", ""), ("Without words", "flyer/clue.jpg")]:
        page.get_by_role("searchbox").fill(hint.split()[0])
        expect(page.locator(".card .hint")).to_have_text([hint])
        assert page.locator(".card").evaluate_all(clues) == [clue]


def test_a_printout_has_the_clues_and_hints_that_its_frames_lack(open_page, words):
    page = open_page(words, "games/clues/index.html")
    page.emulate_media(media="print")
    expect(page.locator(".clue:visible")).to_have_count(2)
    assert page.locator(".hint:visible").all_inner_texts() == ["Without words", "Purrs 🐱"]


@pytest.mark.firefox_too
def test_search_keeps_its_text_filter_and_length_after_back(open_page, base):
    page = open_page(base, MANY)
    page.get_by_role("searchbox").fill("nummer")
    page.get_by_role("radio", name="Puzzle").check()
    page.locator("#more").click()
    page.locator(".card").nth(64).click()
    page.wait_for_url("**/129/*")
    page.go_back()
    expect(page.locator(".card")).to_have_count(65)
    expect(page.locator(".card").last).to_be_in_viewport()
    expect(page.get_by_role("searchbox")).to_have_value("nummer")
    expect(page.get_by_role("radio", name="Puzzle")).to_be_checked()


def test_search_says_that_its_index_failed_and_tries_again(open_page, sub_path):
    page = open_page(sub_path, MANY)
    page.route("**/many/search.js", lambda route: route.fulfill(body=""), times=1)
    page.get_by_role("searchbox").fill("nummer")
    expect(page.locator("#found")).to_contain_text("could not load")
    page.get_by_role("searchbox").fill("woordb 129")
    expect(page.locator("#found")).to_have_text("1 found")


def test_a_printout_says_when_it_is_only_part_of_a_collection(open_page, words, sub_path):
    assert "10 of 130" in printed(open_page(sub_path, "games/many/page-3.html"))
    page = open_page(words, "games/words/index.html")
    whole = printed(page)
    assert ("It has tusks" in whole, "only part" in whole) == (True, False)
    page.get_by_role("searchbox").fill("tusks")
    expect(page.locator(".card")).to_have_count(1)
    assert "only part of the collection: 1 of 4" in printed(page)


@pytest.mark.parametrize("mode", ["#play", "#frame-0"])
def test_a_look_at_the_answer_leaves_no_trace_in_print(open_page, words, mode):
    page = open_page(words, "games/words/004/index.html" + mode)
    before = paper(page)
    assert sum(grey < 200 for grey in before) > 1000  # a heading alone has far fewer
    page.goto(page.url.replace(mode, "#frame-1"))
    expect(page.locator("#caption")).to_have_text("Answer")
    assert paper(page) != before
    page.goto(page.url.replace("#frame-1", mode))
    expect(page.locator("#live" if mode == "#play" else "#picture[src$='00.svg']")).to_be_visible()
    assert paper(page) == before


@pytest.mark.parametrize(
    "path", sorted(ROOT.glob("gallery/site/*/*.[cj]s*")), ids=lambda path: path.name
)
def test_nothing_is_used_that_old_school_browsers_lack(path):
    too_new = r":(has|is|where)\(|:not\([^)]*,|[ {](aspect-ratio|translate):|\.at\(|\(\?<[=!]"
    assert not re.search(too_new, path.read_text("utf-8"))
