"""It asks when it does not know, and what is told always holds."""

import pytest

from tests.helpers import ROOT, cli, read, reading, write
from tests.workbooks import docx, paragraph, word_table

LETTER = """Dear parents,

Next Friday the whole of year four will visit the museum of natural history in town.
The coach leaves at nine, so please make sure that your child is at school on time.
Children need a packed lunch, a coat and something to drink, but they need no money.

Kind regards,
The teachers of year four
"""


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", LETTER),
        ("a.docx", docx(*map(paragraph, LETTER.split("\n")))),
        ("a.txt", (ROOT / "gallery/read/apply.py").read_text("utf-8")),
        ("a.txt", (ROOT / "maker/page/lists.js").read_text("utf-8")),
    ],
    ids=["letter", "letter in Word", "Python", "JavaScript"],
)
def test_what_is_no_list_gives_no_games(name, content):
    games, problems = read(name, content)
    assert games == [] and "error: this does not look like a word list" in problems


def test_sentences_are_read_once_that_is_told():
    assert len(read("a.txt", LETTER, split="none", skip=0)[0]) == 6


@pytest.mark.parametrize(
    ("lines", "split", "first"),
    [
        (["the 500", "of 400", "and 300", "to 200", "in 100"], "space", "the"),
        (["Hund-dog", "Katze-cat", "Maus-mouse", "Kuh-cow", "Pferd-horse"], "-", "Hund"),
        (
            ["Hund (dog)", "Katze (cat)", "Maus (mouse)", "Kuh (cow)", "Esel (ass)"],
            "brackets",
            "Hund",
        ),
    ],
)
def test_a_split_that_is_about_as_likely_is_a_question(lines, split, first):
    games, problems = read("a.txt", text := "\n".join(lines))
    assert games == [] and f'the word "{lines[2]}"; or with the word "{first}"' in problems
    assert read("a.txt", text, split=split)[0][0].word == first
    assert read("a.txt", text, split="none")[0][0].word == lines[0]


def test_words_with_the_same_prefix_are_no_question():
    assert len(read("a.txt", "co-own\nco-star\nre-enter\nre-elect\nre-use\nco-author")[0]) == 6


@pytest.mark.parametrize(
    ("text", "flags", "expected"),
    [
        ("cat#kat\ndog#hond", {"separator": "#"}, "[cat/kat|dog/hond]"),
        ("cat,kat\ndog,hond", {"separator": "none"}, "[cat,kat|dog,hond]"),
        ("a,b\nc,d\ncat,kat", {"skip": 2}, "[cat/kat]"),
        ("a\nmine,yours\ncat,kat", {"skip": 1, "header": True}, "[cat/kat]"),
        (
            "Pets\n\ncat = kat\ndog = hond",
            {"skip": 0, "headings": False},
            "[Pets|cat/kat|dog/hond]",
        ),
        ("word\nPets:\ncat", {"headings": True}, "Pets[cat]"),
        ("1. Mai\n3. Oktober", {"bullets": True}, "[Mai|Oktober]"),
        ("- cat\n- dog", {"bullets": False}, "[- cat|- dog]"),
        ("French,English\nchat,cat", {"column": ["word=2", "hint=1"]}, "[cat/chat]"),
        ("Unit,word\n1,cat\n,dog\nB,fig", {"column": ["group=Unit"]}, "Unit 1[cat|dog] B[fig]"),
        ("Unit,French,English\n1,chat,cat", {"column": ["group=1"]}, "Unit 1[chat/cat]"),
    ],
)
def test_every_guess_can_be_told(text, flags, expected):
    assert reading(text, **flags) == expected


def test_a_split_holds_in_a_word_file_with_tabs():
    lines = ["ice\tcream: ijs", "cat:\tkat", "dog: hond"]
    found = reading(docx(*map(paragraph, lines)), "a.docx", split=":")
    assert found == "[ice cream/ijs|cat/kat|dog/hond]"


def test_each_cell_may_hold_a_pair():
    rows = [[f"cat{one} = kat", f"dog{one}: hond"] for one in "abcde"]
    games, _ = read("a.docx", docx(word_table(*rows)))
    assert [(game.word, game.hint) for game in games[4:6]] == [("cate", "kat"), ("doga", "hond")]


def test_a_key_may_name_the_collection():
    text = "- {word: cat, week: 1}\n- {word: dog, week: 2}"
    assert reading(text, "a.yaml", column=["group=week"]) == "week 1[cat] week 2[dog]"


def test_a_column_of_weeks_that_is_not_used_names_the_flag():
    problems = read("a.csv", "Week,word\n1,cat\n1,dog\n2,fig\n2,nut")[1]
    assert 'warning: the column "Week" is ignored' in problems and 'group="Week"' in problems


@pytest.mark.parametrize(
    "text",
    ["ai: rain, train, snail\nee: tree, sheep, green", "ant, bee, cat,\ndog, elk, fox,\ngnu, hen."],
)
def test_runs_of_words_are_offered_first(text):
    assert "--split commas" in read("a.txt", text)[1]


def test_questions_with_their_answers_are_no_words():
    lines = [
        "Who wrote Hamlet? Shakespeare",
        "What is frozen water? Ice",
        "Which ocean is largest? Pacific",
    ]
    assert "does not look like a word list" in read("a.txt", "\n".join(lines))[1]


@pytest.mark.parametrize(
    ("text", "options", "expected"),
    [
        ("The ___ shines. (sun)\nWe read a ____. (book)", {"split": "brackets"}, ["sun", "book"]),
        (
            "lava ...... hot rock\ncrater .... a hole\nash ....... dust",
            {},
            ["lava", "crater", "ash"],
        ),
        (
            "French,English,,French,English\nrouge,red,,chat,cat\nvert,green,,chien,dog",
            {"column": ["word=2", "hint=1"]},
            ["red", "green", "cat", "dog"],
        ),
    ],
)
def test_no_word_is_lost_to_a_correction_or_to_dots(text, options, expected):
    assert [game.word for game in read("a.txt", text, **options)[0]] == expected


def test_no_headings_holds_for_those_of_a_document():
    path = write("a.md", "## Pets\n- cat\n- dog\n## Food\n- egg\n- jam")
    assert "4 games in 2 collections" in cli("check", path).stdout
    assert "4 games in 1 collection" in cli("check", path, "--no-headings").stdout
