"""A game's page in the hands of a teacher in a hurry."""

import io
import json
import zipfile
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from gallery.locales import LOCALES
from tests.browser.playing import button, guess, lives, pause, press, start, word
from tests.helpers import built, games_in, write

PHONE = {"width": 360, "height": 640}
PHONE_ON_ITS_SIDE = {"width": 640, "height": 360}
ELEVE = "games/lesson/002/index.html"
BANAAN = "games/lesson/banaan/index.html"


@pytest.fixture
def open_game(open_page):
    def open_game(game, *flags, without="", anchor="", **options):
        built(write("week-1.json", json.dumps([game])), *flags)
        if without:
            Path("output/games/week-1", without).unlink()
        base = Path("output").resolve().as_uri() + "/"
        return open_page(base, games_in()[0]["page"] + anchor, **options)

    return open_game


def at_once(page, *steps):
    """Keys, and taps on selectors, with no time between them however busy the machine is."""
    page.evaluate(
        """(steps) => steps.forEach((step) => step.startsWith("[")
          ? document.querySelector(step).click()
          : document.body.dispatchEvent(new KeyboardEvent("keydown", { key: step, bubbles: true })))
        """,
        steps,
    )


@pytest.mark.firefox_too
def test_arrows_and_space_show_and_hide_the_answer(open_page, sub_path):
    page = open_page(sub_path, ELEVE)
    for forward, back in (("ArrowRight", "ArrowLeft"), ("Space", "PageUp")):
        pause(page)
        press(page, forward)
        assert word(page) == "ÉLÈVE"
        press(page, back)
        assert word(page) == "_____"


def test_a_press_on_the_heels_of_another_shows_no_answer(open_page, sub_path):
    page = open_page(sub_path, ELEVE + "#frame-0")
    pause(page)
    at_once(page, "[value=live]", "PageDown")
    assert word(page) == "_____"
    pause(page)
    at_once(page, "l", " ")  # the start of "l élève", typed outside the box
    assert word(page) == "_L___"


def test_a_puzzle_that_is_opened_anew_starts_afresh_and_offers_to_continue(open_page, sub_path):
    page = open_page(sub_path, ELEVE)
    for name in ("L", "Reveal"):
        button(page, name).click()
    page.goto(sub_path + "index.html")
    page.goto(sub_path + ELEVE)
    assert word(page) == "_____"
    button(page, "Continue").click()
    assert word(page) == "_L___"
    page.goto(sub_path + "index.html")
    page.goto(sub_path + ELEVE)
    page.reload()
    assert word(page) == "_____"


def test_a_thumbnail_adds_no_step_to_back_and_leaves_space_to_the_player(open_page, sub_path):
    page = open_page(sub_path, BANAAN)
    steps = page.evaluate("history.length")
    for number in (3, 1):
        page.locator(".frames img").nth(number).click()
    press(page, "Space")
    expect(page.locator("#position")).to_have_text("2 / 4")
    assert page.evaluate("[history.length, scrollY]") == [steps, 0]
    expect(page.locator(".frames")).to_be_visible()


def test_without_its_live_script_a_page_says_so_and_still_replays(open_game):
    game = {"word": "banaan", "guesses": "an"}
    page = open_game(game, without="live.js", anchor="#play", may_log_errors=True)
    expect(page.get_by_role("alert")).to_contain_text("live.js")
    assert "BANAAN" not in page.locator("body").inner_text().upper()
    page.get_by_role("radio", name="Replay").click()
    press(page, "ArrowRight")
    expect(page.locator("#position")).to_have_text("1 / 3")


@pytest.mark.parametrize("second", ["s", "[data-key=S]"])
def test_a_letter_that_waits_for_its_digraph_keeps_its_turn(open_lesson, second):
    page = start(open_lesson("games: [{word: sissen, digraphs: IJ}]"), "2")
    at_once(page, "i", second)
    expect(page.locator("#teams .score")).to_have_text(["1", "3"])


def test_a_letter_that_waits_for_its_digraph_does_not_outlive_a_restart(open_game):
    page = open_game({"word": "sissen", "digraphs": "IJ"})
    at_once(page, "s", "i", "[data-part=restart]")
    pause(page)
    assert word(page) == "______"


def test_a_half_typed_word_stays_in_its_round(open_lesson):
    page = start(open_lesson("games: [{word: aap}, {word: noot}]"))
    page.locator("[data-part=text]").fill("aa")
    for _ in range(2):
        pause(page)
        press(page, "PageDown")
    press(page, "o")
    assert (word(page), page.locator("[data-part=text]").input_value()) == ("_OO_", "")


