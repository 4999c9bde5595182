"""Pasting and dropping in the maker, and what comes over from its first release."""

import json
import re

import pymupdf_fonts
import pytest
from playwright.sync_api import expect

from tests.browser.browsers import violations
from tests.browser.making import (
    LAPTOP,
    PHONE,
    TO_START,
    TYPED,
    drop,
    open_list,
    paste,
    png,
    reload,
    row,
    shows_lists,
    shows_rows,
    tab,
    type_rows,
    undo,
    with_list,
)
from tests.browser.playing import button
from tests.helpers import ROOT
from tests.read.test_pasted_pictures import cropped_to_its_blue_half
from tests.workbooks import xlsx

SAMPLES = ROOT / "tests/released/9cedc4d/maker"
OPENING = ROOT / "tests/read/lists/opening"
TERM = xlsx(Autumn=[["Week 1", "Week 2"], ["cat", "red"], ["dog", "blue"]])
UNCLEAR = "Tools,Trees,Jobs\nsaw,oak,baker\naxe,elm,vet"


@pytest.mark.firefox_too
def test_a_terms_imports(open_page, address):
    page = open_page(address, "", viewport=LAPTOP)
    body, screen = page.locator("body"), page.locator("#reading")

    # A plain reading is one step, and can be corrected afterwards.
    with_list(page, "French\tEnglish\nplage\tbeach\nmer\tsea")
    shows_rows(page, "plage/beach", "mer/sea")
    expect(page.locator("#language")).to_have_value("fr")
    expect(page.locator("#news")).to_contain_text("French, English")
    button(page, "How it was read").click()
    screen.get_by_label("What column 2 holds").select_option("word")
    expect(screen.get_by_label("What column 1 holds")).to_have_value("hint")
    page.locator("#take").click()
    shows_rows(page, "beach/plage", "sea/mer")
    expect(page.locator("#language")).to_have_value("en")

    # In the table it adds rows. A line that is left out can be taken.
    paste(row(page, 0).locator(".word"), "Sand\n\nsun = soleil\nwave = vague")
    expect(screen.locator(".is-left-out")).to_contain_text("Left out as a title")
    screen.get_by_label("Use line 1 as a word").check()
    expect(page.locator("#take")).to_contain_text("Add 3 words")
    page.locator("#take").click()
    seaside = ["beach/plage", "Sand", "sun/soleil", "wave/vague", "sea/mer"]
    shows_rows(page, *seaside)
    page.locator("#name").fill("Seaside")

    # Neither a refused file nor an import that is cancelled changes anything.
    drop(body, {"notes.pdf": b"%PDF-1.7"})
    expect(page.locator("#import-problems")).to_contain_text("This is a PDF, which is not read.")
    paste(body, UNCLEAR)
    expect(screen.get_by_role("radio")).to_have_count(2)
    expect(page.locator("#take")).to_be_disabled()
    button(page, "Cancel").click()
    shows_lists(page, "Seaside")
    shows_rows(page, *seaside)

    paste(body, UNCLEAR)
    screen.get_by_role("radio", name="side by side").check()
    button(page, "Make 3 lists · 6 words").click()
    shows_lists(page, "Seaside", "Tools", "Trees", "Jobs")
    undo(page)
    shows_rows(page, *seaside)

    # Weeks become a list each, and only once.
    for _ in range(2):
        drop(body, {"term.xlsx": TERM})
        button(page, "Make 2 lists · 4 words").click()
        shows_lists(page, "Seaside", "Week 1", "Week 2")
    expect(page.locator("#news")).to_contain_text("You already have these 2 lists.")
    shows_rows(page, "cat", "dog")

    # A sheet with an open question is not passed over in silence.
    lines = [line.split(",") for line in UNCLEAR.split()]
    drop(body, {"b.xlsx": xlsx(Words=[["fig"]], More=lines)})
    button(page, "To the open question").click()
    screen.get_by_label("Use this part").last.uncheck()
    button(page, "Make the list · 1 word").click()
    shows_rows(page, "fig")

    drop(body, {"a.csv": b"word,image\nfox,pics/Fox.png\nowl,owl.png", "fox.png": png("red")})
    shows_rows(page, "fox [picture]", "owl")
    expect(page.locator("#import-problems")).to_contain_text("owl.png")


