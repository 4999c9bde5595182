"""Scripts that the supplied fonts lack are drawn with slices from the maker's own site."""

import json
import re
import shutil
from io import BytesIO

import pytest
from pypdf import PdfReader

from gallery.build.inputs import read_inputs
from gallery.build.options import parse_options
from gallery.build.plan import Plan
from gallery.draw.look import PLAIN_LOOK
from gallery.draw.text.fonts import font_file, glyph_shape, typeface
from gallery.draw.text.installed import look_for
from gallery.problems import Report
from gallery.read.source import Source
from maker.bridge.fonts import with_served_fonts
from maker.bridge.things import _HANDED, LackingError, handed
from maker.font_slices import font_files
from tests.helpers import ROOT, require
from tests.workbooks import unzipped

INDEX = "fonts/index.json"
# For each family: some words, and the most slices that they may take.
LISTS = {
    "sc": ("苹果 老师 学校 朋友 熊猫 谢谢", 6),
    "jp": ("ねこ がっこう カメラ 食べる ありがとう", 6),
    "kr": ("사과 학교 친구 고양이 선생님", 6),
    "tamil": ("பள்ளி கொடி பூனை வணக்கம்", 1),
    "bengali": ("বিদ্যালয় বন্ধু শিক্ষক কৌতুক", 1),
    "ethiopic": ("ሰላም ትምህርት ድመት", 1),
    "armenian": ("դպրոց կատու", 1),
    "gujarati": ("શાળા બિલાડી", 1),
    "gurmukhi": ("ਸਕੂਲ ਬਿੱਲੀ", 1),
    "kannada": ("ಶಾಲೆ ಬೆಕ್ಕು", 1),
    "khmer": ("សាលា ឆ្មា", 1),
    "lao": ("ໂຮງຮຽນ ແມວ", 1),
    "malayalam": ("വിദ്യാലയം പൂച്ച", 1),
    "myanmar": ("ကျောင်း ကြောင်", 1),
    "oriya": ("ବିଦ୍ୟାଳୟ ବିଲେଇ", 1),
    "sinhala": ("පාසල ශ්\u200dරී", 1),
    "telugu": ("పాఠశాల పిల్లి", 1),
}


@pytest.fixture(scope="module")
def site():
    require(shutil.which("npm"), "install npm")
    return font_files(ROOT / ".tools/maker")


@pytest.fixture(autouse=True)
def nothing_handed():
    _HANDED.clear()
    yield
    _HANDED.clear()


def as_yaml(words, **settings):
    games = [{"word": word} for word in words.split()]
    return json.dumps({**settings, "games": games}, ensure_ascii=False)


def games_of(words, **settings):
    """Read for the classic layout, which does without fonts."""
    return (
        inputs_of(words, parse_options({"layout": "classic"}), **settings)[0].collections[0].games
    )


def inputs_of(words, options, look=None, **settings):
    report = Report()
    source = Source("words.yaml", as_yaml(words, **settings).encode())
    return read_inputs([source], options, report, look), report


def served(games, site, look=PLAIN_LOOK):
    """The look, and what was asked for in each round. Like the page, this asks again with more."""
    asked, new = [], {}
    while True:
        try:
            with handed(new):
                return with_served_fonts(look, games)[0], asked
        except LackingError as lacking:
            asked.append(lacking.args)
            new |= {name: site.get(name, b"") for name in lacking.args}


def built(words, look, **flags):
    options = parse_options({"layout": "slide", **flags})
    inputs, report = inputs_of(words, options, look)
    assert list(report.summarised()) == []
    return {output.path: output for output in Plan(inputs, options).outputs}


def outlines(text, game, look):
    glyphs = typeface(look_for([game], look)).shape(text).glyphs
    return [glyph_shape(glyph.font, glyph.number, 100, "black") for glyph in glyphs]


