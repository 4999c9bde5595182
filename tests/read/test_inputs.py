"""Each entry of inputs/expected.json is one run of `gallery build`."""

import json
from pathlib import Path

import pytest

from tests.helpers import INPUTS, cli, dead_links, games_in

CASES = json.loads((INPUTS / "expected.json").read_bytes())


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["file"])
def test_build_and_check(case):
    arguments = [INPUTS / case["file"], *case.get("args", [])]
    checked = cli("check", *arguments)
    assert not list(Path().iterdir())
    result = cli("build", *arguments)
    assert (checked.exit_code, checked.stderr) == (result.exit_code, result.stderr)
    if "error" in case:
        assert result.exit_code == 1
        assert case["error"] in result.stderr
        assert not list(Path().iterdir())
        return
    assert result.exit_code == 0
    assert case.get("warning", case.get("note", "")) in result.stderr
    assert ("warning: " in result.stderr) == ("warning" in case)
    assert case["games"] == [
        [game["word"], game["frames"][-1]["shown"], game["frames"][-1]["errors"], game["outcome"]]
        for game in games_in()
    ]
    assert dead_links() == []