SLOW_PYTHON = """const Real = Worker, held = [];
window.Worker = class {
  constructor(...given) { window.startPython = () => {
    const real = new Real(...given);
    for (const name of ["onmessage", "onerror"]) real[name] = this[name];
    this.postMessage = (...values) => real.postMessage(...values);
    for (const [method, values] of held) real[method](...values);
  }; }
  postMessage(...values) { held.push(["postMessage", values]); }
  addEventListener(...values) { held.push(["addEventListener", values]); }
}"""


@pytest.mark.parametrize("target", ["body", "#draft", "#rows .word"])
@pytest.mark.parametrize("last", ["dog", "dogs"])
def test_a_list_pasted_while_the_page_loads_is_added_once(open_page, address, target, last):
    page = open_page(address, "", SLOW_PYTHON, viewport=LAPTOP)
    paste(page.locator(target), "cat\r\ndog\r\n")
    if last != "dog":
        page.locator("#draft").fill(f"cat\n{last}")
    page.locator("#add-draft").click()
    page.evaluate("startPython()")
    expect(page.locator("#add-draft")).to_have_attribute("aria-busy", "false", timeout=TO_START)
    shows_rows(page, "cat", last)
    expect(page.locator("#draft")).to_have_value("")


def test_a_file_whose_name_has_clashed_is_known_the_next_time(open_page, address):
    page = open_page(address, "", viewport=LAPTOP)
    for words in (b"cat\ndog", b"red\nblue", b"red\nblue"):
        drop(page.locator("body"), {"Week.txt": words})
    expect(page.locator("#news")).to_contain_text("You already have this list", timeout=TO_START)
    shows_lists(page, "Week", "Week (2)")


FONT = pymupdf_fonts.myfont("cascadiab")
LOOKS = {
    "photo": ({"a.png": png("red")}, {"a.png": png("blue")}),
    "logo": ({"a.png": png("red")}, {"a.png": png("blue")}),
    "font": ({"a.ttf": FONT}, {"a.ttf": FONT + bytes(4)}),
    "stages": tuple({"1.png": png("red"), "2.png": png(last)} for last in ("green", "blue")),
}


@pytest.mark.parametrize("kind", LOOKS)
def test_a_backup_brings_back_a_file_that_was_replaced_by_one_of_its_size(open_page, address, kind):
    page = open_page(address, "", viewport=LAPTOP)
    page.locator("#name").fill("Pets")
    type_rows(page, "cat")

    def choose(files):
        page.locator("html").evaluate("(root) => (root.dataset.keeping = '')")
        if kind == "photo":
            drop(row(page, 0), files)
        else:
            given = [{"name": name, "mimeType": "", "buffer": data} for name, data in files.items()]
            page.locator(f"#{kind}-file").set_input_files(given)
        expect(page.locator("html")).to_have_attribute("data-keeping", "kept", timeout=TO_START)

    def restore(news):
        drop(page.locator("body"), {"backup.zip": backup})
        expect(page.locator("#news")).to_contain_text(news, timeout=TO_START)

    old, new = LOOKS[kind]
    choose(old)
    with page.expect_download(timeout=TO_START) as download:
        page.locator("[data-backup]:visible").first.click()
    backup = download.value.path().read_bytes()
    restore("You already have this list")
    choose(new)
    restore("1 word is added")
    restore("You already have this list")
    shows_lists(page, "Pets", "Pets (2)")


