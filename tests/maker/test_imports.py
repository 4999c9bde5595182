"""What is pasted or dropped: the lists that it gives, and the corrections that the page offers."""

import re

import pytest

from gallery.locales import texts
from maker.pages import PAGES
from tests.helpers import INPUTS, write
from tests.maker.asking import ask, imported, kept, summary
from tests.workbooks import xlsx

LISTS = INPUTS.parent / "lists"
QUIZLET = "manzana\tapple\npera\tpear\n"
UNCLEAR = "Tools,Trees,Jobs\nsaw,oak,baker\naxe,elm,vet"


def lists(source, **picks):
    return summary(imported(source, {"1": picks} if picks else {})["lists"])


def codes(found):
    return [one["code"] for one in found["problems"]]


@pytest.mark.parametrize(
    ("text", "expected", "is_plain"),
    [
        (QUIZLET, "[manzana/apple|pera/pear]", True),
        ("cat = purrs\ndog\nfish", "[cat/purrs|dog|fish]", True),
        ("cat\tkat\nfish = vis", "[cat/kat|fish/vis]", True),
        ("French\tEnglish\nplage\tbeach", "[plage/beach]", True),
        ("Pets\n\ndog = barks\ncat = purrs", "Pets[dog/barks|cat/purrs]", False),
        ("Fruit:\napple\npear\nPets:\ncat", "Fruit[apple|pear] Pets[cat]", True),
        ("Week 1\t\tWeek 2\t\ncat\tkat\tred\trood", "Week 1[cat/kat] Week 2[red/rood]", True),
        ("Week,Word\n1,cat\n,dog\n2,red\n2,tan", "Week 1[cat|dog] Week 2[red|tan]", False),
        ("学校\txuéxiào\tschool\n老师\tlǎoshī\tteacher", "[学校/school|老师/teacher]", False),
    ],
)
def test_pasted_text(text, expected, is_plain):
    found = imported(text)
    assert (summary(found["lists"]), found["isPlain"]) == (expected, is_plain)


def test_each_sheet_is_a_list_and_is_corrected_by_itself():
    pairs = [["word", "hint"], ["hen", "kip"]]
    book = write("farm.xlsx", xlsx(Birds=pairs, Beasts=[pairs[0], ["cow", "koe"]]))
    found = imported(book, {"Beasts": {"header": True, "column": [["word", 1], ["hint", 0]]}})
    assert summary(found["lists"]) == "Farm Birds[hen/kip] Farm Beasts[koe/cow]"
    assert [one["roles"] for one in found["readings"]] == [["word", "hint"], ["hint", "word"]]


def test_a_reading_shows_each_column_and_each_line():
    (reading,) = imported("Unit 3\n\nNo,French,English\n1,plage,beach\n2,,sea\n")["readings"]
    assert (reading["roles"], reading["header"]) == (
        ["", "word", "hint"],
        ["No", "French", "English"],
    )
    assert [(one["line"], one["role"]) for one in reading["lines"]] == [
        (1, "title"),
        (3, "header"),
        (4, "item"),
        (5, "no word"),
    ]


@pytest.mark.parametrize(
    ("text", "picks", "expected"),
    [
        (QUIZLET, {"column": [["word", 1], ["hint", 0]]}, "[apple/manzana|pear/pera]"),
        (QUIZLET, {"column": [["word", 0], ["hint", -1]]}, "[manzana|pera]"),
        ("a,cat\nb,dog\na,hen", {"column": [["group", 0], ["word", 1]]}, "a[cat|hen] b[dog]"),
        (QUIZLET, {"header": True}, "[pera/pear]"),
        ("French\tEnglish\nplage\tbeach", {"header": False}, "[French/English|plage/beach]"),
        ("cat = purrs", {"split": "=", "column": [["word", 1], ["hint", 0]]}, "[purrs/cat]"),
        ("cat = purrs", {"split": "none"}, "[cat = purrs]"),
        ("cat/kat\ndog/hond", {"split": "/"}, "[cat/kat|dog/hond]"),
        ("Yes, please\nNo, thanks", {"split": "none"}, "[Yes, please|No, thanks]"),
        ("cat, dog\nhen, cow", {"split": "commas"}, "[cat|dog|hen|cow]"),
        ("Pets\n\ndog = barks\ncat = purrs", {"ticks": {"0": True}}, "[Pets|dog/barks|cat/purrs]"),
        (
            "Fruit:\npear\nNB:\nfig\nPets:\ncat",
            {"ticks": {"2": True}},
            "Fruit[pear|NB:|fig] Pets[cat]",
        ),
        ("cat\ndog\nhen", {"ticks": {"1": False}}, "[cat|hen]"),
        ("cat\ndog", {"is_used": False}, ""),
        ("word,hint\ncat,purrs\n,barks", {"ticks": {"2": True}}, "[cat/purrs|/barks]"),
    ],
)
def test_the_teacher_corrects_a_reading(text, picks, expected):
    assert lists(text, **picks) == expected


