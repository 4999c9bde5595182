"""A workbook gives what its own program shows, and nothing that it hides."""

import subprocess
import sys
import tracemalloc

import pytest

from gallery.photo import Cutout
from gallery.problems import GalleryError, Place, Report
from gallery.read.sheets import sheets_of
from gallery.read.sheets.row import Pasted
from gallery.read.sheets.workbook import workbook_sheets
from gallery.read.source import Source
from tests.helpers import ROOT
from tests.workbooks import ods, ods_cell, ods_row, unzipped, xlsx, zipped

SAVED = ROOT / "tests/read/workbooks"  # one workbook, and LibreOffice's copies of it
SHEET = "xl/worksheets/sheet1.xml"
POINT = 12_700


def opened(data, name="a.xlsx"):
    """The rows, and each problem as its code, sheet and values."""
    report = Report()
    (source := Source(name, data)).check()
    rows = [row for sheet in sheets_of(source, None, report) for row in sheet.rows()]
    return rows, [(one.code, one.place.sheet, dict(one.values)) for one in report.problems]


def cells(data):
    return {row.line: row.cells for row in opened(data)[0]}


def refusal(data, name="a.xlsx"):
    with pytest.raises(GalleryError) as caught:
        opened(data, name)
    (problem,) = caught.value.args
    assert problem.place.file == name
    return problem.code


def row(line, *texts, more=""):
    inner = "".join(f'<c t="inlineStr"><is><t>{text}</t></is></c>' for text in texts)
    return f'<row r="{line}" {more}>{inner}</row>'


def sheet(*rows, before="", after="", parts=None):
    content = f"<worksheet>{before}<sheetData>{''.join(rows)}</sheetData>{after}</worksheet>"
    return zipped(unzipped(xlsx(A=[])) | {SHEET: content} | (parts or {}))


def merged(*ranges):
    return "<mergeCells>" + "".join(f'<mergeCell ref="{one}"/>' for one in ranges) + "</mergeCells>"


def hidden(rows, columns, name="A"):
    return ("hidden-cells", name, {"rows": rows, "columns": columns})


@pytest.mark.parametrize("suffix", [".xlsx", ".ods", ".xls"])
def test_each_format_shows_the_same(suffix, capfd):
    rows, problems = opened((SAVED / f"shown{suffix}").read_bytes())
    shown = {row.line: row.cells[1:] for row in rows}
    assert shown.pop(9) in (["2023-03-15"], ["3/15/2023"])
    assert shown == {
        1: ["50%"],
        2: ["1/3"],
        3: ["€5.00"],
        4: ["007"],
        5: ["0.333333333"],
        **{line: [] for line in (6, 7, 8)},  # a text, a number and two lines, under ;;;
        10: ["15.03.2023"],
        11: ["10:30"],
        12: ["TRUE"],
        13: ["15 March"],
        14: ["1,234.50 zł"],
        15: ["a  b\nc"],
        16: [],  # an error
        17: ["merged"],
        19: ["merged"],
        **{line: [] for line in (21, 22, 23)},
    }
    assert [row.cells for row in rows if row.line == 16] == [["err"]]  # it has a comment
    assert [row.line for row in rows if row.after_gap] == [1, 21]
    assert hidden(1, 1) in problems
    assert ("hidden-sheet", "", {"sheet": "H"}) in problems
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("suffix", "lines", "note"),
    [(".xlsx", [22, 23], ("A", 1)), (".ods", [22, 23], ("A", 1)), (".xls", [], ("", 3))],
)
def test_each_picture_is_in_a_row_or_counted(suffix, lines, note):
    rows, problems = opened((SAVED / f"shown{suffix}").read_bytes())
    pictures = [(row.line, one.column, one.image.data[:4]) for row in rows for one in row.pictures]
    assert pictures == [(line, 2, b"\x89PNG") for line in lines]
    assert ("pictures-not-used", note[0], {"n": note[1]}) in problems


