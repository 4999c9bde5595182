"""The page as it is rendered in each language."""

import re

import pytest

from gallery.locales import texts
from gallery.settings import DECLARATIONS
from maker.pages import PAGES, maker_page, page_texts
from tests.helpers import ROOT, Page, write
from tests.maker.asking import ask, imported, kept


def flat(table, prefix=""):
    for key, value in table.items() if isinstance(table, dict) else enumerate(table):
        if isinstance(value, str):
            yield f"{prefix}{key}", value
        else:
            yield from flat(value, f"{prefix}{key}.")


@pytest.mark.parametrize("locale", ["de", "es", "fr", "nl"])
def test_no_long_label_is_left_in_english(locale):
    english = dict(flat(page_texts("en")))
    assert [
        text for key, text in flat(page_texts(locale)) if len(text) > 20 and text == english[key]
    ] == []


def test_each_label_is_used_and_each_that_is_used_is_there():
    sources = "".join(path.read_text("utf-8") for path in (ROOT / "maker/page").iterdir())
    labels = page_texts("en")["page"].keys()
    of_a_row = {label for label in labels if label.endswith("_row")}
    assert {
        label for label in labels - of_a_row if not re.search(rf"\b{label}\b", sources)
    } == set()
    assert set(re.findall(r'say\("(\w+)"', sources)) <= labels


@pytest.mark.parametrize("locale", PAGES)
def test_each_setting_that_a_class_can_see_has_a_control(locale):
    page = Page(write("a.html", maker_page(locale, "app/", "pyodide/", 1)))
    controls = {found.get("name") for tag, found in page.tags if tag in ("input", "select")}
    assert DECLARATIONS.keys() - controls == {"spoilers"}
    assert {"colour", "theme", "exercise", "paper", "locale"} <= controls
    assert len(set(page.values("id"))) == len(page.values("id"))


@pytest.mark.parametrize("locale", PAGES)
def test_the_example_has_no_problem(locale):
    typed = "\n".join(map(" = ".join, texts(locale, "maker")["example"]["rows"]))
    words = kept(imported(typed)["lists"][0])
    words |= {"name": texts(locale, "maker")["example"]["name"], "choices": {"language": locale}}
    found = ask("check", words)
    assert (len(found["played"]), found["advice"]) == (6, [])
