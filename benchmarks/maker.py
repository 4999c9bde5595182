"""The maker in Chromium: a first visit, its first preview, and typing in a long table."""

import gzip
import itertools
import random
import shutil
from functools import partial
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.games import seeded_game
from benchmarks.measure import BIN, Run, in_turn, ratio, run, verdict
from maker.__main__ import CACHE, assemble
from maker.supplies import fetch_pyodide
from tests.browser.browsers import launch
from tests.browser.making import with_list
from tests.browser.serving import QuietHandler, serving

BARE_PYODIDE = {
    "bare.html": """<script>
      const worker = new Worker("bare.js", { type: "module" });
      window.started = new Promise((done) => (worker.onmessage = () => done(performance.now())));
    </script>""",
    "bare.js": """
      import { loadPyodide } from "./pyodide/pyodide.mjs";
      postMessage((await loadPyodide()).runPython("1"));""",
}
# The page's own clock, which starts as its address is opened, leaves Playwright's delays out.
PASTE_AND_SEE = """async (text) => {
  while (!document.documentElement.matches(".started")) await new Promise(requestAnimationFrame);
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  await new Promise((done) => (document.getElementById("preview").onload = done));
  return performance.now();
}"""
# Until the page has been laid out, and until the preview has followed.
TYPE_AND_SEE = """async (hint) => {
  const [cell, typed] = [document.querySelector("#rows .hint"), performance.now()];
  cell.value = hint;
  cell.dispatchEvent(new InputEvent("input", { bubbles: true }));
  cell.getBoundingClientRect();
  const handled = performance.now();
  await new Promise((done) => (document.getElementById("preview").onload = done));
  return [handled - typed, performance.now() - typed];
}"""


def maker(scratch: Path) -> None:
    assemble(scratch / "maker")
    shutil.copytree(fetch_pyodide(CACHE), scratch / "pyodide")
    for name, text in {**BARE_PYODIDE, "words.txt": word_list(30)}.items():
        (scratch / name).write_text(text, encoding="utf-8")
    with sync_playwright() as playwright:
        browser = launch(playwright, "chromium", scratch)
        before, whole = (size / 1e6 for size in first_visit(browser, scratch))
        print(
            f"a first visit: {before:.2f} MB before the first preview (at most 10.5: "
            f"{verdict(before <= 10.5)}), and {whole:.2f} MB in all"
        )
        with serving(scratch) as site:
            first, bare = in_turn(
                7, partial(first_preview, browser, site), partial(bare_start, browser, site)
            )
            print(f"  first preview {first}, a bare Pyodide {bare}: {ratio(first, bare, 1.4)}")
            typing(browser, site, scratch / "words.txt")


def word_list(count: int) -> str:
    chance = random.Random(1)
    return "".join("{0} = {2}\n".format(*seeded_game(chance)) for _ in range(count))


def first_visit(browser: Browser, folder: Path) -> tuple[int, int]:
    """The bytes that a host sends, compressed: for the preview, and to work with no network."""
    sent = []

    class Compressing(QuietHandler):
        def do_GET(self) -> None:  # noqa: N802
            path = Path(self.translate_path(self.path))
            path = path / "index.html" if path.is_dir() else path
            if "If-None-Match" in self.headers or not path.is_file():
                self.send_response(304 if path.is_file() else 404)
                return self.end_headers()
            sent.append(data := gzip.compress(path.read_bytes(), 6))
            self.send_response(200)
            headers = {"Content-Type": self.guess_type(path), "Content-Length": len(data)}
            for name, value in (headers | {"Content-Encoding": "gzip", "ETag": '"1"'}).items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(data)
            return None

    def visit(service_workers: str, until: str) -> int:
        sent.clear()
        with browser.new_page(service_workers=service_workers) as page:
            page.goto(f"{site}maker/")
            with_list(page).evaluate(until)
        return sum(map(len, sent))

    with serving(folder, Compressing) as site:
        return visit("block", "0"), visit("allow", "navigator.serviceWorker.ready.then(() => {})")


def first_preview(browser: Browser, site: str) -> Run:
    with browser.new_page() as page:  # which starts with an empty cache
        page.goto(f"{site}maker/", wait_until="commit")
        seen = page.evaluate(PASTE_AND_SEE, word_list(30))
    return Run(seen / 1000)


def bare_start(browser: Browser, site: str) -> Run:
    with browser.new_page() as page:
        page.goto(f"{site}bare.html")
        return Run(page.evaluate("started") / 1000)


def typing(browser: Browser, site: str, words: Path) -> None:
    hints = (f"Hint {number}" for number in itertools.count())

    def after_a_key(page: Page, until: int) -> Run:
        page.wait_for_timeout(500)  # Python is still checking the key before
        return Run(page.evaluate(TYPE_AND_SEE, next(hints))[until] / 1000)

    for count in (30, 500):
        with browser.new_page() as page:
            page.goto(f"{site}maker/")
            with_list(page, word_list(count))
            key, edit, check = in_turn(
                10,
                partial(after_a_key, page, 0),
                partial(after_a_key, page, 1),
                partial(run, BIN / "gallery", "check", words),
            )
        print(
            f"  in {count} words a key takes {key.seconds * 60:.2f} of a frame at 60 Hz; the "
            f"preview follows in {edit.seconds * 1000:.0f} ms, a cold check of 30 takes "
            f"{check.seconds * 1000:.0f} ms: {ratio(edit, check, 2)}"
        )
