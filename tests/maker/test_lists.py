"""A list that the page keeps: its problems, its preview and its link."""

import random
import string
from pathlib import Path

import pytest

from maker.pages import PAGES
from tests.helpers import built, games_in, write
from tests.maker.asking import ask, row, stored

AS_THE_MAKER_STARTS = ("--layout", "slide", "--given", "articles,brackets", "--picture", "balloons")


def advice(words, **how):
    return [(one["at"], one["code"]) for one in ask("check", words, **how)["advice"]]


def test_a_row_that_names_a_picture_on_disk_is_played_without_it():
    words = stored(row("cat", own={"picture": "mascot.png"}))
    assert advice(words) == [("cat", "picture-not-opened")]
    assert ask("check", words)["played"] == ["cat"]


def test_a_problem_stands_beside_its_row_and_the_other_rows_are_played():
    words = stored(
        "cat", "123", "igloo/An igloo", "/barks", row("", id="blank"), row("9", isOn=False)
    )
    assert ask("check", words)["played"] == ["cat", "igloo"]
    assert advice(words) == [
        ("123", "word-without-letter"),
        ("igloo", "hint-spoils"),
        ("barks", "word-missing"),
    ]


def test_one_problem_on_many_rows_is_told_once():
    first, second, _ = ask("check", stored("1", "2", "3"))["advice"]
    assert first["text"] == 'The word "1" has no letter to guess. Add one. This holds for 3 words.'
    assert (first["isRepeat"], second["isRepeat"]) == (False, True)


def test_advice_stands_beside_the_control_that_mends_it():
    assert advice(stored("le chat")) == [("language", "article-of-no-language")]
    assert advice(stored("le chat", choices={"language": "fr"})) == []
    assert advice(stored("otter", name="Otters")) == [("name", "title-spoils")]


def test_a_bad_choice_is_told_of_and_stops_nothing():
    words = stored("cat", choices={"hidden": "abc", "colour": "#12"})
    assert advice(words) == [("hidden", "bad-choice"), ("colour", "bad-choice")]
    assert ask("check", words)["played"] == ["cat"]


def test_a_problem_is_in_the_language_of_the_page_and_not_of_the_slides():
    words = stored("123", choices={"locale": "fr"})
    texts = {locale: ask("check", words, locale=locale)["advice"][0]["text"] for locale in PAGES}
    assert texts["nl"] == 'In het woord "123" staat geen letter om te raden. Voeg er een toe.'
    assert len(set(texts.values())) == 5


def test_the_preview_is_of_the_row_pointed_at_or_else_of_the_first_that_is_played():
    words = stored(row("fig", isOn=False), "pear", "123")
    assert [ask("preview", words, one, None)["row"] for one in ("", "fig", "123")] == [
        "pear",
        "fig",
        "pear",
    ]
    assert ask("preview", stored("123"), "", None) is None


def test_the_preview_steps_through_the_frames_that_a_build_has():
    choices = {"example": "lose", "lives": "3", "colour": "#0B7A75", "theme": "dark"}
    flags = [part for name, text in choices.items() for part in (f"--{name}", text)]
    built(write("a.txt", "uva = grape"), *AS_THE_MAKER_STARTS, *flags)
    frames = [Path("output", one["svg"]).read_text("utf-8") for one in games_in()[0]["frames"]]
    frames.append(next(Path("output/games").glob("*/*/answer.svg")).read_text("utf-8"))
    slides = [
        ask("preview", stored("uva/grape", choices=choices), "", n) for n in range(len(frames))
    ]
    assert [one["svg"] for one in slides] == frames
    assert slides[0]["frames"] == len(frames) > 4


def test_no_file_name_gives_a_word_away():
    assert list(ask("make", stored("otter", name="Week 3 otters"), "pptx")) == ["week-3.pptx"]


def test_a_list_that_is_too_long_for_a_link_gets_none():
    chance = random.Random(1)
    words = ["".join(chance.choices(string.ascii_lowercase, k=40)) for _ in range(300)]
    assert ask("share", stored(*words)) == ""
    assert "30 words" in ask("shared_lesson", ask("share", stored(*words[:30])))


@pytest.mark.parametrize(
    "fragment", ["", "en-", "en-é", "en-AAAA", "xx-eJwDAAAAAAE", "en-eJwDAAAAAAE"]
)
def test_a_damaged_or_empty_link_gives_no_lesson(fragment):
    assert ask("shared_lesson", fragment) == ""
