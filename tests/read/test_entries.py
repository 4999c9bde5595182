"""Hints that stand below their words."""

import pytest

from tests.helpers import read, reading


def lines_of(*entries, gap="\n"):
    return gap.join(entry.replace("/", "\n") for entry in entries)


DICTATED = [f"{word}/Feed the {word}." for word in ("cat", "dog", "hen", "ox")]
PETS = ("cat/kat", "dog/hond", "hen/kip", "cow/koe")
DEFINED = [
    f"{word}/an animal that lives on a farm, and eats" for word in ("cat", "dog", "hen", "ox")
]


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("a.txt", lines_of(*DICTATED), DICTATED),
        ("a.txt", lines_of(*DEFINED), DEFINED),
        ("a.txt", lines_of(*DEFINED).replace("\nan", "\n  - an"), DEFINED),
        ("a.txt", "My own words\n\n" + lines_of(*DEFINED), DEFINED),
        ("a.txt", lines_of(*(f"{n}. {one}" for n, one in enumerate(DEFINED, 1))), DEFINED),
        ("a.txt", lines_of(*(f"{one}/As in: Feed it." for one in DEFINED), gap="\n\n"), DEFINED),
        ("a.txt", "cat\n猫\ndog\n狗\nhen\n鸡\ncow\n牛", ["cat/猫", "dog/狗", "hen/鸡", "cow/牛"]),
        ("a.txt", "\n".join(one.replace("/", "\n  ") for one in PETS), PETS),
        ("a.txt", "\n".join(one.replace("/", "\n\t") for one in PETS), PETS),
        ("a.md", "\n".join("- " + one.replace("/", "\n  - ") for one in PETS), PETS),
        ("a.md", "# Glossary\n" + lines_of(*(f"## {one}" for one in DEFINED)), DEFINED),
    ],
    ids=range(11),
)
def test_a_hint_may_stand_below_its_word(name, text, expected):
    assert reading(text, name) == f"[{'|'.join(expected)}]"
    assert "--split none it is" in read(name, text)[1]


def test_short_words_on_alternate_lines_are_pairs_only_if_that_is_said():
    assert reading(lines_of(*PETS)) == "[cat|kat|dog|hond|hen|kip|cow|koe]"
    assert reading("Pets:\n" + lines_of(*PETS), split="line") == f"Pets[{'|'.join(PETS)}]"


def test_blocks_of_two_like_words_stay_words_and_pairs_are_offered():
    text = lines_of("sea/see", "hear/here", "blue/blew", "night/knight", gap="\n\n")
    assert reading(text) == "[sea|see|hear|here|blue|blew|night|knight]"
    assert '--split block it is the word "sea" with the hint "see"' in read("a.txt", text)[1]
    assert reading(text, split="block") == "[sea/see|hear/here|blue/blew|night/knight]"


def test_a_heading_with_a_colon_is_no_word_above_its_hint():
    text = lines_of(*(f"{day}:/It rains all day." for day in "ABCD"), gap="\n\n")
    assert reading(text).startswith("A[It rains all day.] B[")
    assert '--split block it is the word "A" with' in read("a.txt", text)[1]


def test_two_languages_on_alternate_lines_are_told_apart():
    pairs = [f"le chat{letter}/cat{letter}" for letter in "abcdefghijkl"]
    assert reading(lines_of(*pairs)) == f"[{'|'.join(pairs)}]"
    assert reading(lines_of(*pairs[:11])).startswith("[le chata|cata|")


def test_a_wrapped_definition_is_one_hint_and_what_follows_is_told_of():
    start = "an animal that is kept for its milk, and that spends most of the day"
    games, problems = read("a.md", f"# cow\n{start}\n*eating*.\n\nSee ox.", split="heading")
    assert [(game.word, game.hint) for game in games] == [("cow", f"{start} eating.")]
    assert problems.startswith('a.md:5: note: "See ox."')


