"""How a word stands on a slide: given text, digraphs, long words, and the answer written whole."""

import pytest

from gallery.draw.board import board_for
from gallery.draw.describe import describe
from gallery.draw.layouts.slide import slide_elements
from gallery.draw.look import Look
from gallery.draw.text.fitting import fitted
from gallery.draw.text.fonts import typeface
from gallery.locales import labels
from gallery.rules.game import answer_frame, replay
from tests.helpers import game_of

DUTCH = {"digraphs": ("IJ", "SCH", "AA"), "case": "lower"}


def slides(word, guesses="", **chosen):
    """The elements of every frame of a game that is not won, and last those of its answer."""
    game = game_of(word, guesses, layout="slide", **chosen)
    frames = replay(game)
    frames.append(answer_frame(game, frames[-1]))
    return [slide_elements(board_for(game), frame) for frame in frames]


def named(name, elements):
    return [one for one in elements if one.name == name]


def texts(name, elements):
    return [one.text for one in named(name, elements)]


def has_full_size(text):
    return fitted(typeface(Look()), text).size == text.style.size


@pytest.mark.parametrize(
    ("word", "language", "left_to_right"),
    [
        ("die Kuh (+ Akk.)", "de", ["die", "?", "?", "?", "(+ akk.)"]),
        ("l'eau", "fr", ["l'", "?", "?", "?"]),
        ("باب (جمع أبواب)", "ar", ["(جمع أبواب)", "?", "?", "?"]),
        ("אב 12!", "he", ["!12", "?", "?"]),
    ],
)
def test_given_text_is_written_as_words(word, language, left_to_right):
    question, _ = slides(word, language=language, given=("articles", "brackets"), case="lower")
    tiles = sorted(named("tile", question), key=lambda tile: tile.area.x)
    assert [tile.text for tile in tiles] == left_to_right
    assert all(map(has_full_size, tiles))


def test_a_number_between_hebrew_words_does_not_swap_them_in_a_latin_phrase():
    _, answer = slides("ok אב 12 גד")
    tiles = sorted(named("tile", answer), key=lambda tile: tile.area.x)
    assert [tile.text for tile in tiles] == ["O", "K", "ד", "ג", "12", "ב", "א"]


def test_brackets_around_right_to_left_tiles_face_them():
    question, _ = slides("א(ב)", extras="guess")
    tiles = sorted(named("tile", question), key=lambda tile: tile.area.x)
    assert [tile.text for tile in tiles] == ["(", "?", ")", "?"]


def test_only_the_answer_has_the_word_as_it_was_typed():
    *played, answer = slides("der Apfel", "ax", hint="Obst")
    assert texts("whole word", answer) == ["der Apfel"]
    assert not any("pfel" in repr(elements).lower() for elements in played)
    assert named("hint", answer) == named("hint", played[0])
    assert [one.style.fill for one in named("outcome", answer)] == [""]


def test_no_description_has_the_word_before_its_time():
    game = game_of("Apfel", "ax")
    spoken = [describe(board_for(game), frame, labels("en", "common")) for frame in replay(game)]
    assert spoken[-1].startswith("X: Wrong. A, blank, blank, blank, blank.")
    assert "pfel" not in "".join(spoken).lower()


def test_the_answer_of_a_drawing_alone_has_no_word():
    _, answer = slides("Apfel", parts="drawing")
    assert [one.text for one in answer if hasattr(one, "text")] == ["Answer"]


def test_digraphs_have_room_and_all_the_same():
    question, answer = slides("schaats", **DUTCH)
    sch, aa, t, s = (tile.area.width for tile in named("tile", question))
    assert sch == aa > t == s
    assert len({fitted(typeface(Look()), tile).size for tile in named("tile", answer)}) == 1
    assert texts("title", question) == ["4 boxes"]


def test_a_digraph_that_fits_an_ordinary_tile_does_not_give_itself_away():
    assert slides("ijs", digraphs=("IJ",))[0] == slides("os", digraphs=("IJ",))[0]


def test_wrong_letters_stand_apart_from_wrong_digraphs():
    assert texts("wrong letters", slides("schaats", ["i", "ij"], **DUTCH)[2]) == ["i, ij"]


def test_a_word_of_26_letters_takes_two_rows():
    tiles = named("tile", slides("Donaudampfschifffahrtsrats")[0])
    assert [tile.area.y == tiles[0].area.y for tile in tiles] == [True] * 13 + [False] * 13
    assert tiles[0].area.width > 100
