"""A Word file gives what Word shows, and nothing that it hides."""

import pytest

from gallery.photo import Cutout
from gallery.problems import GalleryError, Place, Report
from gallery.read.sheets import sheets_of
from gallery.read.sheets.row import Pasted
from gallery.read.sheets.word import word_sheets
from gallery.read.source import Source
from tests.workbooks import paragraph, word_table, zipped

OFFICE = "http://schemas.openxmlformats.org"
SPACES = (
    f'xmlns:w="{OFFICE}/wordprocessingml/2006/main" xmlns:a="{OFFICE}/drawingml/2006/main" '
    f'xmlns:r="{OFFICE}/officeDocument/2006/relationships" '
    f'xmlns:m="{OFFICE}/officeDocument/2006/math" xmlns:mc="{OFFICE}/markup-compatibility/2006" '
    f'xmlns:wp="{OFFICE}/drawingml/2006/wordprocessingDrawing" '
    'xmlns:v="urn:schemas-microsoft-com:vml"'
)
STYLES = """
<w:style w:styleId="Secret"><w:rPr><w:vanish/></w:rPr></w:style>
<w:style w:styleId="Answer"><w:basedOn w:val="Secret"/></w:style>
<w:style w:styleId="Open"><w:basedOn w:val="Secret"/><w:rPr><w:vanish w:val="0"/></w:rPr></w:style>
<w:style w:styleId="Loop"><w:basedOn w:val="Loop"/></w:style>
<w:style w:styleId="Kop1"><w:name w:val="heading 1"/></w:style>
<w:style w:styleId="Dot"><w:pPr><w:numPr><w:numId w:val="3"/></w:numPr></w:pPr></w:style>
"""
LINKS = f"""<Relationships xmlns="{OFFICE}/package/2006/relationships">
<Relationship Id="red" Type="a/image" Target="media/Red.png"/>
<Relationship Id="blue" Type="a/image" Target="/word/media/blue.png"/>
<Relationship Id="outside" Type="a/image" Target="media/blue.png" TargetMode="External"/>
</Relationships>"""
HIDDEN, STRUCK = "<w:vanish/>", "<w:strike/>"
DOWN, MERGED = '<w:vMerge w:val="restart"/>', "<w:vMerge/>"


def document(*body, prologue=""):
    content = f"<w:document {SPACES}><w:body>{''.join(body)}</w:body></w:document>"
    return zipped(
        {
            "word/document.xml": prologue + content,
            "word/styles.xml": f"<w:styles {SPACES}>{STYLES}</w:styles>",
            "word/_rels/document.xml.rels": LINKS,
            "word/media/Red.png": b"red",
            "word/media/blue.png": b"blue",
        }
    )


def opened(*body):
    report = Report()
    sheets = word_sheets(document(*body), Place("a.docx"), report)
    rows = sorted(row for sheet in sheets for row in sheet.rows())
    return rows, [(one.code, one.place.line, *one.values.values()) for one in report.problems]


def shown(*body):
    return ["|".join(row.cells) for row in opened(*body)[0]]


def tag(name, *content):
    return f"<{name}>{''.join(content)}</{name.split()[0]}>"


def run(text, properties=""):
    return tag("w:r", tag("w:rPr", properties), tag("w:t", text))


def p(*content):
    return tag("w:p", *content)


def cell(*paragraphs, properties="", style=""):
    content = (one if one.startswith("<") else paragraph(one, style) for one in paragraphs)
    return tag("w:tc", tag("w:tcPr", properties), *content)


def row(*cells, properties=""):
    return tag("w:tr", tag("w:trPr", properties), *cells)


def table(*rows):
    return tag("w:tbl", *rows)


def field(instruction, result=None, form=""):
    def mark(kind, content=""):
        return tag("w:r", tag(f'w:fldChar w:fldCharType="{kind}"', content))

    code = instruction if "<" in instruction else tag("w:r", tag("w:instrText", instruction))
    return mark("begin", form) + code + (mark("separate") + result if result else "") + mark("end")


def graphic(kind, content="", placing="wp:inline", name="<wp:docPr/>"):
    data = tag(f'a:graphicData uri="{OFFICE}/drawingml/2006/{kind}"', content)
    return tag("w:drawing", tag(placing, name, tag("a:graphic", data)))


def picture(link, crop="", **how):
    fill = tag("a:blipFill", f'<a:blip r:embed="{link}"/>{crop}')
    return tag("w:r", graphic("picture", fill, **how))


def maths(name, **parts):
    filled = (tag(f"m:{key}", tag("m:r", tag("m:t", text))) for key, text in parts.items())
    return tag("m:oMath", tag(f"m:{name}", *filled))


