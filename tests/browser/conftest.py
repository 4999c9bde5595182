import shutil
import time
from functools import cache

import pytest
from playwright.sync_api import sync_playwright

from maker.__main__ import assemble
from tests.browser.browsers import launch
from tests.browser.serving import serving
from tests.helpers import INPUTS, ROOT, built, program, require, write

LESSON = """\
title: Lesson
layout: slide
picture: snowman
games:
  - word: banaan
    hint: Geel en krom
    lives: 5
    guesses: [a, w, {guess: n, note: Twee keer}, banaan]
  - {word: élève, hint: Leerling, lives: 5}
  - {word: kerstman, hint: Ho ho, guesses: enoti, layout: classic, picture: gallows}
  - {word: 漢字, layout: classic}
"""


@pytest.fixture(scope="package")
def downloads(tmp_path_factory):
    return tmp_path_factory.mktemp("downloads")


@pytest.fixture(scope="package")
def browser_named(downloads):
    with sync_playwright() as playwright:
        yield cache(lambda name: launch(playwright, name, downloads))


@pytest.fixture(params=["chromium", "firefox"])
def browser(request, browser_named):
    return browser_named(request.param)


@pytest.fixture
def download(browser, downloads):
    """Clicks a button, and gives the name and bytes of the file that the browser then saves."""

    def from_event(button):
        with button.page.expect_download() as started:
            button.click()
        return started.value.suggested_filename, started.value.path().read_bytes()

    # Firefox saves the file, but Playwright does not hear of it.
    def from_folder(button):
        button.click()
        deadline = time.monotonic() + 30
        while time.monotonic() < deadline:
            files = list(downloads.iterdir())
            if len(files) == 1 and files[0].suffix != ".part" and (data := files[0].read_bytes()):
                files[0].unlink()
                return files[0].name, data
            button.page.wait_for_timeout(50)
        return pytest.fail("nothing was downloaded")

    return from_folder if browser.browser_type.name == "firefox" else from_event


@pytest.fixture(scope="package")
def site(tmp_path_factory):
    root = tmp_path_factory.mktemp("served")
    rows = "".join(f"woord{'ab'[n % 2]},Nummer {n},{'x' * (n % 2)}\n" for n in range(130))
    many = write(root / "many.csv", "word,hint,guesses\n" + rows)
    lesson = write(root / "lesson.yaml", LESSON)
    built(lesson, many, INPUTS / "awkward-names.yaml", "-o", root / "my repo")
    return root / "my repo"


@pytest.fixture(scope="package")
def sub_path(site):
    with serving(site.parent) as address:
        yield f"{address}my%20repo/"


@pytest.fixture(params=["file", "sub-path"])
def base(request, site, sub_path):
    return sub_path if request.param == "sub-path" else site.as_uri() + "/"


@pytest.fixture
def open_page(browser):
    """Any console error, or any request that leaves `base`, fails the test."""
    contexts, complaints = [], []

    def open_page(base, path, first_script="", *, may_log_errors=False, **options):
        contexts.append(browser.new_context(**options))
        page = contexts[-1].new_page()
        if first_script:
            page.add_init_script(first_script)
        own = (base, "blob:", "data:")
        if not may_log_errors:
            page.on("console", lambda note: note.type == "error" and complaints.append(note.text))
            page.on("pageerror", lambda error: complaints.append(error))
        page.on("request", lambda r: r.url.startswith(own) or complaints.append(r.url))
        page.goto(base + path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert complaints == []


@pytest.fixture
def open_lesson(open_page, tmp_path):
    """Builds a transcript, and opens its lesson as it comes by mail: alone in a folder."""

    def open_lesson(transcript, **options):
        built(write("week-1.yaml", transcript))
        folder = tmp_path / "mail"
        folder.mkdir()
        shutil.copy("output/games/week-1/lesson.html", folder)
        return open_page(folder.as_uri() + "/", "lesson.html", **options)

    return open_lesson


@pytest.fixture(scope="package")
def assembled(tmp_path_factory):
    program("node", package="nodejs")
    require((ROOT / ".tools/maker").exists() or shutil.which("npm"), "install npm")
    folder = tmp_path_factory.mktemp("served") / "my repo/maker"
    assemble(folder)
    return folder


@pytest.fixture(scope="package")
def address(assembled):
    """That of the maker."""
    with serving(assembled.parent.parent) as root:
        yield f"{root}my%20repo/maker/"
