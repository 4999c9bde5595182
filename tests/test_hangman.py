import os
import string
import subprocess
import sys
import xml.etree.ElementTree as ET

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from gallery import render_svg
from gallery.draw.frames import frame_svg
from gallery.hangman import UsageError, draw
from gallery.settings import DECLARATIONS
from tests.helpers import board_and_frames, built, process, tree, write

KERSTMAN = """\
<svg xmlns="http://www.w3.org/2000/svg" width="300" height="100" version="1.1">
<style>line,circle{stroke-width:3px;stroke:black;stroke-linecap:round}</style>
<style>text{font-family:monospace;font-weight:bold;text-anchor:middle}</style>
<rect width="300" height="100" fill="#90EE90" rx="3" />
<circle cx="92" cy="8" r="4" stroke="black" fill="black" />
<text x="92" y="10" font-size="8px" fill="white">2</text>
<line x1="5" y1="90" x2="95" y2="90" />
<line x1="15" y1="10" x2="15" y2="90" />
<line x1="10" y1="10" x2="60" y2="10" />
<text x="200" y="45" font-size="24px" fill="black">?E??T??N</text>
<text x="200" y="70" font-size="14px" fill="black">IO</text>
</svg>
"""
LATER_SEGMENTS = """\
<line x1="15" y1="30" x2="35" y2="10" />
<line x1="55" y1="10" x2="55" y2="30" />
<circle cx="55" cy="36" r="6" fill="none" />
<line x1="55" y1="42" x2="55" y2="62" />
<line x1="55" y1="42" x2="45" y2="52" />
<line x1="55" y1="42" x2="65" y2="52" />
<line x1="55" y1="62" x2="40" y2="77" />
<line x1="55" y1="62" x2="70" y2="77" />
"""
USAGE = b"Usage: hangman [-[gt]] [-h <character>] [-d <threshold>] word letters\n"


def texts(svg):
    return [text.text or "" for text in ET.fromstring(svg).findall("{*}text")]


def test_the_closing_example_matches_byte_for_byte():
    result = process("hangman", "KERSTMAN", "ENOTI")
    assert (result.returncode, result.stdout, result.stderr) == (0, KERSTMAN.encode(), b"")


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        ("", 1),
        ("-x KERSTMAN ENOTI", 1),
        ("-gt KERSTMAN ENOTI", 2),
        ("-h X KERSTMAN ENOTI", 3),
        ("-d 11 KERSTMAN ENOTI", 4),
    ],
)
def test_the_five_error_cases(arguments, status):
    result = process("hangman", *arguments.split())
    assert (result.returncode, result.stdout, result.stderr) == (status, b"", USAGE)


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        (["A", "B", "C"], 1),
        (["A", "B", "-d"], 1),
        (["--help"], 1),
        (["-gt", "A"], 1),
        (["-d11", "-hX", "-t", "-g", "A", "B"], 2),
        (["-d11", "-hX", "A", "B"], 3),
        *((["-h", bad, "A", "B"], 3) for bad in ["", "__", "é", "ж", "字", "\t", "\x85", "\udcff"]),
        *((["-d", bad, "A", "B"], 4) for bad in ["", "-1", "+1", " 1", "8.0", "1_0", "٣", "²"]),
        (["-d", "9" * 5000, "A", "B"], 4),
    ],
)
def test_the_lowest_fault_wins(arguments, status):
    with pytest.raises(UsageError) as error:
        draw(arguments)
    assert error.value.status == status


@pytest.mark.parametrize(
    "arguments",
    ["-th_ -d02 KAT XYA", "KAT XYA -d 2 -t -h _", "kat -td2 xyaax -h_", "-td2 -h_ -- KAT XYA"],
)
def test_the_usual_option_forms(arguments):
    svg = draw(arguments.split())
    assert '<rect width="200" height="100" fill="#FFCCCB" rx="3" />\n<text x="100" y="45"' in svg
    assert texts(svg) == ["_A_", "XY"]


def test_guesses_after_the_end_count_and_the_drawing_stops():
    svg = draw(["KAT", "BCDEFGHIJLMNK"])
    assert texts(svg) == ["12", "K??", "BCDEFGHIJLMN"]
    assert f'y2="10" />\n{LATER_SEGMENTS}<text x="200"' in svg


def test_no_letters_still_writes_the_line_for_wrong_ones():
    assert draw(["KAT", ""]).endswith('font-size="14px" fill="black"></text>\n</svg>\n')


def test_a_long_word_overflows_but_the_gallery_fits_it():
    assert 'font-size="24px"' in draw(["A" * 14, ""])
    assert 'font-size="22px"' in render_svg("A" * 14)


def test_output_is_utf8_whatever_the_console():
    result = process("hangman", "é", "e", env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert ">É<".encode() in result.stdout


def test_it_loads_no_other_package():
    script = (
        "import sys; before = set(sys.modules); from gallery.hangman import draw;"
        "draw(['CAFÉ', 'E']); new = {name.split('.')[0] for name in set(sys.modules) - before};"
        "print(*sorted(new - sys.stdlib_module_names))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["gallery"]


def test_the_stages_are_what_hangman_g_draws():
    built(write("a.csv", "kat"))
    files = tree()
    for errors in range(11):
        expected = draw(["-g", "Z", string.ascii_uppercase[:errors]])
        assert files[f"stages/{errors:02}.svg"].decode() == expected
        assert ("#FFCCCB" in expected) == (errors >= 8)


LETTERS = string.ascii_letters + "éÉßñЖσςש"


@given(st.text(LETTERS + "-'<& 1", min_size=1, max_size=13), st.text(LETTERS, max_size=30))
def test_frame_n_is_hangman_on_the_first_n_guesses(word, guesses):
    assume(any(map(str.isalpha, word)))
    board, frames = board_and_frames(word, guesses)
    for count, frame in enumerate(frames):
        assert frame_svg(board, frame) == draw(["--", word, guesses[:count]])


@given(st.characters() | st.sampled_from("<&>]\"' \ufffe\u2028"))
def test_every_legal_hidden_character_gives_well_formed_svg(hidden):
    assume(legal := DECLARATIONS["hidden"].kind.read(hidden))
    assert texts(draw(["-t", "-h", hidden, "AB>C", "C"]))[0] == f"{legal}{legal}>C"
