import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import sync_playwright

from tests.helpers import INPUTS, built, program, write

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
  - {word: kerstman, guesses: enoti, layout: classic, picture: gallows}
  - {word: 漢字, layout: classic}
"""
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


@pytest.fixture(scope="package")
def browser():
    path = program("chromium", "chromium-browser", "google-chrome", package="chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture(scope="package")
def site(tmp_path_factory):
    root = tmp_path_factory.mktemp("served")
    rows = "".join(f"woord{'ab'[n % 2]},Nummer {n},{'x' * (n % 2)}\n" for n in range(130))
    many = write(root / "many.csv", "word,hint,guesses\n" + rows)
    lesson = write(root / "lesson.yaml", LESSON)
    built(lesson, many, INPUTS / "awkward-names.yaml", "-o", root / "my repo")
    return root / "my repo"


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="package")
def sub_path(site):
    with ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(QuietHandler, directory=site.parent)
    ) as server:
        threading.Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_address[1]}/my%20repo/"
        server.shutdown()


@pytest.fixture(params=["file", "sub-path"])
def base(request, site, sub_path):
    return sub_path if request.param == "sub-path" else site.as_uri() + "/"


@pytest.fixture
def open_page(browser):
    """Any console error, or any request that leaves `base`, fails the test."""
    contexts, complaints = [], []

    def open_page(base, path, **options):
        contexts.append(browser.new_context(**options))
        page = contexts[-1].new_page()
        page.on("console", lambda note: note.type == "error" and complaints.append(note.text))
        page.on("pageerror", lambda error: complaints.append(error))
        page.on("request", lambda r: r.url.startswith((base, "blob:")) or complaints.append(r.url))
        page.goto(base + path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert complaints == []
