"""The maker and the command give the same games and the same problems."""

import json
from collections import Counter

import pytest

from gallery.build.inputs import read_inputs
from gallery.build.options import parse_options
from gallery.cli.build import build
from gallery.problems import Report
from gallery.read.source import Source
from maker import bridge
from maker.bridge.request import Request
from maker.bridge.word_list import read_list
from tests.helpers import INPUTS

CASES = [
    (folder / case["file"], case.get("args", []))
    for folder in (INPUTS, INPUTS.parent / "lists")
    for case in json.loads((folder / "expected.json").read_bytes())
]


def keywords(arguments):
    parsed = build.make_context("build", list(arguments)).params
    return {name: value for name, value in parsed.items() if value not in (None, ())}


def in_the_maker(**state):
    """The games and problems of all its parts."""
    lists = [read_list(Request("en", "a", **state))]
    lists += [read_list(Request("en", "a", part=n, **state)) for n in range(1, len(lists[0].parts))]
    problems = {one for words in lists for row in [words, *words.rows] for one in row.problems}
    return [game for words in lists for game in words.games], problems


def essence(games, problems):
    codes = Counter((one.code, one.place.sheet, one.place.line) for one in problems)
    return [(game.word, game.hint, game.guesses, game.settings) for game in games], codes


@pytest.mark.parametrize(("path", "arguments"), CASES, ids=lambda one: getattr(one, "name", ""))
def test_both_read_alike(path, arguments):
    given, report = keywords(arguments), Report()
    options = parse_options(given, {"layout": "slide", "given": ("articles", "brackets")})
    inputs = read_inputs([Source(path.name, path.read_bytes())], options, report)
    built = [game for one in inputs.collections for game in one.games]
    bridge.keep("file", path.read_bytes())
    games, problems = in_the_maker(file={"name": path.name, "id": "file"}, choices=given)
    # Without a font the maker still has the lesson and the decks to offer.
    no_font = {one.place for one in problems if one.code == "no-font"}
    games = [game for game in games if game.place not in no_font]
    expected = [one for one in report.problems if one.code != "every-game-skipped"]
    assert essence(games, problems) == essence(built, expected)
    if path.suffix in (".txt", ".csv") and path.read_bytes().isascii():
        typed = in_the_maker(text=path.read_text(), choices=given)
        assert essence(*typed) == essence(built, expected)


def test_an_unclear_table_waits_for_the_teacher():
    state = {
        "locale": "en",
        "untitled": "a",
        "text": "Tools,Trees,Jobs\nsaw,oak,baker\naxe,elm,vet",
    }
    asked = bridge.overview(json.dumps(state))
    assert [one["code"] for one in asked["problems"]] == ["reading-unclear"]
    assert (asked["rows"], asked["columns"]["word"]) == ([], None)
    settled = bridge.overview(json.dumps(state | {"columns": {"word": -1, "hint": 1}}))
    assert (settled["parts"], settled["problems"]) == (["Tools", "Trees", "Jobs"], [])
