"""The QR code on what the maker gives."""

import json
from pathlib import Path

import pytest

from maker import bridge
from tests.codes import scanned
from tests.helpers import ROOT
from tests.maker.asking import THINGS, image, row, stored
from tests.pdfs import pages_as_images

PAGE = {"locale": "en", "untitled": "My words", "practice": "https://example.org/pupil.html"}


@pytest.mark.parametrize(
    ("hint", "is_on", "codes"), [("It flies", True, 1), ("", True, 0), ("", False, 1)]
)
def test_no_code_leads_to_a_word_whose_only_clue_is_a_picture(hint, is_on, codes):
    photo = image((ROOT / "configs/pictures/kite.png").read_bytes())
    words = stored("cat", row("kite", hint, photo=photo, isOn=is_on))
    question, things = json.dumps(["make", PAGE, words, "worksheet"]), {}
    while "lacking" in (answer := bridge.answer(question, things)):
        things |= {name: THINGS.get(name, b"") for name in answer["lacking"]}
    [pdf] = answer["result"].values()
    Path("sheet.pdf").write_bytes(pdf)
    assert len(scanned(pages_as_images("sheet.pdf", dpi=150)[0])) == codes
