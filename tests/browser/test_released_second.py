"""What the second maker (2ccc79b) kept, shared and reported opens whole, and plays as it did."""

import io
import json
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.making import (
    LAPTOP,
    drop,
    lesson_in,
    open_list,
    play,
    shows_lists,
    shows_rows,
)
from tests.browser.playing import lives, pause, press, start, word
from tests.browser.practising import LOCAL, results, tap, tiles, voices
from tests.browser.serving import serving
from tests.browser.test_scorm import ENVIRONMENT, PLAYER
from tests.helpers import ROOT, built, require, write
from tests.workbooks import unzipped

SAMPLES = ROOT / "tests/released/2ccc79b"

ROWS = {
    "Deutsch 1": [
        "der Hund, -e/the dog",
        "bank (river)/das Ufer",
        "big / large/groß",
        "die Straße, -n/the street",
        "sich freuen (auf + Akk.)/to look forward to",
    ],
    "Le jardin": [
        "la tomate/the tomato [picture]",
        "le râteau (m)/the rake",
        "-l'arrosoir/the watering can",
        "le chou/the cabbage",
    ],
    "Plain words": ["cat", "dog", "ice cream"],
}
# The store leaves out what a new list had then, so a later default must not take its place.
UNTOUCHED = {
    "language": "",
    "hint_language": "",
    "exercise": "boxes",
    "paper": "a4",
    "qr": "yes",
    "picture": "balloons",
    "colour": "",
    "theme": "light",
    "case": "upper",
    "lives": "10",
    "example": "none",
    "given": "articles, brackets",
    "locale": "en",
    "threshold": "",
    "hidden": "",
    "digraphs": "",
    "accents": "fold",
    "parts": "both",
    "layout": "slide",
}
CHANGED = {
    "Deutsch 1": {"language": "de"},
    "Le jardin": {
        "language": "fr",
        "hint_language": "en",
        "exercise": "bank",
        "paper": "letter",
        "qr": "no",
        "picture": "",  # it has one of its own
        "colour": "#0B7A75",
        "theme": "dark",
        "case": "lower",
        "lives": "6",
        "example": "win",
        "given": "first, articles, brackets",
        "threshold": "3",
        "hidden": "_",
        "digraphs": "ch, ou",
        "accents": "strict",
    },
    "Plain words": {},
}
# The lives, and the hint and the tiles with which each word starts.
LESSONS = {
    "Deutsch 1": (
        10,
        {
            "the dog": "DER____",
            "das Ufer": "____(RIVER)",
            "groß": "___",
            "the street": "DIE______",
            "to look forward to": "__________(AUF + AKK.)",
        },
    ),
    "Le jardin": (6, {"the tomato": "lat_____", "the rake": "ler_____(m)", "the cabbage": "lech_"}),
}

_KEEP = """async (sample) => {
  const bytes = (text) => Uint8Array.from(atob(text), (one) => one.charCodeAt(0));
  const { database, version, stores } = JSON.parse(sample, (_, value) =>
    value?.base64 ? bytes(value.base64) : value);
  const folder = new URL(".", location.href).pathname;
  const request = indexedDB.open(database.replace(/\\/$/, folder), version);
  request.onupgradeneeded = () => {
    for (const [name, entries] of Object.entries(stores)) {
      const store = request.result.createObjectStore(name);
      for (const [key, value] of Object.entries(entries)) store.put(value, key);
    }
  };
  await new Promise((onsuccess, onerror) => Object.assign(request, { onsuccess, onerror }));
  request.result.close();
}"""
# By the names of the controls, wherever they stand and whether or not they are in view.
_CHOICES = """(names) => Object.fromEntries(names.map((name) => {
  const fields = [...document.getElementsByName(name)].filter(({ type, checked }) =>
    /radio|checkbox/.test(type) ? checked : type !== "color");
  return [name, [...new Set(fields.map(({ value }) => value))].join(", ")];
}))"""


def link(name):
    return json.loads((SAMPLES / "maker/links.json").read_bytes())[name]["link"]


def assert_lists_are_whole(page, *titles):
    shows_lists(page, *titles)
    for title in titles:
        open_list(page, title)
        shows_rows(page, *ROWS[title])
        expected = UNTOUCHED | CHANGED[title]
        if (
            title == "Plain words"
        ):  # without brackets, it plays alike whether those are given or not
            del expected["given"]
        assert page.evaluate(_CHOICES, list(expected)) == expected, title


def assert_pictures_are_whole(page, download):
    """The clue is red, and the picture of one's own is green."""
    backup = unzipped(download(page.locator("#backup"))[1])
    images = [Image.open(io.BytesIO(backup[path])) for path in backup if "pictures/" in path]
    colours = {image.size: image.convert("RGB").getpixel((9, 9)) for image in images}
    assert colours == {
        (48, 36): pytest.approx((255, 0, 0), abs=4),
        (60, 40): pytest.approx((0, 128, 0), abs=4),
    }


