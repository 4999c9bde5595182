"""From the bytes of transcripts to games that can be drawn. Every problem with them shows here."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from gallery.build.options import Options
from gallery.build.paths import note_clashes
from gallery.build.titles import Titles, choose_titles
from gallery.draw.layouts import layout_named
from gallery.draw.look import Look
from gallery.draw.text.installed import is_ascii, look_for
from gallery.problems import PROGRAM, Report
from gallery.read.account import Account, Ledger
from gallery.read.collections import Collection, ReadOptions, read_collections
from gallery.read.source import Source
from gallery.rules.game import Game

# `InstalledFonts.add_to`, where there is a disk.
AddFonts = Callable[[Look, Game, Report, bool], Look]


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
    add_fonts: AddFonts | None = None,
) -> Inputs:
    ledger, look = Ledger(report), look or options.look
    collections = read_collections(sources, options.for_reading, ledger, for_files)
    for collection in collections:
        if not any(_may_lack_a_font(game, options) for game in collection.games):
            continue
        if add_fonts:
            look = with_fonts_for(collection.games, options, look, add_fonts, report)
        collection.games[:] = [g for g in collection.games if can_draw(g, options, look, report)]
    collections = [collection for collection in collections if collection.games]
    look = look_for((game for one in collections for game in one.games), look)
    if not collections and not report.count("error"):
        report.error("every-game-skipped", PROGRAM)
    note_clashes(collections, report, folders=options.folders)
    return Inputs(collections, choose_titles(collections, options, report), look, ledger.accounts)


def with_fonts_for(
    games: Iterable[Game], options: Options, look: Look, add_fonts: AddFonts, report: Report
) -> Look:
    for game in games:
        if _may_lack_a_font(game, options):
            look = add_fonts(look, game, report, _has_prose(game, options))
    return look


def can_draw(game: Game, options: Options, look: Look, report: Report) -> bool:
    if not _may_lack_a_font(game, options):
        return True
    from gallery.draw.text.coverage import check_coverage

    return check_coverage(game, look, report, prose=_has_prose(game, options))


def _may_lack_a_font(game: Game, options: Options) -> bool:
    """Fonts matter only where text becomes outlines."""
    if is_ascii(game):
        return False
    return _has_prose(game, options) or any(kind.outlines == "layout" for kind in options.formats)


def _has_prose(game: Game, options: Options) -> bool:
    as_slide = any(kind.outlines == "slide" for kind in options.formats)
    return as_slide or layout_named(game.settings.layout).has_prose
