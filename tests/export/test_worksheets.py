import io
import re
import shutil
from itertools import product
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from pypdf import PdfReader

from gallery.export.deck import EXERCISES
from tests.helpers import ROOT, built, write
from tests.pdfs import poppler, poppler_lines, pypdf_lines, word_boxes

SHEET, ANSWERS = (f"output/games/les/les-{kind}.pdf" for kind in ("worksheet", "answers"))
WITH_BOXES = [kind for kind in EXERCISES if kind != "cover"]
WITH_A_CODE = ["--base-url", "https://example.org/words"]


def build(*games, title="Week 3", flags=()):
    listed = "".join(f"  - {{{game}}}\n" for game in games)
    built(write("les.yaml", f"title: {title}\ngames:\n{listed}"), "--worksheet", *flags)


def text_of(path):
    return " ".join(line for page in poppler_lines(path) for line in page)


def words_on(path):
    return [" ".join(page).split() for page in pypdf_lines(path)]


def test_a_worksheet_asks_and_the_other_sheet_answers():
    build(
        "word: penguin, hint: A bird, guesses: [e, penguin]",
        "word: sea-lion, hint: It barks, given: first",
    )
    asks = "Use each clue to find the word. Write it in the boxes."
    assert text_of(SHEET) == (
        f"Week 3 Name Date {asks} 1 A bird _______ 2 It barks S__-____ Worksheet · 1 / 1"
    )
    assert text_of(ANSWERS) == (
        f"Week 3 Answers {asks} 1 A bird PENGUIN 2 It barks SEA-LION Answers · 1 / 1"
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
    counts = [(page.count("ELEPHANTS"), page.count("KANGAROOS")) for page in words_on(ANSWERS)]
    assert all(first == second for first, second in counts)
    assert sum(first for first, _ in counts) == 30


@pytest.mark.parametrize("kind", WITH_BOXES)
def test_the_tallest_exercise_stays_above_the_page_number(kind):
    shutil.copy(ROOT / "configs/pictures/kite.png", ".")
    phrase = " ".join(letter * 7 for letter in "abcdefghijklmno")
    build(f"word: {phrase}, image: kite.png", flags=["--paper", "letter", "--exercise", kind])
    boxes = word_boxes(ANSWERS, page=1)
    assert boxes["OOOOOOO"][3] < boxes["/"][1]


def test_boxes_are_13_mm_apart_and_hebrew_starts_at_the_right():
    build("word: abcdefghij", "word: שלום", flags=["--exercise", "bank"])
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
    photo = page[176:252, 72:120, 0]
    assert ((photo > 30) & (photo < 240)).mean() > 0.7


def five_letter_words(count):
    return ["".join(letters) for letters in product("BDKMPT", "AEIOU", "LNRS", "FG", "O")][:count]


@pytest.mark.parametrize("kind", WITH_BOXES)
def test_24_words_of_five_letters_fit_on_two_pages_of_the_shorter_paper(kind):
    games = (f"word: {word}, hint: A thing" for word in five_letter_words(24))
    build(*games, flags=["--paper", "letter", "--exercise", kind])
    assert len(PdfReader(SHEET).pages) == len(PdfReader(ANSWERS).pages) <= 2


@pytest.mark.parametrize("hint", ["''", "北极熊", "'?'", "北极熊 (n)"])
def test_a_word_without_a_clue_that_can_be_drawn_is_scrambled(hint):
    build(f"word: ox, hint: {hint}")
    asks = "Put the letters in order. Write the word in the boxes."
    assert words_on(SHEET) == [f"Week 3 Name Date {asks} 1 X O __ Worksheet · 1 / 1".split()]


@pytest.mark.parametrize(
    ("flags", "instruction"),
    [
        ([], "Use the clue, or put the letters in order. Write the word in the boxes."),
        (["--exercise", "gaps", "--locale", "nl"], "Vul de ontbrekende letters in."),
    ],
)
def test_the_instruction_suits_the_sheet_and_the_locale(flags, instruction):
    build("word: cat, hint: A pet", "word: dog", flags=flags)
    assert instruction in poppler_lines(SHEET)[0]


def test_given_text_is_set_as_words():
    build("word: warten (auf + Akk.), hint: to wait, given: brackets")
    assert "______ (AUF + AKK.)" in text_of(SHEET)
    left, _, right, _ = word_boxes(SHEET, page=1)["AKK.)"]
    assert right - left < 2 * 37  # five characters, in less than two boxes


def test_each_page_has_a_bank_of_its_own_words():
    words = five_letter_words(85)
    build(*(f"word: {word}" for word in words), flags=["--exercise", "bank"])
    asked = []
    for sheet, answers in zip(words_on(SHEET), words_on(ANSWERS), strict=True):
        bank = [word for word in sheet if word in words]
        in_boxes = [word for word in answers if word in words][len(bank) :]
        assert len(bank) > 4
        assert bank != in_boxes
        assert sorted(bank) == sorted(in_boxes)
        asked += in_boxes
    assert asked == words


@pytest.mark.parametrize("kind", WITH_BOXES)
def test_the_answers_stand_where_the_pupil_writes(kind):
    build("word: owl", "word: hedgehog, hint: Spiny", "word: bear", flags=["--exercise", kind])
    sheet, answers = (
        dict(re.findall("<word (.+?)>(.+?)<", poppler("pdftotext", "-bbox", pdf, "-").decode()))
        for pdf in (SHEET, ANSWERS)
    )
    written = [answers.get(place) for place, word in sheet.items() if "_" in word]
    assert sorted(written) == ["BEAR", "HEDGEHOG", "OWL"]


@pytest.mark.parametrize("kind", ["scramble", "bank"])
def test_the_same_list_gives_the_same_sheet(kind):
    sheets = []
    for _ in range(2):
        build("word: elephant", "word: giraffe", "word: hedgehog", flags=["--exercise", kind])
        sheets.append(Path(SHEET).read_bytes())
        shutil.rmtree("output")
    assert sheets[0] == sheets[1]


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("kind", EXERCISES)
def test_eight_short_words_with_pictures_fit_one_page(kind, paper):
    shutil.copy(ROOT / "configs/pictures/kite.png", ".")
    words = ["fish", "ship", "shell", "brush", "chicken", "kite", "church", "dolphin"]
    games = (f"word: {word}, hint: You may find it on the beach, image: kite.png" for word in words)
    build(*games, flags=["--exercise", kind, "--paper", paper, *WITH_A_CODE])
    assert len(PdfReader(SHEET).pages) == len(PdfReader(ANSWERS).pages) == 1


def test_later_pages_use_the_room_of_the_code_on_both_sheets():
    build(*["word: elephants, hint: Grey"] * 20, flags=WITH_A_CODE)
    tops = [[word_boxes(pdf, page=page)["clue"][1] for page in (1, 2)] for pdf in (SHEET, ANSWERS)]
    assert tops[0] == tops[1]
    assert tops[0][0] - tops[0][1] == pytest.approx(38)


def test_a_letter_that_cannot_be_scrambled_is_asked_by_its_clue():
    build("word: I, hint: Myself", flags=["--exercise", "scramble"])
    assert "Use each clue to find the word. Write it in the boxes. 1 Myself _ W" in text_of(SHEET)


def test_cover_shows_the_entry_once_and_the_answers_write_it_three_times():
    build("word: 'der Hund, -e', hint: Mein Hund bellt.", flags=["--exercise", "cover"])
    assert "1 der Hund, -e Mein ___ bellt. Worksheet" in " ".join(words_on(SHEET)[0])
    answered = "1 der Hund, -e Mein Hund bellt. der Hund der Hund der Hund Answers"
    assert answered in " ".join(words_on(ANSWERS)[0])


def test_cover_has_all_words_on_one_side_of_the_fold_and_their_hints_on_the_other():
    build("word: ox, hint: Strong", "word: hippopotamus", flags=["--exercise", "cover"])
    boxes = word_boxes(SHEET, page=1)
    assert boxes["ox"][2] < boxes["hippopotamus"][2] < boxes["Strong"][0]


def test_cover_folds_at_the_right_for_a_list_that_starts_there():
    build("word: قلم, hint: Pen", "word: كتاب", "word: ox", flags=["--exercise", "cover"])
    boxes = word_boxes(SHEET, page=1)
    assert 400 < boxes["Pen"][2] < boxes["ox"][0] < boxes["3"][0]
