"""Any accent gives readable slides and pages."""

import re
from pathlib import Path
from random import Random

import pytest
from PIL import Image
from pypdf import PdfReader

import gallery
from gallery.draw.colour import contrast, distance
from gallery.draw.theme import theme_for
from gallery.site.palette import theme_css
from tests.helpers import built, cli, write
from tests.workbooks import unzipped

CHANCE = Random(1)
ACCENTS = [None, "#000000", "#FFFFFF", "#777777", "#B9202B", "#17703F", "#FFD23F", "#FFD6D2"]
ACCENTS += [f"#{CHANCE.getrandbits(24):06X}" for _ in range(200)]
PAPERS = ("paper", "danger_paper", "card")
STANDS_ON = {
    "ink": (*PAPERS, "highlight"),
    "muted": PAPERS,
    "accent_ink": PAPERS,
    "bad": PAPERS,
    "card": ("good", "bad", "ink"),
    "on_accent": ("accent",),
}


def test_contrast_and_distance_have_their_known_values():
    assert contrast("#000000", "#FFFFFF") == pytest.approx(21)
    assert contrast("#777777", "#FFFFFF") == pytest.approx(4.48, abs=0.01)
    assert distance("#000000", "#FFFFFF") == pytest.approx(100, abs=0.5)
    assert distance("#C0392B", "#6B7A1F") < 15  # red and olive, without green cones


@pytest.mark.parametrize("dark", [False, True])
def test_all_text_is_readable_and_the_verdicts_stay_apart(dark):
    for accent in ACCENTS:
        roles = theme_for(accent, dark=dark)._asdict()
        for text, grounds in STANDS_ON.items():
            assert min(contrast(roles[text], roles[one]) for one in grounds) >= 4.5, (accent, text)
        if accent:
            assert roles["accent"] == accent
            for role, least in {"good": 11, "bad": 18, "highlight": 18, "danger_paper": 7}.items():
                assert distance(roles[role], accent) >= least, (accent, role)


def test_pages_are_readable_in_light_and_dark():
    for accent in ACCENTS[:60]:
        for block in theme_css(theme_for(accent, dark=False)).split("@media"):
            page = dict(re.findall(r"--([\w-]+): (#\w{6});", block))
            pairs = [("on-accent", "accent-fill"), ("good", "good-tint"), ("bad", "bad-tint")]
            pairs += [("accent", ground) for ground in ("page", "card", "well")]
            assert min(contrast(page[text], page[ground]) for text, ground in pairs) >= 4.5, accent


def test_an_accent_that_is_readable_is_used_as_it_is():
    navy, pale = theme_for("#001F54", dark=False), theme_for("#FFF3A0", dark=False)
    assert (navy.accent_ink, navy.on_accent) == ("#001F54", "#FFFFFF")
    assert (pale.accent, pale.on_accent) == ("#FFF3A0", "#1C2541")


def test_the_colour_and_the_theme_reach_every_format():
    formats = ["--png", "--gif", "--pdf", "--pptx", "--playable", "--width", 480]
    built(
        write("a.txt", "cat"), "--layout", "slide", "--color", "#fa0", "--theme", "dark", *formats
    )
    folder = Path("output/games/a")
    for name in ("001/00.png", "001/game.gif"):
        pixels = Image.open(folder / name).convert("RGBA").convert("RGB")
        colours = {colour for _, colour in pixels.getcolors(9999)}
        assert {(0xFF, 0xAA, 0x00), (0x15, 0x1B, 0x30)} <= colours
    decks = (unzipped((folder / name).read_bytes()) for name in ("a.pptx", "a-playable.pptx"))
    texts = [deck["ppt/theme/theme1.xml"] for deck in decks]
    texts += [(folder / name).read_bytes() for name in ("001/00.svg", "lesson.html", "live.js")]
    assert all(b"FFAA00" in text and b"151B30" in text for text in texts[:-1])
    assert b"151B30" in texts[-1]
    assert "--accent-fill: #FFAA00" in (css := Path("output/assets/theme.css").read_text())
    assert "@media screen {" in css
    drawing = PdfReader(folder / "a.pdf").pages[0]
    assert b"1.0000 0.6667 0.0000" in b"".join(
        [
            drawing.get_contents().get_data(),
            *(one.get_data() for one in drawing["/Resources"].get("/XObject", {}).values()),
        ]
    )


def test_classic_frames_keep_their_colours():
    assert gallery.render_svg("cat", colour="#FF0000", theme="dark") == gallery.render_svg("cat")


def test_a_colour_that_is_none_is_refused():
    result = cli("build", "--colour", "teal")
    assert result.exit_code == 2
    assert "a hex code for a colour, such as 0B7A75" in result.stderr
