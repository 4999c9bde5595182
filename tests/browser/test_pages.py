import signal
import subprocess

import pytest
from playwright.sync_api import expect

from tests.browser.browsers import violations
from tests.helpers import BIN, posix_only, write

# Each kind of page, and the keys that bring it into a telling state.
PAGES = [
    ("index.html", ""),
    ("games/lesson/index.html", ""),
    ("games/many/page-2.html", ""),
    ("games/lesson/banaan/index.html#frame-3", ""),
    ("games/lesson/002/index.html", "exyzq"),
    ("games/lesson/kerstman/index.html#play", "ex"),
    ("games/awkward-names/elders/index.html", ""),
]


@pytest.mark.parametrize(("path", "keys"), PAGES)
def test_axe_finds_no_violation(open_page, sub_path, path, keys):
    page = open_page(sub_path, path, reduced_motion="reduce")
    page.keyboard.type(keys)
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        assert violations(page) == [], scheme


@pytest.mark.firefox_too
def test_nothing_is_wider_than_a_phone(open_page, sub_path):
    page = open_page(sub_path, "index.html", viewport={"width": 390, "height": 800})
    for path, keys in PAGES:
        page.goto(sub_path + path)
        page.keyboard.type(keys)
        spare = "document.documentElement.clientWidth - document.documentElement.scrollWidth"
        assert page.evaluate(spare) == 0, path


@posix_only
def test_serve_shows_an_error_and_reloads_once_it_is_mended(open_page):
    write("configs/a.yaml", "title: Eerst\ngames: [kat]")
    command = [BIN / "gallery", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            page = open_page(server.stdout.readline().split()[1], "games/a/")
            write("configs/a.yaml", "title: Daarna\ngames: [kat, 12]")
            expect(page.get_by_role("alert")).to_contain_text("a.yaml:2: error", timeout=30_000)
            expect(page.locator("h1")).to_have_text("Eerst")
            write("configs/a.yaml", "title: Daarna\ngames: [kat]")
            expect(page.locator("h1")).to_have_text("Daarna", timeout=30_000)
            expect(page.get_by_role("alert")).to_be_hidden()
            write("configs/&amp;.csv", "word,gueses\nvis,x")
            warning = page.get_by_text("&amp;.csv:1: warning")
            page.get_by_text("Warnings", exact=True).click()
            expect(warning).to_be_visible()
            page.close()
        finally:
            server.send_signal(signal.SIGINT)
    assert server.returncode == 0