def control(content, properties=""):
    return tag("w:sdt", tag("w:sdtPr", properties), tag("w:sdtContent", content))


@pytest.mark.parametrize(
    "unseen",
    [
        run("x", HIDDEN),
        run("x", STRUCK),
        run("x", "<w:dstrike/>"),
        run("x", '<w:rStyle w:val="Answer"/>'),
        tag("w:del", tag("w:r", tag("w:delText", "x"))),
        tag("w:moveFrom", run("x")),
        tag("m:oMath", tag("w:del", tag("m:r", tag("m:t", "x")))),
        tag("w:del", picture("red")),
        picture("red", name='<wp:docPr hidden="1"/>'),
        tag("w:r", tag('v:shape style="visibility:hidden"', tag("w:txbxContent", p(run("x"))))),
    ],
    ids=range(10),
)
def test_what_is_hidden_gives_nothing_and_one_note(unseen):
    rows, problems = opened(p(run("cat"), unseen), p(run("do"), unseen, run("g")))
    assert [one.cells for one in rows] == [["cat"], ["dog"]]
    assert [code for code, _ in problems] == ["hidden-text"]


@pytest.mark.parametrize(
    "properties",
    [
        '<w:vanish w:val="0"/><w:strike w:val="false"/>',
        '<w:rStyle w:val="Secret"/><w:vanish w:val="0"/>',
        '<w:rStyle w:val="Open"/>',
        '<w:rStyle w:val="Loop"/>',
        "<w:webHidden/>",
        tag("w:rPrChange", tag("w:rPr", HIDDEN)),
    ],
)
def test_hiding_can_be_switched_off(properties):
    rows, problems = opened(p(run("cat", properties)))
    assert (rows[0].cells, problems) == (["cat"], [])


@pytest.mark.parametrize(
    "between", [paragraph("x", "Answer"), paragraph("", "Secret"), p(run("x", STRUCK))]
)
def test_a_hidden_paragraph_is_no_gap(between):
    rows, _ = opened(paragraph("cat"), between, paragraph("dog"), p(), paragraph("hen"))
    assert [(one.text, one.after_gap) for one in rows] == [
        ("cat", True),
        ("dog", False),
        ("hen", True),
    ]


def test_the_note_names_the_first_line_with_hidden_text():
    hidden = p(run("x", HIDDEN))
    assert opened(paragraph("cat"), hidden, hidden)[1] == [("hidden-text", 2)]


def test_the_neighbours_of_struck_text_stay_apart():
    line = tag("w:r", tag("w:rPr", STRUCK), tag("w:t", "x"), "<w:br/>")
    assert shown(p(run("cat"), line, run("polar"), run(" x ", STRUCK), run(" bear"))) == [
        "cat",
        "polar bear",
    ]


def test_a_deleted_end_of_a_paragraph_joins_it_to_the_next():
    first = p(tag("w:pPr", tag("w:rPr", "<w:del/>")), run("sun"))
    assert shown(first, p(tag("w:ins", run("flower"))), first) == ["sunflower", "sun"]


@pytest.mark.parametrize("mark", ["<w:del/>", "<w:hidden/>"])
def test_a_removed_row_gives_nothing(mark):
    removed = row(cell("", properties=MERGED), cell("x"), properties=mark)
    last = row(cell("", properties=MERGED), cell("dog"))
    body = table(row(cell("Pets", properties=DOWN), cell("cat")), removed, last)
    assert shown(body) == ["Pets|cat", "Pets|dog"]
    assert opened(body)[1] == [("hidden-text", 2)]


def test_merged_cells_shift_nothing():
    wide = '<w:gridSpan w:val="2"/>'
    body = table(
        row(cell("a", properties=wide), cell("Pets", properties=DOWN), cell("cat")),
        row(cell("b"), cell("x", properties=MERGED), cell("dog"), properties=before(1)),
        row(cell("", properties=MERGED), cell("hen"), properties=before(2)),
        row(cell("c"), cell("d"), cell(""), cell("fig")),
    )
    assert shown(body) == ["a||Pets|cat", "|b|Pets|dog", "||Pets|hen", "c|d||fig"]


def before(columns):
    return f'<w:gridBefore w:val="{columns}"/>'


@pytest.mark.parametrize(
    "mark", ["<w:br/>", "<w:cr/>", '<w:br w:type="column"/>', '<w:br w:type="page"/>']
)
def test_a_break_parts_lines(mark):
    text = p(run("plum"), tag("w:r", mark), run("cherry"))
    assert shown(text, table(row(cell(text)))) == ["plum", "cherry", "plum cherry"]


