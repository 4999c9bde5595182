"""`gallery play`, `gallery words` and `gallery scores`."""

from pathlib import Path
from typing import Any

import click
import cloup

from gallery.build.options import READING
from gallery.cli.flags import SETTINGS, as_usage_error, flags, options_from
from gallery.cli.messages import show_problems
from gallery.language.text import clean_word
from gallery.play.store import Store, Word
from gallery.problems import (
    BadValueError,
    GalleryError,
    Place,
    Report,
    counted,
    problem,
)
from gallery.rules.game import parse_word

_BEST_SHOWN = 10
_FILE = click.Path(path_type=Path)
_database = click.option(
    "--db", type=_FILE, metavar="FILE", help="Another database than the one in your data folder."
)


@cloup.command(epilog="Example: gallery play --random --locale nl --record rounds.yaml")
@click.option("--word", metavar="W", help="The secret word.")
@click.option("--random", is_flag=True, help="Draw the word from your word list.")
@click.option("--words", metavar="FILE", help="Draw the word from this file.")
@click.option("--blind", is_flag=True, help="List the right letters, but not their places.")
@click.option("--window", is_flag=True, help="Play in a window.")
@click.option("--record", type=_FILE, metavar="FILE", help="Add the round to this YAML file.")
@_database
@flags("locale", "font", *READING, *SETTINGS)
def play(**given: Any) -> None:
    """Play a round, with five lives by default.

    Type a letter, ? to guess the word, or QQ to stop. Without --word, --random or --words,
    someone types the secret word unseen.
    """
    from gallery.play import session

    request = session.Request(*(given.pop(name) for name in session.Request._fields))
    if request.word is not None:
        with as_usage_error():
            if request.random or request.words is not None:
                raise BadValueError("two-word-sources")
            request = request._replace(word=parse_word(request.word))
    report = Report(keep_going=True)
    session.play(request, options_from(given), report)
    show_problems(report)  # only now, because a warning may quote the secret word


@click.group(epilog="Example: gallery words add penguin")
def words() -> None:
    """Keep the word list that play --random draws from."""


@words.command("add", epilog='Example: gallery words add penguin "polar bear"')
@click.argument("texts", nargs=-1, required=True, metavar="WORD...")
@_database
def add_words(texts: tuple[str, ...], db: Path | None) -> None:
    """Add words."""
    with as_usage_error():
        new = [Word(parse_word(text)) for text in texts]
    click.echo(_added(Store(db).add_words(new), len(new)) + ".")


@words.command("remove", epilog="Example: gallery words remove penguin")
@click.argument("texts", nargs=-1, required=True, metavar="WORD...")
@_database
def remove_words(texts: tuple[str, ...], db: Path | None) -> None:
    """Remove words."""
    store = Store(db)
    unwanted = dict.fromkeys(map(clean_word, texts))
    absent = store.remove_words(unwanted)
    click.echo(f"Removed {counted(len(unwanted) - len(absent), 'word')}.")
    if absent:
        place = Place(str(store.path))
        raise GalleryError(*(problem("word-not-in-list", place, word=word) for word in absent))


@words.command("list", epilog="Example: gallery words list")
@_database
def list_words(db: Path | None) -> None:
    """List the words, each with its hint after a tab."""
    if lines := [f"{word}\t{hint}".rstrip() for word, hint in Store(db).words()]:
        click.echo("\n".join(lines))
    else:
        click.echo("Your list is empty, so play --random uses the starter words.", err=True)


@words.command("import", epilog="Example: gallery words import words.xlsx --column word=French")
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@_database
@flags(*READING)
def import_words(paths: tuple[str, ...], db: Path | None, **given: Any) -> None:
    """Add the words and hints of any file that build reads."""
    from gallery.play.word_sources import read_words

    options, report, store = options_from(given), Report(keep_going=True), Store(db)
    games = read_words(paths, options, report)
    added = store.add_words(Word(game.word, game.hint) for game in games)
    show_problems(report)
    click.echo(f"{_added(added, len(games))} and {report.skipped:,} with an error.")


def _added(added: int, offered: int) -> str:
    return f"Added {counted(added, 'word')}; skipped {offered - added:,} already in the list"


@click.command(epilog="Example: gallery scores")
@_database
def scores(db: Path | None) -> None:
    """List the ten best scores."""
    best = Store(db).best_scores(_BEST_SHOWN)
    row = "{:>2}  {:>5}  {:>6}  {:>5}  {:>7}  {:10}  {}".format
    if not best:
        click.echo("No scores yet. Win a round of gallery play.")
        return
    click.echo(row("#", "Score", "Misses", "Turns", "Seconds", "Date", "Word"))
    for rank, one in enumerate(best, 1):
        click.echo(
            row(rank, one.score, one.misses, one.turns, round(one.seconds), one.day, one.word)
        )
