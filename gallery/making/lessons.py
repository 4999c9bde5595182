"""A list of games, and what is made of it. Files come from the plan of `gallery build`.

What the first preview does not need is imported only when it is asked for.
"""

from collections.abc import Iterable, Set
from typing import Any, NamedTuple

from gallery.build.inputs import Inputs
from gallery.build.options import Options
from gallery.build.titles import CollectionTitles, choose_titles
from gallery.draw.frames import frame_board, frame_svg
from gallery.draw.look import Look
from gallery.draw.svg import scene_svg
from gallery.export.deck import Deck, Section
from gallery.export.formats import formats_for
from gallery.export.transcript import collection_document, stage_files
from gallery.language.text import clean_prose
from gallery.problems import Problem, Report
from gallery.read.account import Ledger
from gallery.read.collections import Collection, read_collections
from gallery.read.source import Source
from gallery.rules.game import Game, answer_frame, replay
from gallery.sync.output import Output

__all__ = ["Lesson", "stage_files"]


class Lesson(NamedTuple):
    title: str
    games: list[Game]
    options: Options
    look: Look

    @classmethod
    def from_transcript(cls, data: bytes, options: Options, most_games: int) -> "Lesson | None":
        """None if it has an error."""
        ledger = Ledger(Report(), most_games)
        read = read_collections([Source("lesson.yaml", data)], options.for_reading, ledger)
        if ledger.report.count("error") or not read:
            return None
        return cls(read[0].title or read[0].name, read[0].games, options, options.look)

    @property
    def transcript(self) -> str:
        return collection_document(self.title, self.games)

    @property
    def titles(self) -> CollectionTitles:
        """As the class sees them."""
        return self._inputs(self.title, Report()).titles.collections[0]

    @property
    def title_problems(self) -> list[Problem]:
        self._inputs(self.title, report := Report())
        return report.problems

    def _inputs(self, name: str, report: Report) -> Inputs:
        collections = [Collection(name, clean_prose(self.title), self.games, {}, "", ())]
        return Inputs(collections, choose_titles(collections, self.options, report), self.look)

    def slide(self, number: int | None) -> dict[str, Any]:
        """Of its first game. With no `number`, where play stopped."""
        game = self.games[0]
        if game.title:
            game = game._replace(title=self.titles.games[game.title])
        frames = replay(game)
        frames += filter(None, [answer_frame(game, frames[-1])])
        number = min(len(game.recorded) if number is None else number, len(frames) - 1)
        svg = frame_svg(frame_board(game, self.look), frames[number])
        return {"frame": number, "frames": len(frames), "svg": svg}

    def first_sheet(self, practice_link: str) -> str:
        """The first page of its worksheet, as SVG."""
        from gallery.export.worksheet import sheet_pages

        sections, options = tuple(Section("", game) for game in self.games), self.options
        deck = Deck(
            self.titles.heading, sections, self.look, options.paper, options.exercise, practice_link
        )
        return scene_svg(next(sheet_pages(deck, answers=False))[0])

    def outputs(self, flags: Set[str], practice_link: str = "") -> Iterable[Output]:
        """Those of a build with these switches."""
        from gallery.build.plan import Plan

        options = self.options._replace(formats=formats_for(flags), scorm="scorm" in flags)
        inputs = self._replace(options=options)._inputs(self.titles.file_name, Report())
        return Plan(inputs, options, practice_link=practice_link).outputs
