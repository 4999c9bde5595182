"""Files in a folder, and names that were written on another system."""

import unicodedata

import pytest

from tests.browser.making import png
from tests.helpers import ROOT, built, cli, colour_of_clue, games_in, write
from tests.workbooks import docx, paragraph, zipped

OPENING = ROOT / "tests/read/lists/opening"


def test_a_word_file_in_a_folder_is_named_in_a_note():
    write("configs/a.txt", "otter")
    write("configs/b.docx", docx(paragraph("heron")))
    assert "b.docx: note: this document is passed over" in built("--strict").stderr
    assert built("configs", "configs/b.docx").stderr == ""
    assert [game["word"] for game in games_in()] == ["OTTER", "HERON"]


def test_an_old_workbook_in_a_folder_is_read_like_any_other():
    write("configs/a.xls", (OPENING / "hidden-row.xls").read_bytes())
    write("configs/b.xlsb", zipped({"xl/workbook.bin": ""}))
    assert "b.xlsb: warning: .xlsb files are not read" in built("--column", "word=hint").stderr
    assert games_in()[0]["word"] == "IT SWIMS"
    assert "save it as .xlsx" in cli("check", "configs/b.xlsb").stderr


def test_an_image_is_found_in_another_case_where_nothing_else_matches():
    for name, colour in [
        ("Pets/Cat.PNG", "red"),
        ("Pets/DOG.png", "lime"),
        ("Pets/dog.png", "blue"),
    ]:
        write(name, png(colour))
    built(write("a.csv", "word,image\ncat,pets/cat.png\ndog,pets/dog.png"), "--strict")
    assert list(map(colour_of_clue, games_in())) == ["red", "blue"]


@pytest.mark.parametrize("key", ["configs/été.txt", "configs/été*", "Configs/Été.txt"])
@pytest.mark.parametrize(("on_disk", "typed"), [("NFD", "NFC"), ("NFC", "NFD")])
def test_a_table_under_files_finds_a_name_in_another_form(key, on_disk, typed):
    write(unicodedata.normalize(on_disk, "configs/été.txt"), "otter")
    write("gallery.toml", unicodedata.normalize(typed, f'[files."{key}"]\ncase = "lower"'))
    assert built().stderr == ""
    assert games_in()[0]["word"] == "otter"
