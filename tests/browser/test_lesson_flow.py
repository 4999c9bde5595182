"""A hurried teacher: double taps, a second class, an early finish."""

import io
import json
import zipfile
from pathlib import Path

import pytest
from PIL import Image

from tests.browser import playing
from tests.browser.playing import button, word
from tests.browser.teaching import press, revisit, scores, screen, start, tap, wait
from tests.browser.test_lesson import FRUIT, place, words_showing
from tests.helpers import built, games_in, write


def tally(page):
    tap(page, "#finish")
    text = page.locator("#tally").inner_text()
    press(page, "PageUp")
    return text.removeprefix("Words solved: ")


@pytest.mark.firefox_too
def test_a_quick_second_press_or_tap_shows_no_answer(open_lesson):
    page = open_lesson(FRUIT)
    wait(page)
    playing.press(page, "PageDown", "PageDown")
    assert place(page) == ("1 of 3", "______")
    press(page, *"abn")
    tap(page, "#forward", times=2)
    assert place(page) == ("2 of 3", "____")
    press(page, "PageDown", "PageDown")
    for _ in range(6):
        wait(page, 300)
        playing.press(page, "PageDown")
    assert place(page) == ("3 of 3", "______")
    press(page, "PageDown")
    assert place(page) == ("3 of 3", "MELOEN")


def test_a_quick_second_press_or_tap_skips_no_answer(open_lesson):
    page = start(open_lesson(FRUIT))
    tap(page, "#forward", times=2)
    assert place(page) == ("1 of 3", "BANAAN")
    press(page, "PageDown", "PageDown")
    playing.press(page, "PageDown")
    assert place(page) == ("2 of 3", "KIWI")


@pytest.fixture(params=["lesson", "game"])
def chocolate(request, open_lesson, open_page):
    if request.param == "lesson":
        return start(open_lesson("word: hot chocolate"))
    built(write("a.yaml", "games: [{word: hot chocolate}, {word: tea}]"))
    return open_page(f"{Path('output').absolute().as_uri()}/", "games/a/001/index.html#play")


def test_a_space_amid_slow_typing_shows_no_answer(chocolate):
    press(chocolate, *"hot c")
    assert word(chocolate).replace(" ", "") == "HOTCHOCO__T_"
    press(chocolate, " ", " ")
    assert word(chocolate).replace(" ", "") == "HOTCHOCOLATE"


def test_a_double_tap_on_undo_takes_back_one_guess(chocolate):
    press(chocolate, *"hot")
    tap(chocolate, "[data-part=undo]", times=2)
    assert word(chocolate).replace(" ", "") == "HO__HO_O____"


def test_a_hurried_replay_stops_at_its_last_guess(open_lesson):
    games = "games: [{word: banaan, guesses: [b, a, n]}, {word: kiwi, guesses: [i, x]}]"
    page = start(open_lesson(games), "Replay")
    playing.press(page, *["PageDown"] * 5)
    assert place(page) == ("1 of 2", "BANAAN")
    press(page, "PageDown", "PageDown")
    playing.press(page, *["PageDown"] * 3)
    assert place(page) == ("2 of 2", "_I_I")


def test_the_results_hold_every_word_as_it_went_the_first_time(open_lesson, download):
    page = start(open_lesson(FRUIT))
    press(page, *"abn", "PageDown", *"xyz", "PageDown", "PageDown")
    press(page, "PageDown", "PageUp", *"melon", "PageDown")
    tap(page, "#again")
    press(page, *"kiw", "PageDown", *"melon", "PageDown")
    _, data = download(page.locator("#save-results"))
    assert data.decode().upper().splitlines()[1:] == [
        '"KIWI","HARIG","MISSED",3,"X Y Z"',
        '"MELOEN","GROOT","MISSED",0,""',
        '"BANAAN","GEEL","SOLVED",0,""',
    ]


def test_a_double_tap_on_a_letter_keeps_its_verdict(open_lesson):
    page = start(open_lesson(FRUIT))
    button(page, "A").dblclick()
    assert "Right!" in page.locator(".board").text_content()
    tap(page, "[data-key=A]")
    assert "Already tried" in page.locator(".board").text_content()


def test_a_double_tap_does_not_press_what_takes_its_buttons_place(open_lesson):
    page = open_lesson(FRUIT)
    page.add_style_tag(content="#start, [data-part=reveal] { position: fixed; inset: 40%; }")
    page.add_style_tag(content="#start, [data-part=reveal] { z-index: 9; width: 20%; height: 20% }")
    tap(page, "#start", times=2)
    assert place(page) == ("1 of 3", "______")
    tap(page, "[data-part=reveal]")
    assert word(page) == "BANAAN"


def test_a_fresh_visit_starts_afresh_and_offers_to_continue(open_lesson):
    page = start(open_lesson(FRUIT), "2")
    press(page, *"abn", "PageDown", "i")
    tap(page, "#finish")
    revisit(page)
    assert (screen(page), words_showing(page)) == ("start", set())
    page.reload()
    assert (screen(page), words_showing(page)) == ("start", set())
    button(page, "Continue").click()
    assert (place(page), scores(page)) == (("2 of 3", "_I_I"), [5, 3])


def test_a_clicker_asks_before_it_replaces_a_lesson(open_lesson):
    page = start(open_lesson(FRUIT), "2")
    press(page, "a")
    for control in ("#finish", "#new"):
        tap(page, control)
    press(page, "PageDown")
    playing.press(page, "PageDown")
    assert "clears the rounds and scores" in page.locator("#warning").inner_text()
    tap(page, "#resume")
    assert (word(page), scores(page)) == ("_A_AA_", [3, 0])
    for control in ("#finish", "#new"):
        tap(page, control)
    press(page, "PageDown", "PageDown")
    assert (word(page), scores(page)) == ("______", [0, 0])


