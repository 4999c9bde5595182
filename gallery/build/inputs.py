"""From the bytes of transcripts to games that can be drawn. Every problem with them shows here."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from gallery.build.options import Options
from gallery.build.paths import note_clashes
from gallery.build.titles import Titles, choose_titles
from gallery.draw.layouts import layout_named
from gallery.draw.look import Look
from gallery.problems import PROGRAM, Report
from gallery.read.account import Account, Ledger
from gallery.read.collections import Collection, ReadOptions, read_collections
from gallery.read.source import Source
from gallery.rules.game import Game


class Inputs(NamedTuple):
    collections: list[Collection]
    titles: Titles
    look: Look
    accounts: Sequence[Account] = ()

    @property
    def game_count(self) -> int:
        return sum(len(collection.games) for collection in self.collections)


def read_inputs(
    sources: Iterable[Source],
    options: Options,
    report: Report,
    look: Look | None = None,
    for_files: Mapping[str, ReadOptions] | None = None,
) -> Inputs:
    ledger, look = Ledger(report), look or options.look
    collections = read_collections(sources, options.for_reading, ledger, for_files)
    for collection in collections:
        collection.games[:] = [g for g in collection.games if can_draw(g, options, look, report)]
    collections = [collection for collection in collections if collection.games]
    if not collections and not report.count("error"):
        report.error("every-game-skipped", PROGRAM)
    note_clashes(collections, report, folders=options.folders)
    return Inputs(collections, choose_titles(collections, options, report), look, ledger.accounts)


def can_draw(game: Game, options: Options, look: Look, report: Report) -> bool:
    """Fonts matter only where text becomes outlines."""
    outlines = {kind.outlines for kind in options.formats}
    prose = layout_named(game.settings.layout).has_prose or "slide" in outlines
    if not prose and "layout" not in outlines:
        return True
    from gallery.draw.text.coverage import check_coverage

    return check_coverage(game, look, report, prose=prose)
