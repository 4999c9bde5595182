"""A year of lists: ticking several, their website, backups, and the maker as an app."""

import io
import json
import re
import zipfile
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from maker.pages import PAGES
from tests.browser.browsers import violations
from tests.browser.making import (
    LAPTOP,
    PHONE,
    TO_START,
    drop,
    png,
    reload,
    row,
    shows_lists,
    shows_rows,
    type_rows,
    with_list,
)
from tests.browser.playing import button
from tests.helpers import built, write

WEEKS = [f"Vocabulary year 7 Week {n}" for n in range(1, 13)]
YEAR = dict.fromkeys(WEEKS, "games: [{word: cat}, {word: dog}]")
TWO = {
    "French": "language: fr\nlives: 5\ngames: [{word: chat, hint: cat}, {word: lit}]",
    "More": "language: en\ngames: [{word: Lit, hint: bed, language: fr}, {word: chat}]",
}
KEEPS = "navigator.storage.persist = navigator.storage.persisted = async () => {}"


def with_lists(page, lists):
    for count, (name, text) in enumerate(lists.items(), 1):
        drop(page.locator("body"), {"list.yaml": f"title: {name}\n{text}".encode()})
        shows_lists(page, *list(lists)[:count])
    return page


def assert_accessible(page):
    assert violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_a_revision_list_is_made_by_keyboard_and_each_word_keeps_what_it_had(
    open_page, address, download
):
    page = with_lists(open_page(address, "", viewport=LAPTOP), TWO)
    drop(row(page, 0), {"red.png": png("red")})
    shows_rows(page, "Lit/bed [picture]", "chat")
    page.locator("#new-list").focus()
    for key in ("Tab", "Space", *["Tab"] * 5, "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_label("All 3 words, without doubles")).to_be_checked()
    page.keyboard.press("Enter")
    shows_lists(page, "French", "More", "Revision")
    shows_rows(page, "chat/cat", "Lit/bed [picture]", "chat")
    expect(page.locator("#name")).to_be_focused()
    saved = unzipped(download(page.locator("#backup"))[1])["revision.yaml"].decode()
    first, second, third = re.findall(r"  - (\{.*)", saved)
    assert 'language: "fr"' in first
    assert 'lives: "5"' in first
    assert 'language: "fr"' in second
    assert third == '{word: "chat", language: "en"}'


def test_some_words_are_drawn_at_random_but_no_more_than_there_are(open_page, address):
    falling = "let lot = 1; Math.random = () => (lot *= 0.999)"
    page = with_lists(open_page(address, "", falling, viewport=LAPTOP), TWO)
    page.get_by_label("All lists").check()
    page.locator("#combine").click()
    page.locator("#how-many").fill("4")
    button(page, "Make the list").click()
    expect(page.locator("#combining")).to_be_visible()
    page.locator("#how-many").fill("2")
    button(page, "Make the list").click()
    shows_rows(page, "chat", "Lit/bed")


def test_one_undo_brings_back_all_that_were_deleted(open_page, address):
    page = with_lists(open_page(address, "", viewport=LAPTOP), TWO | {"Stays": YEAR[WEEKS[0]]})
    for name in TWO:
        page.get_by_label(f"Tick {name}").check()
    page.locator("#delete-ticked").click()
    shows_lists(page, "Stays")
    page.locator("#news").get_by_role("button", name="Undo").click()
    shows_lists(page, "French", "More", "Stays")


def test_only_the_ticked_lists_are_downloaded(open_page, address, download):
    page = with_lists(open_page(address, "", viewport=LAPTOP), TWO)
    page.get_by_label("Tick French").check()
    page.locator("#several").click()
    page.locator("#together").get_by_label("Slides as a PDF").check()
    files = unzipped(download(page.locator("#download-together"))[1])
    assert sorted(files) == ["french/french-playable.pptx", "french/french.pdf"]


@pytest.mark.pyodide
def test_the_website_equals_a_build_of_the_backup_and_works_from_a_disk(
    open_page, address, download, tmp_path
):
    page = with_lists(open_page(address, "", viewport=LAPTOP), TWO)
    page.get_by_label("All lists").check()
    site = unzipped(download(page.locator("#website"))[1])
    for path, data in unzipped(download(page.locator("#backup"))[1]).items():
        write(path, data)
    built()
    assert [path for path, data in site.items() if Path("output", path).read_bytes() != data] == []
    for path, data in site.items():
        write(tmp_path / "drive" / path, data)
    home = open_page((tmp_path / "drive").as_uri() + "/", "index.html")
    home.locator("a[href='games/french/lesson.html']").first.click()
    expect(home.locator("[data-screen]:visible")).to_have_count(1)


@pytest.mark.parametrize(("path", "viewport"), [("", LAPTOP), ("de.html", PHONE)])
def test_a_year_of_long_names_is_readable_and_axe_finds_nothing(open_page, address, path, viewport):
    page = with_lists(open_page(address, path, viewport=viewport), YEAR)
    page.locator("#name").fill(f"{'Vocabulary ' * 9}of the year 7 Week 12")
    if viewport is PHONE:
        page.locator("#views [value=lists]").click()
    shows_lists(page, *WEEKS[:-1], "Vocabulary Vocabulary Vo…ry of the year 7 Week 12")
    is_cut = "(all) => all.some((one) => one.scrollWidth > one.clientWidth)"
    assert not page.locator("#lists button").evaluate_all(is_cut)
    page.locator("#all-lists").check()
    expect(page.locator("#delete-ticked")).to_be_in_viewport()
    assert_accessible(page)
    for opener in ("#combine", "#several"):
        page.locator(opener).click()
        assert_accessible(page)
        page.keyboard.press("Escape")
        expect(page.locator(opener)).to_be_focused()


def test_restore_opens_a_backup_on_an_empty_page(open_page, address, download):
    page = with_lists(open_page(address, "", viewport=LAPTOP), TWO)
    name, backup = download(page.locator("#backup"))
    elsewhere = open_page(address, "", viewport=PHONE)
    elsewhere.locator("#views [value=lists]").click()
    with elsewhere.expect_file_chooser() as chooser:
        elsewhere.locator("#restore").click()
    chooser.value.set_files(write(name, backup))
    shows_lists(elsewhere, *TWO)


def test_unsaved_work_asks_for_a_backup_once_and_at_a_pause(open_page, address, download):
    page = open_page(address, "", KEEPS.format("false"), viewport=LAPTOP)
    asking, news = page.locator("#unsaved"), page.locator("#news-text")
    expect(page.locator("#name")).to_be_visible()
    expect(asking).to_be_hidden()
    page.clock.install()
    type_rows(page, "cat")
    expect(asking).to_be_visible()
    expect(news).to_be_empty()
    page.clock.fast_forward(61_000)
    expect(news).to_contain_text("Please back up")
    page.locator("#news-close").click()
    type_rows(page, "dog")
    page.clock.fast_forward(61_000)
    expect(news).to_be_empty()
    download(page.locator("#backup"))
    expect(asking).to_be_hidden()
    reload(page)
    expect(page.locator("#not-lasting")).to_be_visible()
    type_rows(page, "fish")
    expect(asking).to_be_visible()


def test_a_browser_that_keeps_the_lists_asks_for_no_backup(open_page, address):
    page = with_list(open_page(address, "", KEEPS.format("true"), viewport=LAPTOP))
    expect(page.locator("#lasting")).to_be_visible()
    expect(page.locator("#unsaved")).to_be_hidden()


@pytest.mark.parametrize("locale", PAGES)
def test_each_language_has_a_manifest_whose_files_are_kept_for_offline(assembled, locale):
    html = (assembled / PAGES[locale]).read_text("utf-8")
    links = dict(re.findall(r'<link rel="(manifest|apple-touch-icon)" href="(.*?)"', html))
    manifest = json.loads((assembled / links["manifest"]).read_bytes())
    assert (manifest["lang"], manifest["start_url"]) == (locale, f"{PAGES[locale]}?{locale}")
    sizes = {icon["src"]: icon["sizes"] for icon in manifest["icons"]}
    for path, size in (sizes | {links["apple-touch-icon"]: "180x180"}).items():
        with Image.open(assembled / path) as icon:
            assert "{}x{}".format(*icon.size) == size
    with Image.open(assembled / links["apple-touch-icon"]) as icon:
        assert icon.convert("RGBA").getextrema()[3] == (255, 255)
    worker = (assembled / "service-worker.js").read_text("utf-8")
    assert [path for path in (*links.values(), *sizes) if f'"{path}"' not in worker] == []


@pytest.mark.pyodide
def test_the_app_starts_with_no_network(open_page, address):
    page = open_page(address, "de.html", viewport=LAPTOP)
    page.wait_for_function("navigator.serviceWorker.controller", timeout=TO_START)
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    page.context.set_offline(True)
    page.goto(address + json.loads(manifest["data"])["start_url"])
    with_list(page)
    shows_lists(page, "penguin, élève (m), hot chocolate")