def covers_the_word(page):
    return page.evaluate(
        """() => {
          const a = document.querySelector("[data-part=message]").getBoundingClientRect();
          return [...document.querySelectorAll("[data-name=tile]")].some((tile) => {
            const b = tile.getBoundingClientRect();
            return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
          });
        }"""
    )


def test_a_message_spares_the_word_and_goes_away(open_game):
    page = open_game({"word": "καλός", "lives": 5}, viewport=PHONE)
    page.clock.install()
    guess(page, "a")
    expect(page.get_by_role("status")).to_contain_text("another alphabet")
    assert (covers_the_word(page), lives(page)) == (False, 5)
    page.clock.run_for(5000)
    assert page.locator("[data-part=message]").text_content() == ""


@pytest.mark.parametrize("viewport", [PHONE, PHONE_ON_ITS_SIDE], ids=["upright", "sideways"])
def test_a_long_note_spares_the_word(open_lesson, viewport):
    game = {"word": "banaan", "guesses": [{"guess": "a", "note": "Let op de klinkers. " * 9}]}
    page = start(open_lesson(json.dumps([game]), viewport=viewport), "Replay")
    pause(page)
    press(page, "PageDown")
    expect(page.locator("[data-part=message]")).to_contain_text("klinkers")
    assert not covers_the_word(page)


NEXT_PAINT = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
CROSSING = """() => [...document.querySelectorAll("button, .button")].filter((button) => {
  const contents = document.createRange();
  contents.selectNodeContents(button);
  const [inner, outer] = [contents, button].map((one) => one.getBoundingClientRect());
  const room = Math.min(inner.left - outer.left, Math.min(outer.right, innerWidth) - inner.right);
  return inner.width && room < 3;
}).map((button) => button.textContent)"""


@pytest.mark.parametrize("locale", LOCALES)
def test_labels_stay_within_their_buttons_on_a_phone(open_game, locale):
    page = open_game({"word": "banaan"}, "--locale", locale, viewport=PHONE)
    assert page.evaluate(CROSSING) == []
    page.goto(Path("output/games/week-1/lesson.html").resolve().as_uri())
    page.locator("#choices .primary").click()
    for viewport in (PHONE, PHONE_ON_ITS_SIDE, {"width": 1024, "height": 600}):
        page.set_viewport_size(viewport)
        page.evaluate(NEXT_PAINT)  # the keys are fitted to a new size just before it
        assert page.evaluate(CROSSING) == []


@pytest.mark.parametrize("more", [{"hint": "Geel", "parts": "drawing"}, {"hint": "Geel 🍌"}])
def test_a_hint_that_the_slide_lacks_shows_in_full_screen_and_live(open_game, more):
    page = open_game({"word": "banaan", "layout": "slide", "guesses": "a"} | more)
    press(page, "f")
    expect(page.locator(".presented-hint")).to_be_visible()
    expect(page.locator(".presented-hint")).to_have_text(more["hint"])
    page.evaluate("location.hash = '#play'")
    expect(page.locator("[data-name=hint]")).to_have_text(more["hint"])


def test_a_hint_in_the_browsers_own_font_stays_on_the_board(open_game):
    page = open_game({"word": "banaan", "hint": "ᙶ" * 9})  # wide, and in no font of ours
    hint, board = (page.locator(one).bounding_box() for one in ("[data-name=hint]", ".board"))
    assert hint["x"] + hint["width"] < board["x"] + board["width"]


@pytest.mark.firefox_too
def test_a_saved_round_keeps_its_picture(open_game, download):
    Image.new("RGB", (40, 30), "red").save("kers.png")
    page = open_game({"word": "kers", "image": "kers.png", "layout": "slide"})
    press(page, *"ke")
    name, content = download(button(page, "Save round"))
    assert name == "week-1-001.zip"
    zipfile.ZipFile(io.BytesIO(content)).extractall("saved")
    assert built("saved/week-1-001.yaml", "--strict", "-o", "again").stderr == ""
    (game,) = games_in("again")
    assert [frame["shown"] for frame in game["frames"]] == ["????", "K???", "KE??"]
    clue = Image.open(Path("again", game["page"]).with_name("clue.jpg"))
    assert clue.getpixel((9, 9)) == pytest.approx((255, 0, 0), abs=5)
