"""Nothing about pupils is published, or quoted, by inference."""

import pytest

from tests.helpers import built, cli, games_in, published, read, reading, write
from tests.maker.asking import imported, summary
from tests.workbooks import docx, word_table, xlsx

WORDS = [["word", "hint"], ["otter", "It swims"], ["heron", "It wades"]]
PUPILS = [["Pupil Alpha", "extra time"], ["Pupil Beta", "front row"]]


def words_and_problems(name, content, **flags):
    games, problems = read(name, content, **flags)
    assert "Alpha" not in problems and "extra time" not in problems
    return [(game.word, game.hint) for game in games], problems


@pytest.mark.parametrize(
    "header",
    [
        "Name,Remark",
        "NAME;COMMENTS",
        "Pupil,Behaviour",
        "First name,Teacher notes",
        "Naam,Opmerking",
        "Schüler,Bemerkungen",
        "Prénom,Appréciation",
        "Alumno,Observaciones",
        "Student,E-mail",
        "Nom,Mot de passe",
        "Name,Answer",
        "Alumno/a,Conducta",
        "Child,Reading age",
        "Name, Vorname;Note",
        "Leerling,Engels",
        "Class 4B\n\nName,Remark",
    ],
)
def test_a_table_of_pupils_is_an_error_that_names_the_way_out(header):
    separator = ";" if ";" in header else ","
    text = "\n".join([header, *map(separator.join, PUPILS)])
    words, problems = words_and_problems("a.csv", text)
    assert words == []
    assert "error: this table is left out" in problems and "--column word=" in problems


@pytest.mark.parametrize(
    "text", ["Name\nPupil Alpha\nPupil Beta", "Pupil,Week 1,Week 2\nAlpha,7,8"]
)
def test_names_alone_or_with_numbers_are_no_words(text):
    assert words_and_problems("a.csv", text)[0] == []


def test_a_column_that_is_chosen_is_read():
    games, _ = read("a.csv", "Name,Mark\nMars,4\nVenus,2", column=["word=Name"])
    assert [game.word for game in games] == ["Mars", "Venus"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("pupil\nteacher\ndesk", "[pupil|teacher|desk]"),
        ("student,Schüler\nteacher,Lehrer", "[student/Schüler|teacher/Lehrer]"),
        ("Your name;Comment ça va\nWho;Qui", "[Your name/Comment ça va|Who/Qui]"),
        ("name = imię\nage = wiek", "[name/imię|age/wiek]"),
        ("Name,Description\nMars,red\nVenus,hot", "[Mars/red|Venus/hot]"),
        ("Term,Meaning and notes\nMars,red\nVenus,hot", "[Mars/red|Venus/hot]"),
    ],
)
def test_words_about_school_stay_words(text, expected):
    assert reading(text, "a.csv") == expected


@pytest.mark.parametrize("column", ["Pupil", "Leerling", "Name", "Teacher notes", "Passwort"])
def test_a_column_about_pupils_is_no_hint_heading_or_quote(column):
    text = f"Spelling,{column}\notter,Pupil Beta\nheron,Pupil Gamma\n\n,Pupil Alpha\nnewt,Delta"
    words, _ = words_and_problems("a.csv", text)
    assert words == [("otter", ""), ("heron", ""), ("newt", "")]
    assert "Alpha" not in cli("check", write("a.csv", text), "--explain").output


@pytest.mark.parametrize(
    "rows",
    [
        [*WORDS, [], ["Name", "Remark"], *PUPILS],
        [*WORDS, ["Name", "Remark"], *PUPILS],
        [*WORDS, [], ["Results of 4B"], ["Name", "Remark"], *PUPILS],
        [["Name", "Remark"], *PUPILS, [], *WORDS],
    ],
)
def test_a_table_of_pupils_above_or_below_the_words_is_left_out(rows):
    words, problems = words_and_problems("a.xlsx", xlsx(A=rows))
    assert words == [("otter", "It swims"), ("heron", "It wades")]
    assert 'warning: in sheet "A": the rows from "Name, Remark" on are left' in problems


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", "Pets:\ncat\nPupils:\nPupil Alpha\nBirds:\nowl"),
        ("a.md", "# Pets\n- cat\n# Leerlingen\n- Pupil Alpha\n# Birds\n- owl"),
        ("a.csv", "Week 1,Week 2,Pupils\ncat,owl,Pupil Alpha\n,,Pupil Beta"),
    ],
)
def test_a_list_of_pupils_among_lists_of_words_is_left_out(name, text):
    assert words_and_problems(name, text)[0] == [("cat", ""), ("owl", "")]


