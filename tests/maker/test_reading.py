"""How the maker reads what a teacher types or drops, where that goes beyond a build."""

import json
from pathlib import Path

import pytest

from maker import bridge

LISTS = Path(__file__).parents[1] / "read/lists"


def overview(**state):
    return bridge.overview(json.dumps({"locale": "en", "untitled": "My words", **state}))


def dropped(name, data, **state):
    bridge.keep(name, data)
    return overview(file={"name": name, "id": name}, **state)


def pairs(read):
    return [(row["word"], row["hint"]) for row in read["rows"]]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("cat = purrs\ndog\nfish", [("cat", "purrs"), ("dog", ""), ("fish", "")]),
        ("cat\ndog = barks, bites\nfish", [("cat", ""), ("dog", "barks, bites"), ("fish", "")]),
        ("cat\ndog = barks\ncow = moos", [("cat", ""), ("dog", "barks"), ("cow", "moos")]),
        ("Pets\n\ndog = barks\ncat = purrs", [("dog", "barks"), ("cat", "purrs")]),
        ("Fruit:\napple = red\npear\nPets:\ncat\ndog", [("apple", "red"), ("pear", "")]),
        ("cat\tpet\nsum\tone = one", [("cat", "pet"), ("sum", "one = one")]),
        ("cat\tkat\ndog\thond\nfish = vis", [("cat", "kat"), ("dog", "hond"), ("fish", "vis")]),
        ("cat, pet\nsum, one = one", [("cat", "pet"), ("sum", "one = one")]),
    ],
)
def test_any_typed_line_may_have_a_hint(text, expected):
    assert pairs(overview(text=text)) == expected


def test_weeks_side_by_side_keep_their_hints():
    read = overview(text="Week 1\t\tWeek 2\t\ncat\tkat\tred\trood\ndog\thond\tblue\tblauw", part=1)
    assert (read["parts"], pairs(read)) == (
        ["Week 1", "Week 2"],
        [("red", "rood"), ("blue", "blauw")],
    )


def test_a_file_is_read_as_typed_text_is():
    read = dropped("pets.txt", b"cat = purrs\ndog\nfish")
    assert pairs(read) == [("cat", "purrs"), ("dog", ""), ("fish", "")]


def test_columns_are_picked_for_one_sheet():
    book = (LISTS / "two-sheets.xlsx").read_bytes()
    swapped = {"columns": {"word": 1, "hint": 0}, "picked_sheet": "Words"}
    assert pairs(dropped("book.xlsx", book, **swapped))[0] == ("beach", "la plage")
    other = dropped("book.xlsx", book, part=1, **swapped)["columns"]
    assert (other["sheet"], other["word"], other["hint"]) == ("Verbs", 0, 1)


def test_two_likely_names_anywhere_in_the_first_row_make_a_header():
    read = overview(text="Spanish\tArticle\tEnglish\nperro\tel\tdog")
    assert [row["word"] for row in read["rows"]] == ["perro"]


@pytest.mark.parametrize(
    ("name", "data", "code"),
    [
        ("list.docx", b"PK\3\4word/document.xml", "document-damaged"),
        ("list.txt", b"%PDF-1.7", "document-file"),
        ("list.pptx", b"PK\3\4", "document-file"),
        ("list.jpg", b"\xff\xd8", "picture-file"),
        ("list.apkg", b"PK\3\4", "anki-file"),
        ("list.numbers", b"PK\3\4", "file-to-export"),
        ("list.txt", b"", "empty-file"),
    ],
)
def test_a_file_that_is_not_read_gets_advice_for_its_format(name, data, code):
    assert [problem["code"] for problem in dropped(name, data)["problems"]] == [code]


@pytest.mark.parametrize(
    "data",
    [b"no zip", bridge.zipped({"notes.txt": b"cat"}), bridge.zipped({"a.yaml": b"- cat"})[:-30]],
    ids=["no zip", "another zip", "cut short"],
)
def test_only_a_saved_list_is_unzipped(data):
    assert bridge.unzipped(data) == {}


def test_a_saved_list_is_not_unzipped_past_its_limit(monkeypatch):
    files = {"a.yaml": b"- cat", "pictures/a.jpg": b"12345"}
    assert bridge.unzipped(bridge.zipped(files)) == files
    monkeypatch.setattr("maker.bridge.archives._LARGEST", 9)
    assert bridge.unzipped(bridge.zipped(files)) == {}
