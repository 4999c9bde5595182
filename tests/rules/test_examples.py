"""Made-up games, and letters as they were typed."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gallery
from gallery.rules.game import replay
from tests.helpers import built, games_in, read, write

ALPHABETS = {
    "nl": "aeijnsché",
    "el": "αάεικλμσ",
    "ru": "аеёйкотш",
    "he": "אבלםמשת",
    "ar": "أبةتكلم",
    "ko": "나무한글",
    "tr": "ıiğşakr",
}


@st.composite
def puzzles(draw):
    language = draw(st.sampled_from(sorted(ALPHABETS)))
    word = draw(st.text(ALPHABETS[language], min_size=1, max_size=9))
    forms = ["{}", "de {}", "{} (m)", "{0}-{0}"] if language == "nl" else ["{}", "{} (m)"]
    return {
        "word": draw(st.sampled_from(forms)).format(word),
        "language": language,
        "lives": draw(st.integers(1, 10)),
        "example": draw(st.sampled_from(["win", "close", "lose"])),
        "digraphs": draw(st.sampled_from(["none", "ij, sch"])) if language == "nl" else "none",
        "given": draw(st.sampled_from(["none", "first", "articles, brackets"])),
        "accents": "fold" if language == "ko" else draw(st.sampled_from(["fold", "strict"])),
        "case": draw(st.sampled_from(["upper", "lower", "typed"])),
    }


@settings(max_examples=500)
@given(puzzles())
def test_each_kind_ends_as_it_should(puzzle):
    (game,), _ = read("a.json", json.dumps(puzzle))
    *before, last = replay(game)
    lives = puzzle["lives"]
    assert {frame.outcome for frame in before} == {"unfinished"}
    assert all(frame.event == "wrong" or frame.marked for frame in [*before[1:], last])
    if puzzle["example"] == "win":
        assert last.outcome == "won" and last.errors <= 3 and lives - last.errors > lives / 2
    elif puzzle["example"] == "close":
        assert (last.outcome, last.errors) == ("won", lives - 1)
    else:
        assert (last.outcome, last.errors) == ("lost", lives)


def guesses_of(text, **flags):
    return "".join(guess.text for guess in read("a.yaml", text, **flags)[0][-1].guesses)


def test_the_guesses_look_like_a_classs_and_depend_on_the_word_alone():
    guesses = guesses_of("- penguin", example="close")
    assert set(guesses[:5]) <= set("ETAOINSR") and len(set(guesses)) == len(guesses) == 6 + 9
    verdicts = "".join("+" if letter in "PENGUIN" else "-" for letter in guesses)
    assert "-----" not in verdicts and "++++" not in verdicts
    assert guesses_of("- cat\n- {word: penguin, hint: x}", example="close") == guesses


def test_no_miss_is_a_letter_of_a_digraph_in_the_word():
    (game,), _ = read("a.txt", "schaats", digraphs="sch, aa", example="lose")
    assert set(replay(game)[-1].wrong) & set("SCHA") == set()


def test_recorded_guesses_stay():
    assert guesses_of("{word: cat, guesses: xc}", example="win") == "XC"


@pytest.mark.parametrize(
    ("word", "cause"),
    [("人人", "no small alphabet"), ("אבגדהוזחטיכלמנסעפצ", "too few letters")],
)
def test_a_note_says_why_there_is_none(word, cause):
    (game,), problems = read("a.txt", word, example="lose")
    assert game.guesses == () and "a.txt:1: note: " in problems and cause in problems


def test_an_example_has_every_frame_and_is_still_a_puzzle():
    built(write("a.txt", "penguin"), "--example", "lose", "--strict")
    (game,) = games_in()
    assert (game["example"], game["title"], game["page"]) == (
        True,
        "Puzzle 1",
        "games/a/001/index.html",
    )
    assert {frame["errors"] for frame in game["frames"]} == set(range(11))
    assert '"recorded":[]' in Path("output/games/a/lesson.html").read_text("utf-8")
    built("a.txt")
    assert "example" not in games_in()[0]


def test_one_frame_can_be_an_example():
    assert ">PENGUIN<" in gallery.render_svg("penguin", example="win")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", "word,hint,Example\ncat,pet,It purrs."),
        ("a.yaml", "- {word: cat, hint: pet, example: It purrs.}"),
        ("a.yaml", "- {word: cat, hint: pet, example: [It purrs.]}"),
    ],
)
def test_an_example_sentence_is_not_the_setting(name, text):
    (game,), problems = read(name, text)
    assert game.settings.example == "none"
    assert "warning" in problems and "error" not in problems and "did you mean" not in problems


def test_letters_show_as_they_were_typed_and_guesses_ignore_case():
    (game,), _ = read("a.yaml", "{word: der Apfel, guesses: [a, E, X, DER APFEL]}", case="typed")
    frames = replay(game)
    assert (frames[2].masked("?"), frames[3].wrong) == ("?e? A??e?", ("x",))
    assert (frames[4].masked("?"), frames[4].outcome) == ("der Apfel", "won")
