import io
import shutil

import numpy as np
import pytest
from PIL import Image
from pypdf import PdfReader

from tests.helpers import ROOT, built, write
from tests.pdfs import poppler, poppler_lines, pypdf_lines, word_boxes

SHEET, ANSWERS = (f"output/games/les/les-{kind}.pdf" for kind in ("worksheet", "answers"))


def build(*games, title="Week 3", flags=()):
    listed = "".join(f"  - {{{game}}}\n" for game in games)
    built(write("les.yaml", f"title: {title}\ngames:\n{listed}"), "--worksheet", *flags)


def text_of(path):
    return " ".join(line for page in poppler_lines(path) for line in page)


def test_a_worksheet_asks_and_the_other_sheet_answers():
    build("word: penguin, hint: A bird, guesses: [e, penguin]", "word: sea-lion, given: first")
    assert text_of(SHEET) == (
        "Week 3 Name Date 1 A bird _______ 2 7 letters S__-____ Worksheet · 1 / 1"
    )
    assert text_of(ANSWERS) == (
        "Week 3 Answers 1 A bird PENGUIN 2 7 letters SEA-LION Answers · 1 / 1"
    )
    assert PdfReader(SHEET).outline == []


@pytest.mark.parametrize(
    ("title", "shown"),
    [("The Cats!", "The …!"), ("Cat", "Guess the word"), ("Categories", "Categories")],
)
def test_a_title_that_holds_an_answer_has_it_blanked(title, shown):
    build("word: cat", title=title)
    assert poppler_lines(SHEET)[0][0] == shown
    assert PdfReader(SHEET).metadata.title == f"{shown} · Worksheet"


@pytest.mark.parametrize(("paper", "size"), [("a4", [595, 842]), ("letter", [612, 792])])
def test_no_phrase_is_split_over_two_pages(paper, size):
    build(*["word: elephants kangaroos"] * 30, flags=["--paper", paper])
    assert list(PdfReader(ANSWERS).pages[0].mediabox) == [0, 0, *size]
    counts = [(page.count("ELEPHANTS"), page.count("KANGAROOS")) for page in pypdf_lines(ANSWERS)]
    assert all(first == second for first, second in counts)
    assert sum(first for first, _ in counts) == 30


def test_the_tallest_exercise_stays_above_the_page_number():
    shutil.copy(ROOT / "configs/pictures/kite.png", ".")
    phrase = " ".join(letter * 7 for letter in "abcdefghijklmno")
    build(f"word: {phrase}, image: kite.png", flags=["--paper", "letter"])
    boxes = word_boxes(ANSWERS, page=1)
    assert boxes["OOOOOOO"][3] < boxes["/"][1]


def test_boxes_are_13_mm_apart_and_hebrew_starts_at_the_right():
    build("word: abcdefghij", "word: שלום")
    boxes = word_boxes(SHEET, page=1)
    left, _, right, _ = boxes["_" * 10]
    assert (right - left) / 10 / 72 * 25.4 == pytest.approx(13, abs=0.2)
    assert left < 100
    assert 500 < boxes["____"][2] < boxes["2"][0]
    assert "שלום" in poppler_lines(ANSWERS)[0]


def test_a_photo_is_printed_in_greys():
    shutil.copy(ROOT / "configs/pictures/kite.png", ".")
    build("word: kite, image: kite.png")
    page = np.array(Image.open(io.BytesIO(poppler("pdftoppm", "-r", 72, SHEET))))
    assert np.ptp(page, axis=2).max() <= 1
    photo = page[165:240, 78:125, 0]
    assert ((photo > 30) & (photo < 240)).mean() > 0.7
