"""Letters that have more than one form, and the scripts whose keys are their base letters."""

import pytest

from gallery.language.alphabets import FOLDED_ALPHABETS
from gallery.language.plain import plain, plain_table
from gallery.language.text import is_letter, script_of
from gallery.rules.game import replay
from gallery.rules.keyboard import keyboard_for
from gallery.settings import Settings
from tests.helpers import built, game_of, games_in, read, write
from tests.rules.test_rules import last


@pytest.mark.parametrize(
    ("word", "guesses", "settings", "expected"),
    [
        ("がっこう", "かつ", {}, ("がっ??", "", 0)),
        ("がっこう", "か", {"accents": "strict"}, ("????", "か", 1)),
        ("かき", "が", {}, ("??", "が", 1)),
        ("パーティー", "はい", {}, ("パ??ィ?", "", 0)),
        ("けしゴム", "ケコ", {}, ("け?ゴ?", "", 0)),
        ("がっこう", ["ガッコウ"], {}, ("がっこう", "", 0)),
        ("ሰላም", "ለመ", {}, ("?ላም", "", 0)),
        ("ቋንቋ", "ቀ", {}, ("ቋ?ቋ", "", 0)),
        ("ሰላም", "ሉ", {}, ("???", "ሉ", 1)),
        ("ऑटो", "आ", {}, ("ऑ?", "", 0)),
        ("അവൻ", "ന", {}, ("??ൻ", "", 0)),
        ("کیف", "كي", {}, ("کی?", "", 0)),
        ("كيف", "کی", {"language": "fa"}, ("كي?", "", 0)),
        ("كيف", ["کیف"], {"language": "ar"}, ("كيف", "", 0)),
        ("τσάι", ["ΤΣΑΪ"], {"language": "el"}, ("ΤΣΑΪ", "", 0)),
        ("τσάι", ["τσάι"], {"language": "el"}, ("ΤΣΑΪ", "", 0)),
        ("τσάι", "άι", {"language": "el"}, ("??ΑΪ", "", 0)),
    ],
)
def test_what_a_guess_reveals(word, guesses, settings, expected):
    assert last(word, guesses, **settings) == expected


@pytest.mark.parametrize(
    ("word", "settings", "expected"),
    [
        ("μαΐου", {}, "ΜΑΪΟΥ"),
        ("είναι café", {}, "ΕΙΝΑΙ CAFÉ"),
        ("γάτα", {"case": "lower"}, "γάτα"),
        ("γάτα", {"accents": "strict"}, "ΓΆΤΑ"),
    ],
)
def test_greek_capitals_lose_their_accent_unless_it_must_be_guessed(word, settings, expected):
    assert game_of(word, language="el", **settings).answer == expected


WORDS = [
    *("がっこう", "コーヒー", "けしゴム", "น้ำแข็ง", "เด็กๆ", "ኢትዮጵያ", "लड़की", "বিদ্যালয়", "ਇਮਾਰਤ"),
    *("ગુજરાત", "ଓଡ଼ିଆ", "பள்ளிக்கூடம்", "తెలుగు", "ಕನ್ನಡ", "അവൾ", "පාසල"),
]


@pytest.mark.parametrize("word", WORDS)
def test_the_keys_alone_play_an_example(word):
    for example, outcome in [("close", "won"), ("lose", "lost")]:
        (game,), problems = read("a.txt", word, example=example)
        assert (replay(game)[-1].outcome, problems) == (outcome, "")
        assert {guess.text for guess in game.guesses} <= set(keyboard_for(game).main)


@pytest.mark.parametrize("alphabet", FOLDED_ALPHABETS.values(), ids=FOLDED_ALPHABETS)
def test_no_key_reveals_another(alphabet):
    letters = Settings().spelling.split(" ".join(alphabet))[::2]
    assert [set(letter.keys) & set(alphabet) for letter in letters] == [{key} for key in alphabet]


def test_every_kana_and_ethiopic_syllable_folds_to_letters():
    for character in filter(is_letter, map(chr, range(0x1200, 0x1F000))):
        if script_of(character) in ("HIRAGANA", "KATAKANA", "ETHIOPIC"):
            (letter,) = Settings().spelling.split(character)
            assert all(map(is_letter, letter.keys))


def test_a_search_overlooks_the_keyboard_but_not_the_syllable():
    assert (plain("パン"), plain("کیف"), plain("ሰላም")) == ("ぱん", "كيف", "ሰላም")
    assert plain_table("ぱン") == {"パ": "ぱ", "ン": "ん"}


@pytest.mark.parametrize("row", ["がき,かきが,", "パン,はんパン,", "کیف,كيفکی,fa", "ሰላም,ሰለመላም,"])
def test_a_game_that_now_ends_sooner_passes_strict(row):
    result = built(write("a.csv", f"word,guesses,language\n{row}"), "--strict")
    assert "note: the game is already won" in result.stderr


@pytest.mark.parametrize(
    ("text", "settings", "count"),
    [
        ("ılık\ndağ\nİzmir", {}, 3),
        ("ılık", {"language": "tr"}, 0),
        ("şcoală\nțară\nîşi\ngarçon\nTür", {}, 0),
    ],
)
def test_a_turkish_word_without_a_language_gets_a_note(text, settings, count):
    assert read("a.txt", text, **settings)[1].count("looks Turkish") == count


def test_a_greek_game_keeps_the_accent_in_its_path():
    built(write("a.yaml", "{word: θάλασσα, guesses: α, language: el}"))
    assert games_in()[0]["page"] == "games/a/θάλασσα/index.html"
