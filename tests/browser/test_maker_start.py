"""The maker with no network, after a new release, and where it cannot start."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from maker.__main__ import release_files
from tests.browser.making import (
    LAPTOP,
    TO_START,
    TYPED,
    download_button,
    drop,
    paste,
    reload,
    shows_rows,
    type_rows,
    with_list,
)
from tests.browser.serving import serving
from tests.helpers import write

HAS_KEPT_ONE_RELEASE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  const releases = (await caches.keys()).filter((name) => name.includes(" release "));
  const isSettled = registration.active.state === "activated" && !registration.installing;
  return isSettled && releases.length === 1 ? releases[0] : "";
}"""


def kept_release(page, besides=""):
    for _ in range(TO_START // 200):
        if (name := page.evaluate(HAS_KEPT_ONE_RELEASE)) not in ("", besides):
            return name
        page.wait_for_timeout(200)
    return pytest.fail("the browser has not kept the release")


def publish_anew(folder):
    """A release in which the page's script differs."""
    (app,), (runtime,) = (list(folder.glob(pattern)) for pattern in ("app-*", "pyodide-*"))
    own, pyodide = (
        {path.name: path.read_bytes() for path in one.iterdir()} for one in (app, runtime)
    )
    shutil.rmtree(app)
    own["main.js"] += b"window.isNewRelease = true;"
    for path, content in release_files(own, pyodide).items():
        write(folder / path, content)


@pytest.mark.firefox_too
def test_a_new_release_replaces_the_old_and_then_opens_with_no_network(
    open_page, assembled, tmp_path, download
):
    shutil.copytree(assembled, "maker")
    with serving(tmp_path) as root:
        page = with_list(
            open_page(f"{root}maker/", "", may_log_errors=True, viewport=LAPTOP), "学校 = school"
        )
        first = kept_release(page)
        page.wait_for_timeout(1100)  # the server tells a file's age in whole seconds
        publish_anew(Path("maker"))
        reload(page)
        assert page.evaluate("window.isNewRelease")
        kept_release(page, besides=first)

    reload(page)
    shows_rows(page, "学校/school")
    assert page.evaluate("window.isNewRelease")
    expect(page.locator("#play")).to_be_enabled(timeout=TO_START)
    expect(page.locator("#rows .advice li")).to_have_count(0)
    assert download(download_button(page, "pdf"))[1].startswith(b"%PDF")
    type_rows(page, "வணக்கம்")
    expect(page.locator("#rows .advice")).to_contain_text(["try again with a network"])
    page.goto(f"{root}maker/fr.html?fr")
    shows_rows(page, "学校/school", "வணக்கம்")
    drop(page.locator("body"), {"a.md": b"- cat\n- dog"})  # its library had not been needed yet
    shows_rows(page, "cat", "dog")


def shows_failure(page, text):
    expect(page.locator(".failure:visible").first).to_contain_text(text, timeout=TO_START)
    expect(page.locator("#loading")).to_be_hidden()


def assert_keeps_what_is_typed_and_pasted(page):
    type_rows(page, "cat")
    paste(page.locator("body"), TYPED)
    reload(page)
    shows_rows(page, "cat")
    expect(page.locator("#draft")).to_have_value(TYPED)


def without(assembled, pattern):
    shutil.copytree(assembled, "maker", ignore=shutil.ignore_patterns("fonts", pattern))


@pytest.mark.parametrize(
    ("missing", "text"),
    [
        ("runtime.js", "A script of this page is missing"),
        ("worker.js", "A script of this page is missing"),
        ("pyodide.asm.mjs", "A script of this page is missing"),
        ("python.zip", "could not be downloaded"),
        ("pyodide.asm.wasm", "could not be downloaded"),
    ],
)
def test_without_its_runtime_it_says_so_and_keeps_the_lists(
    open_page, assembled, tmp_path, missing, text
):
    without(assembled, missing)
    with serving(tmp_path) as root:
        page = open_page(f"{root}maker/", "", may_log_errors=True)
        shows_failure(page, text)
        assert_keeps_what_is_typed_and_pasted(page)


@pytest.mark.parametrize("missing", ["page.js", "shelf.js"])
def test_without_a_script_that_keeps_lists_it_takes_no_typing(
    open_page, assembled, tmp_path, missing
):
    without(assembled, missing)
    with serving(tmp_path) as root:
        page = open_page(f"{root}maker/", "", may_log_errors=True)
        shows_failure(page, "A script of this page is missing")
        expect(page.locator("#draft")).to_be_hidden()


LIKE_IPADOS_15 = """window.Function = new Proxy(Function, {
  construct(Plain, values) {
    if (/static {/.test(values)) throw new SyntaxError("Unexpected token '{'");
    return new Plain(...values);
  },
})"""


@pytest.mark.parametrize(
    "script", ["delete Intl.Segmenter", LIKE_IPADOS_15], ids=["lacks", "cannot parse"]
)
@pytest.mark.pyodide
def test_a_browser_that_is_too_old_is_told_so_and_keeps_the_lists(open_page, address, script):
    page = open_page(address, "", script)
    shows_failure(page, "This browser is too old")
    assert_keeps_what_is_typed_and_pasted(page)


def framed(open_page, address, allowed):
    page = open_page(address, "licences.html", may_log_errors=True, viewport=LAPTOP)
    frame = f'<iframe sandbox="{allowed}" src="index.html" width="1300" height="700"></iframe>'
    page.evaluate("(frame) => (document.body.innerHTML = frame)", frame)
    return page.frame_locator("iframe")


@pytest.mark.firefox_too
@pytest.mark.pyodide
def test_in_a_sandboxed_frame_it_says_so(open_page, address):
    shows_failure(framed(open_page, address, "allow-scripts"), "inside another one")


def test_in_a_frame_that_forbids_downloads_it_claims_none(open_page, address):
    frame = with_list(framed(open_page, address, "allow-scripts allow-same-origin"))
    download_button(frame, "pdf").click()
    expect(frame.locator("#news")).to_contain_text("If no download starts", timeout=TO_START)


def test_from_a_disk_it_says_so(open_page, assembled):
    page = open_page(assembled.as_uri() + "/", "index.html", may_log_errors=True)
    shows_failure(page, "straight from a disk")
