import io
import shutil

import numpy as np
import pytest
from PIL import Image
from pypdf import PdfReader

from tests.helpers import ROOT, built, write
from tests.pdfs import poppler, poppler_lines, pypdf_lines, word_boxes

DECK = "output/games/les/les.pdf"
either_reader = pytest.mark.parametrize("read", [poppler_lines, pypdf_lines])


@either_reader
def test_tiles_read_as_a_word_that_holds_no_hidden_letter(read):
    built(write("les.yaml", "{word: penguin, hint: A bird, guesses: [e, penguin]}"), "--pdf")
    pages = read(DECK)
    assert pages[0] == ["7 letters", "A bird", "10 lives left", "???????"]
    assert [page[-1] for page in pages] == ["???????", "?E?????", "PENGUIN"]


@either_reader
@pytest.mark.parametrize(
    ("word", "tiles", "hint"),
    [
        ("één ui", "ÉÉN UI", "Crème (brûlée)"),
        ("γατα", "ΓΑΤΑ", "Ένα ζώο"),
        ("שלום עולם", "שלום עולם", "ברכה של בוקר"),
        ("مدرسة", "مدرسة", "مكان للتعلم والقراءة"),
    ],
)
def test_any_script_reads_in_logical_order(read, word, tiles, hint):
    built(write("les.yaml", f"{{word: {word}, hint: {hint}}}"), "--pdf")
    answer = read(DECK)[-1]
    assert hint in " ".join(answer)
    assert tiles in answer


def test_a_selection_covers_the_glyphs():
    built(write("les.yaml", "{word: kat, hint: illi WWW}"), "--pdf")
    ink = np.array(Image.open(io.BytesIO(poppler("pdftoppm", "-gray", "-r", 72, "-l", 1, DECK))))
    left, top, right, bottom = map(round, word_boxes(DECK, page=1)["illi"])
    columns = np.flatnonzero((ink[top:bottom, left - 8 : right + 8] < 128).any(axis=0)) - 8
    assert 0 <= columns[0] <= 6
    assert 0 <= right - left - columns[-1] <= 6


def test_a_photo_is_stored_once_as_the_jpeg_that_it_is():
    shutil.copy(ROOT / "configs/pictures/kite.png", ".")
    built(write("les.yaml", "{word: kite, image: kite.png, guesses: [e, kite]}"), "--pdf")
    shown = [
        (one.idnum, one.get_object()["/Filter"])
        for page in PdfReader(DECK).pages
        for one in page["/Resources"]["/XObject"].values()
        if one.get_object()["/Subtype"] == "/Image"
    ]
    assert [kind for _, kind in shown] == ["/DCTDecode"] * 3
    assert len(set(shown)) == 1
