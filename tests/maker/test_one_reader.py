"""The maker and the command give the same games and the same problems."""

import json

import pytest

from gallery.build.inputs import read_inputs
from gallery.build.options import parse_options
from gallery.cli.build import build
from gallery.making.importing import read_file
from gallery.problems import Report
from gallery.read.source import Source
from maker.bridge.advice import placed_problems
from maker.bridge.choices import START, as_text
from maker.bridge.new_lists import new_lists
from maker.bridge.things import handed
from maker.bridge.word_list import Asker, word_list
from tests.helpers import INPUTS
from tests.maker.asking import kept

CASES = [
    (folder / case["file"], case.get("args", []))
    for folder in (INPUTS, INPUTS.parent / "lists")
    for case in json.loads((folder / "expected.json").read_bytes())
]


def keywords(arguments):
    parsed = build.make_context("build", list(arguments)).params
    return {name: value for name, value in parsed.items() if value not in (None, ())}


def in_the_maker(source, options):
    """With the flags' settings chosen in the controls, which beat those of a row."""
    read = read_file(source, options.for_reading.told._asdict(), {})
    chosen = {name: as_text(value) for name, value in options.settings.items()}
    games, codes = [], {one.code for one in read.problems}
    for new in new_lists(read, source.stem):
        new["choices"] |= chosen
        for row in new["rows"]:
            row["own"] = {name: one for name, one in row["own"].items() if name not in chosen}
        with handed({"fonts/index.json": b""}):
            words = word_list(kept(new), Asker("en", "a"))
        # Without a font the maker still has the lesson and the decks to offer.
        drawn = (row for row in words.played if "no-font" not in [p.code for p in row.problems])
        games += [row.game for row in drawn]
        codes |= {one.code for _, one in placed_problems(words)}
    return games, codes


def essence(games, codes):
    # A list has a name of its own, and in the maker that is a title.
    codes = {"title-spoils" if code == "name-spoils" else code for code in codes}
    fields = [(game.word, game.hint, game.title, game.guesses, game.settings) for game in games]
    return fields, codes - {"every-game-skipped", "group-column-ignored"}  # the maker uses it


@pytest.mark.parametrize(("path", "arguments"), CASES, ids=lambda one: getattr(one, "name", ""))
def test_both_read_alike(path, arguments):
    options, report = parse_options(keywords(arguments), START), Report()
    source = Source(path.name, path.read_bytes())
    built = [
        game for one in read_inputs([source], options, report).collections for game in one.games
    ]
    expected = essence(built, [one.code for one in report.problems])
    assert essence(*in_the_maker(source, options)) == expected
