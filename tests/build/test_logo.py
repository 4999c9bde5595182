"""`--logo`: how it is prepared, and that all else makes way for it."""

import io
from itertools import product

import pytest
from PIL import Image, ImageDraw, PngImagePlugin
from pptx import Presentation

from gallery import render_svg
from gallery.draw.board import board_for
from gallery.draw.layouts.slide import slide_elements
from gallery.draw.look import Look
from gallery.images.logo import prepare_logo
from gallery.photo import Photo
from gallery.problems import GalleryError
from gallery.rules.game import answer_frame, replay
from tests.helpers import built, cli, game_of, write

SHAPES = [(400, 60), (400, 190), (100, 100), (40, 400)]
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 10">{}</svg>'


def oval(size=(200, 100), colour="#E000E0", **saving):
    image, file = Image.new("RGBA", size), io.BytesIO()
    ImageDraw.Draw(image).ellipse((0, 0, size[0] - 1, size[1] - 1), colour)
    image.save(file, "PNG", **saving)
    return file.getvalue()


def test_it_keeps_its_transparency_and_loses_its_metadata():
    about = PngImagePlugin.PngInfo()
    about.add_text("Author", "somebody")
    logo = prepare_logo(oval(pnginfo=about)).plain
    image = Image.open(io.BytesIO(logo.data))
    assert b"somebody" not in logo.data
    assert (image.getpixel((0, 0)), image.getpixel((100, 50))) == ((0,) * 4, (224, 0, 224, 255))


@pytest.mark.parametrize(
    ("colour", "plates"),
    [("#101840", (False, True)), ("#FFFFFF", (True, False)), ("#E08030", (False, False))],
)
def test_it_gets_a_plate_only_on_paper_that_it_would_melt_into(colour, plates):
    logo = prepare_logo(oval(colour=colour))
    assert (logo.on_light != logo.plain, logo.on_dark != logo.plain) == plates


@pytest.mark.parametrize("size", SHAPES)
def test_it_covers_nothing_on_a_slide(size):
    look = Look(logo=prepare_logo(oval(size)))
    for parts, photo in product(["both", "text", "drawing"], [None, Photo.of(b"", 58, 45)]):
        game = game_of("CAT", "XYZ", layout="slide", parts=parts, lives=3)._replace(photo=photo)
        frames = replay(game)
        for frame in [*frames, answer_frame(game, frames[-1])]:
            elements = slide_elements(board_for(game, look), frame)
            (logo,) = (one for one in elements if one.name == "logo")
            assert [one for one in elements if one.area.overlaps(logo.area)] == [logo]


@pytest.mark.parametrize("size", SHAPES[::3])
def test_it_covers_nothing_in_the_playable_deck(size):
    write("logo.png", oval(size))
    write("clue.png", oval((440, 300)))
    write("a.csv", "word,hint,image\nCAT,Purrs,\nDOG,Barks,clue.png\nHEN,,clue.png\n")
    built("a.csv", "--logo", "logo.png", "--playable")
    deck = Presentation("output/games/a/a-playable.pptx")
    (logo,) = (one for one in deck.slide_master.shapes if one.name == "logo")
    touching = {
        one.name
        for slide in deck.slides
        for one in slide.shapes
        if one.left + one.width > logo.left
        and one.top < logo.top + logo.height
        and one.top + one.height > logo.top
    }
    assert touching == {"backdrop"}  # which is glass


def test_a_classic_frame_has_none():
    write("logo.png", oval())
    assert render_svg("CAT", "A", logo="logo.png") == render_svg("CAT", "A")
    assert "data:image/png" in render_svg("CAT", "A", logo="logo.png", layout="slide")


def test_an_svg_becomes_pixels():
    write("logo.svg", SVG.format('<script>alert(1)</script><path d="M0 0H40V10H0Z" fill="red"/>'))
    cli("draw", "CAT", "--layout", "slide", "--logo", "logo.svg", "-o", "a.png")
    assert Image.open("a.png").convert("RGBA").getpixel((1760, 70)) == (255, 0, 0, 255)
    assert "alert" not in render_svg("CAT", logo="logo.svg", layout="slide")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (SVG.format('<image href="other.png" width="9" height="9"/>'), "links to another file"),
        (SVG.format('<filter id="f"><feImage href="#/../other.png"/></filter>'), "links to"),
        ('<!DOCTYPE svg [<!ENTITY a SYSTEM "other.png">]>' + SVG.format("&a;"), "is damaged"),
        ("<svg", "is damaged"),
        ("<html/>", "is damaged"),
        (SVG.format(""), "is wholly transparent"),
        (None, "is not there"),
    ],
)
def test_an_svg_that_cannot_be_used_is_refused(content, cause):
    write("other.png", oval())
    if content:
        write("logo.svg", content)
    with pytest.raises(GalleryError, match=f"logo.svg. {cause}"):
        render_svg("CAT", logo="logo.svg")


def test_a_folder_is_no_logo():
    result = cli("check", write("lists/a.txt", "cat"), "--logo", "lists")
    assert 'the image "lists" is a folder; name one image in it' in result.stderr
