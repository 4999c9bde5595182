"""What the released maker kept in a browser, put in a link or saved to disk opens whole."""

import json
from base64 import b64decode

import pytest

from maker import bridge
from tests.helpers import ROOT, read
from tests.workbooks import unzipped

SAMPLES = ROOT / "tests/released/9cedc4d/maker"
WITH_PICTURES = SAMPLES / "around-the-house-transcript.zip"


def sample(name):
    return json.loads((SAMPLES / f"{name}.json").read_bytes())


def request(state):
    return json.dumps({**state, "locale": "en", "untitled": "My words"})


def restored(name):
    """The state in a store, with its file and photos handed over as the page does on opening."""
    things = sample(name)["stores"]["things"]
    state = things.pop("state")
    for key, thing in things.items():
        data = b64decode(thing["data"]["base64"])
        bridge.keep(key, data, thing.get("width", 0), thing.get("height", 0))
    return state


def dropped(path):
    """The state after a saved list is dropped on the page."""
    is_zip = path.suffix == ".zip"
    files = bridge.unzipped(path.read_bytes()) if is_zip else {path.name: path.read_bytes()}
    files = {name.rpartition("/")[2]: data for name, data in files.items()}
    (name,) = (name for name in files if name.endswith(".yaml"))
    bridge.keep("saved", files[name])
    state = {"file": {"name": name, "id": "saved"}, "photos": {}, "unticked": []}
    for row in bridge.overview(request(state))["rows"]:
        if row["image"]:
            bridge.keep(row["image"], files[row["image"]], 48, 36)
            state["photos"][row["key"]] = row["image"]
    return state


def assert_shows(state, recorded):
    found = bridge.overview(request(state))
    rows = [
        {
            "word": row["word"],
            "hint": row["hint"],
            "ticked": row["isUsable"] and row["key"] not in state["unticked"],
            "has picture": row["key"] in state["photos"],
        }
        for row in found["rows"]
    ]
    assert rows == recorded["rows"]
    assert found["title"] == recorded["title"]
    assert found["count"] == sum(row["ticked"] for row in rows)
    files = bridge.make(request(state), "transcript")
    pictures = [name for name in files if name.endswith(".jpg")]
    assert len(pictures) == sum(row["has picture"] for row in rows)


def words_and_settings(files):
    (name,) = (name for name in files if name.endswith(".yaml"))
    games, problems = read(name, files[name])
    assert games, problems
    return [(game.word, game.hint, game.settings) for game in games]


@pytest.mark.parametrize("name", ["store-typed", "store-workbook", "store-pasted"])
def test_a_stored_state_shows_the_same_rows(name):
    assert_shows(restored(name), sample(name))


@pytest.mark.parametrize("name", sample("saved-lists"))
def test_a_saved_list_shows_the_same_rows(name):
    assert_shows(dropped(SAMPLES / name), sample("saved-lists")[name])


def test_a_stored_state_and_its_saved_list_keep_their_choices():
    saved = words_and_settings(unzipped(WITH_PICTURES.read_bytes()))
    assert {(one.lives, one.picture, one.hidden) for *_, one in saved} == {(6, "snowman", "_")}
    for state in (restored("store-typed"), dropped(WITH_PICTURES)):
        assert words_and_settings(bridge.make(request(state), "transcript")) == saved


def test_a_shared_link_gives_the_same_lesson():
    link = sample("link")
    lesson = bridge.shared_lesson(link["fragment"].removeprefix("#play="))
    assert link["title"] in lesson
    for one in link["words"]:
        assert one["word"] in lesson
        assert one["hint"] in lesson
    assert lesson == bridge.shared_lesson(bridge.share(request(restored("store-typed"))))
