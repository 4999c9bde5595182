"""A picture of one's own, and the whole look in every format."""

import io
import os
import re
import zipfile
from base64 import b64encode
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from pptx import Presentation
from pypdf import PdfReader

from gallery import render_svg
from gallery.build.options import parse_options
from gallery.disk.image_files import ImageFiles
from gallery.problems import GalleryError
from gallery.serve.preview import Preview
from tests.build.test_logo import oval
from tests.helpers import built, cli, tree, write

LOGO, MASCOT = (224, 0, 224), (0, 200, 200)


def plain(colour=MASCOT, size=(120, 90)):
    file = io.BytesIO()
    Image.new("RGB", size, colour).save(file, "PNG")
    return file.getvalue()


def pixels_of(colour, path):
    pixels = np.asarray(Image.open(path).convert("RGBA"), dtype=int)[..., :3]
    return int((np.abs(pixels - colour).max(axis=2) < 8).sum())


def pdf_images(path):
    """Each distinct object, as its filter and whether it has a mask."""
    used = (
        one for page in PdfReader(path).pages for one in page["/Resources"]["/XObject"].values()
    )
    images = {one.idnum: one.get_object() for one in used if one["/Subtype"] == "/Image"}
    return sorted((one["/Filter"], "/SMask" in one) for one in images.values())


def test_every_format_has_the_logo_and_the_picture_once_and_neither_name():
    write("secret-crest.png", oval())
    write("secret-mascot.png", plain())
    write("a.yaml", "picture: secret-mascot.png\ngames:\n- {word: CAT, guesses: XAY}\n- DOG\n")
    formats = ["--png", "--gif", "--pdf", "--pptx", "--playable", "--worksheet", "--sequence"]
    built("a.yaml", "--layout", "slide", "--logo", "secret-crest.png", "--width", 480, *formats)
    logo = ImageFiles().logo(Path("secret-crest.png")).plain.data
    picture = ImageFiles().stages(Path("secret-mascot.png"))[0].data
    folder = Path("output/games/a")
    game = folder / "cat"

    for path in (
        game / "01.svg",
        game / "sequence.svg",
        folder / "live.js",
        "output/stages/05.svg",
    ):
        assert [Path(path).read_bytes().count(b64encode(one)) for one in (logo, picture)] == [1, 1]
    lesson = (folder / "lesson.html").read_bytes()
    assert lesson.count(b64encode(picture)) == 1
    assert lesson.count(b64encode(logo)) == 3  # the board's, the start screen's and the tab's
    for name in ("01.png", "game.gif", "sequence.png"):
        assert pixels_of(LOGO, game / name) > 100
        assert pixels_of(MASCOT, game / name) > 1000
    for path in (folder / "a.pdf", game / "sequence.pdf"):
        assert pdf_images(path) == [("/DCTDecode", False), ("/FlateDecode", True)]
    for name in ("a-worksheet.pdf", "a-answers.pdf"):
        assert pdf_images(folder / name) == [("/FlateDecode", True)]
    for path in (folder / "a.pptx", folder / "a-playable.pptx"):
        with zipfile.ZipFile(path) as archive:
            files = {name: archive.read(name) for name in archive.namelist()}
        assert {data for name, data in files.items() if "/media/" in name} == {logo, picture}
        assert not any(b"secret-" in name.encode() + data for name, data in files.items())
        deck = Presentation(path)
        assert "logo" in [one.name for one in deck.slide_master.shapes]
        for slide in deck.slides:
            assert {one.name for one in slide.shapes} & {"logo", "picture"} == {"picture"}
    assert Path("output/assets/logo.png").read_bytes() == logo
    for page in Path("output").rglob("index.html"):
        source = re.search('<img class="logo.*?src="(.*?)"', page.read_text("utf-8"))[1]
        assert (page.parent / source).read_bytes() == logo
    assert not [
        name for name, data in tree().items() if b"secret-" in name.encode() + (data or b"")
    ]


