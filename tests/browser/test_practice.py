"""The practice page, as one pupil uses it."""

import json
import random
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from gallery.rules.game import Progress, parse_guess
from tests.browser import teaching
from tests.browser.browsers import violations
from tests.browser.making import png
from tests.browser.playing import button, press
from tests.browser.practising import LOCAL, PHONE, REMOTE, onward, results, tap, tiles, voices
from tests.browser.serving import serving
from tests.browser.test_live import ROUNDS
from tests.codes import scanned
from tests.helpers import ROOT, built, read, require, write
from tests.workbooks import unzipped

WORDS = """\
title: Semaine 1
language: fr
lives: 2
given: articles, brackets
games: [{word: le chat (m), hint: "=cat"}, {word: été, hint: summer}]
"""
PLAYER = ROOT / ".tools/node_modules/scorm-again/dist/scorm12.min.js"


@pytest.fixture
def open_practice(open_page, tmp_path):
    """Builds a transcript, and opens its practice alone in a folder."""

    def open_practice(transcript=WORDS, *flags, query="", **options):
        built(write("week-1.yaml", transcript), *flags)
        (tmp_path / "mail").mkdir(exist_ok=True)
        shutil.copy("output/games/week-1/practice.html", "mail")
        return open_page((tmp_path / "mail").as_uri() + "/", f"practice.html{query}", **options)

    return open_practice


@pytest.mark.firefox_too
def test_a_lost_word_is_copied_comes_back_and_is_one_to_work_on(open_practice, download):
    page = open_practice(viewport=PHONE)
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

    press(page, "e", "q", "t")
    expect(page.locator("#spoken")).to_have_text("T: Right! É, T, É. Solved! été.")
    expect(page.locator("#next")).to_be_focused()
    press(page, "Enter")
    expect(page.locator("#position")).to_have_text("3 of 3")
    press(page, *"chat", "Enter")
    expect(page.locator("#score")).to_have_text("50%")
    assert results(page) == [
        "le chat (m) Missed =cat 2 errors · X Z",
        "été Solved summer 1 error · Q",
    ]
    name, data = download(page.locator("#save"))
    assert name == "week-1-results.csv"
    assert data.decode("utf-8-sig").splitlines()[1] == '"le chat (m)","\'=cat","Missed",2,"X Z"'

    page.locator("#hard-again").click()
    for word in ("chat", "et"):
        press(page, *word)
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
    page, chance, outcomes = open_practice(text), random.Random(1), []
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
        if progress.outcome == "lost":
            found[-1][0] = expected[-1][0]  # its boxes are empty now, for the word to be copied
            assert page.evaluate(PLAY, fitting)[-1][::2] == [game.answer.replace(" ", ""), "copied"]
            queue += [game] if queue[: turn + 1].count(game) < 3 else []
        assert found == expected, (game.word, guesses)
        page.evaluate("document.getElementById('next').click()")
    assert {"won", "lost"} == set(outcomes)
    share = outcomes[: len(listed)].count("won") / len(listed)
    expect(page.locator("#score")).to_have_text(f"{share:.0%}")


FITS = """() => {
  const keys = [...document.querySelectorAll("#keys button")];
  const sides = keys.flatMap((key) => [key.offsetWidth, key.offsetHeight]);
  const { scrollWidth, scrollHeight } = document.documentElement;
  return [Math.min(...sides) >= 44, scrollWidth, scrollHeight];
}"""


@pytest.mark.parametrize("size", [(360, 640), (640, 360), (768, 1024), (1024, 768)], ids=str)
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
    page = open_practice(first_script=voices(REMOTE, LOCAL, are_late=True))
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
    page = open_practice(query="?listen", first_script=voices(*listed))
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


ENVIRONMENT = """<script src="player.js"></script><script>
  window.errors = [];
  function launch(earlier) {
    window.API = new Scorm12API({ logLevel: 5 });
    if (earlier) API.loadFromJSON(earlier);
    for (const name of ["LMSSetValue", "LMSGetValue", "LMSCommit", "LMSFinish"]) {
      const call = API[name].bind(API);
      API[name] = (...values) => {
        const result = call(...values);
        if (API.lastErrorCode !== "0") errors.push([name, ...values, API.lastErrorCode]);
        return result;
      };
    }
    document.body.innerHTML = '<iframe src="practice.html" width="800" height="600"></iframe>';
  }
</script><body>"""


def test_the_scorm_package_reports_to_an_independent_player_and_resumes(open_page, tmp_path):
    require(PLAYER.exists(), "install the test tools (make .tools/installed)")
    built(write("a.yaml", WORDS), "--scorm")
    files = unzipped(Path("output/games/a/a-scorm.zip").read_bytes())
    for name, data in (
        files | {"player.js": PLAYER.read_bytes(), "index.html": ENVIRONMENT}
    ).items():
        write(f"course/{name}", data)

    with serving(tmp_path / "course") as address:
        page = open_page(address, "", may_log_errors=True)
        pupil = page.frame_locator("iframe")

        def reported():
            cmi = page.evaluate("JSON.parse(API.renderCMIToJSONString()).cmi")
            words = [
                (one["id"], one["result"], one["student_response"])
                for one in cmi["interactions"].values()
            ]
            return cmi["core"]["lesson_status"], cmi["core"]["score"]["raw"], words

        page.evaluate("launch()")
        tap(pupil, "CHAT")
        assert reported() == ("incomplete", "50", [("word-1", "correct", "")])
        pupil.locator("#next").press("Enter")
        tap(pupil, "TX")
        page.evaluate("document.querySelector('iframe').src = 'about:blank'")
        page.wait_for_function("API.isTerminated()")
        page.evaluate("launch(JSON.parse(API.renderCMIToJSONString()))")
        expect(pupil.locator("#word")).to_have_text("?T?")
        tap(pupil, "ZETE")
        both = [("word-1", "correct", ""), ("word-2", "wrong", "X Z")]
        assert reported() == ("incomplete", "50", both)
        pupil.locator("#next").press("Enter")
        tap(pupil, "ET")
        assert reported() == ("completed", "50", both)

        # More practice leaves the score as it is.
        for control in ("#next", "#all-again"):
            pupil.locator(control).press("Enter")
        tap(pupil, "XZ")
        assert (reported(), page.evaluate("errors")) == (("completed", "50", both), [])

        alone = open_page(address, "practice.html")
        tap(alone, "CHAT")
        expect(alone.locator("#task")).to_have_text("Solved!")
