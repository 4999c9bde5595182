"""The same games, written in every way that is read, and files damaged in every way."""

import csv
import io
import json
import os
import random

import yaml
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from gallery.draw.board import board_for
from gallery.draw.frames import frame_svg
from gallery.export.transcript import document
from gallery.rules.game import replay
from tests.helpers import INPUTS, ROOT, read
from tests.workbooks import ods, unzipped, xlsx, zipped

WORDS = st.sampled_from(["no", "null", "Café crème", "ja, graag", "'s morgens", "straße", "a;b"])
GAMES = st.lists(
    st.fixed_dictionaries(
        {
            "word": WORDS | st.text("abcé", min_size=1, max_size=8).map("k{}".format),
            "guesses": st.lists(st.sampled_from("aeébxyz"), max_size=4),
            "hint": st.text('ab é,;|"<#:', max_size=12).map(lambda text: " ".join(text.split())),
            "lives": st.integers(5, 10),
        }
    ),
    min_size=1,
    max_size=4,
)


def as_rows(games, shape):
    if shape == "list":
        return [["woord"], *([game["word"]] for game in games)]
    if shape == "games":
        body = ([g["word"], ", ".join(g["guesses"]), g["hint"], str(g["lives"])] for g in games)
        return [["word", "Letters", "tip", "lives"], *body]
    body = (
        [str(number), game["word"], guess, game["hint"], str(game["lives"])]
        for number, game in enumerate(games)
        for guess in game["guesses"] or [""]
    )
    return [["spel", "woord", "gok", "clue", "levens"], *body]


def as_text(rows, separator, preamble):
    text = io.StringIO()
    text.write(preamble.format(separator))
    quoting = csv.QUOTE_ALL if len(rows[0]) == 1 else csv.QUOTE_MINIMAL
    csv.writer(text, delimiter=separator, lineterminator="\n", quoting=quoting).writerows(rows)
    return text.getvalue()


@settings(max_examples=400)
@given(
    GAMES,
    st.sampled_from(["games", "guesses", "list"]),
    st.sampled_from(["yaml", "documents", "json", "xlsx", "ods", ",", ";", "\t", "|"]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"]),
    st.sampled_from(["\n", "\r\n", "\r"]),
    st.sampled_from(["", "sep={}\n", "Week 1{0}{0}\n\n", "\n\n"]),
)
def test_the_same_games_come_back(games, shape, form, encoding, line_end, preamble):
    if shape == "list":
        games = [game | {"guesses": [], "hint": "", "lives": 10} for game in games]
    rows = as_rows(games, shape)
    name, content = {
        "yaml": lambda: ("a.yaml", yaml.safe_dump({"games": games}, allow_unicode=True)),
        "documents": lambda: ("a.yml", yaml.safe_dump_all(games)),
        "json": lambda: ("a.json", json.dumps(games, indent="\t")),
        "xlsx": lambda: ("a.xlsx", xlsx(Blad=rows)),
        "ods": lambda: ("a.ods", ods(rows)),
    }.get(form, lambda: ("a.csv", as_text(rows, form, preamble)))()
    if isinstance(content, str):
        content = content.replace("\n", line_end).encode(encoding)
    found, problems = read(name, content, encoding="cp1252", case="lower")
    assume("already won" not in problems)
    assert all('"Week 1" is left out as a title' in line for line in problems.splitlines())
    assert games == [
        {
            "word": game.word,
            "guesses": [guess.text for guess in game.guesses],
            "hint": game.hint,
            "lives": game.settings.lives,
        }
        for game in found
    ]
    rewritten, _ = read("b.yaml", "".join(map(document, found)))
    assert [game[:5] for game in rewritten] == [game[:5] for game in found]


SPLINTERS = [
    *(bytes([byte]) for byte in b"\0\t\n\r \"'!#%&*,-:;<=>?[\\]{|}\x81\x85\xff"),
    *(
        text.encode()
        for text in ["---\n", "<<: ", "&a ", "*a", "\\ud800", "!!set ", "sep=", "\u0301"]
    ),
    *(text.encode() for text in [" = ", " - ", "1. ", "# ", "#html:true\n", "<b>", "&#0;", "**"]),
    *(text.encode() for text in ["word", "guess", "games: ", "id", "hidden: ", "9" * 12, "\u2028"]),
]


def mutated(data, chance):
    for _ in range(chance.randint(1, 4)):
        start = chance.randint(0, len(data))
        elsewhere = data[chance.randint(0, len(data)) :][: chance.randint(0, 30)]
        piece = chance.choice([chance.choice(SPLINTERS), elsewhere, b"", chance.randbytes(1)])
        data = data[:start] + piece + data[start + chance.choice([0, 0, 1, 8]) :]
    return data


def test_a_mutated_file_gives_games_or_problems_and_nothing_else():
    """Set GALLERY_FUZZ_ROUNDS for a longer run."""
    paths = [*INPUTS.glob("*.*sv"), *INPUTS.glob("*.yaml"), *INPUTS.glob("*.txt")]
    paths += (path for path in ROOT.glob("tests/read/lists/**/*.*") if path.name != "expected.json")
    samples = [(p.suffix, p.read_bytes()) for p in sorted([*paths, *ROOT.glob("configs/*.*")])]
    rows = [["word", "guesses"], ["kat", "k, a"], ["hond", ""]]
    samples += [(".xlsx", xlsx(Blad=rows)), (".ods", ods(rows))] * 2
    samples.append((".json", json.dumps([{"word": "kat", "hint": "🐈"}]).encode()))
    chance = random.Random(1)
    for _ in range(int(os.environ.get("GALLERY_FUZZ_ROUNDS", 2000))):
        suffix, data = chance.choice(samples)
        if suffix in (".xlsx", ".ods") and chance.random() < 0.8:
            files = unzipped(data)
            name = chance.choice([name for name in files if "sheet" in name or "content" in name])
            data = zipped(files | {name: mutated(files[name], chance)})
        else:
            data = mutated(data, chance)
        column = chance.choice([[], [], [], ["word=2"], ["word=Frans", "guess=9"]])
        switches = {name: chance.random() < 0.2 for name in ("html", "side_by_side")}
        games, problems = read(f"a{suffix}", data, column=column, **switches)
        assert games or "error: " in problems, data
        for game in games:
            assert frame_svg(board_for(game), replay(game)[-1]).encode().endswith(b"</svg>\n")