@pytest.mark.parametrize("layout", ["slide", "classic"])
@pytest.mark.parametrize("lives", [1, 7, 10])
def test_each_error_covers_an_equal_share(layout, lives):
    write("mascot.png", plain())
    write("a.csv", f"word,guesses\nCAT,{'BDEFGHIJKL'[:lives]}\n")
    flags = ["--picture", "mascot.png", "--lives", lives, "--layout", layout, "--width", 700]
    built("a.csv", "--png", *flags)
    seen = [pixels_of(MASCOT, f"output/games/a/cat/{n:02}.png") for n in range(lives + 1)]
    shares = [1 - n / lives for n in range(lives + 1)]
    assert [one / seen[0] for one in seen] == pytest.approx(shares, abs=0.02)
    assert seen[-1] == 0


def test_a_folder_is_spread_over_the_errors_in_the_order_of_its_numbers():
    for number, size in ((1, (90, 90)), (2, (30, 90)), (10, (90, 30))):
        write(f"steps/step {number}.png", plain((20 * number, 0, 0), size))
    write("steps/Thumbs.db", "no image")
    photos = ImageFiles().stages(Path("steps"))
    reds = [Image.open(io.BytesIO(one.data)).getpixel((45, 45))[0] for one in photos]
    assert reds == pytest.approx([20, 40, 200], abs=3)
    assert {(one.width, one.height) for one in photos} == {(90, 90)}
    for errors, shown in enumerate([0, 0, 1, 1, 2]):
        assert photos[shown].data_url in render_svg(
            "CAT", "BDEF"[:errors], picture="steps", lives=4
        )


@pytest.mark.parametrize(
    ("path", "files", "cause"),
    [
        ("none.png", [], "is not there"),
        ("../outside.png", [], "lies outside this file's folder"),
        ("https://example.org/a.png", [], "is an address"),
        ("s/", ["1.png"], "needs 2 to 11 images, and has 1"),
        ("s/", [f"{n}.png" for n in range(12)], "and has 12"),
        ("s/", ["1.png", "last.png"], "which has no number of its own"),
        ("s/", ["1.png", "01.png"], "which has no number of its own"),
        ("s/", ["1.png", "2.svg"], "which is not a JPEG"),
    ],
)
def test_a_transcripts_picture_that_cannot_be_used_is_left_out(path, files, cause):
    write("outside.png", plain())
    for name in files:
        write(f"lists/s/{name}", plain() if name.endswith(".png") else "<svg/>")
    write("lists/a.yaml", f"title: A\npicture: {path}\ngames: [CAT, DOG]\n")
    result = cli("build", "lists/a.yaml")
    assert result.exit_code == 0
    assert result.output.count(cause) == 1
    assert "a.yaml:2" in result.output


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege")
def test_a_stage_cannot_be_a_link_out_of_the_folder():
    write("outside.png", plain())
    write("lists/s/1.png", plain())
    Path("lists/s/2.png").symlink_to(Path("outside.png").resolve())
    write("lists/a.yaml", "word: CAT\npicture: s/\n")
    assert "lies outside" in cli("check", "lists/a.yaml").output


def test_a_path_in_the_project_file_is_from_the_working_folder():
    write("mascot.png", plain())
    write("lists/a.yaml", "word: CAT\nguesses: A\n")
    write("gallery.toml", 'picture = "mascot.png"\n')
    built("lists/a.yaml")
    assert "data:image/jpeg" in Path("output/games/a/cat/00.svg").read_text("utf-8")


@pytest.mark.parametrize(
    ("value", "cause"), [("snowmen", "must be one of"), ("a.png", "not there")]
)
def test_a_wrong_option_is_an_error(value, cause):
    with pytest.raises(GalleryError, match=cause):
        render_svg("CAT", picture=value)


def test_the_preview_follows_the_files():
    write("a.yaml", "word: CAT\n")
    for name in ("s/1.png", "s/2.png", "logo.png"):
        write(name, plain())
    options = parse_options({"picture": "s", "logo": "logo.png"})
    preview = Preview(lambda: (["a.yaml"], options), Path("site"))
    assert "Built" in preview.refresh()
    for name in ("s/1.png", "s/3.png", "logo.png"):
        assert preview.refresh() is None
        write(name, plain(size=(300, 200)))
        assert "Built" in preview.refresh()
