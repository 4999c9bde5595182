"""Mixed directions, and lines in scripts without spaces."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pptx import Presentation

from gallery.draw.elements import Style, Text
from gallery.draw.look import Look
from gallery.draw.shapes import Area
from gallery.draw.text.breaks import breaks_in
from gallery.draw.text.directions import in_display_order
from gallery.draw.text.fitting import fitted
from gallery.draw.text.fonts import typeface
from gallery.draw.text.reading import lines_of
from gallery.language.text import characters, clean_prose
from tests.helpers import built, write

FACE = typeface(Look())


def hint(text, width=2000):
    return Text("hint", Area(0, 0, width, 1000), text, Style("#000000", size=40))


def from_the_left(element):
    """As a PDF holds it, in which a bracket keeps its meaning and is not mirrored."""
    return ["".join(one.code_point for one in line.letters) for line in lines_of(FACE, [element])]


def turned(text):
    return text[::-1]


@pytest.mark.parametrize(
    ("text", "backwards", "shown"),
    [
        ("I say שלום 12 עולם ok", False, ["I say ", turned("עולם"), " 12 ", turned("שלום"), " ok"]),
        ("שלום 50%", True, ["50% ", turned("שלום")]),
        ("كتاب means book.", False, [turned("كتاب"), " means book."]),
        ("يساعد (+ akk.)", False, [turned("يساعد"), " (+ akk.)"]),
        ("يذهب إلى (+ akk.)", True, ["(+ akk.) ", turned("يذهب إلى")]),
        ("say שלום (עולם) ok", False, ["say ", turned("שלום (עולם)"), " ok"]),
        ("מה זה ice cream?", True, ["?ice cream ", turned("מה זה")]),
    ],
)
def test_mixed_directions(text, backwards, shown):
    assert fitted(FACE, hint(text)).backwards == backwards
    assert from_the_left(hint(text)) == ["".join(shown)]


def test_glyphs_stand_in_that_order_too():
    def glyphs(*texts):
        return [glyph.number for text in texts for glyph in FACE.shape(text).glyphs]

    assert glyphs("a שלום 12 עולם b") == glyphs("a", "עולם", "12", "שלום", "b")
    assert glyphs("שלום 50%") == glyphs("50%", "שלום")


def test_a_line_is_ordered_as_part_of_its_paragraph():
    lines = from_the_left(hint("Say it: שלום 12 עולם ok", width=260))
    assert lines == ["Say it: " + turned("שלום"), turned("עולם") + " 12 ok"]


def test_a_deck_takes_the_same_direction():
    built(write("a.csv", "word,hint\nkat,كتاب means book\ndog,שלום 50%"), "--pptx")
    slides = Presentation("output/games/a/a.pptx").slides
    hints = {one.text: one for slide in slides for one in slide.shapes if one.name == "hint"}
    directions = {text: one.element.xpath(".//a:pPr/@rtl") for text, one in hints.items()}
    assert directions == {"كتاب means book": [], "שלום 50%": ["1"]}


@given(st.text(st.sampled_from("aא1٢ %(\n\t\u2066\u202e\u200b\u0301\u0378")), st.booleans())
def test_ordering_loses_no_character(text, base):
    assert sorted(place for place, _ in in_display_order(text, base)) == list(range(len(text)))


@pytest.mark.parametrize(
    "parted",
    [
        "他|说：|“你|好。”|我|用|iPad|看",
        "「ちょっ|と」|コー|ヒー。",
        "학교에",
        "วัน|นี้|อากาศ|ดี",
        "cafés",
    ],
)
def test_where_a_line_may_break(parted):
    pieces = characters(parted.replace("|", ""))
    breaks = breaks_in(pieces)
    assert "".join("|" * (at in breaks) + one for at, one in enumerate(pieces)) == parted


def test_a_thai_hint_breaks_between_words():
    assert fitted(FACE, hint("วันนี้อากาศดี", width=160)).lines == ("วันนี้", "อากาศดี")


def test_a_zero_width_space_is_a_place_to_break():
    text = clean_prose("\u200bsun\u200b\u200bflowers\u200b \u200b")
    assert text == "sun\u200bflowers"
    assert from_the_left(hint(text, width=170)) == ["sun", "flowers"]
    assert from_the_left(hint(text)) == ["sunflowers"]
