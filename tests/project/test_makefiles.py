"""Both Makefiles, on a PATH that holds nothing but stand-ins for Python."""

import shutil
import subprocess
from pathlib import Path

import pytest

from tests.helpers import ROOT, cli, posix_only, program, write

pytestmark = posix_only

# Like the real ones: venv keeps an interpreter that is there, pip keeps a package that is there,
# and the script that pip writes holds an absolute path.
PYTHON = """#!/bin/sh
PATH=/usr/bin:/bin
case "$*" in
  *version_info*) echo FIT ;;
  "-m venv"*)
    [ "$3" = --clear ] && rm -rf .venv
    mkdir -p .venv/bin
    [ -e .venv/bin/python ] || cp "$0" .venv/bin/python ;;
  "-m pip"*)
    [ FIT = True ] || exit 1
    for source; do :; done
    echo "$source" >> installs
    case "$*" in *--force-reinstall*) rm -f .venv/code ;; esac
    [ -e .venv/code ] || echo "$source" > .venv/code
    printf '#!/bin/sh\\n"%s/.venv/bin/python" gallery.cli "$@"' "$PWD" > .venv/bin/gallery
    chmod +x .venv/bin/gallery ;;
  *.venv/installed*) cat .venv/installed ;;
  *gallery.cli*) echo "ran $(cat .venv/code)" ;;
esac
"""


def python(path, *, fit):
    write(path, PYTHON.replace("FIT", str(fit))).chmod(0o755)


def make(*arguments, folder="project"):
    command = [program("make", package="make"), "gallery", *arguments]
    environment = {"PATH": str(Path("bin").absolute())}
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)


@pytest.fixture
def starter():
    cli("init", "project", "--source", "https://example.org/a.git")


@pytest.fixture(params=["own", "starter"])
def either(request):
    if request.param == "starter":
        request.getfixturevalue("starter")
    else:
        write("project/pyproject.toml", "")
        shutil.copy(ROOT / "Makefile", "project")


def test_an_old_python_is_passed_over_and_so_is_its_venv(either):
    python("bin/python3", fit=False)
    python("project/.venv/bin/python", fit=False)
    python("bin/python3.12", fit=True)
    result = make()
    assert (result.returncode, result.stderr, "\nran " in result.stdout) == (0, "", True)


def test_without_a_fit_python_it_says_what_is_needed(either):
    python("bin/python3", fit=False)
    python("elsewhere/python", fit=True)
    assert "needs Python 3.11 or later" in make().stderr
    assert "(tried: python3)" in make("PYTHON=python3").stderr
    assert not Path("project/.venv").exists()
    assert make("PYTHON=../elsewhere/python").returncode == 0


def test_the_starter_survives_a_new_name_without_installing_again(starter):
    python("bin/python3", fit=True)
    make()
    Path("project").rename("new name")
    assert make(folder="new name").stdout.endswith(" build\nran git+https://example.org/a.git\n")
    assert Path("new name/installs").read_text() == "git+https://example.org/a.git\n"


def test_the_starter_follows_its_source(starter):
    python("bin/python3", fit=True)
    for source in ["git+https://example.org/a.git@" + tag for tag in ("v1", "v2", "v1")]:
        assert make(f"SOURCE={source}").stdout.endswith(f"ran {source}\n")
