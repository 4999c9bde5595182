"""The maker's lists and their table: editing, undoing, and losing nothing."""

import random

import pytest
from playwright.sync_api import expect

from tests.browser.browsers import violations
from tests.browser.making import (
    LAPTOP,
    NO_PYTHON,
    drop,
    open_list,
    paste,
    png,
    reload,
    row,
    second_tab,
    shows_lists,
    shows_rows,
    tab,
    type_rows,
    undo,
    wait_until_kept,
)
from tests.browser.playing import button, press


@pytest.fixture
def page(open_page, address):
    page = open_page(address, "", NO_PYTHON, viewport=LAPTOP)
    page.locator("#name").fill("Week 2")
    type_rows(page, "cat = purrs", "dog = barks", "hen")
    return page


@pytest.mark.firefox_too
def test_typed_rows_their_ticks_pictures_and_choices_survive_a_reload(page):
    drop(row(page, 1), {"red.png": png("red")})
    page.get_by_label("Use hen").uncheck()
    tab(page, "Slides")
    page.locator("#lives").select_option("5")
    page.locator("#draft").fill("not yet add")
    shows_rows(page, "cat/purrs", "dog/barks [picture]", "-hen")
    reload(page)
    shows_rows(page, "cat/purrs", "dog/barks [picture]", "-hen")
    expect(row(page, 1).locator("img")).to_have_js_property("naturalWidth", 60)
    expect(page.locator("#lives")).to_have_value("5")
    expect(page.locator("#draft")).to_have_value("not yet add")


@pytest.mark.firefox_too
def test_a_picture_stays_with_its_row_whatever_is_typed_or_moved(page):
    drop(row(page, 0), {"red.png": png("red")})
    shows_rows(page, "cat/purrs [picture]", "dog/barks", "hen")
    row(page, 0).locator(".word").fill("Animals:")
    row(page, 0).locator(".word").fill("tiger")
    press(page, "Alt+ArrowDown")
    shows_rows(page, "dog/barks", "tiger/purrs [picture]", "hen")
    expect(row(page, 1).locator(".word")).to_be_focused()
    row(page, 1).locator(".grip").drag_to(row(page, 3))
    shows_rows(page, "dog/barks", "hen", "tiger/purrs [picture]")


def test_a_new_list_leaves_the_first_alone_and_inherits_nothing(page):
    drop(row(page, 0), {"red.png": png("red")})
    page.locator("#language").select_option("en")
    button(page, "Swap").click()
    expect(page.locator("#hint_language")).to_have_value("en")
    page.locator("#new-list").dblclick()
    type_rows(page, "cat = chat")
    shows_lists(page, "Week 2", "cat")
    shows_rows(page, "cat/chat")
    for control in ("#name", "#language", "#hint_language"):
        expect(page.locator(control)).to_have_value("")
    open_list(page, "Week 2")
    shows_rows(page, "purrs/cat [picture]", "barks/dog", "/hen")


def test_each_step_can_be_undone_and_done_again(page):
    start = ["cat/purrs", "dog/barks", "hen"]
    drop(page.locator("body"), {"Hen.png": png("red"), "IMG_7.png": png("blue")})
    shows_rows(page, "cat/purrs [picture]", "dog/barks", "hen [picture]")
    paste(row(page, 1).locator(".hint"), "chien\npoule\nvache\n")
    button(page, "One hint for each word").click()
    row(page, 0).hover()
    button(page, "Remove cat").dblclick()
    end = ["dog/chien", "hen/poule [picture]", "/vache"]
    shows_rows(page, *end)
    press(page, *["Control+z"] * 3)
    shows_rows(page, *start)
    press(page, *["Control+y"] * 3)
    shows_rows(page, *end)


def test_a_lone_picture_that_names_no_word_is_asked_about(page):
    body, question = page.locator("body"), page.locator("#which-word")
    drop(body, {"IMG_7.png": png("red")})
    expect(question).to_contain_text("cannot read words from a photo")
    expect(button(page, "Add the picture")).to_be_disabled()
    assert violations(page) == []
    press(page, "Escape")
    drop(body, {"hen.png": png("red")})
    shows_rows(page, "cat/purrs", "dog/barks", "hen [picture]")
    for choice in ("dog", "A new row"):
        page.locator("#list-files").set_input_files(
            {"name": "IMG_7.png", "mimeType": "image/png", "buffer": png("red")}
        )
        question.get_by_role("combobox").select_option(label=choice)
        button(page, "Add the picture").click()
    shows_rows(page, "cat/purrs", "dog/barks [picture]", "hen [picture]", " [picture]")


