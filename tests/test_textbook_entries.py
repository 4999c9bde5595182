"""What pupils guess of an entry, and what a hint shows when."""

import pytest

from gallery.draw.board import board_for
from gallery.draw.layouts.slide import slide_texts
from gallery.language.entries import entry_of
from gallery.rules.game import Game, answer_frame, parse_guess, replay
from gallery.settings import Settings
from tests.helpers import cli, games_in, read, write


@pytest.mark.parametrize(
    ("text", "answer", "alternatives"),
    [
        ("(sich) freuen", "freuen", ()),
        ("Hello (informal)!", "Hello!", ()),
        ("colo(u)r", "colour", ()),
        ("thought /θɔːt/ n.", "thought", ()),
        ("der Apfel, ¨", "der Apfel", ()),
        ("die Frau -en", "die Frau", ()),
        ("bonus, -a, -um", "bonus", ()),
        ("rosa, -ae f.", "rosa", ()),
        ("clarus/a/um", "clarus", ()),
        ("estar cansado/a de", "estar cansado de", ()),
        ("der Lehrer/in", "der Lehrer", ()),
        ("remind sb./sth.", "remind", ()),
        ("run v., n.", "run", ()),
        ("big adj. / large adj.", "big", ("large",)),
        ("to get up / to rise", "to get up", ("to rise",)),
        ("sure; safe; confident", "sure", ("safe", "confident")),
    ],
)
def test_an_entry_with_extras(text, answer, alternatives):
    assert entry_of(text) == (text, answer, alternatives)


@pytest.mark.parametrize(
    "text",
    [
        *("(m)", "he/she is", "il / elle est", "zurück/kommen", "ask sb. for sth.", "9 a.m."),
        *("Waste not; want not", "My name is [name]", "salt + pepper", "in- en uitgang", "yes/no"),
        *("Malcolm X.", "the letter m", "open 24/7", "rock - paper"),
    ],
)
def test_a_phrase_stays_whole(text):
    assert entry_of(text) == (text, text, ())


@pytest.mark.parametrize(
    ("word", "language", "hint", "asked", "answered"),
    [
        ("run", "", "He is running. Run!", "He is ___. ___!", None),
        ("der Hund, -e", "de", "Zwei Hunde und der Hund", "Zwei ___ und der ___", None),
        ("spielen", "de", "Sie spielt gern.", "Sie ___ gern.", None),
        ("big / large", "", "very large indeed", "very ___ indeed", None),
        ("学校 (がっこう)", "ja", "学校へ行く", "___へ行く", None),
        ("in", "", "The rain is in Spain", "The rain is ___ Spain", None),
        ("thé", "fr", "the drink", None, None),
        ("der Park", "de", "the park", None, None),
        ("fish", "", "___ swim.", None, "Fish swim."),
        ("the dog", "", "A ____ barks", None, "A dog barks"),
        ("jump", "", "She is ___ing", None, "She is jumping"),
        ("look after", "", "We ___ it ___", None, "We look it after"),
        ("look after sb.", "", "She looks after him.", "She ___ him.", None),
        ("der Apfel, die Äpfel", "de", "Ich esse einen Apfel.", "Ich esse einen ___.", None),
        ("here/over there", "", "Look over there!", "Look ___!", None),
        ("sich freuen", "de", "Wir freuen uns.", "Wir ___ uns.", None),
        ("die Mutter, ¨", "de", "Meine liebe ___ kocht.", None, "Meine liebe Mutter kocht."),
        ("rain cats and dogs", "", "It rains ___ and ___", None, None),
        ("cat", "", "It starts c___", None, None),
    ],
)
def test_a_hint_has_two_faces(word, language, hint, asked, answered):
    game = Game(word, Settings(language=language), hint=hint)
    assert game.clue.texts == (asked or hint, answered or hint)


def shown(game):
    frames, board = replay(game), board_for(game)
    frames += filter(None, [answer_frame(game, frames[-1])])
    wanted = ("hint", "sentence", "whole word")
    return [[one.text for one in slide_texts(board, f) if one.name in wanted] for f in frames]


def test_the_answer_slide_teaches():
    assert shown(Game("bank (river)", hint="We sat on the bank.")) == [
        ["We sat on the ___."],
        ["We sat on the bank.", "bank (river)"],
    ]
    assert shown(Game("cat", hint="It purrs")) == [["It purrs"], ["It purrs"]]


def test_a_won_game_shows_its_extras_on_its_last_slide():
    settings = Settings(extras="aside")
    guesses = tuple(parse_guess(one, settings.spelling) for one in ("b", "large"))
    game = Game("big / large", settings, guesses, hint="A big dog")
    assert shown(game) == [["A ___ dog"], ["A ___ dog"], ["big / large", "A big dog"]]


def test_one_note_counts_the_entries_with_extras():
    said = cli(
        "check", write("a.txt", "cat = kat\nbank (river) = oever\nbig / large = groot")
    ).stderr
    assert said.count("note:") == 1
    assert 'in 2 of the entries; in "bank (river)", pupils guess "bank"' in said
    assert cli("check", "a.txt", "--extras", "aside").stderr == ""


def test_the_site_keeps_extras_and_the_word_of_a_hint_from_its_cards():
    cli("build", write("a.csv", "word,hint\nshell (zzextra),We found two shells."))
    (game,) = games_in()
    assert (game["word"], game["answer"], game["hint"]) == (
        "SHELL (ZZEXTRA)",
        "SHELL",
        "We found two shells.",
    )
    with open("output/games/a/index.html", encoding="utf-8") as page:
        text = page.read().lower()
    assert "we found two ___." in text and "shell" not in text and "zzextra" not in text


def test_a_sentence_is_the_hint_only_where_there_is_no_other():
    assert read("a.csv", "Word,Sentence\ncat,A cat purrs")[0][0].hint == "A cat purrs"
    assert read("a.csv", "Word,Sentence,Meaning\ncat,A cat purrs,kat")[0][0].hint == "kat"
