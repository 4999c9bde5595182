import itertools
import re
import xml.etree.ElementTree as ET

import numpy as np
import pymupdf_fonts
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from gallery import render_svg
from gallery.draw.board import board_for
from gallery.draw.frames import frame_scene, frame_svg
from gallery.draw.layouts.classic import template as classic
from gallery.draw.layouts.slide import WORD_AREA, slide_elements
from gallery.draw.look import Look
from gallery.draw.pictures import picture_named
from gallery.draw.shapes import Area, bounds
from gallery.draw.text.fitting import outlines
from gallery.draw.text.fonts import font_file, typeface
from gallery.export.raster.png import scene_png
from gallery.export.raster.rasterizers import available_rasterizer
from gallery.locales import LOCALES
from gallery.photo import Photo
from gallery.rules.game import answer_frame, replay
from gallery.settings import PICTURES
from tests.helpers import board_and_frames, built, cli, game_of, games_in, tree, write
from tests.images import pixels


def ink(placed):
    x, y, width, height = bounds(placed.part)
    return Area(placed.x + x, placed.y + y, width, height)


def inside(inner, outer, slack=0.0):
    margins = (
        inner.x - outer.x,
        inner.y - outer.y,
        outer.right - inner.right,
        outer.bottom - inner.bottom,
    )
    return min(margins) >= -slack


def overlap(a, b):
    return a.x < b.right and b.x < a.right and a.y < b.bottom and b.y < a.bottom


def sized_text(alphabet, longest):
    return st.integers(1, longest).flatmap(lambda n: st.text(alphabet, min_size=n, max_size=n))


WORDS = sized_text("WMijÉÅЩשß-'1", 120) | sized_text("WMijÉ  ", 120) | sized_text("ij", 120)
PROSE = sized_text("WMiljgÉשب,  ", 300) | st.just("W" * 300)
GAMES = st.builds(
    lambda word, guess, **rest: game_of(
        f"A{word}"[:120], [*"XYZQHKLN", "ij", f"{guess}BB"], **rest
    ),
    WORDS,
    sized_text("WM ", 118),
    title=PROSE,
    hint=PROSE,
    parts=st.sampled_from(["both", "text", "drawing"]),
    picture=st.sampled_from(list(PICTURES)),
    digraphs=st.sampled_from([(), ("ij", "WMWM")]),
    hidden=st.sampled_from("?_@♥"),
    case=st.sampled_from(["upper", "lower"]),
)


def telling_frames(game):
    frames = replay(game)
    return [frames[0], frames[-1], answer_frame(game, frames[-1]) or frames[-1]]


@settings(max_examples=60)
@given(GAMES, st.sampled_from(LOCALES), st.sampled_from([None, (1, 900), (900, 1), (4, 3)]))
def test_on_a_slide_all_ink_stays_in_its_area_and_no_areas_overlap(game, locale, photo_size):
    game = game._replace(photo=photo_size and Photo.of(b"", *photo_size))
    game = game._replace(settings=game.settings._replace(layout="slide"))
    board = board_for(game, Look(locale))
    for frame in telling_frames(game):
        elements = slide_elements(board, frame)
        for element in elements:
            assert inside(
                element.area, WORD_AREA if element.name == "tile" else Area(0, 0, 1920, 1080)
            )
            # A j reaches a little way back from where its line starts.
            assert element.name == "clue" or all(
                inside(ink(one), element.area, 6) for one in outlines(typeface(Look()), element)
            )
        apart = [one for one in elements if one.name != "clue"]  # that stands on its card
        assert not any(overlap(a.area, b.area) for a, b in itertools.combinations(apart, 2))


@settings(max_examples=60)
@given(GAMES)
def test_in_the_classic_layout_all_text_stays_in_its_panel(game):
    assume(game.settings.parts == "text")
    board = board_for(game)
    for frame in telling_frames(game):
        assert all(inside(ink(one), Area(1, 1, 198, 98)) for one in frame_scene(board, frame).parts)
        # A browser draws these in its own font, in which a character is about 0.6 em wide.
        lines = ET.fromstring(frame_svg(board, frame)).findall("{*}text")
        sizes = [float(line.get("font-size")[:-2]) for line in lines]
        assert all(
            len(one.text or "") * 0.61 * s <= 200 for one, s in zip(lines, sizes, strict=True)
        )
        drawn = "".join(line.text for line in lines[:-1])
        assert drawn.replace(" ", "") == frame.masked(game.settings.hidden).replace(" ", "")


@pytest.mark.parametrize("letter", "مẨÇJЩ")
def test_tails_and_stacked_accents_stay_clear_of_a_tiles_edge(letter):
    ((tile,),) = tile_elements(letter, letter)[1:]
    (placed,) = outlines(typeface(Look()), tile)
    assert inside(
        ink(placed._replace(part=placed.part[1:])), tile.area, -tile.style.stroke_width + 1
    )


