"""`gallery draw --stages`."""

from pathlib import Path

import pytest

from tests.helpers import ROOT, built, cli, write

KITE = ROOT / "configs/pictures/kite.png"


@pytest.mark.parametrize(
    "flags",
    [
        [],
        ["--lives", 5, "--no-captions"],
        ["--layout", "slide", "--picture", KITE, "--locale", "nl"],
    ],
)
def test_it_draws_the_stages_of_a_build_in_one_row(flags):
    built(write("a.csv", "word,guesses\nelk,e"), "--sequence", "--per-row", 11, *flags)
    drawn = cli("draw", "--stages", "-o", "-", *flags).stdout_bytes
    assert drawn == Path("output/stages/sequence.svg").read_bytes()


@pytest.mark.parametrize(
    ("suffix", "start"), [("png", b"\x89PNG"), ("pdf", b"%PDF"), ("gif", b"GIF8")]
)
def test_it_draws_each_format(suffix, start):
    cli("draw", "--stages", "--per-row", 4, "-o", f"a.{suffix}")
    assert Path(f"a.{suffix}").read_bytes()[:4] == start


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ([], "give a WORD, or --stages"),
        (["ELK", "--stages"], "the stages have no word"),
        (["--stages", "--hint", "Big"], "the stages have no word"),
    ],
)
def test_it_takes_either_a_word_or_the_stages(arguments, said):
    result = cli("draw", *arguments, "-o", "a.svg")
    assert (result.exit_code, said in result.stderr) == (2, True)