@pytest.mark.parametrize("how", ['hidden="1"', 'hidden="true"', 'ht="0" customHeight="1"'])
def test_a_hidden_row_is_no_gap_and_counts_if_it_held_something(how):
    rows, problems = opened(
        sheet(row(1, "cat"), row(2, "dog", more=how), row(3, more=how), row(4, "hen"))
    )
    assert [(one.line, one.after_gap) for one in rows] == [(1, True), (4, False)]
    assert problems == [hidden(1, 0)]


@pytest.mark.parametrize("how", ['hidden="1"', 'width="0"'])
def test_hidden_columns_keep_their_place(how):
    columns = f'<cols><col min="2" max="3" {how}/><col min="5" max="999999999" {how}/></cols>'
    rows, problems = opened(sheet(row(1, "cat", "a", "", "pet", "b"), before=columns))
    assert (rows[0].cells, problems) == (["cat", "", "", "pet"], [hidden(0, 2)])


def test_a_sheet_with_nothing_but_hidden_rows_is_no_sheet():
    report = Report()
    assert workbook_sheets(sheet(row(1, "cat", more='hidden="1"')), Place("a.xlsx"), report) == []
    assert [one.code for one in report.problems] == ["hidden-cells"]


def test_filtered_and_collapsed_rows_of_an_ods():
    secret = ods_cell("dog")
    group = (
        f'<table:table-row-group table:display="false">{ods_row(secret)}</table:table-row-group>'
    )
    filtered = ods_row(secret, 'table:visibility="filter" table:number-rows-repeated="3"')
    rows, problems = opened(ods([["cat"]], filtered + group + ods_row(ods_cell("hen"))))
    assert [(one.line, one.cells) for one in rows] == [(1, ["cat"]), (6, ["hen"])]
    assert problems == [hidden(4, 0, "Blad1")]


@pytest.mark.parametrize(
    ("number", "code", "cell", "text", "is_retyped"),
    [
        (0, "", "><v>12</v>", "12", False),
        (9, "", "><f>1/2</f><v>0.5</v>", "50%", False),
        (13, "", "><v>1.5</v>", "1 1/2", False),
        (14, "", "><v>45000</v>", "2023-03-15", True),
        (14, "", ' t="d"><v>2023-03-15T00:00:00</v>', "2023-03-15", True),
        (14, "", "><v>1e30</v>", "1e+30", True),
        (16, "", "><v>45000</v>", "15-Mar", True),
        (20, "", "><v>0.43802</v>", "10:30", False),
        (164, "[$-809]d mmmm", "><v>45000</v>", "15 March", False),
        (164, "d.m.yyyy", "><v>45000</v>", "15.3.2023", False),
        (164, "[$-409]0.0", "><v>2</v>", "2.0", False),
        (164, "0.", "><v>2</v>", "2.", False),
        (164, "0 &quot;mmm&quot;", "><v>2</v>", "2 mmm", False),
        (164, "&quot;to &quot;@", ' t="str"><v>go</v>', "to go", False),
        (164, ";;;", ' t="b"><v>1</v>', "", False),
        (0, "", ' t="b"><v>0</v>', "FALSE", True),
        (0, "", ' t="e"><v>#N/A</v>', "", False),
        (0, "", "><f>A1</f>", "", False),
        (0, "", ' t="str"><v>a_x000A_b_x005F_x000A_</v>', "a\nb_x000A_", False),
    ],
)
def test_the_shown_text(number, code, cell, text, is_retyped):
    styles = (
        f'<styleSheet><numFmts><numFmt numFmtId="164" formatCode="{code}"/></numFmts>'
        f'<cellXfs><xf/><xf numFmtId="{number}"/></cellXfs></styleSheet>'
    )
    content = f'<row><c s="1"{cell}</c><c><v>1</v></c></row>'
    (only,), _ = opened(sheet(content, parts={"xl/styles.xml": styles}))
    assert (only.cells[0], only.retyped) == (text, (0,) * is_retyped)


