"""Where a secret word comes from, when nobody types it."""

import random
from collections.abc import Sequence

from gallery.build.loading import transcript_files
from gallery.build.options import Options
from gallery.disk.finding import load_sources
from gallery.locales import LOCALES, labels
from gallery.play.round import DEFAULTS
from gallery.play.store import Store, Word
from gallery.problems import Place, Report
from gallery.read.account import Ledger
from gallery.read.collections import read_collections
from gallery.rules.game import Game
from gallery.settings import Settings

MOST_WORDS = 500_000


def read_words(paths: Sequence[str], options: Options, report: Report) -> list[Game]:
    """Any file that a build reads, but up to the size of a dictionary."""
    report.muted.add("word-holds-hidden")
    reading = options.for_reading._replace(defaults=DEFAULTS)
    sources = load_sources(transcript_files(paths, options.output, report), report)
    collections = read_collections(sources, reading, Ledger(report, MOST_WORDS))
    games = [game for one in collections for game in one.games]
    if not games and not report.count("error"):
        report.error("every-word-skipped", Place(paths[0]))
    report.stop_on_errors()
    return games


def draw_from_file(path: str, options: Options, report: Report) -> Game:
    """The word keeps its hint and its settings, but not the guesses of an earlier round."""
    game = random.choice(read_words([path], options, report))
    return Game(game.word, game.settings.for_typed_guesses(), hint=game.hint)


def draw_from_store(store: Store, settings: Settings, locale: str) -> Game:
    """The starter list stands in while the user's own is empty."""
    word, hint = store.random_word() or Word(random.choice(starter_words(settings, locale)))
    return Game(word, settings.for_typed_guesses(), hint=hint)


def starter_words(settings: Settings, locale: str) -> list[str]:
    language = settings.language if settings.language in LOCALES else locale
    return labels(language, "play")("starter_words").split()
