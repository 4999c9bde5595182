"""The link that the maker gives for pupils."""

import json
import random
import string
import zlib
from base64 import urlsafe_b64encode

import pytest
from playwright.sync_api import expect

from tests.browser.browsers import violations
from tests.browser.making import LAPTOP, download_button, paste, with_list
from tests.browser.playing import button, press
from tests.browser.practising import tiles
from tests.codes import scanned
from tests.helpers import write
from tests.pdfs import pages_as_images
from tests.workbooks import unzipped

# Links that were handed out keep working.
FIRST_FORMAT = (
    "1XdBLTsMwEAbgq6Bh60VCRUOzSx8ByqO8C0RZmMSkppYdOQlVFeUqcA-2nISb8DsIFkT6pMnYHo-npVrWSlBIS6lrY"
    "YnRWuq8ojBpSclXgcj3GOVcF1gNDxgphA0v3BmtsL-UWd1Y9_vElTJGV66I2LoaFCEewwSmMIMYDuEIjmEOJ3AKZ3A"
    "OC7iAS7iCa7iBW7iDJdzDAzy6OnNK0aUsLC9X_c0_GdfH4pnCluTLb7ZjVG9Lkbvs5zv6_vp4IySV2Qg74RWe4nc4u"
    "zG2H0SS0ApXCKhhB1CMUeUukBnyLRUYlcZej_lsjw3SLk1dwYyrvznl3K5RmVFmlGls3-SuNw6GgY9VF0XBvovi_ut"
    "zs9F0NPy36seDOMIrvgE"
)
FETCHED = """["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type))
  .reduce((sum, entry) => sum + entry.decodedBodySize, 0)"""


def random_words(count):
    chance = random.Random(count)
    return "\n".join("".join(chance.choices(string.ascii_lowercase, k=12)) for _ in range(count))


@pytest.mark.pyodide
def test_the_shared_link_scans_and_plays_with_no_python(open_page, address, download):
    # As long as a link can be and still scan.
    words = f"élève = pupil\n{random_words(88)}"
    teacher = with_list(open_page(address, "", viewport=LAPTOP), words)
    teacher.get_by_role("radio", name="Teal").check()
    button(teacher, "Share").click()
    expect(teacher.locator("#code")).to_be_visible()
    link = teacher.locator("#link").input_value()
    assert link.startswith(f"{address}practice.html#") and len(link) > 1300
    assert violations(teacher) == []
    button(teacher, "Fill the screen").click()
    assert scanned(teacher.screenshot()) == [link]
    press(teacher, "Escape")
    sheet = write("sheet.pdf", download(download_button(teacher, "worksheet"))[1])
    assert scanned(pages_as_images(sheet, dpi=200)[0]) == [link]
    name, package = download(download_button(teacher, "scorm"))
    assert (name, list(unzipped(package))) == (
        "my-words-scorm.zip",
        ["imsmanifest.xml", "practice.html"],
    )

    old_tablet = (
        "delete window.WebAssembly; delete window.DecompressionStream; delete Intl.Segmenter"
    )
    pupil = open_page(address, link.removeprefix(address), old_tablet)
    expect(pupil.locator("#picture svg")).to_be_visible()
    press(pupil, "e")
    assert tiles(pupil) == "É_È_E"
    expect(pupil.locator(".is-hidden").first).to_have_css("background-color", "rgb(11, 122, 117)")
    assert 50_000 < pupil.evaluate(FETCHED) <= 200_000

    paste(teacher.locator("body"), random_words(250))
    expect(teacher.locator("#count")).to_have_text("250 of 250 in the lesson", timeout=30_000)
    button(teacher, "Share").click()
    expect(teacher.locator("#link-remarks")).to_contain_text("too long to scan")
    expect(teacher.locator("#link-remarks")).to_contain_text("Google Classroom")
    expect(teacher.locator("#code")).to_be_hidden()


@pytest.mark.firefox_too
def test_a_link_of_the_first_format_plays(open_page, address):
    page = open_page(address, f"practice.html#{FIRST_FORMAT}")
    expect(page.locator("#hint")).to_have_text("ice")
    press(page, "i", "j")
    assert (tiles(page), page.locator("html").get_attribute("lang")) == ("ij_", "nl")


@pytest.mark.parametrize("stuck", ["", ").", "?listen"])
def test_the_next_pupil_starts_afresh_whatever_stuck_to_the_link(open_page, address, stuck):
    page = open_page(address, f"practice.html#{FIRST_FORMAT}{stuck}")
    expect(page.locator("#hint")).to_have_text("ice")
    press(page, "s")
    page.reload()
    expect(page.locator(".is-hidden")).to_have_count(1)
    page.evaluate("setTimeout(() => location.assign(location.href))")
    expect(page.locator(".is-hidden")).to_have_count(2)


def link_of(packed):
    text = packed if isinstance(packed, str) else json.dumps(packed)
    return "practice.html#1" + urlsafe_b64encode(zlib.compress(text.encode(), wbits=-15)).decode()


def test_what_a_link_holds_stays_text(open_page, address):
    markup = "</style><img src=x onerror='window.ran=1'>"
    kind = {"lives": 1, "keys": ["A", "X", markup], "picture": "../index.html#", "hidden": markup}
    more = {"word": markup, "photo": "constructor"}
    packed = {
        "title": markup,
        "locale": "__proto__",
        "colours": [markup] * 6,
        "kinds": [kind],
        "words": [["A", markup, more]],
    }
    page = open_page(address, link_of(packed))
    expect(page.locator("#hint")).to_have_text(markup)
    press(page, "x")
    expect(page.locator("#answer")).to_have_text(markup)
    assert (page.locator("img:visible").count(), page.evaluate("'ran' in window")) == (0, False)


GOOD = {"kinds": [{"lives": 5}], "words": [["A", ""]]}


@pytest.mark.parametrize(
    "link",
    [
        "practice.html",
        link_of(GOOD)[:-9],
        link_of(" " * 300_000 + json.dumps(GOOD)),
        link_of({"words": 1}),
    ],
    ids=["none", "cut short", "unpacks too large", "no words"],
)
def test_a_bad_link_gets_a_message(open_page, address, link):
    page = open_page(address, link)
    expect(page.locator("#trouble")).to_contain_text("This link is incomplete or damaged.")
    assert violations(page) == []
