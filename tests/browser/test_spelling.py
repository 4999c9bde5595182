"""Spelling on the practice page, and both its modes under hurried input."""

import json
import random

import pytest
from playwright.sync_api import expect

from tests.browser import teaching
from tests.browser.browsers import violations
from tests.browser.practising import LOCAL, PHONE, onward, results, tap, voices

FRENCH = """\
language: fr
given: articles
games:
  - {word: l'élève (m), hint: "Un élève écoute."}
  - {word: grand / gros, hint: big}
  - œuf
"""


def spell(page, text):
    teaching.wait(page)
    for sign in text:
        page.locator(f'#signs [data-sign="{sign}"]').click()


@pytest.mark.firefox_too
def test_a_wrong_try_is_compared_copied_and_comes_back(open_practice, download):
    page = open_practice(FRENCH, query="?spell", viewport=PHONE)
    expect(page.locator("#hint")).to_have_text("Un ___ écoute.")
    assert "lève" not in page.locator("main").inner_html()
    spell(page, "eléx")
    page.locator("#erase").click()
    page.keyboard.type("ve")
    teaching.tap(page, "#check", times=2)
    page.reload()
    expect(page.locator("#tried mark")).to_have_text(["e", "é"])
    expect(page.locator("#right mark")).to_have_text(["é", "è"])
    expect(page.locator("#next")).to_be_hidden()
    spell(page, "élv")
    page.locator("#check").click()
    expect(page.locator("#tried")).to_have_text("élv")
    page.locator("#typed").fill("")
    spell(page, "élève")
    expect(page.locator("#answer")).to_have_text("l'élève (m)")
    onward(page)

    teaching.press(page, *"GROS", "Enter")
    page.keyboard.press("Enter")
    expect(page.locator("#task")).to_have_text("Right!")
    onward(page)
    expect(page.locator("#answer")).to_have_text("œuf")
    teaching.tap(page, "#cover", times=2)
    assert "œuf" not in page.locator("main").inner_html()
    for word in ("œuf", "l'élève"):
        spell(page, word)
        page.locator("#check").click()
        onward(page)
    expect(page.locator("#verdict")).to_have_text("67% Right at the first try: 2 of 3")
    assert results(page)[0] == "l'élève (m) Missed Un élève écoute. 1 error · eléve"
    rows = download(page.locator("#save"))[1].decode("utf-8-sig").splitlines()
    assert (rows[0].split(",")[-1], rows[2].split(",")[-1]) == ('"Typed"', '"GROS"')


def test_guessing_ends_with_an_offer_to_spell_and_a_voice_is_a_clue(open_practice):
    page = open_practice("language: fr\ngames: [thé]", first_script=voices(LOCAL))
    tap(page, "THE")
    onward(page)
    page.evaluate("said.length = 0")
    page.locator("#now-spell").click()
    assert (page.evaluate("said"), page.locator("#answer").text_content()) == (["local: thé"], "")
    attributes = ("autocomplete", "autocorrect", "autocapitalize", "spellcheck")
    assert [page.locator("#typed").get_attribute(one) for one in attributes] == ["off"] * 3 + [
        "false"
    ]


def test_enter_within_an_input_method_picks_a_word_and_checks_nothing(open_practice):
    page = open_practice("games: [{word: 学校 (がっこう), hint: school}]", "--practice", "spell")
    keyboard = page.context.new_cdp_session(page)
    keyboard.send(
        "Input.imeSetComposition", {"text": "がっこう", "selectionStart": 4, "selectionEnd": 4}
    )
    page.locator("#typed").dispatch_event("keydown", {"key": "Enter", "isComposing": True})
    expect(page.locator("#turn")).to_have_attribute("data-phase", "writing")
    keyboard.send("Input.insertText", {"text": "学校"})
    page.keyboard.press("Enter")
    expect(page.locator("#turn")).to_have_attribute("data-phase", "solved")


IN_VIEW = """(selector) => [...document.querySelectorAll(selector)].every((one) => {
  const { left, right, bottom, height } = one.getBoundingClientRect();
  const shows = one.contains(document.elementFromPoint((left + right) / 2, bottom - 4));
  return shows && left >= 0 && right <= innerWidth && bottom <= innerHeight && height >= 30;
})"""
LISTS = {
    "fr": ["l'élève", "le château", "ça va", "Noël", "la sœur", "peut-être", "où"],
    "ja": ["がっこう", "食べる", "先生", "パーティー"],
    "ar": ["مدرسة", "أسد", "مستشفى", "صباح الخير"],
}


@pytest.mark.parametrize("language", LISTS)
def test_every_key_is_on_a_small_screen(open_practice, language):
    games = [
        {"word": word, "hint": "What it means", "language": language} for word in LISTS[language]
    ]
    page = open_practice(json.dumps(games), viewport={"width": 360, "height": 560})
    assert page.evaluate(IN_VIEW, "#keys button, #word")
    page.goto(page.url + "?spell")
    spell(page, LISTS[language][0][1:])
    page.locator("#check").click()
    assert (page.evaluate(IN_VIEW, "#letters button, #typed"), violations(page)) == (True, [])
    spell(page, LISTS[language][0])
    expect(page.locator("#next")).to_be_visible()


STATE = """() => {
  const part = (id) => document.getElementById(id);
  const text = part("turn").textContent + part("spoken").textContent;
  const { phase } = part("turn").dataset;
  return [part("end").hidden, phase, part("hint").textContent, text.toLowerCase()];
}"""
HURRIED = {"first": "mouse", "second": "night", "third": "quilt"}


@pytest.mark.parametrize("mode", ["guess", "spell"])
def test_hurried_input_shows_no_answer_early_and_gives_the_right_tally(open_practice, mode):
    games = [
        {"word": f"{word} (extra)", "hint": hint, "lives": 4} for hint, word in HURRIED.items()
    ]
    page, chance = open_practice(json.dumps(games), query=f"?{mode}"), random.Random(3)
    known, typed = {}, ""
    for _ in range(600):
        is_on, phase, hint, text = page.evaluate(STATE)
        if not is_on:
            break
        word = HURRIED[hint]
        if phase in ("guessing", "writing"):
            assert word not in text and "extra" not in text
        else:
            wrong = len(set(typed) - set(word))
            known.setdefault(word, wrong < 2 if mode == "guess" else typed == word)
        teaching.wait(page, chance.choice([0, 0, 700]))
        if chance.random() < 0.1:
            page.reload()
        elif phase in ("solved", "copied"):
            typed = ""
            page.keyboard.press("Enter")
        else:
            entered = word if chance.random() < 0.45 else chance.choice(["zx", "w"]) + word
            typed = entered if mode == "spell" else typed + entered
            if mode == "spell":
                page.locator("#typed").fill("")
            page.keyboard.type(entered)
            for _ in range(2 * (mode == "spell" and phase == "writing")):
                page.keyboard.press("Enter")
    assert sorted(set(known.values())) == [False, True]
    expect(page.locator("#score")).to_have_text(f"{sum(known.values()) / 3:.0%}")
