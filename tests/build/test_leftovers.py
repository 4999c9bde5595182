from pathlib import Path

from gallery.sync.folder import MANIFEST
from tests.helpers import built, write


def test_pages_that_a_lost_manifest_left_behind_are_named_and_kept():
    write("configs/a.txt", "elk\nyak")
    write("configs/a/inner.txt", "bee")
    gone = write("configs/old/b.txt", "ant\nowl")
    write("output/games/mine/index.html", "mine")
    assert built("--folders").stderr == ""
    gone.unlink()
    write("configs/a.txt", "elk")
    Path("output", MANIFEST).unlink()
    said = [line.split(": warning: ") for line in built("--folders", "--force").stderr.splitlines()]
    assert [(Path(place), text.split()[1]) for place, text in said] == [
        (Path("output/games/a/002/index.html"), "game"),
        (Path("output/games/old/b/index.html"), "collection"),
    ]
    assert all(Path(place).is_file() for place, _ in said)