def test_a_new_page_is_no_gap():
    page = '<w:r><w:br w:type="page"/></w:r>'
    rows, _ = opened(p(run("cat"), page), p(page, run("dog")))
    assert [(one.line, one.after_gap) for one in rows] == [(1, True), (2, False)]


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        ([cell("cat", "dog", style="Dot"), cell("fig", style="Dot")], ["cat|fig", "dog"]),
        ([cell("Pets"), cell("cat", "dog", style="Dot")], ["Pets|cat", "Pets|dog"]),
        ([cell("cat", "dog", style="Dot"), cell("kat", "hond")], ["cat|kat", "dog|hond"]),
        ([cell("• cat\n• dog")], ["cat", "dog"]),
        ([cell("polar\nbear", "cat", style="Dot")], ["polar bear", "cat"]),
        ([cell("a", "b", "c", ""), cell("d", "", "e", "f")], ["a|d", "b|e", "c|f"]),
        ([cell("a", "b", "c"), cell("d", "", "f")], ["a|d", "b", "c|f"]),
        ([cell("a", p(run("x", STRUCK)), "c"), cell("d", "e", "f")], ["a|d", "|e", "c|f"]),
        ([cell("polar", "bear"), cell("It is", "white")], ["polar bear|It is white"]),
        ([cell("cat"), cell("It", "purrs", "a lot")], ["cat|It purrs a lot"]),
        ([cell("", "", "cat"), cell("It", "purrs", "a lot")], ["cat|It purrs a lot"]),
    ],
    ids=range(11),
)
def test_paragraphs_in_cells(cells, expected):
    assert shown(table(row(*cells))) == expected


def test_a_table_beside_a_word_is_the_text_of_its_cell():
    inner = word_table(["am", "is"], ["are", "was"])
    body = table(row(cell("be"), cell(inner, "")), row(cell("go"), cell("went")))
    assert shown(body) == ["be|am is are was", "go|went"]


def test_a_table_that_only_frames_others_gives_those():
    pets = cell(paragraph("Pets", "Kop1"), word_table(["cat", "kat"], ["dog", "hond"]), "")
    food = cell(paragraph("Food", "Kop1"), word_table(["fig", "vijg"]), "")
    rows, _ = opened(table(row(pets, food)))
    assert [(one.group, *one.cells) for one in rows if not one.aside] == [
        ("Pets", "cat", "kat"),
        ("Pets", "dog", "hond"),
        ("Food", "fig", "vijg"),
    ]


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (tag("w:r", tag("w:ruby", tag("w:rt", run("た")), tag("w:rubyBase", run("食")))), "食"),
        (field(r"EQ \* jc2 \o\ad(\s\up 9(た),食)"), "食"),
        (tag('w:fldSimple w:instr="REF a"', run("cat")), "cat"),
        (field("REF a", run("cat")), "cat"),
        (field(field("REF a", run("x")), run("cat")), "cat"),
        (run("cat") + field('XE "x"'), "cat"),
        (field(r'SYMBOL 112 \f "Symbol"'), "π"),
        (
            field(
                "FORMDROPDOWN", form=tag("w:ffData", tag("w:ddList", '<w:listEntry w:val="a"/>'))
            ),
            "a",
        ),
        (tag("w:hyperlink", tag("w:smartTag", run("cat"))), "cat"),
        (control(run("cat")) + control(run("Click here"), "<w:showingPlcHdr/>"), "cat"),
        (run("m") + run("2", '<w:vertAlign w:val="superscript"/>'), "m²"),
        (run("H") + run("2", '<w:vertAlign w:val="subscript"/>') + run("O"), "H₂O"),
        (run("1") + run("st", '<w:vertAlign w:val="superscript"/>'), "1st"),
        (run("T") + "<w:r><w:noBreakHyphen/><w:softHyphen/></w:r>" + run("shirt"), "T-shirt"),
        ('<w:r><w:sym w:font="Symbol" w:char="F057"/></w:r>', "Ω"),
        ('<w:r><w:sym w:font="Wingdings" w:char="F0E0"/></w:r>', "→"),
        (run("a\uf0b0\uf0e5", '<w:rFonts w:ascii="Symbol"/>'), "α°∑"),
        (run("cat") + '<w:r><w:footnoteReference w:id="1"/><w:t>*</w:t></w:r>', "cat"),
        (maths("f", num="a+b", den="2"), "(a+b)/2"),
        (maths("sSup", e="x", sup="2") + maths("sSub", e="a", sub="n"), "x²a_n"),
        (maths("rad", deg="3", e="8"), "³√8"),
        (maths("d", e="x"), "(x)"),
        ('<w:r><w:pict><v:shape><v:textpath string="cat"/></v:shape></w:pict></w:r>', "cat"),
    ],
    ids=range(23),
)
def test_what_shows_gives_its_text(content, expected):
    rows, problems = opened(p(content))
    assert ([one.text for one in rows], problems) == ([expected], [])


