"""The ordinary ways in which a list differs from the tidy example of its kind."""

import re

import pytest

from tests.helpers import read, reading
from tests.workbooks import xlsx

BY_NUMBER = {"column": ["word=1", "hint=2"]}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Spelling list 5\n\n1.\tbecause\n2.\tfriend\n3.\tschool", "[because|friend|school]"),
        ("Fruit words\n•\tapple\n•\tpear\n•\tplum", "[apple|pear|plum]"),
        ("Kitchen:\n1.\tspoon\n2.\tfork\nGarden:\n1.\trake", "Kitchen[spoon|fork] Garden[rake]"),
        ("o\tapple\no\tpear", "[apple|pear]"),
        ("1- perro\n2- gato", "[perro|gato]"),
        ("١. كتاب\n٢. قلم", "[كتاب|قلم]"),
        ("1 because\n2 friend\n3 school", "[because|friend|school]"),
        ("A:\n1 cat\n2 dog\nB:\n1 fig\n2 nut", "A[cat|dog] B[fig|nut]"),
        ("3 little pigs\n7 dwarfs\n101 dalmatians", "[3 little pigs|7 dwarfs|101 dalmatians]"),
        ("1 mei\n1 april\n1 januari", "[1 mei|1 april|1 januari]"),
        ("o gato\no cão", "[o gato|o cão]"),
    ],
)
def test_bullets_and_numbers(text, expected):
    assert reading(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "cat - kat\npear- peer\nplum -pruim\nfig - vijg",
            "[cat/kat|pear/peer|plum/pruim|fig/vijg]",
        ),
        ("cat - kat\nfig: vijg\ndog - hond", "[cat/kat|fig/vijg|dog/hond]"),
        ("in- en uitgang - door\nkat - cat", "[in- en uitgang/door|kat/cat]"),
        ("apple：苹果\npear：梨", "[apple/苹果|pear/梨]"),
        ("猫＝cat\n犬＝dog", "[猫/cat|犬/dog]"),
        ("hond :: dog\nkat :: cat", "[hond/dog|kat/cat]"),
        ("in- en uitgang\nvoor- en nadeel", "[in- en uitgang|voor- en nadeel]"),
        ("Alien: two\nJaws - again\nUp", "[Alien: two|Jaws - again|Up]"),
    ],
)
def test_marks_between_word_and_hint(text, expected):
    assert reading(text) == expected


@pytest.mark.parametrize(
    ("name", "text", "says"),
    [
        (
            "a.txt",
            "a - b\nc - d\nUp\ne - f\nCars",
            'as the word "a - b"; with --split any',
        ),
        ("a.yaml", "- cat\n- le four = oven", 'a.yaml:2: note: "le four = oven" is kept whole'),
    ],
)
def test_what_may_be_pairs_is_not_kept_whole_in_silence(name, text, says):
    assert says in read(name, text)[1]


@pytest.mark.parametrize(
    ("text", "flags", "expected"),
    [
        ("Pets\na - b\nc - d\n\nFood\ne - f\ng - h", {}, "Pets[a/b|c/d] Food[e/f|g/h]"),
        ("Pets\n====\ncat\ndog\n\nFood\n----\nfig", {}, "Pets[cat|dog] Food[fig]"),
        ("动物：\n猫\n狗", {}, "动物[猫|狗]"),
        ("Words of class 5\n\nPets:\ncat\nFood:\nfig", {}, "Pets[cat] Food[fig]"),
        ("hen\n\nPets:\ncat\nFood:\nfig", {}, "[hen] Pets[cat] Food[fig]"),
        ("Pets:\nchat\tcat\nFood:\noeuf\tegg", BY_NUMBER, "Pets[chat/cat] Food[oeuf/egg]"),
        ("word,hint\nPets:\nchat,cat\nFood:\noeuf,egg", {}, "Pets[chat/cat] Food[oeuf/egg]"),
        ("word,hint\nLet op:", {}, "[Let op:]"),
        ("hint,word\n,Pets:\ncat,chat\n,Food:\negg,oeuf", {}, "Pets[chat/cat] Food[oeuf/egg]"),
        ("Week 1:\nword,hint\nchat,cat", {}, "[chat/cat]"),
        ("word,hint\nchat,cat\nLet op:\noeuf,egg", {}, "[chat/cat|Let op:|oeuf/egg]"),
        ("hen\n\nchat\tcat\noeuf\tegg", BY_NUMBER, "[hen|chat/cat|oeuf/egg]"),
        ("a - b\nc - d\n\ne: f\ng - h", {}, "[a/b|c/d|e/f|g/h]"),
        ("- a = b\n- c = d\n\n- e\n- g = h", {}, "[a/b|c/d|e|g/h]"),
        ("Unit 2\n\nchat\tcat\noeuf\tegg", BY_NUMBER, "[chat/cat|oeuf/egg]"),
    ],
)
def test_titles_and_headings(text, flags, expected):
    assert reading(text, **flags) == expected


