import os
import sys
import tracemalloc

import pytest

from gallery.build.options import parse_options
from gallery.problems import Place, Report
from gallery.read.account import Ledger
from gallery.read.collections import ReadOptions, read_collections
from gallery.read.drafts import finish
from gallery.read.source import Source
from gallery.read.yaml.nodes import MOST_VALUES, documents
from tests.helpers import cli, posix_only, process, read, write
from tests.workbooks import ods, ods_cell, ods_row, unzipped, xlsx, zipped


@pytest.mark.parametrize(
    ("pattern", "limit", "name"),
    [
        ("word: {}", 120, "120 characters"),
        ("word: b\ntitle: {}", 300, "300 characters"),
        ("word: b\nhint: {}", 300, "300 characters"),
        ("word: b\nguesses: [{{guess: a, note: {}}}]", 2000, "2,000 characters"),
        ("word: b\nguesses: {}", 99, "99 guesses"),
    ],
)
@pytest.mark.parametrize("letter", ["é", "e\u0301", "e" + "\u0301" * 30], ids=len)
def test_each_limit_is_exact_and_named(pattern, limit, name, letter):
    assert read("a.yaml", pattern.format(letter * limit))[1] == ""
    assert f"over the limit of {name}" in read("a.yaml", pattern.format(letter * (limit + 1)))[1]


def test_a_long_first_character_does_not_hide_the_length_of_a_guess():
    guess = "e" + "\u0301" * 1300 + "a" * 120
    assert "over the limit of 120" in read("a.yaml", f"word: b\nguesses:\n- {guess}")[1]


def test_guesses_after_the_end_do_not_count():
    games, problems = read("a.yaml", "word: a\nguesses: " + "a" * 5000)
    assert (len(games[0].guesses), "error" in problems) == (1, False)


def read_two_games_at_most(name, text):
    report = Report()
    read_collections([Source(name, text.encode())], ReadOptions({}, {}), Ledger(report, 2))
    return [str(problem) for problem in report.problems]


@pytest.mark.parametrize(
    ("name", "two_games", "third", "fault"),
    [
        ("a.csv", "word,guess\na,a\nb,b\n", "c,c\n", "c,c,c\n"),
        ("a.csv", "id,word,guess,hint\n1,a,a,x\n2,b,b\n", "3,c,c\n", "1,,,y\n"),
        ("a.yaml", "- a\n- word: b\n  guesses: [x, y, z]\n", "- c\n", "- *\n"),
        ("a.yaml", "digraphs: [ij, oe, ch]\nGames: &all\n- a\n- b\n", "- c\n", "- *\n"),
        ("a.yaml", "Birds: [a]\nTrees:\n- b\n", "- c\n", "- *\n"),
        ("a.yaml", "- {name: x, words: [a]}\n- words:\n  - b\n", "  - c\n", "- *\n"),
        ("a.yaml", "word: a\n---\nword: b\n", "--- {word: c}\n", "---\n- *\n"),
        ("a.yaml", "games: [a]\n---\ngames:\n- b\n", "- c\n", "---\n- *\n"),
    ],
)
def test_reading_stops_at_the_first_game_too_many(name, two_games, third, fault):
    assert read_two_games_at_most(name, two_games) == []
    line = two_games.count("\n") + 1
    assert read_two_games_at_most(name, two_games + third + fault) == [
        f"{name}:{line}: error: this is over the limit of 2 games; use fewer"
    ]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", "word,guess\n" + "kat,x\n" * 500),
        ("a.yaml", "word: kat\nguesses:\n" + "- x\n" * 500),
    ],
    ids=["table", "yaml"],
)
def test_guesses_far_over_the_limit_are_not_held(name, text, monkeypatch):
    held = []

    def counting_finish(draft, *rest):
        held.append(len(draft.guesses))
        return finish(draft, *rest)

    monkeypatch.setattr("gallery.read.collections.finish", counting_finish)
    assert "over the limit of 99 guesses" in read(name, text)[1]
    assert held == [100]


@pytest.mark.parametrize("row", ["1,kat,,y", "1,rat,,x", "1,kat,,x,more"])
def test_a_game_that_is_at_fault_on_every_row_is_not_told_of_without_end(row):
    text = "id,word,guess,hint\n1,kat,k,x\n" + f"{row}\n" * 500
    report = Report()
    read_collections(
        [Source("a.csv", text.encode())], parse_options({}).for_reading, Ledger(report)
    )
    lines = [problem.place.line for problem in report.problems if problem.place.line]
    assert lines == list(range(3, 103))


