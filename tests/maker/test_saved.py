"""A saved list and a backup come back whole, and `gallery build` reads them."""

import io
from pathlib import Path

import pymupdf_fonts
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from maker.bridge.archives import as_zip, saved_lists
from tests.helpers import built, games_in, write
from tests.maker.asking import THINGS, ask, image, imported, kept, row, stored


def picture(colour, kind="JPEG"):
    Image.new("RGB", (48, 36), colour).save(file := io.BytesIO(), kind)
    return image(file.getvalue())


def unpacked(*lists):
    return [write(name, data) for name, data in ask("save", lists).items()]


def essence(words):
    rows = [{**one, "id": "", "photo": None} for one in words["rows"]]
    return words["name"], words["draft"], words["choices"], rows


def back(path):
    found = imported(path)
    assert (found["isPlain"], found["problems"]) == (True, [])
    return found["lists"][0]


WHOLE = stored(
    "le chat/It purrs",
    row("le chien", "It barks", isOn=False),
    row("123", "Not yet a word"),
    row("banane", own={"guesses": ["a", {"guess": "n", "note": "Twice"}], "lives": "3"}),
    name="Week 2: pets",
    draft="poisson = fi",
    choices={
        "language": "fr",
        "hint_language": "en",
        "given": "none",
        "picture": "gallows",
        "hidden": "ab",
    },
)


def test_a_list_comes_back_whole_and_builds_to_what_is_played():
    (path,) = unpacked(WHOLE)
    assert path.name == "week-2-pets.yaml"
    assert essence(kept(back(path))) == essence(WHOLE)
    built(path, "--strict")
    assert [(one["word"], len(one["frames"])) for one in games_in()] == [
        ("LE CHAT", 1),
        ("BANANE", 3),
    ]


def test_a_saved_list_can_be_edited_by_hand():
    (path,) = unpacked(stored("cat", row("dog", isOn=False)))
    text = (
        path.read_text("utf-8")
        .replace("# - {", "  - {")
        .replace("games:", "lives: 4\ngames:\n  - hen")
    )
    found = back(write(path, text.replace("\n", "\r\n")))
    assert [(one["word"], one["isOn"]) for one in found["rows"]] == [
        ("hen", True),
        ("cat", True),
        ("dog", True),
    ]
    assert found["choices"] == {"lives": "4"}


def test_a_backup_is_a_project_with_the_look_that_its_lists_share():
    THINGS["font"] = pymupdf_fonts.myfont("cascadiab")
    logo = picture("navy", "PNG")
    look = {
        "logo": dict.fromkeys(("plain", "onLight", "onDark"), logo),
        "font": {"id": "font", "name": "School.ttf"},
        "choices": {"colour": "#0B7A75"},
    }
    first = stored(
        row("cat", photo=picture("red")),
        name="Pets",
        stages=[picture("red"), picture("blue")],
        **look,
    )
    paths = unpacked(first, stored("dog", name="Pets", **look), stored(name="Still empty"))
    assert [path.name for path in paths if path.suffix == ".yaml"] == [
        "pets.yaml",
        "pets-2.yaml",
        "still-empty.yaml",
    ]

    built("--strict")
    slide = Path("output", games_in()[0]["frames"][0]["svg"]).read_text("utf-8")
    assert [one["word"] for one in games_in()] == ["CAT", "DOG"]
    assert (slide.count("<image"), "#0B7A75" in slide) == (3, True)

    found = back(Path("pets.yaml"))
    assert Path(found["rows"][0]["image"]).read_bytes() == THINGS[first["rows"][0]["photo"]["id"]]
    assert Path(found["files"]["logo"]).read_bytes() == THINGS[logo["id"]]
    assert Path(found["files"]["font"]).read_bytes() == THINGS["font"]
    assert len(list(Path(found["files"]["picture"]).iterdir())) == 2
    assert essence(kept(back(Path("still-empty.yaml")))) == ("Still empty", "", {}, [])


TEXTS = st.text(st.characters(codec="utf-8") | st.sampled_from('"#\\{}:,\n\u2028\x85'), max_size=12)


@given(
    st.lists(st.tuples(TEXTS.filter(str.strip), TEXTS.filter(str.strip), st.booleans()), max_size=5)
)
def test_any_text_comes_back(rows):
    words = stored(*(row(word, hint, isOn=is_on) for word, hint, is_on in rows))
    ((name, data),) = ask("save", [words]).items()
    (found,) = ask("read", name, "passing/file", {}, {}, file=data)["lists"]
    assert [(one["word"], one["hint"], one["isOn"]) for one in found["rows"]] == rows


@pytest.mark.parametrize(
    "data",
    [b"no zip", as_zip({"notes.txt": b"cat"}), as_zip({"a.yaml": b"- cat"})[:-30]],
    ids=["no zip", "another zip", "cut short"],
)
def test_only_saved_lists_are_unzipped(data):
    assert saved_lists(data) == {}


def test_saved_lists_are_not_unzipped_past_their_limit(monkeypatch):
    files = {"a.yaml": b"- cat", "pictures/a.jpg": b"12345"}
    assert saved_lists(as_zip(files)) == files
    monkeypatch.setattr("maker.bridge.archives._LARGEST", 9)
    assert saved_lists(as_zip(files)) == {}
