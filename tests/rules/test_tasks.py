from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gallery.rules.game import Game, Progress
from gallery.rules.tasks import bank_order, tasks_for
from gallery.settings import Settings

# Few letters to a script, so that repeats and look-alikes are common.
ALPHABETS = ("aAbij", "äßeEn", "αβςσ", "абвя", "مدرس", "שלום")


@st.composite
def games(draw, longest=12):
    letters = draw(st.sampled_from(ALPHABETS))
    rest = draw(st.text(letters * 3 + " -()1", max_size=longest - 1))
    word = draw(st.sampled_from(["", "der "])) + draw(st.sampled_from(letters)) + rest
    settings = Settings(
        language="de",
        digraphs=draw(st.sampled_from([(), ("IJ", "AA")])),
        case=draw(st.sampled_from(["upper", "lower", "typed"])),
        given=draw(st.sampled_from([(), ("first",), ("articles", "brackets")])),
    )
    return Game(" ".join(word.split()), settings)


def start_of(game):
    return Progress(game).frame().shown


def written(shown, letters):
    rest = iter(filter(None, letters))
    return "".join(text or next(rest) for text in shown).casefold()


def patterns(words, exercise, clued=False, **settings):
    listed = [Game(word, Settings(**settings)) for word in words]
    tasks = tasks_for(listed, [clued] * len(words), exercise)
    return ["".join(text or "_" for text in task.shown) for task in tasks]


@given(games())
def test_a_scramble_holds_just_the_letters_to_write(game):
    [task] = tasks_for([game], [True], "scramble")
    assert task.shown == start_of(game)
    hidden = [one.text for one, text in zip(game.letters, task.shown, strict=True) if not text]
    if task.scramble:
        assert [bool(text) for text in task.scramble] == [not text for text in task.shown]
        assert sorted(filter(None, task.scramble)) == sorted(hidden)


def has_one_order(game):
    start = start_of(game)
    hidden = [one.text for one, text in zip(game.letters, start, strict=True) if not text]
    return all(written(start, order) == game.answer.casefold() for order in permutations(hidden))


@given(games(longest=4))
def test_a_scramble_is_never_the_word_and_is_left_off_only_where_no_other_order_exists(game):
    [task] = tasks_for([game], [True], "scramble")
    assert (task.scramble == ()) == has_one_order(game)
    assert not task.scramble or written(task.shown, task.scramble) != game.answer.casefold()


@pytest.mark.parametrize("exercise", ["boxes", "scramble"])
@pytest.mark.parametrize("word", ["a", "aa", "Aa", "sh", "山"])
def test_one_tile_or_like_letters_get_empty_boxes(word, exercise):
    [task] = tasks_for([Game(word, Settings(digraphs=("SH",)))], [False], exercise)
    assert (set(task.shown), task.scramble) == ({""}, ())


@pytest.mark.parametrize(
    ("word", "given", "expected"),
    [
        ("ship", (), "_IP"),
        ("Shush", (), "_U_"),
        ("fish shop", (), "FI_ _OP"),
        ("kite", (), "K_T_"),
        ("straße", (), "S_R_ß_"),
        ("ship", ("first",), "_IP"),
        ("the moth", ("articles",), "THE MO_"),
    ],
)
def test_gaps_are_exactly_the_digraphs_of_a_word_that_has_one(word, given, expected):
    [pattern] = patterns([word], "gaps", digraphs=("SH", "th"), given=given, language="en")
    assert pattern.casefold() == expected.casefold()


def test_each_word_of_a_phrase_is_mixed_by_itself_and_a_capital_stays_one():
    game = Game("Het schip", Settings(digraphs=("SCH",), case="typed"))
    [task] = tasks_for([game], [False], "boxes")
    assert (set(task.scramble[:3]), set(task.scramble[4:])) == ({"H", "e", "t"}, {"sch", "i", "p"})


@given(st.lists(games(), min_size=1, max_size=6), st.sampled_from(["boxes", "gaps", "bank"]))
def test_a_word_without_a_clue_has_something_to_write_and_to_go_on(listed, exercise):
    tasks = tasks_for(listed, [False] * len(listed), exercise)
    assert tasks == tasks_for(listed, [False] * len(listed), exercise)
    for game, task in zip(listed, tasks, strict=True):
        assert "" in task.shown
        has_help = exercise == "bank" or task.scramble or task.shown != start_of(game)
        assert has_help or has_one_order(game)
        for letter, start, shown in zip(game.letters, start_of(game), task.shown, strict=True):
            assert shown in (start, letter.text) or letter.keys[0].upper() in game.settings.digraphs


@given(st.text("abcdef", min_size=2, max_size=30))
def test_gaps_are_half_of_a_word_and_never_side_by_side(word):
    [pattern] = patterns([word], "gaps")
    assert (pattern.count("_"), pattern[0]) == (len(word) // 2, word[0].upper())
    assert "__" not in pattern


@given(st.lists(st.text("ABC", min_size=4, max_size=4), unique=True, max_size=8))
def test_boxes_fit_one_word_of_the_list_unless_a_single_gap_is_left(words):
    for pattern in [*patterns(words, "gaps"), *patterns(words, "bank")]:
        fitting = [
            word for word in words if all(a in ("_", b) for a, b in zip(pattern, word, strict=True))
        ]
        assert len(fitting) == 1 or pattern.count("_") == 1


@pytest.mark.parametrize(
    ("words", "exercise", "clued", "expected"),
    [
        (["polar bear", "a"], "gaps", False, ["P_L_R B_A_", "_"]),
        (["cat", "cot"], "gaps", False, ["CA_", "CO_"]),
        (["cat", "cot", "bird"], "bank", False, ["_A_", "_O_", "____"]),
        (["cat", "cot"], "bank", True, ["___", "___"]),
    ],
)
def test_what_is_filled_in(words, exercise, clued, expected):
    assert patterns(words, exercise, clued) == expected


@given(st.lists(st.text("abc", min_size=1, max_size=2), max_size=8))
def test_a_bank_has_every_word_in_another_order(words):
    bank = bank_order(words)
    assert sorted(bank) == sorted(words)
    assert bank != words or len(set(words)) < 2


def test_any_word_may_come_first_in_a_bank():
    firsts = [bank_order([f"{letter}{n}" for letter in "abcde"])[0][0] for n in range(500)]
    assert all(70 < firsts.count(letter) < 130 for letter in "abcde")
