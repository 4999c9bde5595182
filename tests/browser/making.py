"""What a teacher does in the maker, and what its page then shows."""

import io
from base64 import b64encode

from PIL import Image
from playwright.sync_api import expect

from tests.browser.playing import button

TO_START = 60_000  # milliseconds
# A Python that never starts: the table must do without it.
NO_PYTHON = "window.Worker = class { postMessage() {} }"
PHONE = {"width": 360, "height": 740}
LAPTOP = {"width": 1366, "height": 768}
TYPED = "penguin = A bird that swims\nélève (m) = Pupil, in French\nhot chocolate = It warms you\n"

_SEND = """(target, [kind, text, files]) => {
  const data = new DataTransfer();
  if (text) data.setData("text/plain", text);
  for (const [name, bytes] of Object.entries(files)) {
    data.items.add(new File([Uint8Array.from(atob(bytes), (one) => one.charCodeAt(0))], name));
  }
  const event = new Event(kind, { bubbles: true, cancelable: true });
  target.dispatchEvent(Object.assign(event, { clipboardData: data, dataTransfer: data }));
}"""
_ROWS = """() => [...document.querySelectorAll("#rows > li:not(.is-blank)")].map((row) => {
  const [word, hint] = [...row.querySelectorAll("textarea")].map((cell) => cell.value);
  const picture = row.matches(".has-photo") ? " [picture]" : "";
  return (row.querySelector(".use").checked ? "" : "-") + word + (hint && `/${hint}`) + picture;
})"""


def _when_started(target):
    target.locator("xpath=ancestor::html[contains(@class, 'started')]").wait_for(timeout=TO_START)
    return target


def paste(target, text):
    _when_started(target).evaluate(_SEND, ["paste", text, {}])


def drop(target, files):
    encoded = {name: b64encode(data).decode() for name, data in files.items()}
    _when_started(target).evaluate(_SEND, ["drop", "", encoded])


def png(colour, size=(60, 40)):
    Image.new("RGB", size, colour).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def row(page, number):
    return page.locator("#rows > li").nth(number)


def shows_rows(page, *rows):
    """Each as "word/hint [picture]", with a dash before one that is unticked."""
    for _ in range(TO_START // 50):
        if page.evaluate(_ROWS) == list(rows):
            break
        page.wait_for_timeout(50)
    assert (shown := page.evaluate(_ROWS)) == list(rows), shown


def shows_lists(page, *names):
    expect(page.locator("#lists bdi")).to_have_text(list(names), timeout=TO_START)


def open_list(page, name):
    page.locator("#lists button").filter(has=page.get_by_text(name, exact=True)).click()


def type_rows(page, *lines):
    page.locator("#rows .is-blank .word").focus()
    for line in lines:
        page.keyboard.type(line)
        page.keyboard.press("Enter")


def with_list(page, text=TYPED):
    paste(page.locator("body"), text)
    expect(page.locator("#play")).to_be_enabled(timeout=TO_START)
    return page


def reload(page):
    wait_until_kept(page)
    page.reload()
    expect(page.locator("#name")).to_be_visible()


def wait_until_kept(page):
    expect(page.locator("html")).to_have_attribute("data-keeping", "kept")


def second_tab(page, script=NO_PYTHON):
    other = page.context.new_page()
    other.add_init_script(script)
    other.goto(page.url)
    expect(other.locator("#name")).to_be_visible()
    return other


def undo(page):
    page.locator("#undo").click()


def tab(page, name):
    if name == "More":
        page.locator("#more").evaluate("(more) => (more.open = true)")
    else:
        page.locator(f":is([role=tab], #views button)[value={name.lower()}]:visible").click()


def download_button(page, what):
    """Brings it into view, as a teacher would."""
    if what in ("playable", "pptx", "pdf"):
        tab(page, "Slides")
        page.locator(f"[name=deck][value={what}]").check()
        return page.locator("#get-slides")
    tab(page, "Worksheet" if what in ("worksheet", "answers") else "More")
    return page.locator(f"#outputs [data-download={what}]")


def play(page):
    button(page, "Play now").click()
    return lesson_in(page)


def lesson_in(page):
    """The frame in which the lesson plays."""
    frame = page.frame_locator("#stage iframe")
    expect(frame.locator("[data-screen]:visible")).to_have_count(1, timeout=TO_START)
    return frame