def test_zeros_that_a_sheet_hides():
    view = '<sheetViews><sheetView showZeros="0"/></sheetViews>'
    assert cells(sheet("<row><c><v>0</v></c><c><v>1</v></c></row>", before=view)) == {1: ["", "1"]}


def test_phonetic_runs_are_not_part_of_a_cell():
    texts = "<sst><si><r><t>子</t></r><r><t>猫</t></r><rPh><t>コネコ</t></rPh></si></sst>"
    data = sheet('<row><c t="s"><v>0</v></c></row>', parts={"xl/sharedStrings.xml": texts})
    assert cells(data) == {1: ["子猫"]}


def test_a_merged_cell_covers_what_was_typed_under_it():
    data = sheet(row(1, "cat", "pet", "x"), row(2, "dog", "y"), after=merged("B1:C3"))
    assert cells(data) == {1: ["cat", "pet"], 2: ["dog", "pet"]}


def test_a_merged_cell_is_seen_while_any_of_its_rows_is():
    data = sheet(row(1, "cat", "pet", more='hidden="1"'), row(2, "dog"), after=merged("B1:B2"))
    assert cells(data) == {2: ["dog", "pet"]}


def test_a_merged_cell_in_a_hidden_column_stays_hidden():
    columns = '<cols><col min="2" max="2" hidden="1"/></cols>'
    data = sheet(row(1, "cat", "x"), row(2, "dog"), before=columns, after=merged("B1:B2"))
    assert cells(data) == {1: ["cat"], 2: ["dog"]}


def corner(name, line, offset):
    return f"<{name}><col>1</col><row>{line - 1}</row><rowOff>{offset * POINT}</rowOff></{name}>"


def with_picture(where, *rows, about="", before="", after=""):
    def links(target):
        return f'<Relationships><Relationship Id="a" Target="{target}"/></Relationships>'

    kind = "twoCellAnchor" if "<to>" in where else "oneCellAnchor"
    picture = f'<pic><cNvPr {about}/><blip r:embed="a"/></pic>'
    parts = {
        "xl/worksheets/_rels/sheet1.xml.rels": links("../drawings/d.xml"),
        "xl/drawings/d.xml": f"<wsDr><{kind}>{where}{picture}</{kind}></wsDr>",
        "xl/drawings/_rels/d.xml.rels": links("/xl/media/p.png"),
        "xl/media/p.png": b"pixels",
    }
    rows, problems = opened(
        sheet(*rows, before=before, after=f'{after}<drawing r:id="a"/>', parts=parts)
    )
    return {one.line: one.pictures for one in rows if one.pictures}, problems


PASTED = (Pasted(1, Cutout(b"pixels")),)
TALL_ROWS = [row(line, "cat", more='ht="60"') for line in (1, 2, 3)]
IN_ROW_2 = corner("from", 2, 0) + corner("to", 2, 15)


@pytest.mark.parametrize(
    ("where", "line"),
    [
        (corner("from", 1, 50) + corner("to", 2, 40), 2),
        (corner("from", 1, 20) + corner("to", 2, 10), 1),
        (corner("from", 1, 55) + corner("to", 3, 5), 2),
        (corner("from", 2, 45) + f'<ext cx="{POINT}" cy="{50 * POINT}"/>', 3),
    ],
    ids=range(4),
)
def test_a_floating_picture_is_in_the_row_that_holds_most_of_it(where, line):
    assert with_picture(where, *TALL_ROWS) == ({line: PASTED}, [])


def test_hidden_pictures_are_left_out():
    rows = row(1, "cat"), row(2, "dog", more='hidden="1"'), row(3, "hen")
    assert with_picture(corner("from", 2, 0) + corner("to", 3, 14), *rows) == ({}, [hidden(1, 0)])
    columns = '<cols><col min="2" max="2" hidden="1"/></cols>'
    assert with_picture(IN_ROW_2, *TALL_ROWS, before=columns) == ({}, [hidden(0, 1)])
    assert with_picture(IN_ROW_2, *TALL_ROWS, about='hidden="1"') == ({}, [])


