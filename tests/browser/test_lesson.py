import io
import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.browsers import violations
from tests.browser.playing import button, guess, lives, word
from tests.browser.practising import LOCAL, voices
from tests.browser.teaching import press, scores, start, wait
from tests.helpers import built, games_in, write

WORDS = {"BANAAN", "KIWI", "MELOEN"}
FRUIT = """\
title: Fruit
lives: 3
games:
  - {word: banaan, hint: Geel, guesses: [a, w, {guess: n, note: Twee keer}, b]}
  - {word: kiwi, hint: Harig}
  - {word: meloen, hint: Groot}
"""
ALL_THAT_SHOWS = """[
  document.title, decodeURI(location.href), document.body.innerText,
  ...[...document.querySelectorAll(".board")].filter((board) => board.getClientRects().length)
    .map((board) => board.textContent),
]"""


def words_in(text):
    """Also those that are spelled out tile by tile."""
    return {one for one in WORDS if one in re.sub(r"\W", "", text.upper())}


def words_showing(page):
    return words_in("".join(page.evaluate(ALL_THAT_SHOWS)))


def place(page):
    return page.locator("#position").inner_text(), word(page)


@pytest.mark.firefox_too
def test_a_whole_lesson_with_teams_shows_no_word_before_its_time(open_lesson):
    page = open_lesson(FRUIT)
    assert words_showing(page) == set()
    start(page, "2")
    page.wait_for_function("document.fullscreenElement !== null")
    assert words_showing(page) == set()
    steps = [
        # The key; then the word that shows, the scores, and the team that guesses next.
        ("a", "", [3, 0], "Team 2"),
        ("x", "", [3, 0], "Team 1"),
        ("x", "", [3, 0], "Team 1"),
        ("b", "", [4, 0], "Team 2"),
        ("n", "BANAAN", [4, 2], ""),
        ("PageDown", "", [4, 2], "Team 2"),
        ("i", "", [4, 4], "Team 1"),
        ("x", "", [4, 4], "Team 2"),
        ("y", "", [4, 4], "Team 1"),
        ("z", "", [4, 4], ""),
        ("PageDown", "KIWI", [4, 4], ""),
        ("PageDown", "", [4, 4], "Team 1"),
        ("e", "", [6, 4], "Team 2"),
        ("Space", "MELOEN", [6, 4], ""),
    ]
    for key, shown, points, turn in steps:
        press(page, key)
        marked = "".join(page.locator("#teams [aria-current=true] .name").all_text_contents())
        assert (words_showing(page), scores(page), marked) == (set(shown.split()), points, turn)
    press(page, "PageDown")
    expect(page.locator("#verdict")).to_have_text("Team 1 wins!")
    expect(page.locator("#tally")).to_have_text("Words solved: 1 of 3")
    assert (words_showing(page), scores(page)) == (WORDS, [6, 4])
    for _ in range(2):
        wait(page)
        button(page, "One point more for Team 2").click(click_count=2)
    expect(page.locator("#verdict")).to_have_text("A draw!")

    button(page, "Play the missed words again").click()
    assert (place(page), words_showing(page)) == (("1 of 2", "____"), set())
    guess(page, "kiwi")
    press(page, "PageDown")
    assert (place(page), words_showing(page)) == (("2 of 2", "______"), set())
    button(page, "Finish the lesson").click()
    assert words_showing(page) == {"KIWI"}
    assert page.evaluate("document.fullscreenElement !== null")


def test_some_words_at_random(open_lesson):
    page = open_lesson(FRUIT)
    page.get_by_label("How many words").click(position={"x": 8, "y": 8})
    press(page, "End", "Backspace", "1")
    start(page, "Shuffled")
    expect(page.locator("#position")).to_have_text("1 of 1")
    press(page, "PageDown", "PageDown")
    expect(page.locator("#tally")).to_have_text("Words solved: 0 of 1")
    assert len(words_showing(page)) == 1


