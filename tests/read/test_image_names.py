"""Image files with names and metadata as cameras and screenshots leave them."""

import io

import pytest
from PIL import Image

from tests.helpers import built, process, tree, write

SCREENSHOT = "Screenshot at 9.41\u202fAM.jpg"


def jpeg(**options):
    file = io.BytesIO()
    Image.new("RGB", (8, 8), "red").save(file, "JPEG", **options)
    return file.getvalue()


@pytest.mark.parametrize(
    ("stored", "written"),
    [
        (SCREENSHOT, SCREENSHOT),
        (SCREENSHOT, "Screenshot at 9.41 AM.jpg"),
        ("my\u3000photos/a  b.jpg", "my\u3000photos/a  b.jpg"),
        ("a b.jpg", "a  b.jpg"),
        ("cafe\u0301/é.jpg", "café/e\u0301.jpg"),
    ],
)
def test_a_name_is_found_as_it_looks(stored, written):
    write(stored, jpeg())
    assert built(write("a.csv", f"word,image\ncat,{written}")).stderr == ""
    assert "games/a/001/clue.jpg" in tree()


@pytest.mark.parametrize("tiff", [b"MM\0*\0\0\0\x08\0\x05\1\x12", b"no tiff at all"])
def test_damaged_exif_is_dropped_without_a_word(tiff):
    write("a.jpg", jpeg(exif=b"Exif\0\0" + tiff))
    result = process("gallery", "check", write("a.csv", "word,image\ncat,a.jpg"))
    assert (result.returncode, result.stderr) == (0, b"")
