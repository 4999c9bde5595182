import csv
import datetime
import io
import zipfile

import pytest

from gallery.read.fields import HEADERS
from tests.helpers import built, cli, games_in, read, write
from tests.workbooks import ods, ods_cell, ods_row, unzipped, xlsx, zipped


def words(text, **flags):
    games, problems = read("a.csv", text, **flags)
    assert all(": note: " in line for line in problems.splitlines())
    return [game.word for game in games]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("\nWoorden\nkat\nwoord\n", ["kat", "woord"]),
        ("kat\nword\nhond", ["kat", "word", "hond"]),
        (";kat;;\n;hond;;", ["kat", "hond"]),
        ("kat\nHallo, wereld\nhond\n1,5 liter", ["kat", "Hallo, wereld", "hond", "1,5 liter"]),
        ("word\nJa, graag\nNee, dank je", ["Ja, graag", "Nee, dank je"]),
        ('"Ja, graag"\n"a;b"', ["Ja, graag", "a;b"]),
        ("Ja, graag;\nNee, dank je;", ["Ja, graag", "Nee, dank je"]),
        ('"Hoi" zei hij\nkat', ['"Hoi" zei hij', "kat"]),
        ("Woorden;\nwoord;tip\nkat;dier", ["kat"]),
        ("Week 1, groep 6\nword,hint\nkat,dier", ["kat"]),
        ("Woord:;Tip:\nkat;Geen kater", ["kat"]),
        ("word|hint\nkat|a, b; c", ["kat"]),
        ('word , hint\n"kat" , "a, b" \n "hond", x', ["kat", "hond"]),
        (",word,guesses\n0,kat,k\n1,hond,", ["kat", "hond"]),
        ("word,hint\nkat,a\nword,hint\nhond,b\n\x1a", ["kat", "hond"]),
    ],
)
def test_ordinary_tables_are_read(text, expected):
    assert words(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("word,guesses\nKAT,K,A,T", "a.csv:2: error: this row has more cells"),
        ("word\nKAT,KA", "a.csv:2: error: this row has more cells"),
        ('word,hint\na,"two\nlines"\n,b', 'a.csv:4: warning: "b" is left out'),
        ('word,hint\n"kat,a\nhond",b', "is made of several lines"),
        ("word,woord,hint\na,b,c", "a.csv:1: error: two columns hold `word`"),
        ("word,gueses\na,b", 'a.csv:1: warning: these columns are ignored: "gueses" (did you mean'),
        ("word,,hint\na,b,c", 'a.csv:2: warning: "b" is ignored'),
        ("id,word,guess\n1,kat,k\n1,rat,a", "a.csv:3: error: two words under one id"),
        (
            "word,guess,lives\nkat,x,5\nkat,y,4",
            "a.csv:3: warning: a game has one value for `lives`",
        ),
        ("word,guess\n,k", "a.csv:2: error: the word is missing"),
        ("Dictee week 12\n\ntrein\ngeit", 'a.csv:1: note: "Dictee week 12" is left out as a title'),
        ("1. trein\ngeit", 'a.csv:1: warning: the word "1. trein" starts with a number'),
        ("word,hint\nfiets,De Fiets.", 'a.csv:2: warning: the word "fiets" is in its own hint'),
        ("word,guesses\nbee,None", 'a.csv:2: warning: "None" is read as letters'),
        ("word,guesses,note\nkat,k,Mooi", "it needs a `guess` column"),
        ("word,guesses", "a.csv:1: error: this file has no games"),
    ],
)
def test_doubtful_tables_are_never_read_in_silence(text, expected):
    assert expected in read("a.csv", text)[1]


def test_an_unclosed_quote_does_not_hide_later_problems():
    problems = read("a.csv", 'word,guesses\na,"b\n,c\n')[1]
    assert [line.split(": ")[0] for line in problems.splitlines()] == ["a.csv:2", "a.csv:3"]


def test_stray_quotes_do_not_have_the_rest_of_the_file_read_again(monkeypatch):
    reader, lines_read = csv.reader, []

    def counting_reader(lines, **dialect):
        return reader((lines_read.append(line) or line for line in lines), **dialect)

    monkeypatch.setattr(csv, "reader", counting_reader)
    games, _ = read("a.csv", "word,hint\n" + 'kat","dier\n' * 500)
    assert len(games) == 500
    assert 500 < len(lines_read) < 5000


def test_a_cell_of_several_lines_may_start_where_a_stray_quote_fails():
    games, problems = read("a.csv", 'word,hint\nkat,"dier\nvis,nat\nhond,"blaft\nhard"\n')
    assert [(game.word, game.hint) for game in games] == [("vis", "nat"), ("hond", "blaft hard")]
    assert problems.startswith("a.csv:2: error: a quote opens here")


def test_a_guess_per_row():
    games, problems = read("a.csv", "woord,gok,note\nkat,k,\n,a,Mooi\nKAT,kat,\nhond,,\nkat,x,")
    assert problems == ""
    assert [[(guess.text, guess.note) for guess in game.guesses] for game in games] == [
        [("K", ""), ("A", "Mooi"), ("KAT", "")],
        [],
        [("X", "")],
    ]


