import signal
import subprocess

from playwright.sync_api import expect

from tests.helpers import BIN, write


def test_a_warning_that_names_a_word_is_neither_shown_unasked_nor_printed(open_page):
    write("configs/a.csv", "word,image\napple,photos/apple.jpg")
    command = [BIN / "gallery", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            page = open_page(server.stdout.readline().split()[1], "games/a/")
            banner, warning = (
                page.get_by_text("Warnings", exact=True),
                page.get_by_text("apple.jpg"),
            )
            expect(banner).to_be_visible(timeout=30_000)
            expect(warning).to_be_hidden()
            banner.click()
            expect(warning).to_be_visible()
            if page.context.browser.browser_type.name == "chromium":
                page.emulate_media(media="print")
                expect(banner).to_be_hidden()
            page.close()
        finally:
            server.send_signal(signal.SIGINT)
