import json
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from gallery.locales import LOCALES, labels, texts
from tests.helpers import ROOT, built, games_in, program, write
from tests.maker.test_pages import flat


def blanks(locale):
    """The problems have tests of their own, since only some are translated."""
    return {
        (path.stem, re.sub(r"\.\d+$", "", key)): set(re.findall(r"{\w+}", text))
        for path in ROOT.glob(f"gallery/locales/{locale}/*.toml")
        if path.stem not in ("problems", "language")
        for key, text in flat(tomllib.loads(path.read_text("utf-8")))
    }


@pytest.mark.parametrize("locale", ["nl", "fr", "de", "es"])
def test_every_locale_has_every_label(locale):
    assert blanks(locale) == blanks("en")


@pytest.mark.parametrize(
    ("locale", "expected"),
    [
        ("fr", ["0 partie", "1 partie", "2 parties"]),
        ("de", ["0 Spiele", "1 Spiel", "2 Spiele"]),
        ("es", ["0 partidas", "1 partida", "2 partidas"]),
    ],
)
def test_each_language_has_its_own_plural_rule(locale, expected):
    assert [labels(locale, "site")("games", n=n) for n in range(3)] == expected


def test_pages_take_the_same_numbers_for_singular():
    script = (
        f"console.log(JSON.stringify({list(LOCALES)}.map((locale) => [...Array(200).keys()]"
        ".filter((n) => new Intl.PluralRules(locale).select(n) === 'one'))))"
    )
    printed = subprocess.check_output([program("node", package="nodejs"), "-e", script])
    assert json.loads(printed) == [texts(one, "language")["singular"] for one in LOCALES]


ADDED = """
from pathlib import Path
import gallery
from gallery.problems import PROGRAM, problem
from maker.pages import PAGES, maker_page

gallery.build_gallery("a.txt", locale="it")
Path(PAGES["it"]).write_bytes(maker_page("it", "app/", "pyodide/", 1))
print(problem("word-missing", PROGRAM).cause("it"), problem("no-games", PROGRAM).cause("it"))
"""


def test_a_language_is_added_by_the_steps_in_the_manual():
    for package in ("gallery", "maker"):
        shutil.copytree(ROOT / package, package, ignore=shutil.ignore_patterns("__pycache__"))
    write("gallery/locales/it/language.toml", 'name = "Italiano"\nsingular = [1]')
    write("gallery/locales/it/common.toml", 'puzzle_number = "Enigma {n}"')
    write("gallery/locales/it/maker.toml", '[page]\nname = "Indovina la parola"')
    write("gallery/locales/it/problems.toml", '[word-missing]\nsays = "manca la parola"')
    write("a.txt", "gatto")
    printed = subprocess.check_output([sys.executable, "-c", ADDED], text=True)
    assert printed == "manca la parola this file has no games\n"
    assert games_in()[0]["title"] == "Enigma 1"
    page = Path("it.html").read_text("utf-8")
    assert "Indovina la parola" in page and "Italiano" in page and "New list" in page


@pytest.mark.parametrize("locale", LOCALES)
def test_no_label_on_a_slide_is_cut_short(locale, tmp_path):
    games = "- {word: kat, guesses: kxxbcdefghij}\n- {word: kat, guesses: kat}"
    built(write("a.yaml", games), "--layout", "slide", "--locale", locale, "-o", tmp_path / "out")
    slides = list((tmp_path / "out/games").rglob("*.svg"))
    assert len(slides) == 18
    assert not [slide.name for slide in slides if "…" in slide.read_text("utf-8")]