def tile_elements(word, guesses="", **chosen):
    board, frames = board_and_frames(word, guesses, layout="slide", **chosen)
    return [[e for e in slide_elements(board, frame) if e.name == "tile"] for frame in frames]


def test_tiles_keep_their_place():
    frames = tile_elements("de ijsbeer", ["ij", "e", "x"], digraphs=("ij",))
    assert len({tuple(tile.area for tile in frame) for frame in frames}) == 1
    assert "".join(tile.text for tile in frames[-1]) == "?EIJ??EE?"


def test_a_phrase_wraps_before_it_shrinks():
    (short,), (phrase,) = tile_elements("chocolade"), tile_elements("warme chocola")
    assert phrase[0].area.height == short[0].area.height
    assert [tile.area.y == phrase[0].area.y for tile in phrase] == [True] * 5 + [False] * 7


def test_right_to_left_words_run_right_to_left_but_their_digits_do_not():
    (frame,) = tile_elements("אב 12")
    assert sorted(range(3), key=lambda place: frame[place].area.x) == [2, 1, 0]
    assert frame[2].text == "12"
    assert 'direction="rtl">ש???<' in render_svg("שלום", "ש")


@pytest.mark.parametrize("name", PICTURES)
def test_a_picture_has_eleven_clearly_different_stages_inside_its_square(name):
    picture = picture_named(name)
    board, frames = board_and_frames("z", "abcdefghij", picture=name, parts="drawing", threshold=0)
    stages = []
    for stage, frame in enumerate(frames):
        assert inside(bounds(picture.at(stage)), Area(0, 0, 100, 100))
        scene = frame_scene(board, frame)
        alone, bare = (scene._replace(parts=scene.parts[:count]) for count in (1, 0))
        ink, paper = (pixels(scene_png(one, 100, available_rasterizer())) for one in (alone, bare))
        drawn = np.abs(ink - paper).sum(axis=2)
        badge = bounds([classic.BADGE])
        assert not drawn[int(badge.y) : int(badge.bottom), int(badge.x) : int(badge.right)].any()
        stages.append(drawn)
    assert min((a != b).sum() for a, b in itertools.combinations(stages, 2)) >= 30


@pytest.mark.parametrize("name", PICTURES)
def test_a_picture_keeps_to_the_paths_and_colours_that_every_format_reads(name):
    picture, points = picture_named(name), {"M": 1, "L": 1, "Q": 2, "C": 3, "Z": 0}
    for shape in picture.scenery + [shape for layer in picture.layers for shape in layer.shapes]:
        assert re.fullmatch(r"M[MLQCZ0-9. -]+", shape.path)
        assert all(len(given) == points[command] for command, given in shape.segments()), shape.path
    assert all(re.fullmatch("#[0-9A-Fa-f]{6}", colour) for colour in picture.colours)
    assert len(picture.colours) <= 20


def test_slide_svgs_have_outlines_and_no_text():
    tags = {
        element.tag.split("}")[1]
        for element in ET.fromstring(render_svg("kat", layout="slide")).iter()
    }
    assert tags == {"svg", "defs", "g", "path", "use"}


@pytest.mark.parametrize("flags", ["--png", "--gif", "--pdf", "--layout=slide"])
def test_a_letter_that_no_font_has_is_an_error_where_outlines_are_drawn(flags):
    write("a.csv", "kat\n猫")
    built("a.csv", "--pptx")
    result = cli("check", "a.csv", flags)
    assert result.exit_code == 1
    assert 'a.csv:2: error: no font has "猫" (U+732B' in result.stderr and "--font" in result.stderr
    built("a.csv", flags, "--keep-going", "--width", 100)
    assert [game["word"] for game in games_in()] == ["KAT"]


def test_an_emoji_in_a_hint_is_left_out_of_the_picture():
    result = built(write("a.csv", "word,hint\nboom,Groen🎄"), "--layout", "slide")
    assert "a.csv:2: warning: no font has" in result.stderr
    with_emoji = tree()["games/a/001/00.svg"]
    built(write("a.csv", "word,hint\nboom,Groen"), "--layout", "slide")
    assert tree()["games/a/001/00.svg"] == with_emoji


def test_an_own_font_is_tried_first():
    font = write("own.ttf", pymupdf_fonts.myfont("spacemo"))
    assert render_svg("kat", "k", layout="slide", font=font) != render_svg(
        "kat", "k", layout="slide"
    )
    hebrew = (
        typeface(Look(fonts=own)).shape("שלום")
        for own in ((), (font_file("own.ttf", font.read_bytes()),))
    )
    assert next(hebrew) == next(hebrew)
    assert "not a font" in cli("check", write("a.csv", "kat"), "--font", "a.csv").stderr