def test_unplayed_words_follow_the_missed_ones(open_lesson):
    page = start(open_lesson(FRUIT))
    press(page, *"xyz", "PageDown", "PageDown", "i")
    for control in ("#finish", "#again"):
        tap(page, control)
    for expected in [("1 of 3", "______"), ("2 of 3", "_I_I"), ("3 of 3", "______")]:
        assert place(page) == expected
        press(page, "PageDown", "PageDown")


def test_the_tally_does_not_depend_on_what_shows(open_lesson):
    page = start(open_lesson(FRUIT))
    press(page, *"abn", "PageDown", *"xyz")
    tap(page, "#finish")
    assert words_showing(page) == {"BANAAN"}
    press(page, "PageUp")
    assert tally(page) == "1 of 2"
    press(page, *["PageDown"] * 3)
    for _ in range(5):
        assert tally(page) == "1 of 3"
        press(page, "PageUp")


def test_a_clicker_chooses_replay_and_rewinds_it_without_loss(open_lesson):
    page = open_lesson(FRUIT)
    press(page, "PageUp", *["PageDown"] * 5)
    assert (word(page), tally(page)) == ("BANAAN", "1 of 1")
    press(page, *["PageUp"] * 3)
    assert (word(page), tally(page)) == ("_A_AA_", "1 of 1")


def test_paging_back_keeps_what_the_class_added_to_a_recording(open_lesson):
    page = start(open_lesson("games: [{word: kiwi, guesses: k}]"), "Replay", "2")
    press(page, "PageDown", "i", "PageUp")
    assert (word(page), scores(page)) == ("KI_I", [2, 0])


def test_the_number_of_words_matters_only_at_random(open_lesson):
    page = open_lesson(FRUIT)
    page.get_by_label("How many words").fill("")
    assert screen(start(page)) == "start"
    assert place(start(page, "All")) == ("1 of 3", "______")


def test_a_lesson_plays_in_a_sandboxed_frame(open_page):
    built(write("a.yaml", FRUIT))
    frame = '<iframe sandbox="allow-scripts" src="games/a/lesson.html" width=1000 height=700>'
    write("output/course.html", f"<!doctype html><title>Course</title>{frame}</iframe>")
    page = open_page(Path("output").absolute().as_uri() + "/", "course.html", may_log_errors=True)
    lesson = page.frame_locator("iframe")
    for name in ("Start", "A"):
        button(lesson, name).click()
    assert word(lesson) == "_A_AA_"
    lesson.locator("[data-part=text]").fill("n")
    button(lesson, "Guess").click()
    assert word(lesson) == "_ANAAN"
    lesson.locator("[data-part=text]").fill("banaan")
    playing.press(page, "Enter")
    assert word(lesson) == "BANAAN"


@pytest.mark.parametrize("has_pictures", [False, True])
def test_a_saved_lesson_keeps_its_title_and_pictures(open_lesson, download, has_pictures):
    games = [{"word": "kiwi", "hint": 'Harig: "ja"'}, {"word": "peer"}, {"word": "vijg"}]
    for game, colour in zip(games, ["green", "red"] * has_pictures, strict=False):
        Image.new("RGB", (40, 30), colour).save(f"{colour}.png")
        game["image"] = f"{colour}.png"
    page = start(open_lesson(json.dumps({"title": "Fruit: één", "lives": 1, "games": games})))
    press(page, "x", "PageDown", "PageDown", *"per")
    for control in ("#finish", "#again"):
        tap(page, control)
    press(page, *"kiw")
    tap(page, "#finish")
    name, content = download(button(page, "Save the lesson"))
    if has_pictures:
        assert name == "week-1.zip"
        zipfile.ZipFile(io.BytesIO(content)).extractall("saved")
    else:
        write(f"saved/{name}", content)
    assert built("saved/week-1.yaml", "--strict", "-o", "again").stderr == ""
    assert [game["frames"][-1]["shown"] for game in games_in("again")] == ["????", "PEER", "KIWI"]
    assert "<title>Fruit: één<" in Path("again/games/week-1/lesson.html").read_text("utf-8")
    clues = [Path("again", game["page"]).with_name("clue.jpg") for game in games_in("again")]
    are_red = [Image.open(clue).getpixel((9, 9))[0] > 200 for clue in clues if clue.exists()]
    assert are_red == [False, True, False] * has_pictures


def test_a_saved_lesson_rebuilds_to_the_slides_that_the_class_saw(open_lesson, download):
    Image.new("RGB", (40, 30), "blue").save("own.png")
    game = {"word": "big / large", "hint": "A big dog", "picture": "own.png"}
    page = start(open_lesson(json.dumps([game])))
    press(page, *"xbig")
    tap(page, "#finish")
    zipfile.ZipFile(io.BytesIO(download(button(page, "Save the lesson"))[1])).extractall("saved")
    assert built("saved/week-1.yaml", "--strict", "-o", "again").stderr == ""
    (again,) = games_in("again")
    assert [frame["shown"] for frame in again["frames"]] == ["???", "???", "B??", "BI?", "BIG"]
    slide = Path("again", again["frames"][-1]["svg"]).read_text("utf-8")
    assert 'viewBox="0 0 1920 1080"' in slide and "<image" in slide
