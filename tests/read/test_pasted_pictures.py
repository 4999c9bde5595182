"""A picture in the row of a word is its clue."""

import io
from pathlib import Path

import openpyxl
import pytest
from openpyxl.drawing.image import Image as Drawing
from PIL import Image

from tests.browser.making import png
from tests.helpers import built, colour_of_clue, games_in, write
from tests.maker.asking import imported
from tests.workbooks import unzipped, xlsx, zipped


def with_pictures(rows, **pictures):
    workbook = openpyxl.load_workbook(io.BytesIO(xlsx(A=rows)))
    for cell, data in pictures.items():
        workbook["A"].add_image(Drawing(io.BytesIO(data)), cell)
    workbook.save(file := io.BytesIO())
    return write("a.xlsx", file.getvalue())


def dot(colour):
    return png(colour, (16, 16))


@pytest.mark.parametrize("header", ["Picture", "Photo", "Bild", "image", None])
@pytest.mark.parametrize("hinted", [True, False])
def test_any_header_may_stand_above_the_pictures(header, hinted):
    rows = [[header, "word", "hint"], [None, "otter", "It swims"], [None, "heron", "It wades"]]
    book = with_pictures([row[: 2 + hinted] for row in rows], A2=dot("red"), A3=dot("blue"))
    assert built(book, "--strict").stderr == ""
    assert list(map(colour_of_clue, games_in())) == ["red", "blue"]


def test_typed_pairs_keep_their_pictures():
    built(with_pictures([["otter = It swims"], ["heron = It wades"]], B2=dot("lime")))
    assert list(map(colour_of_clue, games_in())) == [None, "lime"]


def test_lists_side_by_side_each_have_their_own():
    rows = [["Week 1", None, "Week 2"], ["otter", None, "newt"], ["heron", None, "toad"]]
    built(with_pictures(rows, B2=dot("red"), D2=dot("lime"), D3=dot("blue")))
    assert list(map(colour_of_clue, games_in())) == ["red", None, "lime", "blue"]


def test_an_image_that_the_row_names_comes_first():
    write("own.png", dot("blue"))
    built(with_pictures([["word", "image"], ["otter", "own.png"]], C2=dot("red")))
    assert list(map(colour_of_clue, games_in())) == ["blue"]


def test_pictures_that_are_no_clue_are_counted():
    book = with_pictures([["word"], ["otter"]], B1=dot("red"), B2=dot("lime"), C2=dot("blue"))
    assert "(left out: 2)" in built(book, "--strict").stderr


def test_it_is_scaled_down_and_loses_its_metadata():
    exif = Image.Exif()
    exif[0x010E] = "at home"
    Image.new("RGB", (2000, 10), "red").save(file := io.BytesIO(), "JPEG", exif=exif)
    built(with_pictures([["word"], ["otter"]], B2=file.getvalue()))
    (clue,) = Path("output").rglob("clue.jpg")
    with Image.open(clue) as image:
        assert image.width == 960 and b"at home" not in clue.read_bytes()


def cropped_to_its_blue_half():
    image = Image.new("RGB", (32, 16), "blue")
    image.paste("red", (0, 0, 16, 16))
    image.save(file := io.BytesIO(), "PNG")
    parts = unzipped(with_pictures([["word"], ["otter"]], B2=file.getvalue()).read_bytes())
    name = "xl/drawings/drawing1.xml"
    parts[name] = parts[name].replace(b"<a:stretch", b'<srcRect l="50000"/><a:stretch')
    return zipped(parts)


def test_what_was_cropped_away_is_not_published():
    built(write("a.xlsx", cropped_to_its_blue_half()))
    (clue,) = Path("output").rglob("clue.jpg")
    with Image.open(clue) as image:
        assert image.size == (16, 16) and image.getextrema()[0][1] < 20


def test_one_that_cannot_be_used_gets_a_warning_with_its_line():
    parts = unzipped(with_pictures([["word"], ["otter"]], B2=dot("red")).read_bytes())
    result = built(write("a.xlsx", zipped(parts | {"xl/media/image1.png": b"\1\0\0\0 EMF"})))
    assert 'a.xlsx:2: warning: in sheet "A": the picture in this row is not a JPEG' in result.stderr


def test_the_maker_hands_it_to_the_page():
    found = imported(with_pictures([["word"], ["otter"], ["heron"]], B3=dot("red")))
    rows = found["lists"][0]["rows"]
    assert [found["pictures"].get(row["image"]) for row in rows] == [
        None,
        {"data": dot("red"), "kept": [0, 0, 1, 1]},
    ]