@pytest.mark.parametrize("flags", [{}, {"column": ["word=1", "hint=2"], "header": True}])
@pytest.mark.parametrize("rows", [PUPILS, [["Name", "Remark"], *PUPILS], [["Pupil Alpha"]]])
def test_beside_a_sheet_of_words_any_other_is_left_out(rows, flags):
    words, problems = words_and_problems("a.xlsx", xlsx(One=WORDS, Two=rows), **flags)
    assert words == [("otter", "It swims"), ("heron", "It wades")]
    assert 'warning: in sheet "Two"' in problems and "--sheet" in problems


@pytest.mark.parametrize("name", ["Class 4B", "Namen", "Élèves", "Test marks", "Liste des élèves"])
def test_a_sheet_that_is_named_for_people_is_left_out(name):
    book = xlsx(**{"Week 1": [["otter"], ["heron"]], name: PUPILS})
    words, problems = words_and_problems("a.xlsx", book)
    assert words == [("otter", ""), ("heron", "")] and "--sheet" in problems
    assert len(read("a.xlsx", book, sheet=[name.upper(), "Week 1"])[0]) == 4
    assert "Alpha" not in cli("check", write("a.xlsx", book), "--explain").output


def test_a_class_may_have_a_sheet_of_words():
    book = xlsx(**{"Class 4": WORDS, "Class 5": [["French", "English"], ["loutre", "otter"]]})
    assert reading(book, "a.xlsx") == "[otter/It swims|heron/It wades] [loutre/otter]"


def test_a_table_of_pupils_in_a_document_is_left_out():
    document = docx(word_table(*WORDS), word_table(["Name", "Remark"], *PUPILS))
    assert len(words_and_problems("a.docx", document)[0]) == 2


def test_a_mark_book_in_a_folder_stops_no_build():
    write("configs/marks.csv", "Name,Mark\nPupil Alpha,5\nPupil Beta,6")
    write("configs/words.csv", "otter\nheron")
    assert "marks.csv:1: warning: this table is left out" in built().stderr
    assert len(games_in()) == 2 and "alpha" not in published()
    assert cli("check", "--strict").exit_code == 1


def test_a_sheet_that_is_not_there_is_an_error_that_lists_the_others():
    words, problems = words_and_problems("a.xlsx", xlsx(One=WORDS, hidden=PUPILS), sheet="Two")
    assert words == []
    assert 'error: this workbook shows no sheet "Two", only "One"' in problems


def test_each_file_may_have_its_own_sheets():
    write("a.xlsx", xlsx(One=WORDS, Two=[["word"], ["newt"]]))
    write("gallery.toml", '[files."a.xlsx"]\nsheet = ["Two"]')
    built("a.xlsx", "--strict")
    assert [game["word"] for game in games_in()] == ["NEWT"]


def test_in_the_maker_such_a_sheet_waits_for_a_tick():
    book = write("a.xlsx", xlsx(One=WORDS, Two=[["Name", "Remark"], *PUPILS]))
    found = imported(book)
    assert summary(found["lists"]) == "A[otter/It swims|heron/It wades]"
    assert ([bool(one["whyLeftOut"]) for one in found["readings"]], found["isPlain"]) == (
        [False, True],
        False,
    )
    two = found["readings"][1]
    ticked = imported(book, {two["key"]: {"is_used": True, "column": two["picks"]["column"]}})
    assert [len(one["rows"]) for one in ticked["lists"]] == [2, 2]