def test_headings_above_words_stay_headings():
    text = "".join(f"# {name}\n- {name}a\n- {name}b\n" for name in "pqrstuvwxyzk")
    assert reading(text, "a.md").startswith("p[pa|pb] q[qa|qb] ")


@pytest.mark.parametrize(
    "text",
    [
        "Word: cat\nClue: What purrs?\n\nWord: hen\nClue: What clucks?",
        "My quiz\nword: cat\nHint: What purrs?\nWord:hen\nHint: What clucks?",
        "Frage: What purrs?\nAntwort: cat\nFrage: What clucks?\nAntwort: hen",
        "Mot\u00a0: cat\nIndice\u00a0: What purrs?\nMot : hen\nIndice : What clucks?",
        "Topic: Pets\nWord: cat\nClue: What purrs?\nTopic: Farm\nWord: hen\nHint: What clucks?",
        "Word:,cat\nClue:,What purrs?\nWord:,hen\nClue:,What clucks?",
        "Q1: What purrs?\nA1: cat\nQ2: What clucks?\nA2: hen",
        "1. Question: What purrs?\nAnswer: cat\n\n2. Question: What clucks?\nAnswer: hen",
    ],
)
def test_word_and_hint_may_each_have_a_label(text):
    assert reading(text) == "[cat/What purrs?|hen/What clucks?]"


def test_labels_say_which_is_the_word():
    text = "# Pets\n**Clue:** purrs\n**Answer:** cat\n\n**Clue:** clucks\n**Answer:** hen"
    assert reading(text, "a.md") == "Pets[cat/purrs|hen/clucks]"


def test_a_labelled_word_may_lack_its_hint_or_have_a_long_one():
    long = "It " + "purrs and " * 6 + "\nsleeps"
    text = f"Pets:\nWord: cat\nClue: {long}\nWord: dog\nWord: hen\nClue: It clucks"
    assert reading(text) == f"Pets[cat/It {'purrs and ' * 6}sleeps|dog|hen/It clucks]"


@pytest.mark.parametrize("indent", ["  ", "\t"])
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Pets\n>cat\n>dog\nFood\n>fig\n>nut", "Pets[cat|dog] Food[fig|nut]"),
        ("A\n>cat - kat\n>ox - os\nB\n>fig - vijg", "A[cat/kat|ox/os] B[fig/vijg]"),
        ("cat - kat\n>A fat cat.\nhen - kip\n>A red hen.", "[cat/kat|hen/kip]"),
        (
            "cat:\n>purrs\ndog:\n>barks\nox:\n>pulls\nhen:\n>lays",
            "[cat/purrs|dog/barks|ox/pulls|hen/lays]",
        ),
        ("My own words\n\n>cat\n>dog\n>hen", "[cat|dog|hen]"),
        (">cat\n>dog\nhen\n>cow\nfox\nowl", "[cat|dog|hen|cow|fox|owl]"),
    ],
)
def test_what_is_indented_belongs_to_the_line_above(text, expected, indent):
    assert reading(text.replace(">", indent)) == expected


def test_sentences_that_are_indented_below_a_colon_stay_games():
    sentences = "\n  It is raining cats and dogs today.\n  Every cloud has a silver lining."
    games, problems = read("a.txt", "\n".join(f"{day}:{sentences}" for day in "ABCD"))
    assert len(games) == 8
    assert '--split indent it is the word "A" with' in problems


def test_a_further_label_is_told_of():
    text = "EN: cat\nNL: kat\nExample: a fat cat\nEN: hen\nNL: kip"
    assert reading(text) == "[cat/kat|hen/kip]"
    assert 'a.txt:1: note: "a fat cat" is ignored' in read("a.txt", text)[1]


def test_words_that_come_again_are_no_labels():
    text = "ich: bin\ndu: bist\n\nich: habe\ndu: hast"
    assert reading(text) == "[ich/bin|du/bist|ich/habe|du/hast]"
