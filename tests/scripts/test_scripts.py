"""Runs the tests of the pages' scripts that need no browser."""

import subprocess
from pathlib import Path

import pytest

from tests.helpers import program

FILES = sorted(Path(__file__).parent.glob("*.test.mjs"))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_in_node(path):
    command = [program("node", package="nodejs"), "--test", path]
    result = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    assert result.returncode == 0, result.stdout + result.stderr
