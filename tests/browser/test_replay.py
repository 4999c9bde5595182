import re

import pytest
from playwright.sync_api import expect

BANAAN = "games/lesson/banaan/index.html"


def expect_frame(page, name):
    expect(page.locator("#picture")).to_have_attribute("src", re.compile(rf"{name}\.svg$"))
    page.wait_for_function("picture.complete && picture.naturalWidth > 0")


@pytest.mark.firefox_too
def test_by_keyboard_and_clicker(open_page, base):
    page = open_page(base, "index.html")
    page.get_by_role("link", name="Lesson", exact=True).click()
    page.get_by_role("link", name="BANAAN").click()
    expect(page.locator("#position")).to_have_text("0 / 4")
    keys = [("ArrowRight", 1), ("Space", 2), ("PageDown", 3), ("PageUp", 2), ("ArrowLeft", 1)]
    for key, number in [*keys, ("Home", 0), ("End", 4), ("PageUp", 3)]:
        page.keyboard.press(key)
        expect_frame(page, f"0{number}")
    spoken = "N: Right! blank, A, N, A, A, N. 4 lives left. Wrong letters: W. Twee keer"
    expect(page.locator("#replay-speech")).to_have_text(spoken)
    assert page.url.endswith("#frame-3")


def test_by_pointer(open_page, sub_path):
    page = open_page(sub_path, BANAAN + "#frame-2")
    expect_frame(page, "02")
    assert page.evaluate("scrollY") == 0
    page.get_by_role("button", name="Previous frame").click()
    expect_frame(page, "01")
    page.keyboard.press("Space")
    expect_frame(page, "02")
    picture = page.locator("#picture")
    for start, end, name in ((500, 200, "03"), (200, 500, "02")):
        picture.hover(position={"x": start, "y": 200})
        page.mouse.down()
        picture.hover(position={"x": end, "y": 200})
        page.mouse.up()
        expect_frame(page, name)
    page.locator("#scrubber").fill("4")
    expect_frame(page, "04")
    page.locator(".frames img").nth(1).click()
    expect_frame(page, "01")


def test_autoplay_stops_at_the_end(open_page, sub_path):
    page = open_page(sub_path, BANAAN + "#frame-3")
    page.locator("#autoplay").click()
    expect_frame(page, "04")
    expect(page.locator("#autoplay")).to_have_attribute("aria-pressed", "false")


@pytest.mark.firefox_too
def test_full_screen_has_the_hint_and_ends_with_the_game(open_page, sub_path):
    page = open_page(sub_path, "games/lesson/kerstman/index.html#frame-4")
    page.keyboard.press("F")  # as with Caps Lock
    page.wait_for_function("document.fullscreenElement !== null")
    expect(page.locator(".masthead")).to_be_hidden()
    expect(page.locator(".presented-hint")).to_be_visible()
    for _ in range(3):
        page.keyboard.press("PageDown")
    expect_frame(page, "answer")
    assert page.url.endswith("kerstman/index.html#frame-6")
    page.keyboard.press("Escape")
    expect(page.locator(".masthead")).to_be_visible()


def test_copy_and_download_a_frame(open_page, base):
    page = open_page(base, BANAAN + "#frame-1", permissions=["clipboard-read", "clipboard-write"])
    page.locator("#copy-frame").click()
    expect(page.locator("#toast")).to_contain_text("Copied")
    types = page.evaluate("navigator.clipboard.read().then(([item]) => item.types)")
    assert types == ["text/html" if base.startswith("file") else "image/png"]
    page.evaluate("toast.textContent = ''")
    page.locator("#copy-link").click()
    expect(page.locator("#toast")).to_have_text("Copied.")
    assert page.evaluate("navigator.clipboard.readText()") == base + BANAAN + "#frame-1"
    if base.startswith("file"):
        with page.expect_popup() as opened:
            page.locator("#download").click()
        expect(opened.value).to_have_url(re.compile(r"01\.svg$"))
    else:
        with page.expect_download() as download:
            page.locator("#download").click()
        assert download.value.suggested_filename == "lesson-banaan-01.svg"


def test_without_scripts_the_frames_still_show(open_page, sub_path):
    page = open_page(sub_path, BANAAN, java_script_enabled=False)
    expect(page.locator(".frames img:visible")).to_have_count(5)
    expect(page.locator("button:visible")).to_have_count(0)
    page.goto(sub_path + "games/lesson/002/index.html")
    expect(page.locator("main img:visible")).to_have_count(1)
    page.locator("#sequence summary").click()
    expect(page.locator(".frames img:visible")).to_have_count(2)


def test_a_printed_puzzle_has_no_answer_and_no_controls(open_page, sub_path):
    page = open_page(sub_path, "games/lesson/002/index.html")
    page.emulate_media(media="print")
    expect(page.locator("main img:visible")).to_have_count(0)
    expect(page.locator("button:visible")).to_have_count(0)
    expect(page.locator(".board")).to_be_visible()
    expect(page.locator(".board")).to_have_attribute("aria-label", ", ".join(["blank"] * 5))
