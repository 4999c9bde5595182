import os
import subprocess
import zlib
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from pptx import Presentation
from pypdf import PdfReader

from gallery.draw.frames import frame_scene
from gallery.draw.scene import Placed, Scene
from gallery.draw.shapes import Area, Shape, rectangle
from gallery.draw.svg import scene_svg
from gallery.export.raster.png import frame_png, scene_png
from gallery.settings import PICTURES
from tests.helpers import board_and_frames, built, needs_cairo, process, program, tree, write
from tests.images import pixels, share_off

LESSON = """\
title: Les <1>
picture: snowman
games:
  - {word: kat, title: Dier & co, hint: Miauwt, guesses: [{guess: x, note: Jammer}, a, kat]}
  - {word: walrus, hint: Heeft slagtanden}
"""
EVERY_FORMAT = (
    "--png",
    "--gif",
    "--pptx",
    "--playable",
    "--pdf",
    "--layout",
    "slide",
    "--width",
    480,
)


@pytest.mark.parametrize("width", [333, 1000, 1920])
@pytest.mark.parametrize("picture", PICTURES)
@pytest.mark.parametrize("layout", ["classic", "slide"])
def test_pngs_match_plain_cairosvg_with_either_rasterizer(layout, picture, width):
    needs_cairo()
    import cairosvg

    board, frames = board_and_frames(
        "Één zee-egel", "eabcdfhijkm", hint="Stekelig, مرحبا", layout=layout, picture=picture
    )
    for frame in (frames[2], frames[-1]):
        svg = scene_svg(frame_scene(board, frame))
        plain = pixels(cairosvg.svg2png(svg.encode(), output_width=width))
        assert (
            share_off(pixels(scene_png(frame_scene(board, frame), width, "cairosvg")), plain)
            <= 0.001
        )
        assert (
            share_off(pixels(scene_png(frame_scene(board, frame), width, "resvg-py")), plain)
            <= 0.001
        )


@pytest.mark.parametrize("rasterizer", ["cairosvg", "resvg-py"])
def test_parts_that_overlap_are_drawn_in_order_and_in_full_colour(rasterizer):
    needs_cairo()

    def square(x, colour):
        return Placed(x, 0, (Shape(rectangle(Area(0, 0, 20, 10)), colour),))

    paper = Shape(rectangle(Area(0, 0, 40, 10)), "#FFFFFF")
    scene = Scene(40, 10, paper, [square(0, "#010203"), square(10, "#FEDCBA")])
    drawn = pixels(scene_png(scene, 80, rasterizer))
    assert drawn.shape == (20, 80, 4)
    assert drawn[10, [10, 30, 70], :3].tolist() == [[1, 2, 3], [254, 220, 186], [255, 255, 255]]


@pytest.mark.parametrize("layout", ["classic", "slide"])
def test_a_png_does_not_depend_on_the_frame_that_was_made_before_it(layout):
    board, frames = board_and_frames("Åfj Wêj", "jxwyaz", hint="fjord", layout=layout, threshold=10)
    forwards = [frame_png(board, frame, 400) for frame in frames]
    assert len(set(forwards)) == 7
    for png in forwards:  # zlib checks the sum that was put together from the bands'
        zlib.decompress(png[png.index(b"IDAT") + 4 : -16])
    assert [frame_png(board, frame, 400) for frame in frames[::-1]] == forwards[::-1]


def test_the_colour_switch_and_the_round_corners_reach_the_png():
    built(write("a.yaml", "{word: kat, guesses: xy, threshold: 2}"), "--png")
    images = [Image.open(f"output/games/a/kat/0{n}.png").convert("RGBA") for n in (1, 2)]
    assert [one.getpixel((1900, 320)) for one in images] == [
        (144, 238, 144, 255),
        (255, 204, 203, 255),
    ]
    assert (images[0].size, images[0].getpixel((0, 0))[3]) == ((1920, 640), 0)


def test_two_runs_give_identical_bytes_in_every_format():
    write("les.yaml", LESSON)
    for run in (1, 2):
        environment = os.environ | {"PYTHONHASHSEED": str(run), "TZ": f"UTC{run}"}
        arguments = ("les.yaml", *EVERY_FORMAT, "-o", run, "--jobs", run)
        process("gallery", "build", *arguments, env=environment, check=True)
    assert tree("1") == tree("2")


def test_every_format_works_without_cairo():
    write("hide/cairocffi.py", "raise OSError('no library called \"cairo-2\" was found')")
    environment = os.environ | {"PYTHONPATH": str(Path("hide").absolute())}
    result = process("gallery", "build", write("les.yaml", LESSON), *EVERY_FORMAT, env=environment)
    assert (result.returncode, result.stderr) == (0, b"")
    board, frames = board_and_frames(
        "walrus", hint="Heeft slagtanden", layout="slide", picture="snowman"
    )
    assert tree()["games/les/002/00.png"] == scene_png(
        frame_scene(board, frames[0]), 480, "resvg-py"
    )
    assert len(Presentation("output/games/les/les.pptx").slides) == 6


def test_a_gif_holds_its_last_frame():
    built(write("a.yaml", "{word: kat, guesses: kxat}"), "--gif", "--png", "--width", 960)
    gif, durations = Image.open("output/games/a/kat/game.gif"), []
    for number in range(gif.n_frames):
        gif.seek(number)
        durations.append(gif.info["duration"])
        still = Image.open(f"output/games/a/kat/0{number}.png")
        assert np.array_equal(gif.convert("RGB"), still.convert("RGBA").convert("RGB"))
    assert durations == [1200] * 4 + [5000]


def test_a_large_deck_is_split_between_games(monkeypatch):
    monkeypatch.setattr("gallery.export.deck.MOST_SLIDES", 5)
    result = built(write("a.csv", "a\nb\nc"), "--pptx", "--pdf")
    assert "is split into 2 decks" in result.stdout
    assert [len(Presentation(f"output/games/a/{name}.pptx").slides) for name in ("a", "a-2")] == [
        4,
        2,
    ]
    assert [len(PdfReader(f"output/games/a/{name}.pdf").pages) for name in ("a", "a-2")] == [4, 2]


def test_a_pdf_is_vector_pages_with_bookmarks_that_spoil_nothing():
    built(write("les.yaml", LESSON), "--pdf")
    pdf = PdfReader("output/games/les/les.pdf", strict=True)
    assert [len(page.images) for page in pdf.pages] == [0] * 6
    assert [mark.title for mark in pdf.outline] == ["Dier & co", "Puzzle 2"]
    assert pdf.metadata.title == "Les <1>"


@pytest.mark.parametrize(
    ("suffix", "most_off"), [("pdf", 0.003), pytest.param("pptx", 0.03, marks=pytest.mark.office)]
)
def test_other_programs_draw_a_deck_like_the_png(suffix, most_off):
    pdftoppm = program("pdftoppm", package="poppler-utils")
    built(write("les.yaml", LESSON), f"--{suffix}", "--png", "--layout", "slide", "--width", 960)
    deck = f"output/games/les/les.{suffix}"
    if suffix == "pptx":
        office = program("soffice", package="libreoffice-impress")
        profile = f"-env:UserInstallation={Path('profile').absolute().as_uri()}"
        subprocess.run([office, profile, "--headless", "--convert-to", "pdf", deck], check=True)
        deck = "les.pdf"
    size = ["-scale-to-x", "960", "-scale-to-y", "540"]
    page = subprocess.check_output([pdftoppm, "-png", "-f", "3", "-l", "3", *size, deck])
    assert share_off(pixels(page), pixels(tree()["games/les/dier-co/02.png"]), 100) <= most_off
