"""The website of some lists is what `gallery build` makes of their backup."""

import io
import zipfile
from pathlib import Path

import pymupdf_fonts
import pytest
from PIL import Image

from gallery.images.photos import prepare_photo, prepare_stages, stage_image
from gallery.photo import Cutout
from tests.helpers import built, write
from tests.maker.asking import THINGS, ask, image, row, stored


def site_of(lists, locale="en"):
    with zipfile.ZipFile(io.BytesIO(ask("as_website", lists, locale=locale)["zip"])) as site:
        return {name: site.read(name) for name in site.namelist()}


def build_of(lists, locale="en"):
    for path, data in ask("save", lists, locale=locale).items():
        write(path, data)
    built()
    files = (path for path in Path("output").rglob("*") if path.is_file())
    named = {path.relative_to("output").as_posix(): path.read_bytes() for path in files}
    return {name: data for name, data in named.items() if not name.startswith(".")}


def differences(site, build):
    return sorted(name for name in site.keys() | build.keys() if site.get(name) != build.get(name))


def font():
    THINGS["school"] = pymupdf_fonts.myfont("cascadiab")
    return {"id": "school", "name": "School.ttf"}


def jpeg(colour):
    Image.new("RGB", (48, 36), colour).save(file := io.BytesIO(), "JPEG")
    return file.getvalue()


@pytest.mark.parametrize("locale", ["en", "de"])
def test_it_equals_a_build_byte_for_byte(locale):
    shared = {"colour": "#aa2255", "practice": "spell"}
    played = row("tuin", own={"guesses": ["t", "x"], "language": "nl", "lives": "4"})
    lists = [
        stored("élève (m)/pupil", row("off", isOn=False), played, name="Week 2", choices=shared),
        stored("cat/purrs", name="Week 10", choices=shared | {"picture": "gallows"}),
        stored("dog", name="Week 2", choices=shared | {"layout": "classic", "theme": "dark"}),
        stored("<b>fish/a & b", choices=shared | {"given": "none"}),
    ]
    lists = [one | {"font": font()} for one in lists]
    site = site_of(lists, locale)
    assert differences(site, build_of(lists, locale)) == []
    assert sorted(path for path in site if path.endswith("lesson.html")) == [
        f"games/{name}/lesson.html" for name in ("my-words", "week-10", "week-2-2", "week-2")
    ]


def test_with_pictures_it_differs_only_in_that_a_build_compresses_them_again():
    def lists(clue, cover, stages):
        return [
            stored(row("cat", photo=clue), "dog", name="Pets", stages=[cover]),
            stored("oak", name="Trees", stages=stages),
        ]

    def as_kept(photos):
        return [image(one.data, one.width, one.height) for one in photos]

    red, blue, *greens = map(jpeg, ("red", "blue", "green", "lime"))
    build = build_of(lists(image(red), image(blue), [image(one) for one in greens]))
    (clue,) = as_kept([prepare_photo(Cutout(red))])
    (cover,) = as_kept(prepare_stages([stage_image(blue)]))
    stages = as_kept(prepare_stages([stage_image(one) for one in greens]))
    assert differences(site_of(lists(clue, cover, stages)), build) == []
    assert "games/pets/001/clue.jpg" in build


def test_it_tells_of_looks_that_differ_but_not_of_worksheets_that_do():
    def differs(choices):
        return ask("as_website", [stored("cat"), stored("dog", choices=choices)])["looksDiffer"]

    assert (differs({"colour": "#aa2255"}), differs({"paper": "letter"})) == (True, False)


def test_a_list_that_needs_a_font_which_the_others_lack_stops_it():
    lists = [stored("cat"), stored("学校", font=font())]
    assert ask("as_website", lists) == {"needsItsFont": 1}


def test_a_web_server_may_read_its_files():
    with zipfile.ZipFile(io.BytesIO(ask("as_website", [stored("cat")])["zip"])) as site:
        assert {one.external_attr >> 16 & 0o777 for one in site.infolist()} == {0o644}
