import re
import tomllib

import pytest

from gallery.language import labels as module
from gallery.language.labels import LOCALES, labels
from tests.helpers import ROOT, built, write


def blanks(locale):
    return {
        (path.stem, key): set(re.findall(r"{\w+}", str(text)))
        for path in ROOT.glob(f"gallery/language/locales/{locale}/*.toml")
        for key, text in tomllib.loads(path.read_text("utf-8")).items()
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


def test_a_missing_label_is_in_english(monkeypatch, tmp_path):
    write(tmp_path / "en/common.toml", 'won = "Solved!"')
    write(tmp_path / "en/site.toml", 'pages = "Pages"')
    write(tmp_path / "it/common.toml", 'won = "Risolto!"')
    monkeypatch.setattr(module, "_FOLDER", tmp_path)
    say = labels.__wrapped__("it", "site")
    assert (say("won"), say("pages")) == ("Risolto!", "Pages")


@pytest.mark.parametrize("locale", LOCALES)
def test_no_label_on_a_slide_is_cut_short(locale, tmp_path):
    games = "- {word: kat, guesses: kxxbcdefghij}\n- {word: kat, guesses: kat}"
    built(write("a.yaml", games), "--layout", "slide", "--locale", locale, "-o", tmp_path / "out")
    slides = list((tmp_path / "out/games").rglob("*.svg"))
    assert len(slides) == 18
    assert not [slide.name for slide in slides if "…" in slide.read_text("utf-8")]
