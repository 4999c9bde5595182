import os
import shutil
import sqlite3
import time
from contextlib import closing
from functools import cache

import pytest
from playwright.sync_api import sync_playwright

from maker.__main__ import assemble
from tests.browser.browsers import launch
from tests.browser.serving import serving
from tests.browser.stand_in_worker import StandInHandler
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


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("firefox_too"):
        metafunc.parametrize("browser", ["chromium", "firefox"], indirect=True)


@pytest.fixture
def browser(request, browser_named):
    return browser_named(getattr(request, "param", "chromium"))


@pytest.fixture
def download(browser, downloads):
    """Clicks a button, and gives the name and bytes of the file that the browser then saves."""

    def from_event(button):
        with button.page.expect_download() as started:
            button.click()
        return started.value.suggested_filename, started.value.path().read_bytes()

    # Firefox saves the file, but Playwright does not hear of it.
    def from_folder(button):
        # It scrolls each button to the same spot, where a quick click counts as a double one.
        button.page.wait_for_timeout(500)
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


@pytest.fixture
def open_practice(open_page, tmp_path):
    """Builds a transcript, and opens its practice alone in a folder."""

    def open_practice(transcript, *flags, query="", **options):
        built(write("week-1.yaml", transcript), *flags)
        (tmp_path / "mail").mkdir(exist_ok=True)
        shutil.copy("output/games/week-1/practice.html", "mail")
        return open_page((tmp_path / "mail").as_uri() + "/", f"practice.html{query}", **options)

    return open_practice


@pytest.fixture(scope="session")
def assembled(tmp_path_factory):
    """The maker's folder. All workers of a run share it, so no test may change it."""
    program("node", package="nodejs")
    require((ROOT / ".tools/maker").exists() or shutil.which("npm"), "install npm")
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    folder = shared / "served/my repo/maker"
    # SQLite has a lock that works on every system, and that ends with its process.
    with closing(sqlite3.connect(shared / "maker.lock", timeout=1800)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        if not folder.exists():
            # .ci/run names the one that it has just made.
            if ready := os.environ.get("GALLERY_TEST_MAKER"):
                shutil.copytree(ready, shared / "unfinished")
            else:
                assemble(shared / "unfinished")
            folder.parent.mkdir(parents=True)
            (shared / "unfinished").rename(folder)
    return folder


@pytest.fixture(scope="package")
def with_pyodide(assembled):
    with serving(assembled.parent.parent) as root:
        yield f"{root}my%20repo/maker/"


@pytest.fixture(scope="package")
def with_stand_in(assembled):
    with serving(assembled.parent.parent, StandInHandler) as root:
        yield f"{root}my%20repo/maker/"


@pytest.fixture
def address(request, with_pyodide, with_stand_in):
    """That of the maker. Only a test that is marked `pyodide` gets the real worker."""
    return with_pyodide if request.node.get_closest_marker("pyodide") else with_stand_in
