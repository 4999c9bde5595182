import pytest

from gallery.play.round import Round
from tests.helpers import cli, game_of


@pytest.mark.parametrize(
    ("typed", "reply", "errors"),
    [
        ("a", "other_script", 0),
        ("gata", "other_script", 0),
        ("β", "wrong", 1),
        ("η μάτα (f)", "wrong", 1),
        ("η γάτα (f)", "right", 0),
        ("η γάτα", "right", 0),
    ],
)
def test_a_script_that_only_the_given_letters_have_costs_nothing(typed, reply, errors):
    played = Round(game_of("η γάτα (f)", given=("brackets",)))
    assert (played.guess(typed), played.frame.errors) == (reply, errors)


def test_the_scripts_of_japanese_are_one():
    assert Round(game_of("漢字")).guess("か") == "wrong"


def test_the_terminal_says_why_a_letter_does_not_count():
    result = cli("play", "--word", "γάτα", "--db", "scores.db", input="a\nQQ\n")
    assert "another alphabet" in result.output
