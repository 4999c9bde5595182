import re
from pathlib import Path

import pytest
from PIL import Image

from tests.helpers import built, cli, process, write


def shape(path):
    _, _, width, height = re.search('viewBox="([^"]*)"', Path(path).read_text("utf-8"))[1].split()
    return int(width), int(height)


def test_the_stages_as_one_strip():
    built(write("a.txt", "cat"), "--sequence", "--per-row", 11, "--no-captions")
    # Eleven squares of 600, with a gap of 42 around each.
    assert shape("output/stages/sequence.svg") == (11 * 600 + 12 * 42, 600 + 2 * 42)


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        (["--per-row", 1, "--no-captions"], (684, 3 * 600 + 4 * 42)),
        (["--per-row", 2], (2 * 600 + 3 * 42, 2 * 714 + 3 * 42)),
        (["--per-row", 50], (3 * 600 + 4 * 42, 714 + 2 * 42)),
    ],
)
def test_the_shape_of_a_drawn_sequence(flags, expected):
    cli("draw", "cat", "xy", "--parts", "drawing", "--sequence", "-o", "a.svg", *flags)
    assert shape("a.svg") == expected


def test_a_dash_is_standard_output():
    result = process("gallery", "draw", "één", "e", "-o", "-")
    assert result.stdout.startswith(b"<svg") and ">ÉÉ?<".encode() in result.stdout
    assert not list(Path().iterdir())


def test_a_picture_clue_from_any_folder(tmp_path_factory):
    Image.new("RGB", (8, 8), "red").save(path := tmp_path_factory.mktemp("elsewhere") / "a.png")
    drawn = cli("draw", "cat", "--layout", "slide", "--image", path, "-o", "-")
    assert "data:image/jpeg" in drawn.stdout
    missing = cli("draw", "cat", "--layout", "slide", "--image", "b.png", "-o", "a.svg")
    assert (missing.exit_code, 'the image "b.png" is not there' in missing.stderr) == (1, True)
