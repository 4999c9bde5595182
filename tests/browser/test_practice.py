"""The practice page, as one pupil uses it."""

import json
import random
import shutil

import pytest
from playwright.sync_api import expect

from gallery.rules.game import Progress, parse_guess
from tests.browser import teaching
from tests.browser.browsers import violations
from tests.browser.making import png
from tests.browser.playing import button, press
from tests.browser.practising import LOCAL, PHONE, REMOTE, onward, results, tap, tiles, voices
from tests.browser.test_live import ROUNDS
from tests.codes import scanned
from tests.helpers import built, read, write

WORDS = """\
title: Semaine 1
language: fr
lives: 2
given: articles, brackets
games: [{word: le chat (m), hint: "=cat"}, {word: été, hint: summer}]
"""


@pytest.mark.firefox_too
def test_a_lost_word_is_copied_comes_back_and_is_one_to_work_on(open_practice, download):
    page = open_practice(WORDS, viewport=PHONE)
    assert "chat" not in (page.title() + page.locator("main").inner_html()).lower()
    tap(page, "CX")
    press(page, "x")
    page.reload()
    assert tiles(page) == "C___"
    expect(page.locator("#lives")).to_have_attribute("aria-label", "1 life left")
    tap(page, "Z")
    expect(page.locator("#answer")).to_have_text("le chat (m)")
    tap(page, "CAH")
    assert tiles(page) == "CH__"
    expect(page.locator("#next")).to_be_hidden()
    tap(page, "AT")
    onward(page)

    press(page, "e", "t")
    expect(page.locator("#spoken")).to_have_text("T: Right! É, T, É. Solved! été.")
    expect(page.locator("#next")).to_be_focused()
    press(page, "Enter")
    expect(page.locator("#position")).to_have_text("3 of 3")
    press(page, *"chat", "Enter")
    expect(page.locator("#score")).to_have_text("50%")
    assert results(page) == [
        "le chat (m) Missed =cat 2 errors · X Z",
        "été Solved summer",
    ]
    name, data = download(page.locator("#save"))
    assert name == "week-1-results.csv"
    assert data.decode("utf-8-sig").splitlines()[1] == '"le chat (m)","\'=cat","Missed",2,"X Z"'

    page.locator("#hard-again").click()
    press(page, *"chat")
    onward(page)
    expect(page.locator("#score")).to_be_visible()
    expect(page.locator("#hard-again")).to_be_hidden()
    expect(page.locator("#score")).to_have_text("50%")
    assert download(page.locator("#save"))[1] == data

    teaching.revisit(page)  # as the next pupil on this tablet
    assert tiles(page) == "____"


def test_a_double_tap_neither_skips_a_word_nor_guesses_in_the_next(open_practice):
    page = open_practice("games: [k, k]", viewport=PHONE)
    teaching.tap(page, '[data-key="K"]', times=2)
    expect(page.locator("#position")).to_have_text("1 of 2")
    teaching.tap(page, "#next", times=2)
    expect(page.locator("#position")).to_have_text("2 of 2")
    expect(page.locator("#keys [aria-disabled=true]")).to_have_count(0)


PLAY = """(keys) => keys.map((key) => {
  document.querySelector(`#keys [data-key="${key}"]`).click();
  const tiles = [...document.querySelectorAll("#word .tile, #word .given")];
  return [
    tiles.map((tile) => tile.textContent).join(""),
    document.querySelectorAll("#lives .is-lost").length,
    document.getElementById("turn").dataset.phase,
  ];
})"""
PHASES = {"unfinished": "guessing", "won": "solved", "lost": "copying"}


@pytest.mark.firefox_too
def test_seeded_rounds_match_python(open_practice):
    listed = [game for game, _ in ROUNDS] + [{"word": "学校"}, {"word": "食べる"}, {"word": "老师"}]
    text = json.dumps([{"lives": 4} | game for game in listed])
    queue, _ = read("a.json", text)
    page, chance, outcomes, known = open_practice(text), random.Random(1), [], 0
    for turn, game in enumerate(queue):
        keys = page.eval_on_selector_all(
            "#keys button", "(all) => all.map((one) => one.dataset.key)"
        )
        fitting = [next(key for key in one.keys if key in keys) for one in game.letters_to_find]
        progress, guesses, expected = Progress(game), [], []
        while progress.outcome == "unfinished":
            guesses.append(chance.choice(keys if chance.random() < 0.45 else fitting))
            progress.take(parse_guess(guesses[-1], game.settings.spelling))
            shown = progress.frame().masked("?").replace(" ", "")
            expected.append([shown, progress.errors, PHASES[progress.outcome]])
        found = page.evaluate(PLAY, guesses)
        outcomes.append(progress.outcome)
        known += turn < len(listed) and progress.errors < 2
        if progress.outcome == "lost":
            found[-1][0] = expected[-1][0]  # its boxes are empty now, for the word to be copied
            assert page.evaluate(PLAY, fitting)[-1][::2] == [game.answer.replace(" ", ""), "copied"]
            queue += [game] if queue[: turn + 1].count(game) < 3 else []
        assert found == expected, (game.word, guesses)
        page.evaluate("document.getElementById('next').click()")
    assert {"won", "lost"} == set(outcomes)
    share = known / len(listed)
    expect(page.locator("#score")).to_have_text(f"{share:.0%}")