@pytest.mark.firefox_too
def test_a_reload_and_back_resume_the_lesson(open_lesson):
    page = start(open_lesson(FRUIT), "3")
    press(page, *"abn", "PageDown", *"ix")
    button(page, "One point less for Team 1").click()
    expected = (("2 of 3", "_I_I"), 2, [2, 3, 2])
    assert (place(page), lives(page), scores(page)) == expected
    page.reload()
    assert (place(page), lives(page), scores(page)) == expected
    page.goto(write("mail/other.html", "<!doctype html><title>Other</title>").absolute().as_uri())
    page.evaluate("setTimeout(() => history.back())")
    expect(page.locator("#position")).to_be_visible()
    assert (place(page), lives(page), scores(page)) == expected
    press(page, "k")
    assert word(page) == "KI_I"
    page.wait_for_function("document.fullscreenElement !== null")


def test_a_clicker_goes_back_too_and_a_held_key_takes_one_step(open_lesson):
    page = open_lesson(FRUIT)
    for _ in range(4):
        page.keyboard.down("PageDown")
    page.keyboard.up("PageDown")
    assert place(page) == ("1 of 3", "______")
    press(page, "PageDown", "PageDown", "PageDown")
    assert place(page) == ("2 of 3", "KIWI")
    for expected in [("2 of 3", "____"), ("1 of 3", "BANAAN"), *[("1 of 3", "______")] * 2]:
        press(page, "PageUp")
        assert place(page) == expected


def test_a_word_that_was_hidden_again_stays_hidden_when_its_turn_comes(open_lesson):
    page = start(open_lesson(FRUIT))
    press(page, *["PageDown"] * 3, *["PageUp"] * 2, "PageDown")
    assert place(page) == ("2 of 3", "____")


def test_restart_can_be_undone(open_lesson):
    page = start(open_lesson(FRUIT), "2")
    press(page, *"ax")
    button(page, "Restart").dblclick()
    assert (word(page), lives(page), scores(page)) == ("______", 3, [0, 0])
    button(page, "Undo").click()
    assert (word(page), lives(page), scores(page)) == ("_A_AA_", 2, [3, 0])


def test_a_recording_is_replayed_and_earns_no_points(open_lesson):
    page = start(open_lesson(FRUIT), "Replay", "2")
    press(page, "b")
    assert word(page) == "______"
    press(page, *["PageDown"] * 3)
    assert (word(page), lives(page)) == ("_ANAAN", 2)
    expect(page.get_by_role("status")).to_have_text("Twee keer")
    press(page, "PageUp")
    assert word(page) == "_A_AA_"
    press(page, *["PageDown"] * 3, "i")
    assert (place(page), scores(page)) == (("2 of 3", "_I_I"), [0, 2])


def test_the_saved_lesson_builds_without_a_warning(open_lesson, download):
    page = start(open_lesson(FRUIT))
    press(page, *"aa")
    guess(page, "sinaasappel")
    guess(page, "banaan")
    press(page, "PageDown", *"xyzk", "PageDown", "PageDown", *"no")
    button(page, "Finish the lesson").click()
    name, content = download(button(page, "Save the lesson"))
    assert name == "week-1.yaml"
    assert built(write(f"saved/{name}", content), "--strict", "-o", "again").stderr == ""
    assert [[frame["shown"] for frame in game["frames"]][:4] for game in games_in("again")] == [
        ["??????", "?A?AA?", "?A?AA?", "BANAAN"],
        ["????"] * 4,
        ["??????", "?????N", "???O?N"],
    ]


OUT_OF_VIEW = """() => {
  const parts = "[data-name=picture], [data-name=tile], .keys button, .tools-row button, .team";
  const all = [...document.querySelectorAll(parts)].filter((element) => !element.hidden);
  return all.filter((element) => {
    const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
    const isInside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
    const onTop = document.elementFromPoint(left + width / 2, top + height / 2);
    const isPressable = element.contains(onTop) && Math.min(width, height) >= 20;
    return !isInside || (element.matches("button") && !isPressable);
  }).map((element) => element.dataset.name ?? element.ariaLabel ?? element.textContent);
}"""
BOARD_HAS_ARRIVED = "document.querySelector('.play').getBoundingClientRect().bottom <= innerHeight"


