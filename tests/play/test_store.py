import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from gallery.play.store import Store
from tests.helpers import BIN, cli, posix_only, write
from tests.workbooks import xlsx


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)


def test_add_list_and_remove():
    risky = "x'); DROP TABLE words; --"
    assert "Added 2 words; skipped 1" in cli("words", "add", "Één", "één", risky).stdout
    assert cli("words", "list").stdout.splitlines() == [risky, "Één"]
    result = cli("words", "remove", "ÉÉN", "nee")
    assert (result.exit_code, '"nee" is not in the list' in result.stderr) == (1, True)
    assert cli("words", "list").stdout.splitlines() == [risky]


def test_import_says_what_it_skipped():
    rows = [["woord", "tip"], ["chat", "Miauw"], ["Chat"], [12], ["ça va?"]]
    result = cli("words", "import", write("a.xlsx", xlsx(A=rows)))
    assert result.stdout == "Added 2 words; skipped 1 already in the list and 1 with an error.\n"
    assert [line[:8] for line in result.stderr.splitlines()] == ["a.xlsx:4"]
    assert cli("words", "list").stdout == "chat\tMiauw\nça va?\n"


def test_import_takes_more_words_than_a_build():
    path = write("dictionary", "\n".join(f"w{number}" for number in range(100_001)))
    assert "Added 100,001 words" in cli("words", "import", path).stdout


def test_scores_lists_the_best_first():
    assert "No scores yet" in cli("scores").stdout
    for word, typed in (("a", "x\ny\na\n"), ("b", "b\n"), ("c", "QQ\n")):
        cli("play", "--word", word, input=typed)
    assert [line.split()[-1] for line in cli("scores").stdout.splitlines()] == ["Word", "B", "A"]


def test_games_at_once_lose_nothing():
    command = [BIN / "gallery", "play", "--word", "a", "--db", "db", "--record", "r.yaml"]
    games = [
        subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL)
        for _ in range(5)
    ]
    for game in games:
        game.stdin.write(b"a\n")
        game.stdin.close()
    assert [game.wait() for game in games] == [0] * 5
    assert len(Store(Path("db")).best_scores(10)) == 5
    assert "5 games" in cli("check", "r.yaml").stdout


@pytest.mark.parametrize("fault", ["not a database", "cut short", "newer", "foreign"])
def test_a_database_that_cannot_be_used_is_left_untouched(fault):
    path = Path("db")
    if fault != "foreign":
        cli("words", "add", "kat", "--db", path)
    if fault in ("newer", "foreign"):
        run_sql(path, "PRAGMA user_version = 2" if fault == "newer" else "CREATE TABLE t (a)")
    else:
        write(path, path.read_bytes()[:5000] if fault == "cut short" else "text" * 99)
    before = path.read_bytes()
    for command in (["words", "add", "vis"], ["scores"], ["play", "--random"]):
        result = cli(*command, "--db", path)
        assert (result.exit_code, result.stderr[:11]) == (1, "db: error: ")
    assert_plays_without_a_score(path)
    assert path.read_bytes() == before


def assert_plays_without_a_score(path):
    result = cli("play", "--word", "cat", "--db", path, input="c\na\nt\n")
    assert (result.exit_code, " c a t\n" in result.stdout) == (0, True)
    assert result.stderr.startswith(f"{path}: warning: the score is not kept: ")


def test_play_needs_no_place_for_a_database():
    path = write("a file", "") / "db"
    assert_plays_without_a_score(path)
    assert "The word was" in cli("play", "--random", "--db", path, input="QQ\n").stdout


def test_a_read_only_database_can_be_read():
    cli("words", "add", "kat", "--db", "db")
    data = bytearray(Path("db").read_bytes())
    data[18] = 3  # SQLite's own mark for read-only, which binds root too
    write("db", data)
    assert cli("words", "list", "--db", "db").stdout == "kat\n"
    assert_plays_without_a_score("db")


def test_a_blank_file_is_an_empty_database():
    assert "No scores yet" in cli("scores", "--db", write("db", "")).stdout
    assert "Added 1 word" in cli("words", "add", "kat", "--db", "db").stdout


def test_a_writer_holds_up_writing_but_not_reading(monkeypatch):
    monkeypatch.setattr("gallery.play.store._WAIT_SECONDS", 0)
    cli("words", "add", "kat", "--db", "db")
    with closing(sqlite3.connect("db")) as other:
        other.execute("BEGIN IMMEDIATE")
        assert cli("words", "list", "--db", "db").stdout == "kat\n"
        assert "database is locked" in cli("words", "add", "vis", "--db", "db").stderr
        assert_plays_without_a_score("db")


@posix_only
def test_ctrl_c_ends_the_wait_for_a_lock():
    script = (
        "import signal, gallery.cli, gallery.play.store as store; store._WAIT_SECONDS = 600;"
        "signal.signal(signal.SIGALRM, signal.default_int_handler);"
        "signal.setitimer(signal.ITIMER_REAL, 0.5); gallery.cli.main()"
    )
    with closing(sqlite3.connect("db")) as other:
        other.execute("BEGIN EXCLUSIVE")
        command = [sys.executable, "-c", script, "scores", "--db", "db"]
        result = subprocess.run(command, capture_output=True, text=True, timeout=30)
    assert (result.returncode, result.stderr) == (128 + signal.SIGINT, "\nInterrupted.\n")
