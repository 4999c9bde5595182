"""No release of a library reaches users before the tests have run with it."""

import subprocess
import sys
import tomllib
import warnings
from importlib.metadata import version

import pytest
from packaging.requirements import Requirement
from packaging.version import Version

from maker.bridge.later import LIBRARIES
from maker.supplies import shipped_packages
from tests.helpers import ROOT, write

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]


@pytest.mark.parametrize("text", [one for one in PROJECT["dependencies"] if "regex" not in one])
def test_the_next_breaking_release_of_a_library_is_not_accepted(text):
    requirement = Requirement(text)
    tested = Version(version(requirement.name))
    breaking = f"{tested.major + 1}" if tested.major else f"0.{tested.minor + 1}"
    assert tested in requirement.specifier and breaking not in requirement.specifier


@pytest.mark.parametrize("pinned", shipped_packages())
def test_the_maker_ships_what_the_tests_run_with(pinned):
    name, shipped = pinned.split("==")
    assert version(name) == shipped


@pytest.mark.parametrize("category", [DeprecationWarning, FutureWarning])
def test_a_deprecated_call_of_ours_fails_the_tests(category):
    with pytest.raises(category):
        warnings.warn_explicit("this will go", category, "word.py", 1, "gallery.read.sheets.word")


def test_a_build_of_csv_files_loads_no_other_opener():
    write("a.csv", "word,hint\nélève,pupil")
    script = "import gallery, sys; gallery.build_gallery('a.csv'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    openers = (*LIBRARIES, "gallery.read.sheets.wor")
    assert "gallery.read.sheets" in loaded
    assert [name for name in loaded if name.startswith(openers)] == []