def test_lines_pasted_in_a_hint_overwrite_nothing_unasked(page):
    hint = row(page, 0).locator(".hint")
    paste(hint, " and\r\nsleeps")
    expect(page.locator("#which-hints")).to_contain_text("replaces 2 hints")
    assert violations(page) == []
    button(page, "Cancel").click()
    shows_rows(page, "cat/purrs", "dog/barks", "hen")
    hint.press("End")
    paste(hint, " and\r\nsleeps")
    button(page, "All in this hint").click()
    shows_rows(page, "cat/purrs and sleeps", "dog/barks", "hen")
    # As a spreadsheet copies one cell of two lines.
    paste(row(page, 2).locator(".hint"), '"says ""cluck""\nall day"\r\n')
    shows_rows(page, "cat/purrs and sleeps", "dog/barks", 'hen/says "cluck" all day')


def test_a_column_of_hints_fills_empty_cells_at_once_and_can_become_one_hint(page):
    type_rows(page, "owl")
    paste(row(page, 2).locator(".hint"), "clucks\nhoots")
    shows_rows(page, "cat/purrs", "dog/barks", "hen/clucks", "owl/hoots")
    button(page, "All in this hint").click()
    shows_rows(page, "cat/purrs", "dog/barks", "hen/clucks hoots", "owl")


@pytest.mark.parametrize("way", ["keyboard", "input alone"])
def test_lines_from_a_phones_keyboard_are_taken_as_a_paste(open_page, address, way):
    page = open_page(address, "", viewport=LAPTOP)

    def insert(cell, text):
        cell.press("End")
        if way == "keyboard":
            page.keyboard.insert_text(text)
        else:
            page.evaluate("(text) => document.execCommand('insertText', false, text)", text)

    insert(row(page, 0).locator(".word"), "cat\ndog")
    shows_rows(page, "cat", "dog")
    insert(row(page, 0).locator(".word"), "cow\nhen")
    shows_rows(page, "cat", "cow", "hen", "dog")
    insert(row(page, 0).locator(".hint"), "purrs\nmoos")
    shows_rows(page, "cat/purrs", "cow/moos", "hen", "dog")


def test_a_tab_says_that_another_deleted_its_list_and_types_in_no_other(page):
    page.locator("#new-list").click()
    type_rows(page, "red")
    page.locator("#name").fill("Colours")
    wait_until_kept(page)
    other = second_tab(page)
    button(other, "Delete this list").click()
    expect(page.locator("#news")).to_contain_text("was deleted in another tab")
    page.keyboard.type("xyz")
    shows_lists(page, "Week 2")
    button(page, "Bring it back").click()
    shows_rows(page, "red")
    shows_lists(other, "Week 2", "Colours")


def test_a_list_is_copied_deleted_and_brought_back_also_after_a_reload(page):
    button(page, "Copy this list").dblclick()
    row(page, 0).locator(".word").fill("kitten")
    button(page, "Delete this list").dblclick()
    shows_lists(page, "Week 2")
    shows_rows(page, "cat/purrs", "dog/barks", "hen")
    page.locator("#news").get_by_role("button", name="Undo").click()
    shows_rows(page, "kitten/purrs", "dog/barks", "hen")
    button(page, "Delete this list").press("Enter")
    reload(page)
    page.get_by_text("Recently deleted").click()
    button(page, "Restore: Copy of Week 2").click()
    shows_lists(page, "Week 2", "Copy of Week 2")
    shows_rows(page, "kitten/purrs", "dog/barks", "hen")


def test_a_tab_that_has_heard_nothing_overwrites_nothing(page):
    wait_until_kept(page)
    asleep = second_tab(page, f"{NO_PYTHON}; delete window.BroadcastChannel")
    type_rows(page, "owl")
    drop(row(page, 0), {"red.png": png("red")})
    shows_rows(page, "cat/purrs [picture]", "dog/barks", "hen", "owl")
    wait_until_kept(page)
    asleep.get_by_label("Use dog").uncheck()
    shows_rows(asleep, "cat/purrs [picture]", "-dog/barks", "hen", "owl")
    reload(page)
    shows_rows(page, "cat/purrs [picture]", "-dog/barks", "hen", "owl")


@pytest.mark.firefox_too
def test_an_undo_takes_back_nothing_that_another_tab_did(page):
    wait_until_kept(page)
    row(second_tab(page), 2).locator(".word").fill("hens")
    shows_rows(page, "cat/purrs", "dog/barks", "hens")
    expect(page.locator("#undo")).to_be_disabled()


def test_an_undo_changes_no_list_but_the_one_in_view(page):
    page.locator("#new-list").click()
    type_rows(page, "red")
    open_list(page, "Week 2")
    undo(page)
    shows_rows(page, "cat/purrs", "dog/barks")
    shows_lists(page, "Week 2", "red")