def test_lines_and_weeks_can_be_left_out_and_the_reading_stays_within_reach(open_page, address):
    page = open_page(address, "", viewport=LAPTOP)
    screen, how_read = page.locator("#reading"), page.locator("#how-read")
    weeks = "".join(f"{1 + n // 10},cat{'s' * n},kat\n" for n in range(30))
    paste(page.locator("body"), "Week,word,hint\n" + weeks)
    screen.get_by_role("checkbox", name="Week 2").uncheck()
    button(page, "Show all 31 lines").click()
    screen.get_by_label("Use line 22 as a word").uncheck()
    button(page, "Make 2 lists · 19 words").click()
    shows_lists(page, "Week 1", "Week 3")

    page.locator("#news-close").click()
    page.locator("#language").select_option("nl")
    how_read.click()
    screen.get_by_role("checkbox", name="Week 3").uncheck()
    button(page, "Read it this way").click()
    shows_lists(page, "Week 1")
    expect(page.locator("#language")).to_have_value("nl")
    row(page, 0).locator(".word").fill("dog")
    expect(how_read).to_be_hidden()

    paste(page.locator("body"), "cat,kat,fig,vijg\ndog,hond,nut,noot")
    screen.locator("[name=side]").select_option("pairs")
    button(page, "Make the list · 4 words").click()
    shows_rows(page, "cat/kat", "dog/hond", "fig/vijg", "nut/noot")


@pytest.mark.pyodide
def test_a_file_gives_what_its_program_shows(open_page, address):
    page = open_page(address, "", viewport=LAPTOP)
    body, screen = page.locator("body"), page.locator("#reading")
    animals = ["otter/It swims", "heron/It wades", "beaver/It builds", "newt/It hides"]

    def drop_sample(name):
        drop(body, {name: (OPENING / name).read_bytes()})

    for name in ("pictures.docx", "pictures-floating.xlsx", "pictures-in-cells.xlsx"):
        drop_sample(name)
        ending = re.compile(name.split(".")[0][-5:])
        expect(page.locator("#name")).to_have_value(ending, timeout=TO_START)
        shows_rows(page, *(one + " [picture]" * (n != 2) for n, one in enumerate(animals)))
        assert page.evaluate(COLOURS) == [[1, 0, 0], [0, 1, 0], [0, 0, 1]]
    drop(body, {"cropped.xlsx": cropped_to_its_blue_half()})
    shows_rows(page, "otter [picture]")
    assert page.evaluate(COLOURS) == [[0, 0, 1]]

    for name, rows in [
        ("hidden-row.xls", [animals[0], *animals[2:]]),
        ("cp1251.csv", ["window/окно", "bridge/мост", "river/река", "street/улица"]),
        ("hidden-row.ods", [animals[0], *animals[2:]]),
    ]:
        drop_sample(name)
        page.locator("#take").click()
        shows_rows(page, *rows)

    drop(body, {"pets.md": b"- **cat**: purrs\n- **dog**: barks"})
    shows_rows(page, "cat/purrs", "dog/barks")

    drop_sample("remarks-sheet.xlsx")
    expect(screen.get_by_label("Use this part").last).not_to_be_checked()
    expect(page.locator("#take")).to_have_text("Make the list · 4 words")
    screen.get_by_label("Use this part").last.check()
    expect(page.locator("#take")).to_contain_text("Make 2 lists")
    screen.get_by_label("Use this part").last.uncheck()
    button(page, "Make the list · 4 words").click()
    shows_rows(page, *animals)


COLOURS = """() => Promise.all([...document.querySelectorAll(".has-photo img")].map(
async (image) => {
  while (!image.src) await new Promise(requestAnimationFrame);
  await image.decode();
  const context = document.createElement("canvas").getContext("2d");
  context.drawImage(image, 0, 0);
  return [...context.getImageData(1, 1, 1, 1).data].slice(0, 3).map((one) => Math.round(one / 255));
}))"""
KEEP_AS_THE_FIRST_MAKER = """async (things) => {
  const request = indexedDB.open(`gallery maker ${new URL(".", location).pathname}`);
  request.onupgradeneeded = () => request.result.createObjectStore("things");
  await new Promise((done) => (request.onsuccess = done));
  const transaction = request.result.transaction("things", "readwrite");
  for (const [name, thing] of Object.entries(things)) {
    thing.data &&= Uint8Array.from(atob(thing.data.base64), (one) => one.charCodeAt(0));
    transaction.objectStore("things").put(thing, name);
  }
  await new Promise((done) => (transaction.oncomplete = done));
}"""


