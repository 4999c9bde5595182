"""The three things that the maker makes, each with its preview."""

import pytest
from playwright.sync_api import expect

from tests.browser.browsers import violations
from tests.browser.making import (
    LAPTOP,
    PHONE,
    TO_START,
    TYPED,
    download_button,
    lesson_in,
    paste,
    png,
    shows_lists,
    tab,
    with_list,
)
from tests.browser.playing import button
from tests.browser.test_pupil_link import random_words

CLIPBOARD = ["clipboard-read", "clipboard-write"]
IS_IN_VIEW = """(one) => {
  const { left, right, top, bottom } = one.getBoundingClientRect();
  const shows = (y) => one.contains(document.elementFromPoint((left + right) / 2, y));
  return shows(top + 3) && shows(bottom - 3);
}"""
MAIN = {
    "Slides": "Download the slides",
    "Worksheet": "Download the worksheet",
    "Pupils": "Copy the pupils’ link",
}
PREVIEWS = {
    "Slides": "#preview",
    "Worksheet": "#worksheet-preview img",
    "Pupils": "#pupils-preview iframe",
}


@pytest.mark.parametrize("screen", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_each_is_two_clicks_from_the_added_words_with_no_scrolling(
    open_page, address, download, screen
):
    page = open_page(address, "", viewport=screen, permissions=CLIPBOARD)
    page.locator("#draft").fill(TYPED)
    button(page, "Add these words").click()
    expect(page.locator("#play")).to_be_enabled(timeout=TO_START)
    made = []
    for name, action in MAIN.items():
        tab(page, name)
        expect(page.locator(PREVIEWS[name])).to_be_visible(timeout=TO_START)
        for control in (action, "Play now", "Share"):
            assert button(page, control).evaluate(IS_IN_VIEW), (name, control)
        assert violations(page) == []
        if name != "Pupils":
            made.append(download(button(page, action))[0])
    assert made == ["my-words-playable.pptx", "my-words-worksheet-boxes.pdf"]
    button(page, MAIN["Pupils"]).click()
    expect(page.locator("#news")).to_contain_text("The link is copied")
    assert page.evaluate("navigator.clipboard.readText()").startswith(f"{address}practice.html#1")


def test_by_keyboard_the_previews_follow_the_choices_and_take_no_focus(open_page, address):
    page = with_list(open_page(address, "", viewport=LAPTOP))
    page.locator("#share").focus()
    for key in ("Tab", "ArrowRight"):
        page.keyboard.press(key)
    sheet = page.locator("#worksheet-preview img")
    before = sheet.get_attribute("src")
    for key in ("Tab", "ArrowDown"):
        page.keyboard.press(key)
    expect(sheet).not_to_have_attribute("src", before)
    page.keyboard.press("Tab")
    expect(button(page, MAIN["Worksheet"])).to_be_focused()

    tab(page, "Pupils")
    page.get_by_role("radio", name="Spelling").check()
    page.locator("#name").focus()
    expect(page.frame_locator("#pupils-preview iframe").locator("#typed")).to_be_visible()
    page.keyboard.type("Week 1")
    shows_lists(page, "Week 1")


def test_listening_is_a_choice_of_one_list_and_a_long_link_gets_a_warning(open_page, address):
    page = with_list(open_page(address, "", viewport=LAPTOP))
    tab(page, "Pupils")
    page.locator("[name=listen][value=yes]").check()
    button(page, "Share").click()
    expect(page.locator("#sharing")).to_be_visible()
    assert "practice.html?listen#" in page.locator("#link").input_value()
    expect(page.locator("#sharing")).not_to_contain_text("Outlook")
    page.keyboard.press("Escape")
    paste(page.locator("body"), random_words(110))
    expect(page.locator("#pupils-remarks")).to_contain_text("Outlook and Teams", timeout=TO_START)
    assert "practice.html#" in page.locator("#pupils-link").input_value()


def test_a_colleagues_link_has_the_colour_and_no_gallows_for_ones_own_picture(open_page, address):
    def stage_and_tile(page):
        button(page, "Share").click()
        expect(page.locator("#lesson-link")).to_be_visible()
        link = page.locator("#lesson-link").input_value().removeprefix(address)
        page.keyboard.press("Escape")
        lesson = lesson_in(open_page(address, link))
        tile = lesson.locator("[data-name=tile] rect").first.get_attribute("fill")
        return lesson.locator("[data-name=picture]").inner_html(), tile

    page = with_list(open_page(address, "", viewport=LAPTOP))
    balloons, _ = stage_and_tile(page)
    page.get_by_role("radio", name="Teal").check()
    own = {"name": "own.png", "mimeType": "image/png", "buffer": png("green")}
    page.locator("#stages-file").set_input_files(own)
    expect(page.locator("#own-picture")).to_be_visible()
    assert stage_and_tile(page) == (balloons, "#0B7A75")


def test_nothing_is_drawn_without_its_font(open_page, address):
    page = open_page(address, "", viewport=LAPTOP, may_log_errors=True, service_workers="block")
    page.route("**/fonts/**", lambda route: route.abort())
    download_button(with_list(page, "学校 = school"), "answers").click()
    expect(page.locator("#news")).to_contain_text("a font that could not be fetched")