def test_a_picture_beside_a_merged_word_is_that_words():
    assert with_picture(IN_ROW_2, row(1, "cat"), after=merged("A1:A3")) == ({1: PASTED}, [])


def test_pictures_in_cells():
    data = (ROOT / "tests/read/lists/opening/pictures-in-cells.xlsx").read_bytes()
    media = [unzipped(data)[f"xl/media/image{n}.png"] for n in (1, 2, 3)]
    rows, problems = opened(data)
    assert {one.line: one.pictures for one in rows if one.pictures} == {
        line: (Pasted(2, Cutout(file)),) for line, file in zip((2, 3, 5), media, strict=True)
    }
    assert (rows[1].cells, problems) == (["otter", "It swims"], [])


def test_a_binary_workbook_is_refused_under_any_name():
    binary = zipped({"xl/workbook.bin": b"\x83\x01\x00"})
    assert refusal(binary, "a.xlsb") == refusal(binary, "a.xlsx") == "binary-workbook"


def test_strict_names_and_missing_styles_do_no_harm():
    usual = b"schemas.openxmlformats.org/spreadsheetml/2006", b"purl.oclc.org/ooxml/spreadsheetml"
    parts = {name: part.replace(*usual) for name, part in unzipped(xlsx(A=[["cat", 7]])).items()}
    del parts["xl/styles.xml"]
    assert cells(zipped(parts)) == {1: ["cat", "7"]}


DAMAGED = {
    "no archive": lambda: b"PK\3\4 and no more",
    "no workbook": lambda: zipped({"a.txt": "cat"}),
    "text document": lambda: zipped({"content.xml": "<office:text><table:table/></office:text>"}),
    "open tag": lambda: sheet("<row>"),
    "missing text": lambda: sheet('<row><c t="s"><v>9</v></c></row>'),
    "entity": lambda: sheet(parts={SHEET: '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'}),
    "deep": lambda: sheet("<a>" * 999 + "</a>" * 999),
    "negative repeat": lambda: ods([], ods_row(ods_cell("a"), 'table:number-rows-repeated="-1"')),
    "cut xls": lambda: (SAVED / "shown.xls").read_bytes()[:2000],
}


@pytest.mark.parametrize("kind", DAMAGED)
def test_damage_is_an_error_that_names_the_file(kind, capfd):
    assert refusal(DAMAGED[kind]()) == "workbook-damaged"
    assert capfd.readouterr() == ("", "")


def test_huge_ranges_take_no_memory():
    spans = 'table:number-rows-spanned="999999999" table:number-columns-spanned="999999999"'
    below = ods_row(
        ods_cell(""), 'table:visibility="collapse" table:number-rows-repeated="99999999"'
    )
    workbooks = [
        sheet(row(1, "cat"), after=merged("A1:XFD1048576")),
        ods([], ods_row(ods_cell("cat", spans)) + below),
    ]
    tracemalloc.start()
    try:
        assert list(map(cells, workbooks)) == [{1: ["cat"]}] * 2
        assert tracemalloc.get_traced_memory()[1] < 10_000_000
    finally:
        tracemalloc.stop()


def test_merged_cells_count_towards_the_limits():
    overlapping = sheet(row(1, *"a" * 100), row(1000, "a"), after=merged(*["A1:CV1000"] * 99))
    assert refusal(overlapping) == "workbook-too-many-cells"
    rows = row(1, "a", "b" * 10**6), *(row(line, "a") for line in range(2, 200))
    assert refusal(sheet(*rows, after=merged("B1:B200"))) == "too-large-unpacked"


def test_xlrd_is_loaded_only_for_an_xls():
    code = (
        "import sys; from gallery.problems import Place, Report;"
        "from gallery.read.sheets.workbook import workbook_sheets;"
        "workbook_sheets(sys.stdin.buffer.read(), Place('a'), Report());"
        "sys.exit('xlrd' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], input=xlsx(A=[["cat"]]), check=True)
