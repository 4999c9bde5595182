"""What a sequence shows. A plan can list it without loading any font."""

from collections.abc import Sequence
from typing import NamedTuple

from gallery.draw.board import Board
from gallery.draw.describe import caption
from gallery.draw.text.directions import starts_backwards
from gallery.locales import labels
from gallery.rules.game import Frame


class Storyboard(NamedTuple):
    board: Board
    frames: Sequence[Frame]
    captions: Sequence[str]  # one for each frame, or none
    locale: str  # of the captions; a classic board has none of its own
    per_row: int | None = None  # by default as many as give about a slide's shape

    def shaped(self, *, per_row: int | None, captions: bool) -> "Storyboard":
        return self._replace(per_row=per_row, captions=self.captions if captions else ())

    @classmethod
    def of_game(cls, board: Board, frames: Sequence[Frame], locale: str) -> "Storyboard":
        say = labels(locale, "common")
        return cls(board, frames, [_left_to_right(caption(one, say)) for one in frames], locale)

    @classmethod
    def of_stages(cls, board: Board, frames: Sequence[Frame], locale: str) -> "Storyboard":
        say = labels(locale, "site")
        return cls(board, frames, [say("stage", n=frame.errors) for frame in frames], locale)


def _left_to_right(text: str) -> str:
    """A caption that starts with a Hebrew guess still runs as its locale does."""
    return f"\N{LEFT-TO-RIGHT MARK}{text}" if starts_backwards(text) else text