def as_shown(rows):
    return [
        ("" if one["ticked"] else "-")
        + f"{one['word']}/{one['hint']}"
        + " [picture]" * one["has picture"]
        for one in rows
    ]


@pytest.mark.parametrize(
    ("name", "lists"),
    [
        ("store-typed", ["Kitchen", "Around the house"]),
        ("store-workbook", ["Vocabulary Animals", "Vocabulary Food"]),
    ],
)
@pytest.mark.pyodide
def test_what_the_first_maker_kept_comes_over_once(open_page, address, name, lists):
    sample = json.loads((SAMPLES / f"{name}.json").read_bytes())
    page = open_page(address, "licences.html", viewport=LAPTOP, may_log_errors=True)
    page.evaluate(KEEP_AS_THE_FIRST_MAKER, sample["stores"]["things"])
    page.goto(address)
    shows_lists(page, *lists)
    shows_rows(page, *as_shown(sample["rows"]))
    expect(page.locator(".has-photo img")).to_have_js_property("naturalWidth", 48)
    page.locator("#name").fill("Renamed")
    reload(page)
    expect(page.locator("#preview")).to_be_visible(timeout=TO_START)
    shows_lists(page, lists[0], "Renamed")


@pytest.mark.pyodide
def test_lists_that_the_first_maker_saved_open_with_their_settings_in_the_controls(
    open_page, address
):
    page = open_page(address, "", viewport=LAPTOP)
    expect(page.locator("#name")).to_be_visible()
    for name, sample in json.loads((SAMPLES / "saved-lists.json").read_bytes()).items():
        page.locator("#list-files").set_input_files(SAMPLES / name)
        shows_rows(page, *as_shown(sample["rows"]))
    expect(page.locator("[name=picture]:checked")).to_have_value("gallows")
    open_list(page, "Around the house")
    expect(page.locator("[name=picture]:checked")).to_have_value("snowman")
    expect(page.locator("#lives")).to_have_value("6")


def assert_accessible(page):
    assert violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def assert_accessible_throughout(page):
    expect(page.locator("#name")).to_be_visible()
    assert_accessible(page)
    paste(
        page.locator("body"), f"Title\n\n{TYPED}the igloo = An igloo\n{'long' * 15} = {'hint' * 30}"
    )
    expect(page.locator("#take")).to_be_enabled(timeout=TO_START)
    assert_accessible(page)
    page.locator("#take").click()
    page.locator("#rows .is-blank .word").fill("123")
    page.locator("#rows .is-blank .word").fill("456")
    page.locator("#name").focus()
    expect(page.locator("#rows .advice [data-severity=error]")).to_have_count(2)
    expect(page.locator("#rows .advice [data-severity=error]:visible")).to_have_count(1)
    page.locator("#copy").click()
    for view in ("words", "lists", "slides"):
        page.locator(f"#views [value={view}]").click()
        assert_accessible(page)
    tab(page, "More")
    assert_accessible(page)
    page.set_viewport_size(LAPTOP)
    assert_accessible(page)
    page.locator("#all-lists").check()
    page.locator("#several").click()
    assert_accessible(page)


def test_axe_finds_nothing_and_nothing_is_wider_than_a_phone(open_page, address):
    assert_accessible_throughout(open_page(address, "", viewport=PHONE))


def test_a_german_browser_in_the_dark_gets_a_german_page_that_is_as_good(open_page, address):
    page = open_page(address, "", viewport=PHONE, color_scheme="dark", locale="de-AT")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    assert_accessible_throughout(page)