FITS = """() => {
  const keys = [...document.querySelectorAll("#keys button")];
  const sides = keys.flatMap((key) => [key.offsetWidth, key.offsetHeight]);
  const { scrollWidth, scrollHeight } = document.documentElement;
  return [Math.min(...sides) >= (innerHeight === 560 ? 32 : 44), scrollWidth, scrollHeight];
}"""


@pytest.mark.parametrize(
    "size", [(360, 560), (360, 640), (640, 360), (768, 1024), (1024, 768)], ids=str
)
def test_all_is_in_view_and_axe_finds_nothing(open_practice, size):
    write("clue.png", png("red"))
    game = "{word: de verjaardagstaart, hint: Die eet je als je jarig bent, image: clue.png}"
    flags = ("--logo", "clue.png", "--colour", "FFD23F", "--locale", "nl", "--picture", "rocket")
    screen = {"width": size[0], "height": size[1]}
    page = open_practice(
        f"lives: 1\nlanguage: fr\ngames: [{game}]",
        *flags,
        viewport=screen,
        first_script=voices(LOCAL),
    )
    for keys in ("", "x", "deverjaardagstaart"):
        page.keyboard.type(keys)
        assert (page.evaluate(FITS), violations(page)) == ([True, *size], [])
    press(page, "Enter", *"devrjagst", "Enter")
    expect(page.locator("#end")).to_be_visible()
    assert violations(page) == []


def test_it_is_as_good_in_the_dark_with_an_own_picture(open_practice):
    write("mascot.png", png("green"))
    page = open_practice(WORDS, "--theme", "dark", "--picture", "mascot.png", "--lives", "5")
    page.keyboard.type("wxyz")
    expect(page.locator("#picture image:visible")).to_have_count(1)
    expect(page.locator("#picture g:visible")).to_have_count(2)
    assert violations(page) == []


def test_a_word_is_said_by_a_local_voice_once_it_shows_or_first_in_place_of_its_hint(open_practice):
    page = open_practice(WORDS, first_script=voices(REMOTE, LOCAL, are_late=True))
    expect(page.locator("#listen")).to_be_hidden()
    page.evaluate("listVoices()")
    expect(page.locator("#speak")).to_be_hidden()
    press(page, *"cha")
    assert page.evaluate("said") == []
    press(page, "t")
    button(page, "Say the word").click()
    assert page.evaluate("said.splice(0)") == ["local: le chat"] * 2
    button(page, "Listen and spell").click()
    onward(page)
    assert page.evaluate("said.pop()") == "local: été"
    assert "summer" not in page.locator("main").inner_text()


@pytest.mark.parametrize("listed", [[REMOTE], []], ids=["remote", "none"])
def test_without_a_local_voice_there_is_no_speech_and_the_hint_shows(
    open_practice, open_lesson, listed
):
    page = open_practice(WORDS, query="?listen", first_script=voices(*listed))
    expect(page.locator("#hint")).to_have_text("=cat")
    press(page, *"chat")
    assert (page.locator("#listen:visible, #speak:visible").count(), page.evaluate("said")) == (
        0,
        [],
    )
    shutil.rmtree("mail")
    lesson = open_lesson(WORDS, first_script=voices(*listed))
    expect(lesson.locator("#speech-choice")).to_be_hidden()
    teaching.press(teaching.start(lesson), "PageDown")
    assert (lesson.locator("#speak:visible").count(), lesson.evaluate("said")) == (0, [])


def test_the_lesson_says_its_words_too(open_lesson):
    page = open_lesson(WORDS, first_script=voices(REMOTE, LOCAL, are_late=True))
    page.evaluate("listVoices()")
    teaching.press(teaching.start(page), "c")
    assert (page.locator("#speak:visible").count(), page.evaluate("said")) == (0, [])
    teaching.press(page, "PageDown")
    assert page.evaluate("said.splice(0)") == ["local: le chat"]

    teaching.revisit(page)
    page.evaluate("listVoices()")
    teaching.start(page, "Listen and spell")
    button(page, "Say the word").click()
    assert page.evaluate("said") == ["local: le chat"] * 2
    assert "=cat" not in page.locator("[data-screen=round]").text_content()


def test_a_lessons_results_are_hardest_first(open_lesson, download):
    page = teaching.start(open_lesson(WORDS))
    teaching.press(page, *"cxhat", "PageDown", *"zb", "PageDown", "PageDown")
    assert results(page) == [
        "ÉTÉ Missed summer 2 errors · B Z",
        "LE CHAT (M) Solved =cat 1 error · X",
    ]
    _, data = download(button(page, "Download the results"))
    assert data.decode("utf-8-sig").splitlines()[:2] == [
        '"Word","Hint","Result","Errors","Wrong letters"',
        '"ÉTÉ","summer","Missed",2,"B Z"',
    ]


def test_the_lessons_code_scans_and_fills_the_screen(open_page, tmp_path):
    built(write("a.yaml", WORDS), "--base-url", "https://example.org/x", "--theme", "dark")
    page = open_page((tmp_path / "output/games/a").as_uri() + "/", "lesson.html")
    link = "https://example.org/x/games/a/practice.html"
    assert (scanned(page.screenshot()), violations(page)) == ([link], [])
    button(page, "Scan to practise").click()
    assert (
        page.locator("#large-code svg").bounding_box()["height"]
        > 0.85 * page.viewport_size["height"]
    )
    assert scanned(page.screenshot()) == [link]
    teaching.press(page, "PageDown")
    assert (page.locator("#large-code:visible").count(), teaching.screen(page)) == (0, "start")
