"""Picture clues: what is read, what is published, and where it shows."""

import io
import os
import random
import re
import struct
import zlib
from pathlib import Path

import pytest
from PIL import Image, ImageCms
from pptx import Presentation

from gallery.build.options import parse_options
from gallery.images import photos
from gallery.photo import Cutout
from gallery.serve.preview import Preview
from tests.helpers import built, posix_only, tree, write
from tests.workbooks import unzipped

ORANGE, TEAL = (250, 130, 20), (10, 150, 160)
CLUE = "games/a/001/clue.jpg"


def image_file(format="PNG", size=(80, 40), right=TEAL, **options):
    image = Image.new("RGB", size, ORANGE)
    image.paste(right, (size[0] // 2, 0, *size))
    file = io.BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def opened(data):
    return Image.open(io.BytesIO(data))


def colour_at(image, *place):
    return pytest.approx(image.convert("RGB").getpixel(place), abs=6)


def build_with(name, *flags):
    return built(write("in/a.csv", f"woord,plaatje\nwalrus,{name}\nkat,"), *flags)


def test_a_phones_photo_is_upright_small_and_tells_nothing():
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "PrivatePhone"
    exif.get_ifd(0x8825)[2] = (52.0, 5.0, 1.0)
    photo = image_file("JPEG", (4000, 3000), exif=exif, comment="PrivatePlace", xmp=b"PrivateXmp")
    write("in/fotos/walrus.jpg", photo)
    assert build_with("fotos\\walrus.jpg", "--pptx").stderr == ""
    clue = opened(tree()[CLUE])
    assert (clue.size, dict(clue.getexif())) == ((720, 960), {})
    assert (colour_at(clue, 360, 100), colour_at(clue, 360, 860)) == (ORANGE, TEAL)
    files = tree() | unzipped(tree()["games/a/a.pptx"])
    assert [name for name, data in files.items() if b"Private" in (data or b"")] == []
    assert [
        name for name, data in files.items() if "walrus" in name or b"walrus.jpg" in (data or b"")
    ] == []


def test_colours_are_taken_as_their_profile_means_them():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    red_for_blue = (
        srgb.replace(b"rXYZ", b"----").replace(b"bXYZ", b"rXYZ").replace(b"----", b"bXYZ")
    )
    clue = opened(photos.prepare_photo(Cutout(image_file(icc_profile=red_for_blue))).data)
    assert colour_at(clue, 10, 20) == (20, 130, 250)
    assert "icc_profile" not in clue.info


@pytest.mark.parametrize("format", ["PNG", "JPEG", "WEBP", "GIF"])
def test_each_format_is_read_whatever_its_name(format):
    write("in/x.png", image_file(format))
    build_with("x.png")
    assert colour_at(opened(tree()[CLUE]), 70, 20) == TEAL


@pytest.mark.parametrize(
    ("mode", "colour", "expected"),
    [("RGBA", (0, 0, 0, 0), (255,) * 3), ("I;16", 0x8000, (128,) * 3)],
)
def test_transparent_is_white_and_deep_grey_stays_grey(mode, colour, expected):
    Path("in").mkdir()
    Image.new(mode, (8, 8), colour).save("in/x.png")
    build_with("x.png")
    assert colour_at(opened(tree()[CLUE]), 4, 4) == expected


def test_it_shows_in_its_own_colours_in_every_format():
    write("in/x.png", image_file(size=(58, 45)))
    build_with(
        "x.png", "--layout", "slide", "--png", "--width", 960, "--gif", "--pptx", "--playable"
    )
    files = tree()
    for name in ("00.png", "answer.png", "game.gif"):
        image = opened(files[f"games/a/001/{name}"])
        assert (colour_at(image, 700, 140), colour_at(image, 850, 140)) == (ORANGE, TEAL)
    for name in ("001/00.svg", "001/index.html", "lesson.html"):
        assert files[f"games/a/{name}"].count(b"data:image/jpeg;base64,") == 1
    for deck in ("a", "a-playable"):
        slide = Presentation(f"output/games/a/{deck}.pptx").slides[1]
        assert [one.image.blob for one in slide.shapes if one.name == "clue"] == [files[CLUE]]


def test_it_is_prepared_once_and_a_change_redoes_only_its_own_game(monkeypatch):
    prepared, real = [], photos.prepare_photo
    monkeypatch.setattr(photos, "prepare_photo", lambda data: prepared.append(1) or real(data))
    write("in/x.png", image_file())
    write("in/a.csv", "word,guesses,image\nkat,xyz,x.png\nvis,,x.png\nhond,,")
    flags = ("in", "--layout", "slide", "--png", "--width", 96)
    built(*flags)
    before = tree()
    write("in/x.png", image_file(right=(0, 0, 0)))
    built(*flags)
    changed = {name.rpartition("/")[0] for name, data in tree().items() if data != before[name]}
    assert (changed, len(prepared)) == ({".gallery", "games/a", "games/a/kat", "games/a/002"}, 2)


def test_a_rebuild_takes_an_unchanged_photo_from_the_output_while_that_is_intact(monkeypatch):
    prepared, real = [], photos.prepare_photo
    monkeypatch.setattr(photos, "prepare_photo", lambda data: prepared.append(1) or real(data))
    write("in/x.png", image_file())
    build_with("x.png")
    clue = tree()[CLUE]
    build_with("x.png", "--pptx")
    assert len(prepared) == 1
    write(f"output/{CLUE}", image_file("JPEG", right=(0, 0, 0)))
    build_with("x.png", "--playable")
    assert len(prepared) == 2
    assert clue in unzipped(tree()["games/a/a-playable.pptx"]).values()


def test_two_files_that_give_one_clue_rebuild_as_they_build():
    write("in/a.csv", "word,image\nkat,x.jpg\nvis,y.jpg")
    write("in/x.jpg", image_file("JPEG"))
    for metadata in ({}, {"comment": "retouched"}):
        write("in/y.jpg", image_file("JPEG", **metadata))
        built("in", "--pdf", "--pptx")
    built("in", "--pdf", "--pptx", "-o", "cold")
    assert tree() == tree("cold")


def noise(size):
    return Image.frombytes("RGB", size, random.Random(1).randbytes(3 * size[0] * size[1]))


def test_even_noise_is_small_enough_for_a_hundred_in_one_mail():
    noise((960, 960)).save(file := io.BytesIO(), "PNG")
    photo = photos.prepare_photo(Cutout(file.getvalue()))
    assert 100_000 < len(photo.data) <= 160_000
    assert opened(photo.data).size == (photo.width, photo.width)


def test_a_page_that_is_too_large_to_mail_gets_a_note(monkeypatch):
    monkeypatch.setattr("gallery.build.run.MAIL_LIMIT", 50_000)
    said = built(write("a.txt", "kat")).stderr
    assert re.findall(r"(\w+\.html).*most mail services", said) == ["lesson.html", "practice.html"]


@pytest.mark.parametrize("mode", ["RGBA", "P", "LA"])
def test_a_large_image_that_is_reduced_in_strips_stays_whole_and_upright(mode):
    image = Image.new("RGBA", (4001, 701))
    image.paste((90, 90, 90, 255), (0, 0, 2000, 701))
    exif = Image.Exif()
    exif[0x0112] = 6
    image.convert(mode).save(file := io.BytesIO(), "PNG", exif=exif)
    clue = opened(photos.prepare_photo(Cutout(file.getvalue())).data)
    assert clue.size == (168, 960)
    assert all(colour_at(clue, x, 200) == (90,) * 3 for x in range(167))
    assert colour_at(clue, 80, 700) == (255,) * 3


def huge_png():
    data = bytearray(image_file())
    data[16:24] = struct.pack(">II", 9000, 9000)
    data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    return bytes(data)


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("x.png", None, "is not there"),
        ("x.png", b"words", "is not a JPEG, PNG, WebP or GIF file"),
        ("x.png", image_file()[:60], "is damaged"),
        ("x.png", huge_png(), "over the limit of 64 million pixels"),
        ("x.heic", b"\0\0\0\x18ftypheic", "export it as JPEG"),
        ("https://example.invalid/x.png", None, "is an address"),
        ("../x.png", image_file(), "lies outside"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_image_that_cannot_be_used_gets_a_warning_and_the_game_goes_on(name, content, expected):
    if content:
        write(f"in/{name}", content)
    warning = build_with(name).stderr
    assert f'a.csv:2: warning: the image "{name}" ' in warning and expected in warning
    assert CLUE not in tree()


def test_a_file_over_the_limit_is_refused_by_its_size():
    os.truncate(write("in/x.png", image_file()), 100_000_001)
    assert "over the limit of 100 MB" in build_with("x.png").stderr


@posix_only
def test_no_link_leads_outside_the_folder():
    write("private/x.png", image_file())
    Path("in").mkdir()
    os.symlink("../private", "in/fotos")
    assert "lies outside" in build_with("fotos/x.png").stderr


def test_the_preview_notices_an_image_that_arrives():
    write("configs/a.csv", "word,image\nkat,x.png")
    preview = Preview(lambda: ([], parse_options({})), Path("output"))
    assert "is not there" in preview.refresh()
    assert preview.refresh() is None
    write("configs/x.png", image_file())
    assert preview.refresh().startswith("Built")


def test_a_hint_beside_a_photo_keeps_its_room_on_the_answer_slide():
    write("in/walrus.png", image_file())
    built(write("in/a.csv", "word,hint,image\nwalrus,It has tusks,walrus.png"), "--pptx")
    heights = [
        shape.height.pt
        for slide in Presentation("output/games/a/a.pptx").slides
        for shape in slide.shapes
        if shape.has_text_frame and shape.text_frame.text == "It has tusks"
    ]
    assert heights == [166, 166]