@pytest.mark.parametrize("family", LISTS)
def test_words_become_slides_and_pdfs_from_a_few_slices(site, family):
    words, most = LISTS[family]
    look, (first, slices) = served(games_of(words), site)
    assert first == (INDEX,)
    assert len(slices) <= most
    assert all(name.startswith(f"fonts/noto-sans-{family}-") for name in slices)
    outputs = built(words, look, pdf=True, worksheet=True)
    slides = [one.make() for path, one in outputs.items() if re.match(r"games/.*\.svg", path)]
    assert len(set(slides)) >= len(words.split())
    for name in ("words", "words-worksheet", "words-answers"):
        assert PdfReader(BytesIO(outputs[f"games/words/{name}.pdf"].make())).pages


def test_everyday_traditional_chinese_is_covered(site):
    words = "臺灣 老師 學校 麵包 颳風 鴕鳥 馬廄 餿水 ㄅㄆㄇ 佢哋"
    look, _ = served(games_of(words), site)
    assert typeface(look).missing(words) == []


def test_japanese_and_chinese_keep_their_own_forms_in_one_list(site):
    japanese, chinese = (games_of("直骨", language=code)[0] for code in ("ja", "zh"))
    look, _ = served([japanese, chinese], site)
    for game, family in ((japanese, "Noto Sans JP"), (chinese, "Noto Sans SC")):
        assert {font.family for font in look_for([game], look).fonts} == {family}
    for character in "直骨":
        assert outlines(character, japanese, look) != outlines(character, chinese, look)


@pytest.mark.parametrize(("word", "family"), [("直す", "Noto Sans JP"), ("學교", "Noto Sans KR")])
def test_kana_and_hangul_say_whose_forms_a_word_takes(site, word, family):
    look, _ = served(games_of(word), site)
    assert {font.family for font in look.fonts} == {family}


@pytest.mark.parametrize(("text", "count"), [("கொ", 3), ("டி", 1), ("ক্ষ", 1)])
def test_clusters_are_shaped(site, text, count):
    look, _ = served(games_of(text), site)
    assert len(typeface(look).shape(text).glyphs) == count


def test_what_the_supplied_fonts_have_asks_for_nothing():
    games = games_of("cat café Straße школа γάτα बिल्ली แมว")
    assert served(games, {}) == (PLAIN_LOOK, [])


def test_what_a_given_font_has_asks_for_nothing(site):
    (tamil,) = (data for name, data in site.items() if "tamil" in name)
    look = PLAIN_LOOK._replace(fonts=(font_file("own.ttf", tamil),))
    assert served(games_of("பள்ளி"), site, look) == (look, [])


def test_a_hint_gets_its_font_too(site):
    games = [game._replace(hint="猫") for game in games_of("cat")]
    assert typeface(served(games, site)[0]).missing("猫") == []


def test_a_script_that_is_not_served_takes_only_the_index(site):
    assert served(games_of("ᏣᎳᎩ"), site) == (PLAIN_LOOK, [(INDEX,)])


@pytest.mark.parametrize("reached", [(), (INDEX,)])
def test_offline_leaves_characters_uncovered_until_the_network_is_back(site, reached):
    games = games_of("பள்ளி")
    assert served(games, {name: site[name] for name in reached})[0] == PLAIN_LOOK
    assert typeface(served(games, site)[0]).missing("பள்ளி") == []


@pytest.mark.parametrize("reached", [(), (INDEX,)])
def test_a_login_page_in_place_of_a_file_is_no_crash(site, reached):
    portal = {name: site[name] if name in reached else b"<html>Log in</html>" for name in site}
    assert typeface(served(games_of("猫"), portal)[0]).missing("猫") == ["猫"]


def test_a_deck_names_no_served_font(site):
    look, _ = served(games_of("学校 பள்ளி"), site)
    deck = built("学校 பள்ளி", look, pptx=True)["games/words/words.pptx"].make()
    assert not any(b"Noto Sans" in part for part in unzipped(deck).values())


def test_the_index_lists_every_slice_under_a_name_with_its_version(site):
    names = {entry["file"] for entry in json.loads(site[INDEX])}
    assert names == site.keys() - {INDEX}
    assert all(re.fullmatch(r"fonts/noto-sans-[\w-]+-\d+\.\d+\.\d+\.ttf", name) for name in names)
