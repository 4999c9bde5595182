import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from gallery.play.recording import append
from gallery.problems import GalleryError
from tests.helpers import cli, game_of, posix_only, process, read, write


def words_in(name):
    games, problems = read(name, Path(name).read_bytes())
    assert problems == ""
    return [game.word for game in games]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-32"])
@pytest.mark.parametrize("ending", ["\x1a", "\r\n\x1a\x1a"])
def test_recording_onto_a_file_that_ends_in_ctrl_z(encoding, ending):
    path = write("r.yaml", f"word: kat{ending}".encode(encoding))
    cli("play", "--word", "a", "--record", path, input="a\n")
    assert words_in("r.yaml") == ["kat", "a"]


@posix_only
@pytest.mark.parametrize("held", [b"word: kat\n", b"word: kat\x1a"])
def test_a_write_that_fails_midway_is_undone(held):
    import resource

    def fill_the_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (24, 24))

    path = write("r.yaml", held)
    result = process(
        *("gallery", "play", "--word", "banaan", "--record", path),
        input=b"a\n",
        preexec_fn=fill_the_disk,
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},
    )
    assert (result.returncode, path.read_bytes()) == (1, held)
    assert b'it was:\n---\nword: "banaan"' in result.stderr


def test_undoing_a_write_spares_the_rounds_of_other_games(monkeypatch):
    path = write("r.yaml", "word: kat\n\x1a")
    faults = iter([True, False] * 20)

    def fail_every_other_time(descriptor):
        if next(faults):
            raise OSError(0, "full")

    def record(word):
        try:
            append(game_of(word), path)
        except GalleryError:
            return None
        return word

    monkeypatch.setattr(os, "fsync", fail_every_other_time)
    with ThreadPoolExecutor(8) as pool:
        kept = list(filter(None, pool.map(record, ["a" * n for n in range(1, 41)])))
    assert len(kept) == 20
    assert sorted(words_in("r.yaml")) == [*kept, "kat"]