@pytest.mark.parametrize("accents", ["fold", "strict"])
@pytest.mark.parametrize("where", ["lesson", "game"])
def test_picture_word_and_keys_are_in_view_together(open_page, where, accents):
    game = {"word": "crème brûlée", "hint": "Un dessert", "language": "fr", "accents": accents}
    built(write("a.json", json.dumps([game])))
    base = Path("output").absolute().as_uri() + "/"
    path = "games/a/lesson.html" if where == "lesson" else games_in()[0]["page"]
    for width, height in [(844, 390), (960, 540), (390, 720), (1920, 1080)]:
        page = open_page(base, path, voices(LOCAL), viewport={"width": width, "height": height})
        if where == "lesson":
            start(page, "4")
        press(page, "x")
        # A game's page glides to its board.
        page.wait_for_function(BOARD_HAS_ARRIVED)
        expect(page.locator("[data-name=picture]")).to_be_visible()
        assert page.locator("[data-key]").count() >= (27 if accents == "strict" else 26)
        assert page.evaluate(OUT_OF_VIEW) == [], (width, height)
        if where == "lesson":
            page.locator("[data-part=reveal]").click()
            expect(page.locator("#speak")).to_be_visible()
            assert page.evaluate(OUT_OF_VIEW) == [], (width, height)
        page.close()


def test_print_has_what_the_screen_has(open_lesson):
    def printed():
        return "".join(sheet.extract_text() for sheet in PdfReader(io.BytesIO(page.pdf())).pages)

    page = open_lesson(FRUIT)
    assert "Fruit" in (text := printed()) and words_in(text) == set()
    press(start(page), "PageDown", "PageDown", "i")
    assert "Harig" in (text := printed()) and words_in(text) == set()
    button(page, "Finish the lesson").click()
    assert words_in(printed()) == {"BANAAN"}


def test_the_winners_are_printed_in_ink(open_lesson):
    page = start(open_lesson(FRUIT), "2")
    button(page, "Finish the lesson").click()
    page.emulate_media(media="print")
    expect(page.locator("#final-scores [aria-current=true]").first).to_have_css(
        "color", "rgb(0, 0, 0)"
    )


def test_no_title_gives_a_word_away(open_lesson):
    page = open_lesson("title: Kiwi and more\ngames: [{word: kiwi, title: A kiwi, guesses: k}]")
    assert (page.title(), words_showing(page)) == ("… and more", set())
    assert words_showing(start(page)) == set()


OLD_BROWSER = """
delete Intl.Segmenter;
for (const name of ["at", "findLast", "findLastIndex", "toSorted"]) delete Array.prototype[name];
delete String.prototype.at;
"""


def test_a_lesson_needs_nothing_that_old_browsers_lack(open_lesson):
    page = open_lesson(FRUIT, first_script=OLD_BROWSER)
    assert page.evaluate("[Intl.Segmenter, [].at, [].findLastIndex].some(Boolean)") is False
    press(page, "Enter", *"abn", "PageDown", "?", *"kiwi", "Enter", *["PageDown"] * 3)
    assert page.evaluate("tally.textContent") == "Words solved: 2 of 3"


def test_a_games_page_needs_nothing_that_old_browsers_lack(open_page, sub_path):
    page = open_page(sub_path, "games/lesson/banaan/index.html", first_script=OLD_BROWSER)
    press(page, "End")
    assert page.evaluate("picture.src").endswith("04.svg")
    page.goto(sub_path + "games/lesson/002/index.html")
    press(page, "l")
    assert page.evaluate("document.querySelector('.board').ariaLabel").startswith("blank, L, b")


@pytest.mark.parametrize(
    ("browser", "scheme"),
    [("chromium", "light"), ("chromium", "dark"), ("firefox", "light")],
    indirect=["browser"],
)
def test_axe_finds_no_violation_on_any_screen(open_lesson, scheme):
    page = open_lesson(FRUIT, color_scheme=scheme, reduced_motion="reduce")
    found = {"start": violations(page)}
    press(start(page, "4"), *"ax")
    found["round"] = violations(page)
    press(page, *"bn", *["PageDown"] * 5)
    expect(page.locator("#verdict")).to_be_visible()
    found["end"] = violations(page)
    assert found == {"start": [], "round": [], "end": []}


def test_thirty_words_are_small_enough_to_mail():
    words = [f"{'abcdefghijklmnopqrstuvwxyzéëïö'[n:][:3]}{'woord' * (n % 4)}en" for n in range(30)]
    rows = "".join(f"{one},Dit is de uitleg bij nummer {n}\n" for n, one in enumerate(words))
    built(write("a.csv", "word,hint\n" + rows))
    assert len(games_in()) == 30
    assert Path("output/games/a/lesson.html").stat().st_size < 500_000
