import io
import json
import random
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from gallery.draw.board import board_for
from gallery.draw.layouts.slide import slide_elements
from gallery.rules.game import Progress, is_in_another_script, parse_guess
from tests.browser import teaching
from tests.browser.playing import button, guess, lives, press, start, word
from tests.helpers import built, games_in, read, write

ELEVE = "games/lesson/002/index.html"


@pytest.mark.firefox_too
def test_a_round_by_keyboard_lasts_through_a_reload(open_page, base):
    page = open_page(base, ELEVE)
    page.keyboard.type("e")
    spoken = "E: Right! É, blank, È, blank, E. 5 lives left."
    expect(page.locator("[data-part=speech]")).to_have_text(spoken)
    page.keyboard.type("xx")
    assert (word(page), lives(page)) == ("É_È_E", 4)
    expect(page.locator("[data-part=speech]")).to_contain_text("X: Already tried")
    page.reload()
    assert (word(page), lives(page)) == ("É_È_E", 4)
    press(page, "Backspace")
    assert lives(page) == 5
    page.keyboard.type("lv")
    expect(page.locator("[data-name=outcome]")).to_have_text("Solved!")


def test_a_round_by_pointer_is_saved_as_a_transcript(open_page, sub_path, download):
    page = open_page(sub_path, ELEVE)
    for name in ("Z", "Restart", "L", "Q", "Reveal"):
        button(page, name).click()
    assert word(page) == "ÉLÈVE"
    button(page, "Undo").click()
    assert word(page) == "_L___"
    page.get_by_role("textbox").fill('"eleve"')
    button(page, "Guess").click()
    name, content = download(button(page, "Save round"))
    assert "eleve" not in name
    assert built(write(name, content)).stderr == ""
    (game,) = games_in()
    assert [frame["shown"] for frame in game["frames"]] == ["?????", "?L???", "?L???", "ÉLÈVE"]
    assert b"lives: 5" in content


def test_a_script_without_a_small_alphabet_gets_a_text_box(open_page, sub_path):
    page = open_page(sub_path, "games/lesson/004/index.html")
    expect(page.locator("[data-key]")).to_have_count(0)
    guess(page, "字")
    assert word(page) == "_字"


def test_another_script_costs_nothing(open_lesson):
    page = start(open_lesson("games: [{word: καλός, lives: 5}]"))
    press(page, "a")
    expect(page.get_by_role("status")).to_contain_text("another alphabet")
    guess(page, "kalos")
    assert (word(page), lives(page)) == ("_____", 5)
    guess(page, "α")
    guess(page, "β")
    assert (word(page), lives(page)) == ("_Α___", 4)


@pytest.mark.firefox_too
def test_what_typing_guesses(open_lesson):
    page = start(open_lesson("games: [{word: banaan, lives: 5}]"))
    press(page, "Control+a", "Alt+a", "Control+x", "Alt+x", "1", ".")
    assert (word(page), lives(page)) == ("______", 5)
    press(page, "A")  # as with Caps Lock
    assert word(page) == "_A_AA_"
    press(page, "a", "Backspace")  # takes back "Already tried", and no more
    assert word(page) == "_A_AA_"
    press(page, "?", *"kanaal", "Enter")
    assert (word(page), lives(page)) == ("_A_AA_", 4)
    press(page, "n")
    assert (word(page), lives(page)) == ("_ANAAN", 4)


def test_a_digraph_can_be_typed(open_lesson):
    page = start(open_lesson("games: [{word: ijsvis, digraphs: ij, lives: 5}]"))
    page.keyboard.type("ij")
    assert (word(page), lives(page)) == ("IJ____", 5)
    press(page, "Backspace", "i")
    page.wait_for_selector("[data-key=I][data-verdict=right]")
    assert (word(page), lives(page)) == ("___I_", 5)


BOARD_ALONE = """.board {
  position: fixed; z-index: 9; width: 960px; height: 540px; filter: none;
} .board * { animation: none !important } .confetti, .desk, .bar { display: none }"""


@pytest.mark.parametrize("guesses", [["a", "w", "k"], ["e", "bliksemschicht"]], ids="-".join)
@pytest.mark.firefox_too
def test_the_live_board_looks_like_the_built_slide(open_lesson, guesses):
    game = {"word": "bliksemafleider", "hint": "Op het dak", "layout": "slide", "guesses": guesses}
    page = start(open_lesson(json.dumps([game])))
    for typed in guesses:
        guess(page, typed)
    page.add_style_tag(content=BOARD_ALONE)
    live = pixels(page)
    slide = Path("output", games_in()[0]["frames"][-1]["svg"]).read_text("utf-8")
    page.evaluate(
        """async (svg) => {
          const image = new Image(960, 540);
          image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
          await image.decode();
          document.body.replaceChildren(image);
        }""",
        slide,
    )
    differs = np.abs(pixels(page) - live).max(axis=2) > 128
    # Counted in squares of a letter's size, so that one wrong letter is not averaged away.
    assert differs.reshape(18, 30, 32, 30).mean(axis=(1, 3)).max() < 0.06