def test_a_cell_that_shows_its_placeholder_keeps_its_column():
    prompt = control(cell("Click here"), "<w:showingPlcHdr/>")
    assert shown(table(control(row(prompt, cell("cat"))))) == ["|cat"]


def test_a_text_box_is_read_once():
    box = tag("w:txbxContent", paragraph("cat"), paragraph("dog"))
    choice = tag("mc:Choice", graphic("wordprocessingShape", box))
    both = tag("mc:AlternateContent", choice, tag("mc:Fallback", tag("w:pict", box)))
    assert shown(p(run("he"), tag("w:r", both), run("n"))) == ["hen", "cat", "dog"]


@pytest.mark.parametrize(
    "block",
    [
        p(tag("w:r", tag("w:object", '<v:imagedata r:id="red"/>'))),
        p(tag("w:r", graphic("chart"))),
        table(row(cell(p(tag("w:r", graphic("diagram")))))),
        '<w:altChunk r:id="red"/>',
        p(field(r"EQ \f(1,2)")),
        p('<w:r><w:sym w:font="Webdings" w:char="F021"/></w:r>'),
        table(row(cell("dog"), cell(p(picture("outside"))))),
    ],
    ids=range(7),
)
def test_what_cannot_be_read_is_warned_of(block):
    rows, problems = opened(paragraph("cat"), block)
    assert problems == [("object-not-read", 2)]
    assert not any(one.pictures for one in rows)


def test_pictures_go_with_their_rows():
    old = '<w:r><w:pict><v:shape><v:imagedata r:id="blue" id="a"/></v:shape></w:pict></w:r>'
    rows, problems = opened(
        p(picture("red")),
        table(
            row(cell(p(picture("red")), properties=DOWN), cell("cat")),
            row(cell("", properties=MERGED), cell(p(run("dog"), old))),
            row(cell("hen"), cell(p(picture("red", placing="wp:anchor")))),
            row(cell(p(picture("blue"))), cell("")),
        ),
    )
    assert [one.pictures for one in rows] == [
        (Pasted(0, Cutout(b"red")),),
        (Pasted(0, Cutout(b"red")), Pasted(1, Cutout(b"blue"))),
        (Pasted(1, Cutout(b"red")),),
    ]
    assert rows[0].pictures[0].image.data is rows[2].pictures[0].image.data
    assert problems == [("pictures-not-used", 0, 2)]


@pytest.mark.parametrize(
    "crop", ['<a:srcRect l="25000" b="50000"/>', '<a:srcRect l="25%" b="50%"/>']
)
def test_a_picture_keeps_its_cropping(crop):
    (one,), _ = opened(table(row(cell("cat"), cell(p(picture("red", crop))))))
    assert one.pictures[0].image.kept == (0.25, 0, 1, 0.5)


def test_pictures_beside_bullets_go_one_to_each():
    pictures = cell(p(picture("red")), p(picture("blue")))
    rows, _ = opened(table(row(cell("cat", "dog", style="Dot"), pictures)))
    assert [one.pictures for one in rows] == [
        (Pasted(1, Cutout(b"red")),),
        (Pasted(1, Cutout(b"blue")),),
    ]


def nested(depth):
    return "<w:tbl><w:tr><w:tc>" * depth + paragraph("cat") + "</w:tc></w:tr></w:tbl>" * depth


def test_tables_may_be_nested_deeply():
    assert shown(nested(45)) == ["cat"]


@pytest.mark.parametrize(
    ("content", "says"),
    [
        (lambda: document(nested(5000)), "is damaged"),
        (lambda: document("<w:p>"), "is damaged"),
        (lambda: document(p(run("&a;")), prologue='<!DOCTYPE a [<!ENTITY a "b">]>'), "is damaged"),
        (lambda: document(p('<w:fldChar w:fldCharType="begin"/>', run("cat"))), "is damaged"),
        (lambda: zipped({"word/document.xml": "<workbook/>"}), "is damaged"),
        (
            lambda: document(
                table(row(cell("a" * 10**6, properties=DOWN)), row(cell(properties=MERGED)) * 100)
            ),
            "100 MB unpacked",
        ),
    ],
)
def test_a_refusal_names_the_file(content, says):
    with pytest.raises(GalleryError, match=f"^a.docx: .*{says}"):
        sheets_of(Source("a.docx", content()), None, Report())