def test_each_table_of_a_document_has_its_own_reading():
    path = LISTS / "reading/two-tables.docx"
    first, _ = imported(path)["readings"]
    swapped = first["picks"] | {"column": [["word", 1], ["hint", 0]]}
    (found,) = imported(path, {first["key"]: swapped})["lists"]
    assert [one["word"] for one in found["rows"]][3:7] == ["cup", "knife", "Topf", "Ofen"]


def test_pairs_side_by_side_can_be_chosen():
    text = "cat,kat,fig,vijg\ndog,hond,nut,noot"
    (reading,) = imported(text)["readings"]
    picks = {"side_by_side": True, "header": False, "column": reading["asPairs"]}
    assert lists(text, **picks) == "[cat/kat|dog/hond|fig/vijg|nut/noot]"


def test_two_likely_readings_wait_for_the_teacher():
    found = imported(UNCLEAR)
    (reading,) = found["readings"]
    assert (found["lists"], found["isPlain"], reading["question"]) == ([], False, "two readings")
    assert [lists(UNCLEAR, **one["picks"]) for one in reading["options"]] == [
        "[saw/oak|axe/elm]",
        "Tools[saw|axe] Trees[oak|elm] Jobs[baker|vet]",
    ]


def test_the_teacher_says_what_a_file_is_written_in():
    path = write("a.txt", "źrebię = foal".encode("cp1250"))
    assert codes(imported(path)) == ["not-utf-8"]
    assert summary(imported(path, encoding="cp1250")["lists"]) == "A[źrebię/foal]"


def test_settings_that_all_rows_share_become_the_choices():
    games = "[{word: cat, case: lower, guesses: xy}, {word: dog, case: lower, lives: 3}]"
    text = f"lives: 5\ngames: {games}"
    (found,) = imported(write("a.yaml", text))["lists"]
    assert found["choices"] == {"lives": "5", "case": "lower"}
    assert [one["own"] for one in found["rows"]] == [{"guesses": "xy"}, {"lives": "3"}]


def test_a_faulty_line_comes_along_unticked():
    found = imported("word,hint\ncat,purrs\ndog,barks,bites\n")
    assert codes(found) == ["too-many-cells"]
    assert [(one["word"], one["isOn"]) for one in found["lists"][0]["rows"]] == [
        ("cat", True),
        ("dog", False),
    ]


def test_one_problem_on_many_lines_is_told_once():
    (problem,) = imported("word,hint\n" + "cat,a,b\n" * 30)["problems"]
    assert re.fullmatch(
        "Line 2: This row has more cells .* This holds in 30 places.", problem["text"]
    )


def test_a_sheet_is_read_up_to_its_limit():
    found = imported("cat\n" * 2100)
    assert (len(found["lists"][0]["rows"]), codes(found)) == (2000, ["too-many-rows"])


@pytest.mark.parametrize(
    ("name", "data", "expected"),
    [
        ("list.docx", b"PK\3\4word/document.xml", ["document-damaged"]),
        ("list.txt", b"%PDF-1.7", ["document-file"]),
        ("list.apkg", b"PK\3\4", ["anki-file"]),
        ("list.txt", b"", ["empty-file"]),
        ("a.yaml", b"lives: 5", ["settings-without-games", "no-games"]),
        ("a.yaml", b"- caf\xe9\n- [", ["not-utf-8", "yaml-syntax"]),
    ],
)
def test_a_file_that_is_refused_gives_its_problems_and_no_list(name, data, expected):
    found = imported(write(name, data))
    assert (found["lists"], codes(found)) == ([], expected)


@pytest.mark.parametrize(
    "path",
    sorted([*LISTS.rglob("*.*"), *INPUTS.iterdir()]),
    ids=lambda path: f"{path.parent.name}/{path.name}",
)
def test_any_file_gives_words_or_something_that_the_page_can_say(path):
    for locale in PAGES:
        found = imported(path, locale=locale)
        assert (
            found["lists"]
            or found["problems"]
            or any(one["options"] or one["whyLeftOut"] for one in found["readings"])
        )
        advice = [
            a for one in found["lists"] for a in ask("check", kept(one), locale=locale)["advice"]
        ]
        said = [one["text"] for one in found["problems"] + advice]
        assert [text for text in said if re.search(r"--\w", text) or text[-1] != "."] == []
    roles = {role for one in found["readings"] for role in one["roles"]} - {"", "id", "spoilers"}
    assert roles <= texts("en", "maker")["names"].keys()
