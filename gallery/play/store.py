"""The word list and the high scores, in SQLite."""

import random
import sqlite3
import time
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from gallery.problems import Phrase, Place, failure, phrase

SCHEMA_VERSION = 1
_APPLICATION_ID = int.from_bytes(b"Galg")
_WAIT_SECONDS = 10
_SECONDS_PER_TRY = 0.1
_SCHEMA = (
    "CREATE TABLE words (key TEXT PRIMARY KEY, word TEXT NOT NULL, hint TEXT NOT NULL)"
    " WITHOUT ROWID",
    "CREATE TABLE scores (score INTEGER NOT NULL, word TEXT NOT NULL, misses INTEGER NOT NULL,"
    " turns INTEGER NOT NULL, seconds REAL NOT NULL, day TEXT NOT NULL)",
    f"PRAGMA application_id = {_APPLICATION_ID}",
    f"PRAGMA user_version = {SCHEMA_VERSION}",
)


class Word(NamedTuple):
    word: str
    hint: str = ""


class Score(NamedTuple):
    score: int
    word: str
    misses: int
    turns: int
    seconds: float
    day: str


class _UnusableError(Exception):
    """SQLite opens the database, but this program cannot use it."""

    def __init__(self, reason: Phrase) -> None:
        self.reason = reason


def default_path() -> Path:
    from platformdirs import user_data_path

    return user_data_path("hangman-gallery", appauthor=False) / "gallery.sqlite3"


class Store:
    """Each method is one transaction on a connection of its own, so a long game locks nothing."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or default_path()

    def add_words(self, words: Iterable[Word]) -> int:
        """The number that were new. Case makes no difference."""
        rows = ((word.lower(), word, hint) for word, hint in words)
        with self._writing() as database:
            return database.executemany(
                "INSERT OR IGNORE INTO words VALUES (?, ?, ?)", rows
            ).rowcount

    def remove_words(self, words: Iterable[str]) -> list[str]:
        """Gives the words that were not there."""
        delete = "DELETE FROM words WHERE key = ?"
        with self._writing() as database:
            return [word for word in words if not database.execute(delete, [word.lower()]).rowcount]

    def words(self) -> list[Word]:
        with self._reading() as database:
            return [
                Word(*row) for row in database.execute("SELECT word, hint FROM words ORDER BY key")
            ]

    def random_word(self) -> Word | None:
        with self._reading() as database:
            (count,) = database.execute("SELECT count(*) FROM words").fetchone()
            if not count:
                return None
            select = "SELECT word, hint FROM words LIMIT 1 OFFSET ?"
            return Word(*database.execute(select, [random.randrange(count)]).fetchone())

    def add_score(self, score: Score) -> None:
        with self._writing() as database:
            database.execute("INSERT INTO scores VALUES (?, ?, ?, ?, ?, ?)", score)

    def best_scores(self, count: int) -> list[Score]:
        select = "SELECT * FROM scores ORDER BY score DESC, rowid LIMIT ?"
        with self._reading() as database:
            return [Score(*row) for row in database.execute(select, [count])]

    @contextmanager
    def _reading(self) -> Iterator[sqlite3.Connection]:
        """Needs no right to write. A database that is yet to be made reads as an empty one."""
        with self._faults_explained():
            if self.path.exists():
                with _transaction(self.path, "BEGIN") as database:
                    if _has_schema(database):
                        yield database
                        return
            with _transaction(":memory:", "BEGIN") as database:
                _create_schema(database)
                yield database

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        with self._faults_explained():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            # Every lock at once, so that no later statement has to wait.
            with _transaction(self.path, "BEGIN EXCLUSIVE") as database:
                if not _has_schema(database):
                    _create_schema(database)
                yield database

    @contextmanager
    def _faults_explained(self) -> Iterator[None]:
        try:
            yield
        except (_UnusableError, sqlite3.Error, OSError) as error:
            reason = error.reason if isinstance(error, _UnusableError) else str(error)
            raise failure("unusable-database", Place(str(self.path)), reason=reason) from None


@contextmanager
def _transaction(path: Path | str, begin: str) -> Iterator[sqlite3.Connection]:
    database = sqlite3.connect(path, timeout=_SECONDS_PER_TRY, isolation_level=None)
    with closing(database), database:
        _execute_when_free(database, begin)
        _execute_when_free(database, "SELECT count(*) FROM sqlite_master")  # takes the read lock
        yield database


def _execute_when_free(database: sqlite3.Connection, statement: str) -> None:
    """In short tries, because Ctrl-C goes unnoticed while SQLite waits."""
    deadline = time.monotonic() + _WAIT_SECONDS
    while True:
        try:
            database.execute(statement)
            return
        except sqlite3.OperationalError as error:
            is_busy = error.sqlite_errorname.startswith("SQLITE_BUSY")
            if not is_busy or time.monotonic() > deadline:
                raise


def _has_schema(database: sqlite3.Connection) -> bool:
    """False for a blank database. One that is neither blank nor usable is an error."""
    application, version, tables, health = (
        database.execute(question).fetchone()[0]
        for question in (
            "PRAGMA application_id",
            "PRAGMA user_version",
            "SELECT count(*) FROM sqlite_master",
            "PRAGMA quick_check(1)",
        )
    )
    if health != "ok":
        raise _UnusableError(phrase("database-damaged"))
    if (application, version, tables) == (0, 0, 0):
        return False
    if application != _APPLICATION_ID:
        raise _UnusableError(phrase("database-foreign"))
    if version > SCHEMA_VERSION:
        raise _UnusableError(phrase("database-newer"))
    return True


def _create_schema(database: sqlite3.Connection) -> None:
    for statement in _SCHEMA:
        database.execute(statement)
