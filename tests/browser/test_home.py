from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.browsers import violations
from tests.browser.serving import serving
from tests.helpers import built, write


@pytest.fixture
def library():
    write("configs/Year 4/river.csv", "word,hint\notter,Cracks shells\nbeaver,Builds dams")
    write("configs/Year 5/coast.csv", "word,hint\ncrab,Hides among shells")
    write("configs/Year 5/french.csv", "word,guesses\nœuf,u")
    write("configs/Year 5/spelling.txt", "because")
    built("--colour", "#FFD23F")
    return Path("output").absolute().as_uri() + "/"


@pytest.mark.firefox_too
def test_the_search_finds_collections_by_all_that_is_no_secret(open_page, library):
    page = open_page(library, "index.html")
    assert page.evaluate("window.gallerySearch") is None
    for query, titles in [
        ("SHELLS", ["River", "Coast"]),
        ("otter", []),
        ("year 5 shells", ["Coast"]),
        ("cracks dams", []),
        ("oeuf", ["French"]),
        ("spell", ["Spelling"]),
    ]:
        page.get_by_role("searchbox").fill(query)
        expect(page.locator("#found")).to_have_text(f"{len(titles)} found")
        expect(page.locator("h3:visible")).to_have_text(titles)
    expect(page.locator("h2:visible")).to_have_text(["Year 5"])
    page.get_by_role("searchbox").fill("")
    expect(page.locator("h2:visible")).to_have_text(["Year 4", "Year 5", "The eleven stages"])


def test_the_search_is_still_there_after_back(open_page, library):
    page = open_page(library, "index.html")
    page.get_by_role("searchbox").fill("dams")
    expect(page.locator("h3:visible")).to_have_text(["River"])
    page.get_by_role("link", name="River", exact=True).click()
    page.wait_for_url("**/river/*")
    page.go_back()
    expect(page.locator("h3:visible")).to_have_text(["River"])
    assert page.url == library + "index.html"


def test_cards_are_readable_in_a_pale_school_colour(open_page, library):
    with serving(Path("output").absolute()) as address:  # axe-core fetches the stylesheets
        page = open_page(address, "index.html", reduced_motion="reduce")
        for scheme in ("light", "dark"):
            page.emulate_media(color_scheme=scheme)
            assert violations(page) == [], scheme
