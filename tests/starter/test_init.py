import json
import tomllib
from pathlib import Path
from types import SimpleNamespace

import pytest
import yaml

from gallery.starter.project import PLACEHOLDER
from tests.helpers import built, cli, games_in, write

WORKFLOW = Path(".github/workflows/pages.yml")


def install_step():
    steps = yaml.safe_load(WORKFLOW.read_bytes())["jobs"]["publish"]["steps"]
    return next(step["run"] for step in steps if "pip" in step.get("run", ""))


def installed_from(monkeypatch, record):
    found = SimpleNamespace(read_text=lambda name: record and json.dumps(record))
    monkeypatch.setattr("gallery.starter.project.distribution", lambda name: found)


def test_the_samples_build_and_nothing_is_overwritten():
    write("Makefile", "mine")
    result = cli("init", "--source", "https://example.org/words.git")
    assert (result.stderr, Path("Makefile").read_text()) == ("", "mine")
    assert install_step() == 'python -m pip install "git+https://example.org/words.git"'
    built("--strict")
    assert len(games_in()) == 5


def test_the_default_source_is_the_remote_it_came_from_without_secrets(monkeypatch):
    installed_from(
        monkeypatch, {"url": "https://me:secret@example.org/a.git", "vcs_info": {"vcs": "git"}}
    )
    assert cli("init").stderr == ""
    assert install_step() == 'python -m pip install "git+https://example.org/a.git"'


@pytest.mark.parametrize("record", [None, {"url": "file:///a", "vcs_info": {"vcs": "git"}}])
def test_without_a_remote_there_is_a_placeholder_and_a_warning(monkeypatch, record):
    installed_from(monkeypatch, record)
    result = cli("init")
    assert (result.exit_code, result.stderr.count("warning: this is a placeholder")) == (0, 2)
    assert PLACEHOLDER in install_step()
    assert "placeholder" in cli("init", "--source", "https://example.org/a.git").stderr


@pytest.mark.parametrize(
    "source", ["gallery", 'https://example.org/"$(x)', "https://t@example.org/a"]
)
def test_a_source_must_be_a_plain_url(source):
    assert cli("init", "--source", source).exit_code == 2
    assert not list(Path().iterdir())


def test_the_options_stand_in_gallery_toml_alone():
    assert cli("init").stdout.endswith(": gallery build\n")
    expected = {"paths": ["configs"], "layout": "slide", "png": True, "pptx": True, "pdf": True}
    expected["given"] = ["articles", "brackets"]
    expected["folders"] = True
    assert tomllib.loads(Path("gallery.toml").read_text("utf-8")) == expected
    assert '- run: gallery build --base-url "$BASE_URL"\n' in WORKFLOW.read_text()


@pytest.mark.parametrize(
    ("source", "url"),
    [
        ("git@example.org:school/words.git", "git+ssh://git@example.org/school/words.git"),
        ("file:///home/me/gallery", "git+file:///home/me/gallery"),
        ("file:///home/me/gallery.whl", "file:///home/me/gallery.whl"),
    ],
)
def test_a_source_that_github_cannot_reach_gets_a_warning(source, url):
    (warning,) = cli("init", "--source", source).stderr.splitlines()
    assert warning.startswith(f"{WORKFLOW}:29: warning: GitHub has neither your SSH key")
    assert WORKFLOW.read_text().splitlines()[28] == f'      - run: python -m pip install "{url}"'


@pytest.mark.parametrize(
    ("text", "warns"),
    [
        *[(text, True) for text in ["", "# output/", "output.txt", "old/output/", "!output/"]],
        *[(text, False) for text in ["output", "a\r\n/output/\r\n", "output/*", "**/output/"]],
    ],
)
def test_an_own_gitignore_should_list_the_output(text, warns):
    path = write(".gitignore", text)
    result = cli("init", "--source", "https://example.org/a.git")
    assert (".gitignore: warning: this does not list output/" in result.stderr) == warns
    assert path.read_bytes() == text.encode()
