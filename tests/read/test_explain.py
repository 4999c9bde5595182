from tests.helpers import cli, write
from tests.workbooks import xlsx


def explained(name, content):
    return cli("check", "--explain", write(name, content)).stdout


def test_a_table_is_explained_line_by_line():
    text = "Unit 4;;\n\nNr;Frans;Engels\n1;le chat;cat\n2;;dog\n3;;\n4;la vache;cow"
    assert explained("a.csv", text).splitlines() == [
        "a.csv",
        '  Split: at ";"',
        '  Column 1 ("Nr"): passed over',
        '  Column 2 ("Frans"): word',
        '  Column 3 ("Engels"): hint',
        "  The first games:",
        '    line 4: word "le chat", hint "cat"',
        '    line 7: word "la vache", hint "cow"',
        "  Lines that gave no game:",
        '    line 1: "Unit 4": left out as a title',
        '    line 3: "Nr, Frans, Engels": the header',
        '    line 5: "2, dog": left out, as it has no word',
        '    line 6: "3": left out, as it has no letters',
        '  This reading: --no-bullets --separator ";" --split none --skip 1 --header '
        "--no-side-by-side --column word=2 --column hint=3 --headings, which starts with the word "
        '"le chat" with the hint "cat", below the header "Nr, Frans, Engels"',
        "  Next likeliest: --column word=3 --column hint=2, which starts with the word "
        '"cat" with the hint "le chat", below the header "Nr, Frans, Engels"',
        '  Less likely: --no-header, which starts with the word "Frans" with the hint "Engels"',
        "",
        "Read 1 file: 2 games in 1 collection, 0 errors, 1 warning.",
    ]


def test_a_line_with_an_error_is_among_those_that_gave_no_game():
    assert '    line 3: the word "123" has no letter' in explained("a.txt", "word\ncat\n123")


def test_each_sheet_is_explained_also_where_it_is_unclear():
    text = explained("a.xlsx", xlsx(A=[["cat"]], B=[["KERSTMAN", "ENOTI"]]))
    assert 'a.xlsx, sheet "A"' in text and 'a.xlsx, sheet "B"' in text
    assert "--column word=1 --column hint=2 --headings, which starts" in text
    assert "As likely: --column word=1 --column guesses=2" in text


def test_our_own_yaml_has_nothing_to_infer():
    assert 'Its keys say what it holds.\n  The first games:\n    line 1: word "cat"' in explained(
        "a.yaml", "- cat"
    )