def test_headings_in_a_workbook():
    book = xlsx(A=[["word", "hint"], ["Pets:"], ["chat", "cat"], ["Food:"], ["oeuf", "egg"]])
    assert reading(book, "a.xlsx") == "Pets[chat/cat] Food[oeuf/egg]"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Week 1,,Week 2\nchat,cat,pomme,apple\nrat,,noix,nut",
            "Week 1[chat/cat|rat] Week 2[pomme/apple|noix/nut]",
        ),
        ("Week 1,,Week 2\n1,cat,1,fig\n2,dog,2,nut", "Week 1[cat|dog] Week 2[fig|nut]"),
        ("Week 1,,Week 2\ncat,,fig\ndog,,nut", "Week 1[cat|dog] Week 2[fig|nut]"),
        ("Week 1,Hint,Week 2,Hint\nchat,cat,noix,nut", "Week 1[chat/cat] Week 2[noix/nut]"),
        ("Monday,Tuesday\ncat,fig", "Monday[cat] Tuesday[fig]"),
        ("ma;di;wo\nkat;vijg;ei", "ma[kat] di[vijg] wo[ei]"),
    ],
)
def test_a_series_reads_side_by_side_with_a_note(text, expected):
    first_word = re.search(r"\[(\w+)", expected)[1]
    assert f'note: the first game is read as the word "{first_word}"' in read("a.txt", text)[1]
    assert reading(text) == reading(text, side_by_side=True) == expected
    assert read("a.txt", text, side_by_side=True)[1] == ""


def test_typed_pairs_may_have_a_header():
    text = "French = English\nchat = cat"
    assert reading(text) == "[chat/cat]"
    assert reading(text, header=False) == "[French/English|chat/cat]"
    assert reading(text, column=["word=French", "hint=English"]) == "[chat/cat]"


@pytest.mark.parametrize(
    ("text", "flags", "expected"),
    [
        ("Spelling:\ncat, dog, hen", {}, "Spelling[cat|dog|hen]"),
        (
            "Pets:\ncat, dog, hen\n\nFood:\nfig, nut, egg.",
            {},
            "Pets[cat|dog|hen] Food[fig|nut|egg]",
        ),
        ("Latin:\nVeni, vidi, vici\nCarpe diem", {}, "Latin[Veni, vidi, vici|Carpe diem]"),
        ("ねこ、いぬ、うさぎ", {}, "[ねこ|いぬ|うさぎ]"),
        ("كتاب، قلم، باب", {}, "[كتاب|قلم|باب]"),
        ('"Veni, vidi, vici"', {}, "[Veni, vidi, vici]"),
        ("el perro,dog;el gato,cat;", BY_NUMBER, "[el perro/dog|el gato/cat]"),
        ("el perro\tdog, hound;el gato\tcat", BY_NUMBER, "[el perro/dog, hound|el gato/cat]"),
        ("perro - dog; gato - cat; vaca - cow", {}, "[perro/dog|gato/cat|vaca/cow]"),
        ("perro\tdog; hound; cur", BY_NUMBER, "[perro/dog; hound; cur]"),
        ("kat;k,a,t", {"column": ["word=1", "guesses=2"]}, "[kat]"),
    ],
)
def test_many_words_on_one_line(text, flags, expected):
    assert reading(text, **flags) == expected


def test_ankis_cloze_marks_are_dropped():
    cards = "#separator:tab\n{{c1::Paris::a city}} is {{c2::big}}\tOf France"
    assert reading(cards) == "[Paris is big/Of France]"


def test_markdown_headings_of_one_name_are_told_apart_by_those_above():
    text = "# Week 1\n## Nouns\n- cat\n## Verbs\n- run\n# Week 2\n## Nouns\n- hen"
    assert reading(text, "a.md") == "Week 1 Nouns[cat] Verbs[run] Week 2 Nouns[hen]"


