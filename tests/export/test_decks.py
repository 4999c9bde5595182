"""Both kinds of PowerPoint deck, as python-pptx and a validator read them."""

import subprocess

import pytest
from pptx import Presentation
from pptx.enum.shapes import MSO_SHAPE_TYPE

from tests.export.test_exports import LESSON
from tests.helpers import BIN, INPUTS, built, tree, write
from tests.workbooks import unzipped


def test_a_deck_has_real_text_alt_text_and_notes():
    built(write("les.yaml", LESSON), "--pptx")
    deck = Presentation("output/games/les/les.pptx")
    assert deck.slide_width * 9 == deck.slide_height * 16

    def texts(slide, name):
        return [shape.text_frame.text for shape in slide.shapes if shape.name == name]

    slides = list(deck.slides)
    tiles = ["".join(texts(slide, "tile")) for slide in slides]
    assert tiles == ["???", "???", "?A?", "KAT", "??????", "WALRUS"]
    assert (slides[1].shapes.title.text, texts(slides[1], "hint")) == ("Dier & co", ["Miauwt"])
    assert texts(slides[1], "wrong letters") == ["X"]
    notes = [slide.notes_slide.notes_text_frame.text for slide in slides]
    assert (notes[1], notes[4]) == ("Answer: KAT\nJammer", "Answer: WALRUS")
    alts = ["".join(slide.element.xpath(".//@descr")) for slide in slides]
    assert alts[2] == "A: Right! blank, A, blank. 9 lives left. Wrong letters: X."
    assert all(alts)
    for slide in slides:
        ids = slide.element.xpath(".//p:cNvPr/@id")
        assert len(ids) == len(set(ids))
    files = unzipped(tree()["games/les/les.pptx"])
    assert b"WALRUS" not in files["ppt/slides/slide5.xml"]
    assert b"notesMasterIdLst" in files["ppt/presentation.xml"]
    assert b"screen4x3" not in files["ppt/presentation.xml"]
    assert b"creator" not in files["docProps/core.xml"]


@pytest.mark.parametrize("parts", ["drawing", "text"])
def test_a_deck_of_one_part_keeps_its_alt_text(parts):
    built(write("a.csv", "kat"), "--pptx", "--parts", parts)
    slide = Presentation("output/games/a/a.pptx").slides[0]
    assert "blank, blank, blank" in "".join(slide.element.xpath(".//@descr"))


def deck_of(transcript, *flags):
    built(write("a.yaml", transcript), "--pptx", *flags)
    return Presentation("output/games/a/a.pptx")


def shape(slide, name):
    return next(one for one in slide.shapes if one.name == name)


def test_the_picture_is_one_group_of_paths_and_the_rest_takes_the_themes_colours():
    slide = deck_of("{word: kat, guesses: xy, threshold: 2}").slides[2]
    picture = shape(slide, "picture")
    assert picture.shape_type == MSO_SHAPE_TYPE.GROUP
    assert {one.shape_type for one in picture.shapes} == {MSO_SHAPE_TYPE.FREEFORM}
    fixed = slide.element.xpath(".//a:srgbClr")
    assert fixed == picture.element.xpath(".//a:srgbClr")
    assert slide.element.xpath(".//p:bg//a:schemeClr/@val") == ["accent5"]
    assert set(slide.element.xpath(".//a:latin/@typeface")) == {"+mj-lt", "+mn-lt"}
    files = unzipped(tree()["games/a/a.pptx"])
    assert b'<a:accent5><a:srgbClr val="FFD6D2"/>' in files["ppt/theme/theme1.xml"]
    assert not [name for name in files if "media" in name]


@pytest.mark.parametrize(
    ("game", "locale", "tile", "hint"),
    [
        ("{word: kat, hint: Miauwt, language: nl}", "en", "nl-NL", "nl-NL"),
        ("{word: chat, hint: Miauwt, language: fr}", "nl", "fr-FR", "nl-NL"),
        ("{word: חתול, hint: חיה}", "nl", "he-IL", "he-IL"),
        ("{word: кіт, hint: A pet, language: uk}", "en", "uk-UA", "en-GB"),
        ("{word: color, hint: Red, language: en-US}", "en", "en-US", "en-US"),
        ("{word: trem, hint: Trein, language: pt-BR}", "nl", "pt-BR", "nl-NL"),
    ],
)
def test_every_run_says_its_language(game, locale, tile, hint):
    slide = deck_of(game, "--locale", locale).slides[1]
    assert [shape(slide, name).element.xpath(".//@lang") for name in ("tile", "hint")] == [
        [tile],
        [hint],
    ]
    assert not slide.element.xpath(".//a:r[not(a:rPr/@lang)]")


def test_other_scripts_get_their_fonts_and_their_direction():
    slide = deck_of("- {word: חתול, hint: חיה}\n- ねこ\n- बिल्ली").slides[0]
    paragraph = shape(slide, "hint").element.xpath(".//a:pPr")[0]
    assert dict(paragraph.attrib) == {"algn": "r", "rtl": "1"}
    theme = unzipped(tree()["games/a/a.pptx"])["ppt/theme/theme1.xml"]
    assert b'<a:ea typeface="Yu Gothic"/><a:cs typeface="Nirmala UI"/>' in theme


@pytest.mark.parametrize(
    ("language", "tag", "font"),
    [
        ("ja", "ja-JP", "Yu Gothic"),
        ("ko", "ko-KR", "Malgun Gothic"),
        ("zh", "zh-CN", "Microsoft YaHei"),
    ],
)
def test_chinese_characters_get_the_font_of_their_language(language, tag, font):
    slide = deck_of(f"{{word: 学校, language: {language}}}", "--playable").slides[-1]
    assert shape(slide, "tile").element.xpath(".//@lang") == [tag]
    for name in ("a", "a-playable"):
        theme = unzipped(tree()[f"games/a/{name}.pptx"])["ppt/theme/theme1.xml"]
        assert theme.count(f'<a:ea typeface="{font}"/>'.encode()) == 2


def test_every_slide_has_a_title_and_hearts_are_marked_as_decoration():
    deck = deck_of("{word: kat, parts: drawing}")
    assert [slide.shapes.title.text for slide in deck.slides] == ["3 letters"] * 2
    assert shape(deck.slides[0], "life").element.xpath(".//*[local-name()='decorative']/@val") == [
        "1"
    ]


@pytest.mark.parametrize("name", ["a", "a-playable"])
def test_awkward_text_stays_text(name):
    hint = '</a:t>]]> & "{{ 1 }}" <!--'
    deck_of(f"""{{word: "a<b&", title: "x\\x01\\x0b\\uffff<y>", hint: '{hint}'}}""", "--playable")
    slide = Presentation(f"output/games/a/{name}.pptx").slides[1]
    assert shape(slide, "hint").text_frame.text == hint
    assert slide.shapes.title.text.endswith("x <y>")
    assert slide.notes_slide.notes_text_frame.text == "Answer: A<B&"


def test_the_validator_finds_nothing_in_the_samples():
    built(
        write("c.yaml", LESSON),
        INPUTS / "awkward-names.yaml",
        write("b.csv", "漢字\nשלום"),
        "--pptx",
        "--playable",
    )
    audit = subprocess.run(
        [BIN / "openxml-audit", "--recursive", "output"], capture_output=True, text=True
    )
    assert (audit.returncode, audit.stdout.count("Errors: 0")) == (0, 6), audit.stdout
