"""Vocabulary in JSON, the other Excel formats, and formats that are not read."""

import pytest

from tests.helpers import ROOT, built, cli, games_in, read, write
from tests.workbooks import xlsx, zipped

OLD_XLS = (ROOT / "tests/read/lists/old.xls").read_bytes()


@pytest.mark.parametrize(
    "text",
    [
        "{Birds: [robin], Games: [chess]}",
        "{words: {Birds: [robin], Games: [chess]}}",
        "[{category: Birds, words: [robin]}, {category: Games, words: [{word: chess}]}]",
        "{categories: [{name: Birds, items: [robin]}, {title: Games, words: [chess]}]}",
    ],
)
def test_each_name_makes_a_collection(text):
    assert "2 games in 2 collections, 0 errors, 0 w" in cli("check", write("a.yaml", text)).output
    assert [game.word for game in read("a.yaml", text)[0]] == ["robin", "chess"]


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        ("{data: [{en: dog, nl: hond}, {en: cat, nl: kat}]}", ["word=en", "hint=nl"]),
        ("[{word: hond, en: dog}, {word: kat, en: cat}]", ["word=en", "hint=word"]),
        ("{dog: hond, cat: kat}", ["word=1", "hint=2"]),
        ("[[hond, dog], [kat, cat]]", ["word=2", "hint=1"]),
        ("{dog: {nl: hond}, cat: {nl: kat}}", ["hint=nl"]),
        ("- {word: dog, hint: hond} # a remark\n- word: cat\n  hint: kat # too", []),
    ],
)
def test_columns_choose_keys(text, columns):
    games, problems = read("a.yaml", text, column=columns)
    assert ([(g.word, g.hint) for g in games], problems) == ([("dog", "hond"), ("cat", "kat")], "")


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("a.html", "<p>kat", "an HTML page"),
        ("a.xls", "<table>\n<tr><td>kat", "an HTML page"),
        ("a.txt", "<?xml version='1.0'?>", "an XML file"),
        ("a.txt", "<words>\n  <word>kat</word>\n</words>", "an XML file"),
        ("a.json", "<!-- mine -->\n<list lang='nl'><item>kat</item></list>", "an XML file"),
        ("a.csv", "<?xml version='1.0'?>\n<a/>".encode("utf-16"), "an XML file"),
        ("a.txt", "<h1>Words</h1>\n<p>kat</p>", "an HTML page"),
        ("a.md", "<!DOCTYPE html>\n<p>kat</p>", "an HTML page"),
        ("a.docx", "<html><p>kat", "an HTML page"),
        ("a.csv", "%PDF-1.4", "a PDF"),
        ("a.xlsx", zipped({"word/document.xml": ""}), "a Word document"),
    ],
    ids=range(11),
)
def test_another_format_is_named(name, content, expected):
    assert f"{name}: error: this is {expected}" in read(name, content)[1]


@pytest.mark.parametrize("text", ["<div><b>kat</b></div>\tcat", "<b><i>kat</i></b>\n<b>vis</b>"])
def test_cards_that_start_with_a_tag_are_no_page(text):
    assert read("a.txt", text, html=True)[0][0].word == "kat"


def test_old_workbooks_are_read_but_never_stop_a_folder():
    write("configs/a.xls", OLD_XLS)
    write("configs/b.xls", OLD_XLS)
    write("configs/b.xlsx", xlsx(Blad=[["kat"]]))
    write("configs/marks.xlsm", xlsx(Blad=[["Name", "Mark"], ["Pupil Alpha", 7]]))
    write("configs/letter.pdf", "%PDF-1.4")
    assert built().stderr.count(" is left out, because") == 2
    assert len(games_in()) == 3


def test_whatever_an_opener_raises_names_the_file(monkeypatch):
    monkeypatch.setattr("gallery.read.sheets.markdown.markdown_sheets", lambda *_: 1 / 0)
    assert read("a.md", "- cat")[1].startswith("a.md: error: this file cannot be opened")
