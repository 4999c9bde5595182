"""A teacher at a lesson, with a clock that only the test moves on."""

from tests.browser import playing

STOPPED_CLOCK = """(milliseconds) => {
  const now = performance.now() + milliseconds;
  performance.now = () => now;
}"""


def wait(page, milliseconds=1000):
    """All that follows happens at one moment, however busy the machine is."""
    page.evaluate(STOPPED_CLOCK, milliseconds)


def press(page, *keys):
    for key in keys:
        wait(page)
        page.keyboard.press(key)


def start(page, *choices):
    playing.start(page, *choices)
    wait(page)
    return page


def tap(page, selector, times=1):
    """On one spot, whatever the first tap brings there."""
    wait(page)
    box = page.locator(selector).bounding_box()
    for _ in range(times):
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def revisit(page):
    address = page.url
    page.goto("about:blank")
    page.goto(address)


def screen(page):
    return page.locator("section:not([hidden])").get_attribute("data-screen")


def scores(page):
    return [int(score) for score in page.locator(".score:visible").all_text_contents()]
