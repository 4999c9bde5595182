"""Word and Markdown files."""

import pytest

from tests.helpers import built, games_in, read, reading, write
from tests.workbooks import docx, paragraph, word_table, zipped

BULLET, HEADING = "ListBullet", "Heading1"


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (
            [paragraph("le toit = the roof"), paragraph("la clé = the key")],
            "[le toit/the roof|la clé/the key]",
        ),
        ([paragraph("cat\tkat"), paragraph("dog\t\thond")], "[cat/kat|dog/hond]"),
        ([paragraph("cat,\ndog,\nhen")], "[cat|dog|hen]"),
        (
            [
                paragraph("Pets", HEADING),
                paragraph("cat"),
                paragraph("Food", HEADING),
                paragraph("fig"),
            ],
            "Pets[cat] Food[fig]",
        ),
        (
            [
                paragraph("Learn these by Friday."),
                paragraph("word", BULLET),
                paragraph("work", BULLET),
            ],
            "[word|work]",
        ),
        (
            [
                paragraph("Learn these by Friday."),
                word_table(["la mer", "the sea"], ["le lac", "the lake"]),
            ],
            "[la mer/the sea|le lac/the lake]",
        ),
        (
            [
                paragraph("Week 1", HEADING),
                word_table(["French", "English"], ["la mer", "the sea"]),
                paragraph("Week 2", HEADING),
                word_table(["French", "English"], ["le lac", "the lake"]),
            ],
            "Week 1[la mer/the sea] Week 2[le lac/the lake]",
        ),
    ],
    ids=range(7),
)
def test_a_word_file(body, expected):
    assert reading(docx(*body), "a.docx") == expected


def test_an_instruction_does_not_take_the_place_of_a_heading():
    words = [paragraph(word, BULLET) for word in ("cat", "dog", "hen", "fox")]
    body = [paragraph("Pets", HEADING), paragraph("Learn these."), *words, paragraph("Thank you.")]
    assert reading(docx(*body, paragraph("pig", BULLET)), "a.docx") == "Pets[cat|dog|hen|fox|pig]"


def test_text_beside_a_table_is_told_of():
    document = docx(paragraph("Learn these by Friday."), word_table(["word"], ["sea"]))
    assert 'a.docx:1: note: "Learn these by Friday." is left out' in read("a.docx", document)[1]


@pytest.mark.parametrize(
    ("name", "content", "says"),
    [
        ("a.docx", lambda: docx(paragraph("cat"))[:-40], "is damaged"),
        ("a.docx", lambda: b"cat\ndog", "is damaged"),
        ("a.docx", lambda: docx("<w:p/>" * 1_000_001), "over the limit of 1,000,000 XML tags"),
        ("a.docx", lambda: zipped({"word/document.xml": " " * 100_000_001}), "100 MB unpacked"),
        ("a.md", lambda: "- a\n" * 250_001, "over the limit of 250,000 lines"),
    ],
)
def test_what_cannot_be_opened_is_refused(name, content, says):
    assert says in read(name, content())[1]


def test_documents_in_a_folder_are_read_only_when_named():
    write("configs/a.txt", "cat")
    write("configs/letter.docx", docx(paragraph("Dear parents")))
    write("configs/README.md", "- one")
    (said,) = built("--strict").stderr.splitlines()
    assert "letter.docx: note: this document is passed over" in said
    assert [game["word"] for game in games_in()] == ["CAT"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("- cat\n\n<!--\n- hidden\n-->\n\n- dog", "[cat|dog]"),
        ("- ![a cat](cat.png) cat\n- [dog](https://example.org)", "[cat|dog]"),
        ("- [ ] salt &amp; pepper\n- [x] <b>oil</b>", "[salt & pepper|oil]"),
        ("- [Pets](#pets)\n\n# Pets\n- cat", "Pets[cat]"),
        (
            "- **chat** cat\n- **chien** dog\n- **la vache** cow",
            "[chat/cat|chien/dog|la vache/cow]",
        ),
        ("---\ntitle: Mine\n---\ncat\ndog", "[cat|dog]"),
        ("cat\ndog\n---\nhen", "[cat|dog|hen]"),
        ("```\ncat\ndog\n```", "[cat|dog]"),
        ("| | |\n|-|-|\n|chat|cat|\n|chien|dog|", "[chat/cat|chien/dog]"),
        ("|Anything|Else|\n|-|-|\n|chat|cat|", "[chat/cat]"),
    ],
)
def test_a_markdown_file(text, expected):
    assert reading(text, "a.md") == expected


def test_a_markdown_cell_without_a_header_is_not_lost():
    assert "a.md:3: error: this row has more cells" in read("a.md", "word|hint\n-|-\na|b|c")[1]


def test_a_table_right_below_a_line_of_html_is_read():
    text = '<p class="lead">Learn these.</p>\n| Dutch | English |\n|---|---|\n| wonen | to live |\n'
    games, problems = read("a.md", text)
    assert [(game.word, game.hint) for game in games] == [("wonen", "to live")]
    assert "a.md:1: note" in problems


def test_lines_of_words_outweigh_a_few_items():
    text = "**cat** kat\n\n**dog** hond\n**hen** kip\n**cow** koe\n**ox** os\n\n- **pig** big"
    assert reading(text, "a.md") == "[cat/kat|dog/hond|hen/kip|cow/koe|ox/os|pig/big]"


def test_a_table_of_contents_is_no_list_of_words():
    assert reading("- [Pets](#pets)\n\n# Pets\ncat = kat", "a.md") == "Pets[cat/kat]"


def test_the_attributes_of_a_link_are_no_text():
    assert reading('[cat](a){:target="_blank"}\n[dog](b){:.big}', "a.md") == "[cat|dog]"


@pytest.mark.parametrize(
    "word",
    [
        "<ruby>食<rt>た</rt></ruby>べる",
        "<ruby><rb>食</rb><rp>(</rp><rt><b>た</b></rt><rp>)</rp></ruby>べる",
        '<RUBY>食<RT lang="ja">た<rb>べ<rt>べ</RUBY>る',
    ],
)
def test_furigana_in_html_gives_the_base_text(word):
    assert reading(f"- {word} = to eat", "a.md") == "[食べる/to eat]"
    assert reading(f"#separator:tab\n#html:true\n{word}\tto eat") == "[食べる/to eat]"