FULL = """const { put } = IDBObjectStore.prototype;
IDBObjectStore.prototype.put = function (...values) {
  if (window.isFull) throw new DOMException("full", "QuotaExceededError");
  return put.apply(this, values);
};"""


def test_storage_that_fails_is_told_of_and_catches_up_once_it_works(open_page, address):
    page = open_page(address, "", f"{NO_PYTHON}; {FULL}", viewport=LAPTOP)
    page.evaluate("window.isFull = true")
    type_rows(page, "cat")
    expect(page.locator("#not-kept")).to_be_visible()
    assert "in this browser" not in page.locator("body").inner_text()
    page.evaluate("window.isFull = false")
    type_rows(page, "dog")
    expect(page.locator("#not-kept")).to_be_hidden()
    reload(page)
    shows_rows(page, "cat", "dog")


@pytest.mark.parametrize(("agrees", "text"), [("true", "has agreed"), ("false", "may remove it")])
def test_the_browser_is_asked_to_keep_the_lists_and_its_answer_is_told(
    open_page, address, agrees, text
):
    script = f"""{NO_PYTHON}; Object.assign(navigator.storage ?? {{}}, {{
      persisted: async () => false,
      persist: async () => (window.wasAsked = true) && {agrees},
    }})"""
    page = open_page(address, "", script, viewport=LAPTOP)
    type_rows(page, "cat")
    expect(page.locator("#shelf")).to_contain_text(text, use_inner_text=True)
    assert page.evaluate("wasAsked")


class Model:
    """Rows as [word, hint, is ticked], and the states that each tab can go back to."""

    def __init__(self, rows):
        self.rows, self.past, self.last_tab = rows, [], None

    def change(self, tab):
        self.past = [*(self.past if tab is self.last_tab else []), [list(one) for one in self.rows]]
        self.last_tab = tab

    def shown(self):
        return [("" if on else "-") + word + (hint and f"/{hint}") for word, hint, on in self.rows]


def random_step(page, model, chance, text):
    action = chance.choice(
        ["add", "add", "retype", "tick", "move", "remove", "swap", "undo", "undo", "reload"]
    )
    rows, at = model.rows, chance.randrange(len(model.rows) or 1)
    if action == "reload":
        reload(page)
        model.past = [] if page is model.last_tab else model.past
    elif action == "undo":
        if model.past and page is model.last_tab:
            undo(page)
            model.rows = model.past.pop()
    elif action == "add" or not rows:
        model.change(page)
        page.locator("#rows .is-blank .word").fill(text)
        rows.append([text, "", True])
        model.change(page)
        rows[-1][1] = text[::-1]
        row(page, len(rows) - 1).locator(".hint").fill(rows[-1][1])
    elif action == "retype":
        for cell, selector in enumerate([".word", ".hint"]):
            model.change(page)
            rows[at][cell] = f"{text}{cell}"
            row(page, at).locator(selector).fill(rows[at][cell])
    elif action == "tick":
        model.change(page)
        rows[at][2] = not rows[at][2]
        row(page, at).locator(".use").click()
    elif action == "move" and at:
        model.change(page)
        rows[at - 1 : at + 1] = rows[at], rows[at - 1]
        row(page, at).locator(".grip").press("ArrowUp")
    elif action == "remove":
        model.change(page)
        del rows[at]
        row(page, at).locator(".remove").press("Enter")
    elif action == "swap":
        model.change(page)
        model.rows = [[hint, word, on] for word, hint, on in rows]
        page.locator("#swap").press("Enter")


@pytest.mark.parametrize("seed", [1, 2])
def test_random_edits_reloads_and_a_second_tab_end_as_a_plain_model_does(page, seed):
    chance = random.Random(seed)
    model = Model([["cat", "purrs", True], ["dog", "barks", True], ["hen", "", True]])
    reload(page)
    tabs, current = [page, second_tab(page)], page
    for number in range(60):
        if chance.random() < 0.3:
            current = tabs[current is page]
            current.bring_to_front()
        shows_rows(current, *model.shown())
        random_step(current, model, chance, f"w{number}")
    for one in tabs:
        one.bring_to_front()
        reload(one)
        shows_rows(one, *model.shown())


def test_the_table_marks_the_part_to_guess_and_one_switch_makes_tiles_of_all(open_page, address):
    page = open_page(address, "", viewport=LAPTOP)
    page.locator("#draft").fill("der Hund, -e = dog\n(to) tow = schleppen\ncat = Katze")
    page.locator("#add-draft").click()
    expect(page.locator("#rows mark")).to_have_text(["der Hund", "tow"])
    page.locator("#extras").check()
    expect(page.locator("#rows mark")).to_have_count(0)