def pixels(page):
    png = page.screenshot(clip={"x": 0, "y": 0, "width": 960, "height": 540})
    return np.asarray(Image.open(io.BytesIO(png)).convert("RGB"), dtype=int)


ROUNDS = [
    ({"word": "Één crème brûlée"}, "eécèrbûuzxàmnl"),
    ({"word": "élève", "accents": "strict"}, "eéèêlvzab"),
    (
        {"word": "ijsvrij", "digraphs": "IJ, oe", "layout": "slide"},
        [*"ijsvrzo", "ij", "ij", "OE", "i j", "ĳ"],
    ),
    ({"word": "Straße", "language": "de", "case": "lower"}, "sßẞtraäeöz"),
    ({"word": "der IJsbär", "case": "typed", "digraphs": "ij"}, [*"dERäÄsxB", "Ij", "Der Eisbär"]),
    ({"word": "ılık İçin", "language": "tr"}, "iıIİlkcçnğz"),
    ({"word": "ILIK", "language": "tr", "case": "lower"}, "iıIİlkçz"),
    ({"word": "καλός", "case": "lower", "layout": "slide"}, "καλοόσςωΐβ"),
    ({"word": "año", "language": "es"}, "añnoózpm"),
    ({"word": "smörgås", "language": "sv"}, "smoöaåäzrg"),
    ({"word": "שלום", "layout": "slide"}, "שלומםאבת"),
    (
        {"word": "la sœur (f)", "language": "fr", "given": "articles, brackets"},
        [*"lasoeurfxy", "soeur", "sour"],
    ),
    ({"word": "big / large", "hint": "A big dog and a ___ cat"}, [*"biglarxy", "large", "lar"]),
    (
        {"word": "der Hund, -e", "language": "de", "given": "articles", "hint": "Zwei Hunde"},
        [*"hundexyz", "der Hund", "Hund", "Hunde"],
    ),
    ({"word": "bank (river)", "extras": "guess"}, [*"bankrivexy", "bank"]),
    ({"word": "banaan", "given": "first", "layout": "slide"}, "banxyz"),
    ({"word": "η γάτα (f)", "given": "brackets"}, [*"ηγατβδfa", "gata", "η μάτα (f)"]),
    ({"word": "나무"}, "ㄴㅏㅁㅜㄱㅣㅎ"),
    ({"word": "がっこう"}, [*"かがつっこカぁゃゆぱばはンー", "ガッコウ"]),
    ({"word": "パーティー"}, [*"はぱハーていィッちツをゃ", "ぱーてぃー"]),
    ({"word": "کیف", "language": "fa"}, [*"كيکیفبپگ", "كيف"]),
    ({"word": "น้ำแข็ง"}, [*"นแขงกาเฮ", "น้ำ", "กี", "กิ"]),
    ({"word": "क्षत्रिय"}, [*"कषतरयअमह", "मी", "मा", "त्रि"]),
    ({"word": "ሰላም"}, "ሰለመላሉሀሁቀቋበ"),
    ({"word": "τσάι", "language": "el"}, [*"τσαάιϊέβ", "ΤΣΑΪ", "τσαί"]),
]


BOARDS_AFTER = """(guesses) => {
  const part = (name) => document.querySelector(`[data-part=${name}]`);
  part("restart").click();
  return guesses.map((typed) => {
    part("text").value = typed;
    part("guess").click();
    const groups = [...part("board").querySelectorAll("[data-name]")];
    return groups.map((group) => [group.dataset.name, group.textContent.replace(/\\s/g, "")]);
  });
}"""


def test_seeded_rounds_show_pythons_slide_at_every_step(open_lesson):
    text = json.dumps([{"lives": 5} | game for game, _ in ROUNDS])
    games, _ = read("a.json", text)
    page, chance = start(open_lesson(text)), random.Random(1)
    for game, (_, letters) in zip(games, ROUNDS, strict=True):
        board = board_for(game._replace(settings=game.settings._replace(layout="slide")))
        for _ in range(3):
            progress, guesses, slides = Progress(game), [], []
            while progress.outcome == "unfinished":
                guesses.append(chance.choice([*letters, *letters, game.word, game.word[::-1]]))
                parsed = parse_guess(guesses[-1], game.settings.spelling)
                if not is_in_another_script(parsed, game):
                    progress.take(parsed)
                slides.append(names_and_texts(slide_elements(board, progress.frame())))
            assert page.evaluate(BOARDS_AFTER, guesses) == slides, (game.word, guesses)
        teaching.press(page, *["PageDown"] * (1 if progress.outcome == "won" else 2))


def names_and_texts(elements):
    """Without spaces, which give way where a text wraps."""
    return [[one.name, "".join(getattr(one, "text", "").split())] for one in elements]