def assert_plays(page, lesson, title):
    count, words = LESSONS[title]
    for number, (hint, shown) in enumerate(words.items()):
        if number:
            for _ in ("show the answer", "go on"):
                pause(page)
                press(page, "PageDown")
        expect(lesson.locator("#position")).to_contain_text(f"{number + 1} of {len(words)}")
        expect(lesson.locator("[data-screen=round]")).to_contain_text(hint)
        assert (word(lesson), lives(lesson)) == (shown, count)


def test_the_stored_lists_open_whole_and_play(open_page, address, download):
    page = open_page(address, "licences.html", viewport=LAPTOP, may_log_errors=True)
    page.evaluate(_KEEP, (SAMPLES / "maker/store.json").read_text("utf-8"))
    page.goto(address)
    assert_lists_are_whole(page, *ROWS)
    assert_pictures_are_whole(page, download)
    open_list(page, "Deutsch 1")
    assert_plays(page, start(play(page)), "Deutsch 1")


def with_dropped(open_page, address, name):
    page = open_page(address, "", viewport=LAPTOP)
    drop(page.locator("body"), {name: (SAMPLES / "maker" / name).read_bytes()})
    return page


def test_a_saved_list_opens_whole_and_plays(open_page, address):
    page = with_dropped(open_page, address, "deutsch-1.yaml")
    assert_lists_are_whole(page, "Deutsch 1")
    assert_plays(page, start(play(page)), "Deutsch 1")


def test_a_backup_opens_whole(open_page, address, download):
    page = with_dropped(open_page, address, "my-lists-2026-12-31.zip")
    assert_lists_are_whole(page, *ROWS)
    assert_pictures_are_whole(page, download)


@pytest.mark.parametrize("title", LESSONS)
def test_a_colleagues_link_plays(open_page, address, title):
    page = open_page(address, link(f"colleague, {title}"))
    lesson = lesson_in(page)
    expect(lesson.locator("[data-screen=start] h1")).to_have_text(title)
    assert_plays(page, lesson, title)


# The hint, what is said, what shows at the start, and the keys that solve the word.
PRACTICE = [
    ("the dog", "der Hund, -e", "DER????,-?", "HUNDE"),
    ("das Ufer", "bank", "????(RIVER)", "BANK"),
    ("groß", "big / large", "???/?????", "BIGLARE"),
    ("the street", "die Straße, -n", "DIE??????,-?", "STRAẞEN"),
    ("to look forward to", "sich freuen", "??????????(AUF+AKK.)", "SICHFREUN"),
]


@pytest.mark.parametrize("kind", ["pupils", "pupils with Listen and spell"])
def test_a_pupils_link_plays_as_it_did(open_page, address, kind):
    listens = kind != "pupils"
    page = open_page(address, link(f"{kind}, Deutsch 1"), voices(LOCAL | {"lang": "de-DE"}))
    expect(page).to_have_title("Deutsch 1")
    for hint, said, shown, keys in PRACTICE:
        expect(page.locator("#hint")).to_have_text("Which word do you hear?" if listens else hint)
        expect(page.locator("#word")).to_have_text(shown)
        assert page.evaluate("said") == ([f"local: {said}"] if listens else [])
        tap(page, keys)
        page.evaluate("said.length = 0")
        page.locator("#next").press("Enter")
    expect(page.locator("#score")).to_have_text("100%")


def test_a_pupil_goes_on_in_mid_word_in_a_package_that_was_built_anew(open_page, tmp_path):
    require(PLAYER.exists(), "install the test tools (make .tools/installed)")
    sample = json.loads((SAMPLES / "scorm/suspended.json").read_bytes())
    built(SAMPLES / "scorm" / sample["list"], *sample["flags"])
    files = unzipped(Path("output/games/woche-1/woche-1-scorm.zip").read_bytes())
    files |= {"player.js": PLAYER.read_bytes(), "index.html": ENVIRONMENT}
    for name, data in files.items():
        write(f"course/{name}", data)

    with serving(tmp_path / "course") as address:
        page = open_page(address, "", may_log_errors=True)
        pupil = page.frame_locator("iframe")

        def reported():
            return page.evaluate("[API.cmi.core.lesson_status, API.cmi.core.score.raw, errors]")

        page.evaluate("(cmi) => launch({ cmi })", sample["cmi"])
        expect(pupil.locator("#position")).to_have_text("3 of 4")
        expect(pupil.locator("#lives")).to_have_attribute("aria-label", "5 lives left")
        assert (tiles(pupil), reported()) == ("KA___", ["incomplete", "50", []])
        for keys in ("TZE", "BANK"):
            tap(pupil, keys)
            pupil.locator("#next").press("Enter")
        assert reported() == ["completed", "100", []]
        assert sorted(results(pupil)) == [
            "bank (river) Solved das Ufer",
            "big / large Solved groß",
            "der Hund, -e Solved the dog 1 error · X",
            "die Katze, -n Solved the cat 1 error · Q",
        ]
