"""Which slides a deck has. PowerPoint and PDF both show this same deck."""

from typing import NamedTuple

from gallery.draw.board import Board, board_for
from gallery.draw.look import Look
from gallery.locales import labels
from gallery.rules.game import Frame, Game, answer_frame, replay

MOST_SLIDES = 400
EXERCISES = ("boxes", "scramble", "gaps", "bank", "cover")


class Slide(NamedTuple):
    board: Board
    frame: Frame
    notes: str


class Section(NamedTuple):
    heading: str
    game: Game


class Deck(NamedTuple):
    title: str
    sections: tuple[Section, ...]
    look: Look
    paper: str = "a4"  # of what is made to be printed
    exercise: str = "boxes"
    practice_link: str = ""

    @property
    def locale(self) -> str:
        return self.look.locale

    def slides(self, game: Game) -> list[Slide]:
        """Every frame, and the answer unless the game was won."""
        board = board_for(game, self.look)
        answer = f"{labels(self.locale, 'common')('answer')}: {game.whole}"
        frames = replay(game)
        notes = ["", *(guess.note for guess in game.guesses)]
        slides = [
            Slide(board, frame, f"{answer}\n{note}".strip())
            for frame, note in zip(frames, notes, strict=True)
        ]
        if revealed := answer_frame(game, frames[-1]):
            slides.append(Slide(board, revealed, answer))
        return slides


def split(deck: Deck, slide_counts: list[int]) -> list[Deck]:
    """Decks of at most `MOST_SLIDES` slides. A game is never cut in two."""
    groups: list[list[Section]] = []
    room = 0
    for section, count in zip(deck.sections, slide_counts, strict=True):
        if count > room or not groups:
            groups.append([])
            room = MOST_SLIDES
        groups[-1].append(section)
        room -= count
    return [deck._replace(sections=tuple(group)) for group in groups]
