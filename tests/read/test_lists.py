"""Vocabulary lists as teachers keep them."""

import json
from pathlib import Path

import pytest
from pptx import Presentation

from tests.helpers import ROOT, cli, colour_of_clue, games_in, published, read, write
from tests.workbooks import xlsx

LISTS = ROOT / "tests/read/lists"
CASES = json.loads((LISTS / "expected.json").read_bytes())


@pytest.mark.parametrize("case", CASES, ids=lambda c: " ".join([c["file"], *c.get("args", [])]))
def test_a_list_gives_what_is_expected(case):
    result = cli(
        "build", write(case["file"], (LISTS / case["file"]).read_bytes()), *case.get("args", [])
    )
    if case.get("or_asks") and result.exit_code:
        assert "error: " in result.stderr and "--split" in result.stderr
        return
    assert result.exit_code == int(case.get("fails", False)), result.stderr
    assert case.get("says", "") in result.stderr
    assert "never" not in case or case["never"] not in result.stderr
    games = [] if case.get("fails") else games_in()
    found = {
        "words": [[game["word"], game.get("hint") or None] for game in games],
        "answers": [game["answer"] for game in games],
        "last": [
            [g["frames"][-1]["shown"], g["frames"][-1]["errors"], g["outcome"]] for g in games
        ],
        "collections": len({game["page"].split("/")[1] for game in games}),
    }
    assert {word for word, _ in found["words"]}.isdisjoint(case.get("never_words", []))
    if "clues" in case:
        found["clues"] = list(map(colour_of_clue, games))
    assert [word for word in case.get("absent", []) if word.lower() in published()] == []
    if "deck_says" in case:
        (deck,) = Path("output/games").glob("*/*.pptx")
        said = {
            shape.text
            for slide in Presentation(deck).slides
            for shape in slide.shapes
            if shape.has_text_frame
        }
        assert set(case["deck_says"]) <= said
    for key in found.keys() & case.keys():
        assert found[key] == case[key]
    assert [pair for pair in case.get("includes", []) if pair not in found["words"]] == []


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("a.txt", "Week 1\n\nrex = king, ruler\nvia=road", "rex/king, ruler|via/road"),
        ("a.txt", "# mine\nhotel = hotel\nword = woord", "hotel/hotel|word/woord"),
        ("a.txt", "• kat \u2013 a: b\n• hond - c: d", "kat/a: b|hond/c: d"),
        ("a.txt", "Alien: two\nUp\nJaws - again\nCars", "Alien: two/|Up/|Jaws - again/|Cars/"),
        ("a.txt", "Pets\nkat=cat,puss\nvis=fish,trout", "kat/cat,puss|vis/fish,trout"),
        ("a.txt", "A\n\nb = c\nd = e\n\nF\ng = h\ni = j", "b/c|d/e|g/h|i/j"),
        ("a.txt", "1.\tJa, graag\n2.\tNee", "Ja, graag/|Nee/"),
        ("a.txt", "Words:\nkat\nFood:\nei", "kat/|ei/"),
        ("a.txt", "# by me, today\nword\nkat", "kat/"),
        ("a.txt", "#separator:Pipe\n#html:true\n#deck column:1\nD|<b>kat</b>|a<br>b|x", "kat/a b"),
        ("a.md", "# Pets\n\nLearn these.\n\n- **kat**: _cat_\n- `vis`: fish", "kat/cat|vis/fish"),
        ("a.md", "# A\nword|hint\n-|-\nkat|a\\|b\n# B\nword|hint\n-|-\nvis|c", "kat/a|b|vis/c"),
        ("a.xlsx", xlsx(A=[["kat = cat"], ["vis = fish"]]), "kat/cat|vis/fish"),
    ],
    ids=lambda value: value if isinstance(value, str) else "workbook",
)
def test_typed_lists_pass_strict(name, text, expected):
    assert "|".join(f"{game.word}/{game.hint}" for game in read(name, text)[0]) == expected
    assert cli("check", write(name, text), "--strict").exit_code == 0


@pytest.mark.parametrize(
    ("text", "column", "expected"),
    [
        ("word\nkat", ["hint=Uitleg"], 'no file that was read has a column "uitleg"'),
        ("kat;cat", ["word=1", "hint=3"], "note: column 3 is beyond this table"),
        ("kat;cat", ["word=3"], "error: column 3 is beyond this table"),
        ("kat;k a\nvis;e, i", [], 'or with the word "kat" with the guesses "k a"'),
        ("word,guesses\n" + ",x\n" * 25, [], "a.csv:12: error: 15 more of this kind"),
    ],
)
def test_what_is_reported(text, column, expected):
    assert expected in read("a.csv", text, column=column)[1]


def test_the_summary_tells_of_pairs():
    assert "(3 lines read as pairs" in cli("check", LISTS / "equals.txt").stdout
