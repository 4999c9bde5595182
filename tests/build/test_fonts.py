"""Fonts that are given, and fonts that are installed."""

import json
import os
import pickle
import shutil
import zipfile
from pathlib import Path

import pymupdf_fonts
import pytest

from gallery.build.fonts import FOLDERS_VARIABLE, InstalledFonts
from gallery.draw.look import Look
from gallery.draw.text.installed import look_for, region_of
from tests.helpers import built, cli, game_of, require, tree, write

CJK, NOTO = Path("/usr/share/fonts/opentype/noto"), Path("/usr/share/fonts/truetype/noto")
SMALL = ("--png", "--width", 100, "--jobs", 1)


@pytest.fixture
def noto(monkeypatch):
    files = (CJK / "NotoSansCJK-Bold.ttc", NOTO / "NotoSansTamil-Bold.ttf")
    require(all(map(Path.exists, files)), "apt install fonts-noto-cjk fonts-noto-core")
    monkeypatch.setenv(FOLDERS_VARIABLE, f"{CJK}{os.pathsep}{NOTO}")


@pytest.mark.parametrize(
    ("word", "language", "family", "file"),
    [
        ("直", "", "Noto Sans CJK SC", "NotoSansCJK-Bold.ttc"),
        ("直", "ja", "Noto Sans CJK JP", "NotoSansCJK-Bold.ttc"),
        ("直す", "", "Noto Sans CJK JP", "NotoSansCJK-Bold.ttc"),
        ("학교", "", "Noto Sans CJK KR", "NotoSansCJK-Bold.ttc"),
        ("பள", "", "Noto Sans Tamil", "NotoSansTamil-Bold.ttf"),
        ("ሰላም", "", "Noto Sans Ethiopic", "NotoSansEthiopic-Bold.ttf"),
    ],
)
def test_a_bold_sans_in_the_regional_form_is_chosen(noto, word, language, family, file):
    font = InstalledFonts().find(word[0], region_of(game_of(word, language=language)))
    assert (font.family, Path(font.path).name) == (family, file)
    assert len(pickle.dumps(font)) < 500


def test_a_note_names_each_font_once_and_no_page_holds_it(noto):
    def embedded():
        (kit,) = (
            text for text in tree().values() if text and text.startswith(b"window.galleryKit")
        )
        return len(json.loads(kit.partition(b"=")[2].strip(b";\n"))["fonts"])

    result = built(write("a.csv", "猫\n狗\nkat"), *SMALL, "--strict")
    assert result.stderr.count("note:") == 1
    assert 'a.csv:1: note: "猫" (U+732B' in result.stderr and '"Noto Sans CJK SC"' in result.stderr
    assert tree()["games/a/001/answer.png"] != tree()["games/a/002/answer.png"]
    with_chinese = embedded()
    built(write("a.csv", "kat"), *SMALL)
    assert with_chinese == embedded()


def test_one_picture_finds_its_font_too(noto):
    assert cli("draw", "猫", "猫", "--output", "cat.png").exit_code == 0


def test_fonts_are_looked_for_only_when_a_character_needs_one(monkeypatch):
    searches = []
    monkeypatch.setattr("gallery.build.fonts._font_files", lambda: searches.append(1) or [])
    built(write("a.csv", "kat\nשלום"), *SMALL)
    built(write("a.csv", "猫"))
    assert not searches
    result = cli("check", write("a.csv", "猫\n狗"), "--png")
    assert len(searches) == 1 and "apt install fonts-noto-cjk" in result.stderr


def test_a_changed_font_is_drawn_anew_and_a_broken_one_is_passed_over(noto, monkeypatch):
    monkeypatch.setenv(FOLDERS_VARIABLE, "fonts")
    write("fonts/broken.ttf", "no font")
    write("fonts/empty.ttc", "")
    drawn = []
    for name in ("NotoSansTamil-Bold.ttf", "NotoSansTamil-Regular.ttf"):
        Path("fonts/tamil.ttf").unlink(missing_ok=True)
        shutil.copy(NOTO / name, "fonts/tamil.ttf")
        built(write("a.csv", "பல"), *SMALL)
        drawn.append(tree()["games/a/001/answer.png"])
    assert drawn[0] != drawn[1]
    assert " 0 files written" in built("a.csv", *SMALL).output


def test_a_game_needs_only_its_own_fonts(noto):
    find = InstalledFonts().find
    chinese, japanese, tamil = find("直", "zh"), find("直", "ja"), find("ப", "zh")
    look = Look(fonts=(chinese, japanese, tamil))
    assert look_for([game_of("kat")], look).fonts == ()
    assert look_for([game_of("直す")], look).fonts == (japanese,)
    assert look_for([game_of("直"), game_of("பல")], look).fonts == (chinese, tamil)


def test_another_games_font_changes_and_redoes_nothing(noto, monkeypatch):
    from gallery.export.raster import png

    made, real = [], png.frame_png
    monkeypatch.setattr(png, "frame_png", lambda *given: made.append(given[0]) or real(*given))
    built(write("b.csv", "直\nkat"), *SMALL)
    alone = tree()["games/b/001/answer.png"]
    made.clear()
    built(write("a.csv", "直す"), "b.csv", *SMALL)
    assert {len(board.tiles) for board in made} == {2}
    assert tree()["games/b/001/answer.png"] == alone


def test_given_fonts_are_tried_in_order_and_a_deck_names_them():
    def made(*names):
        fonts = (f"--font={write(f'{one}.ttf', pymupdf_fonts.myfont(one))}" for one in names)
        built(write("a.csv", "kat\nשלום"), "--layout=slide", "--pptx", *fonts)
        with zipfile.ZipFile("output/games/a/a.pptx") as deck:
            theme = deck.read("ppt/theme/theme1.xml").decode()
        return tree()["games/a/001/answer.svg"], tree()["games/a/002/answer.svg"], theme

    latin, hebrew, theme = made("spacemo", "figo")
    only_first = made("spacemo")
    assert latin == only_first[0] != made("figo", "spacemo")[0]
    assert hebrew != only_first[1]
    assert '<a:latin typeface="Space Mono"/>' in theme and '<a:cs typeface="FiraGO"/>' in theme
    assert '<a:cs typeface="Arial"/>' in only_first[2]
