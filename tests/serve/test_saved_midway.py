from pathlib import Path

from PIL import Image

from gallery.build.options import parse_options
from gallery.images import photos
from gallery.serve.preview import Preview
from tests.helpers import write


def test_an_image_that_is_saved_during_a_build_is_built_next(monkeypatch):
    prepare = photos.prepare_photo

    def prepare_and_save(data):
        monkeypatch.setattr(photos, "prepare_photo", prepare)
        Image.new("RGB", (30, 20), "blue").save("a.png")
        return prepare(data)

    Image.new("RGB", (8, 8), "red").save("a.png")
    write("a.csv", "word,image\ncat,a.png")
    monkeypatch.setattr(photos, "prepare_photo", prepare_and_save)
    preview = Preview(lambda: (["a.csv"], parse_options({})), Path("site"))
    assert preview.refresh() and preview.refresh()
    assert Image.open("site/games/a/001/clue.jpg").size == (30, 20)
    assert preview.refresh() is None
