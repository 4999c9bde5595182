import signal
import subprocess
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.playing import start
from tests.helpers import BIN, write


@contextmanager
def serving():
    write("configs/a.csv", "word,image\napple,photos/apple.jpg")
    command = [BIN / "gallery", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield server.stdout.readline().split()[1]
        finally:
            server.send_signal(signal.SIGINT)


def test_a_warning_that_names_a_word_is_neither_shown_unasked_nor_printed(open_page):
    with serving() as address:
        page = open_page(address, "games/a/")
        banner, warning = page.get_by_text("Warnings", exact=True), page.get_by_text("apple.jpg")
        expect(banner).to_be_visible(timeout=30_000)
        expect(warning).to_be_hidden()
        write("configs/b.yaml", "word: pear\nlives: many")
        expect(page.get_by_text("b.yaml:2: error")).to_be_visible(timeout=30_000)
        expect(warning).to_be_hidden()
        banner.click()
        expect(warning).to_be_visible()
        if page.context.browser.browser_type.name == "chromium":
            page.emulate_media(media="print")
            expect(banner).to_be_hidden()
        page.close()


def test_in_a_lesson_the_banners_stay_folded_and_cover_nothing(open_page):
    with serving() as address:
        page = open_page(address, "games/a/")
        expect(page.get_by_text("Warnings", exact=True)).to_be_visible(timeout=30_000)
        page.goto(f"{address}games/a/lesson.html")
        start(page)
        write("configs/b.yaml", "word: pear\nlives: many")
        banner, error = page.get_by_text("Errors", exact=True), page.get_by_text("b.yaml:2: error")
        expect(banner).to_be_visible(timeout=30_000)
        expect(error).to_be_hidden()
        assert "apple" not in page.locator("body").inner_text().lower()
        strip, play = (page.locator(one).bounding_box() for one in (".preview-strip", ".round"))
        assert strip["y"] + strip["height"] <= play["y"]
        banner.click()
        expect(error).to_be_visible()
        page.close()
