"""What the first maker kept in a browser, put in a link or saved to disk opens whole."""

import json
from base64 import b64decode

import pytest

from tests.helpers import ROOT, write
from tests.maker.asking import THINGS, ask, imported, kept, summary
from tests.workbooks import unzipped

SAMPLES = ROOT / "tests/released/9cedc4d/maker"
CHOSEN = {
    "picture": "snowman",
    "case": "lower",
    "given": "first, articles, brackets",
    "accents": "strict",
    "spoilers": "no",
    "lives": "6",
    "language": "fr",
    "threshold": "3",
    "hidden": "_",
    "digraphs": "ch, ou",
}
FIRST_CHOICES = {"picture": "gallows", "given": "articles, brackets"}


def sample(name):
    return json.loads((SAMPLES / f"{name}.json").read_bytes())


def migrated(name, **changes):
    things = sample(name)["stores"]["things"]
    state = things.pop("state") | changes
    THINGS.update({key: b64decode(thing["data"]["base64"]) for key, thing in things.items()})
    return ask("migrate", state)


def shown(found):
    rows = [
        {
            "word": one["word"],
            "hint": one["hint"],
            "ticked": one["isOn"],
            "has picture": bool(one["image"]),
        }
        for one in found["rows"]
    ]
    return {"title": found["name"] or "My words", "rows": rows}


@pytest.mark.parametrize("name", ["store-typed", "store-workbook", "store-pasted"])
def test_a_stored_state_gives_the_rows_that_it_showed(name):
    recorded = sample(name)
    found = migrated(name)[recorded["stores"]["things"]["state"]["part"]]
    assert shown(found) == {"title": recorded["title"], "rows": recorded["rows"]}


def test_its_other_parts_and_its_choices_come_along():
    other, garden = migrated("store-typed")
    assert summary([other]) == "Kitchen[la cuillère/the spoon|le bol/the bowl]"
    assert garden["choices"] == CHOSEN | {"paper": "letter", "locale": "fr"}
    assert migrated("store-pasted")[0]["choices"] == FIRST_CHOICES


def test_text_that_lay_behind_a_file_or_cannot_be_read_is_not_lost():
    assert summary(migrated("store-workbook", text="cat = purrs")[-1:]) == "[cat/purrs]"
    assert [one["draft"] for one in migrated("store-pasted", text="<html><body>cat")] == [
        "<html><body>cat"
    ]


@pytest.mark.parametrize("name", sample("saved-lists"))
def test_a_saved_list_gives_the_same_rows_and_the_settings_that_it_played_with(name):
    path, choices = SAMPLES / name, FIRST_CHOICES
    if path.suffix == ".zip":
        files = unzipped(path.read_bytes())
        path, choices = (
            next(write(one, files[one]) for one in files if one.endswith(".yaml")),
            CHOSEN,
        )
    (found,) = imported(path)["lists"]
    assert (shown(found), found["choices"]) == (sample("saved-lists")[name], choices)
    assert [one["own"] for one in found["rows"]] == [{}] * len(found["rows"])


def test_a_shared_link_gives_the_same_lesson():
    link = sample("link")
    lesson = ask("shared_lesson", link["fragment"].removeprefix("#play="))
    assert link["title"] in lesson
    for one in link["words"]:
        assert one["word"] in lesson
        assert one["hint"] in lesson
    assert lesson == ask("shared_lesson", ask("share", kept(migrated("store-typed")[1])))
