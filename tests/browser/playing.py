"""What a teacher does with a live round, and what the class sees of it."""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def pause(page):
    """Long enough that the next press is not taken for the second half of a double one."""
    page.wait_for_timeout(800)


def start(page, *choices):
    for choice in choices:
        page.get_by_role("radio", name=choice, exact=True).check()
    button(page, "Start").click()
    return page


def guess(page, text):
    page.locator("[data-part=text]").fill(text)
    press(page, "Enter")


def word(page):
    """The tiles, with _ for each hidden one."""
    tiles = page.locator("[data-name=tile]").all_text_contents()
    return "".join(tile.strip("?") or "_" for tile in tiles)


def lives(page):
    return int(page.locator("[data-name=lives]").text_content().split()[0])