def test_an_indented_markdown_item_is_told_of():
    notes = read("a.md", "1. brave\n   - not afraid\n   - bold\n2. calm\n3. shy")[1]
    assert notes.count("is indented") == 1
    assert 'a.md:2: note: "not afraid" is indented, but is read as a word' in notes


def test_an_example_below_a_pair_is_no_word():
    text = "1. brave = moedig\n   - Be brave\n   - bravery = moed\n2. calm = kalm"
    assert reading(text, "a.md") == "[brave/moedig|bravery/moed|calm/kalm]"
    assert 'a.md:2: note: "Be brave" is left out as a remark' in read("a.md", text)[1]


def test_an_item_with_items_of_its_own_is_their_heading_or_their_word():
    text = "1. **Pets**:\n   - cat: kat\n   - dog: hond\n2. Food:\n   - fig: vijg\n   - nut: noot"
    assert reading(text, "a.md") == "Pets[cat/kat|dog/hond] Food[fig/vijg|nut/noot]"
    text = "- cat\n  - 猫\n- dog\n  - 狗\n- hen\n  - 鸡\n- cow\n  - 牛"
    assert reading(text, "a.md") == "[cat/猫|dog/狗|hen/鸡|cow/牛]"
    assert "indented" not in read("a.md", text)[1]
    assert reading("- play\n  - plays\n- jump\n  - jumps", "a.md") == "[play|plays|jump|jumps]"


def test_an_open_quote_spoils_only_its_own_line():
    games, problems = read("a.txt", 'cat = kat\n"hi = hoi\nfish = vis', keep_going=True)
    assert [(game.word, game.hint) for game in games] == [("cat", "kat"), ("fish", "vis")]
    assert problems.startswith("a.txt:2: warning: game skipped: a quote opens here")


@pytest.mark.parametrize(
    ("text", "flags", "expected"),
    [
        ("1. word\n2. work\n3. world", {}, "[word|work|world]"),
        ("- polar bear\n- word", {}, "[polar bear|word]"),
        ("Spelling:\nword\nwork", {}, "Spelling[word|work]"),
        ("- word\n- work", {"column": ["word=1"]}, "[word|work]"),
        ("word = woord\nwork = werk", BY_NUMBER, "[word/woord|work/werk]"),
    ],
)
def test_an_item_that_is_the_word_word_is_no_header(text, flags, expected):
    assert reading(text, **flags) == expected


@pytest.mark.parametrize(
    ("text", "flags", "expected"),
    [
        ("1 = un\n2 = deux\n3 = trois", {}, "[un/1|deux/2|trois/3]"),
        ("1 = un\n2 = deux", {"column": ["word=2", "hint=1"]}, "[un/1|deux/2]"),
        ("10 - ten\n20 - twenty\n1,000 - a thousand", {}, "[ten/10|twenty/20|a thousand/1,000]"),
        ("Numbers:\n7: sept\n9: neuf", {}, "Numbers[sept/7|neuf/9]"),
        ("word\n1914 - War\n1066 - Hastings", {}, "[1914 - War|1066 - Hastings]"),
        ("word\n1 apple\n2 pears\n3 figs", {}, "[1 apple|2 pears|3 figs]"),
        ("1 + 1 is two\n2 + 2 is four", {}, "[1 + 1 is two|2 + 2 is four]"),
        ("1 - cat - kat\n2 - dog - hond", {}, "[cat/kat|dog/hond]"),
    ],
)
def test_numbers_that_are_no_numbering(text, flags, expected):
    assert reading(text, **flags) == expected


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("1 o'clock\n2 o'clock", 'a.txt:1: note: the numbers are dropped, as in "1 o\'clock"'),
        (
            "1 = un\n2 = deux",
            'a.txt:1: note: the first game is read as the word "un" with the hint "1"',
        ),
    ],
)
def test_what_becomes_of_numbers_is_told(text, says):
    assert read("a.txt", text)[1].startswith(says)


def test_what_is_not_chosen_is_inferred():
    text = "Frans;Engels\nchat;cat"
    assert reading(text, column=["hint=Frans"]) == "[cat/chat]"
    assert "check its spelling" not in read("a.csv", text, column=["hint=Engels"])[1]