@pytest.mark.parametrize(
    "cell",
    ["EN", "E, N", "e n", "e;n", "['e', 'n']", '["e","n"]', "[e n]", "{'e', 'n'}", "('e' 'n')"],
)
def test_the_notations_for_guesses(cell):
    games, _ = read("a.tsv", f"word\tguesses\nkerstman\t{cell}")
    assert [guess.text for guess in games[0].guesses] == ["E", "N"]


def test_spaces_separate_only_where_no_comma_does():
    games, _ = read("a.tsv", "word\tguesses\nde kat\te, de kat")
    assert [guess.text for guess in games[0].guesses] == ["E", "DE KAT"]


def test_different_files_can_share_column_flags():
    column = ["word=Frans", "word=Duits"]
    assert read("a.csv", "Duits;Frans\nKatze;chat", column=column)[0][0].word == "chat"
    assert read("a.csv", "duits\nKatze", column=column)[0][0].word == "Katze"
    assert read("a.csv", "woord;tip\nkat;dier", column=column)[0][0].word == "kat"


@pytest.mark.parametrize(
    ("data", "flags", "expected"),
    [
        ("café".encode("utf-32"), {}, "café"),
        (b"\xfe\xff" + "café".encode("utf-16-be"), {"encoding": "cp1251"}, "café"),
        ("café".encode(), {"encoding": "cp1251"}, "café"),
        ("кот".encode("cp1251"), {"encoding": "cp1251"}, "кот"),
        ("kat".encode("utf-16-le"), {"encoding": "utf-16-le"}, "kat"),
    ],
)
def test_the_order_of_encodings(data, flags, expected):
    assert words(data, **flags) == [expected]


def test_each_sheet_is_a_collection():
    sheets = {
        "Week 1": [["woord", "levens"], ["kat", 8]],
        "Leeg": [],
        "Week 2": [["woord"], ["hond"]],
    }
    built(write("groep.xlsx", xlsx(**sheets)), write("los.xlsx", xlsx(A=[["vis"]], Leeg=[])))
    folders = [game["page"].split("/")[1] for game in games_in()]
    assert folders == ["groep-week-1", "groep-week-2", "los"]


def test_a_workbook_problem_names_the_sheet_and_the_row():
    rows = [
        [],
        [],
        [None, "word", "hint"],
        [None, None, "x"],
        [None, True, datetime.date(2020, 1, 2)],
    ]
    games, problems = read("a.xlsx", xlsx(Blad=rows, hidden=[["geheim"]]))
    assert 'a.xlsx:4: warning: in sheet "Blad": "x" is left out' in problems
    assert 'a.xlsx:5: warning: in sheet "Blad": the spreadsheet stored this word' in problems
    assert 'the hidden sheet "hidden" is left out' in problems
    assert [(game.word, game.hint) for game in games] == [("TRUE", "2020-01-02")]


def test_a_sheet_without_a_header_beside_one_with_is_left_out():
    assert read("a.xlsx", xlsx(A=[["kat"]], B=[["vis"]]))[1] == ""
    problems = read("a.xlsx", xlsx(A=[["woord"], ["kat"]], Uitleg=[["Niet wijzigen"]]))[1]
    assert 'a.xlsx: warning: in sheet "Uitleg": this sheet is left out' in problems


def test_a_merged_hint_counts_for_each_of_its_rows():
    files = unzipped(xlsx(A=[["woord", "tip"], ["trein", "met ei"], ["geit"], [], ["kat"]]))
    merged = b'</sheetData><mergeCells><mergeCell ref="B2:B4"/></mergeCells>'
    sheet = "xl/worksheets/sheet1.xml"
    games, _ = read(
        "a.xlsx", zipped(files | {sheet: files[sheet].replace(b"</sheetData>", merged)})
    )
    assert [game.hint for game in games] == ["met ei", "met ei", ""]


def test_the_empty_rows_that_libreoffice_writes_cost_nothing():
    cells = ods_cell("", 'table:number-columns-repeated="16384"')
    filler = ods_row(cells, 'table:number-rows-repeated="1048570"')
    games, problems = read("a.ods", ods([["woord"], ["kat"]], filler))
    assert ([game.word for game in games], problems) == (["kat"], "")


@pytest.mark.parametrize("field", sorted(set(HEADERS.values()) - {"word"}))
def test_any_field_can_be_chosen_by_number(field):
    games, problems = read("a.csv", "kat,k", column=["word=1", f"{field}=2"])
    assert [game.word for game in games] == ["kat"] or f"a.csv:1: error: {field} must" in problems


@pytest.mark.parametrize("command", [["check"], ["words", "import"]])
def test_a_note_column_without_a_guess_column_is_ignored_with_a_warning(command):
    result = cli(*command, write("a.csv", "kat,Mooi"), "--column", "word=1", "--column", "note=2")
    assert (result.exit_code, "a.csv:1: warning: the notes are ignored" in result.stderr) == (
        0,
        True,
    )


def test_a_workbook_with_the_odd_timestamps_of_hancom_office():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, part in unzipped(xlsx(A=[["word"], ["cat"]])).items():
            entry = zipfile.ZipInfo(name)
            entry.extra = b"UT\x0d\x00\x02" + bytes(12)
            archive.writestr(entry, part)
    assert [game.word for game in read("a.xlsx", file.getvalue())[0]] == ["cat"]