def test_as_many_values_as_yaml_may_have_fit_well_within_a_gigabyte():
    text = "\n" * 999 + "guesses: [" + "ab," * 10_000 + "]"
    tracemalloc.start()
    try:
        documents(text, Place("a.yaml"))
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak / 10_000 * MOST_VALUES < 650_000_000


def test_width():
    result = cli("build", "--width", 8001)
    assert (result.exit_code, "8,000" in result.stderr) == (2, True)


@posix_only
@pytest.mark.parametrize("given", ["lists", "lists/*.csv"])
def test_special_files_that_are_only_found_are_left_out(given):
    write("lists/a.csv", "kat")
    os.mkfifo("lists/pipe.csv")
    os.symlink(os.devnull, "lists/device.csv")
    result = process("gallery", "check", given, text=True, timeout=30)
    assert result.returncode == 0
    for name in ("pipe", "device"):
        assert f"lists/{name}.csv: warning: this is a pipe, socket or device" in result.stderr


@posix_only
def test_a_pipe_that_is_named_is_read():
    result = process("gallery", "check", "/dev/stdin", input="word\nkat\n123\n", text=True)
    assert result.stderr.startswith('/dev/stdin:3: error: the word "123" has no letter')


def alias_bomb():
    levels = [f"l{n}: &l{n} [{', '.join([f'*l{n - 1}'] * 9)}]" for n in range(1, 10)]
    return "\n".join(["l0: &l0 a", *levels, "games: *l9"])


def with_sheet(cells, shared=""):
    files = unzipped(xlsx(Blad=[["word"]]))
    sheet = f"<worksheet><sheetData>{cells}</sheetData></worksheet>"
    shared = f"<sst><si><t>{shared}</t></si></sst>"
    return zipped(files | {"xl/worksheets/sheet1.xml": sheet, "xl/sharedStrings.xml": shared})


def ods_bomb():
    cells = ods_cell("kat", 'table:number-columns-repeated="9000"')
    return ods([], ods_row(cells, 'table:number-rows-repeated="9000"'))


FAR_CELL = '<row><c r="A1"><v>1</v></c></row><row><c r="CZ900000"><v>1</v></c></row>'
BOMBS = {
    "deep.yaml": (lambda: "[" * 1_000_000, "20 deep"),
    "chain.yaml": (
        lambda: "- &a0 a\n" + "".join(f"- &a{n + 1} [*a{n}]\n" for n in range(99)),
        "20 deep",
    ),
    "aliases.yaml": (alias_bomb, "5 million values"),
    "text.yaml": (lambda: f"- &a {'a' * 10**6}\n" + "- *a\n" * 9999, "5 million values"),
    "large.csv": (lambda: "a" * 20_000_001, "20 MB"),
    "many.csv": (lambda: "a\n" * 9_000_000, "100,000 games"),
    "guesses.csv": (lambda: "word,guess\n" + "a,a\nb,b\n" * 2_400_000, "100,000 games"),
    "list.yaml": (lambda: "- a\n" * 5_000_000, "100,000 games"),
    "games.json": (lambda: '{"games": [' + '"a",' * 4_999_990 + '"a"]}', "100,000 games"),
    "packed.xlsx": (lambda: with_sheet(" " * 100_000_001), "100 MB unpacked"),
    "far.xlsx": (lambda: with_sheet(FAR_CELL), "5,000,000 cells"),
    "shared.xlsx": (
        lambda: with_sheet('<row><c t="s"><v>0</v></c></row>' * 9999, "a" * 10**6),
        "100 MB unpacked",
    ),
    "repeated.ods": (ods_bomb, "100 MB unpacked"),
}


def cap_memory():
    import resource

    resource.setrlimit(resource.RLIMIT_AS, (10**9, 10**9))


@pytest.mark.parametrize("name", BOMBS)
def test_a_bomb_is_refused_by_name_within_a_gigabyte(name):
    make, limit = BOMBS[name]
    cap = cap_memory if sys.platform == "linux" else None
    result = process("gallery", "check", write(name, make()), preexec_fn=cap, text=True)
    assert result.returncode == 1
    assert result.stderr.startswith(name)
    assert f"over the limit of {limit}" in result.stderr
