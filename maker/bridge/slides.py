"""One slide of one row, as a download would have it."""

from typing import Any

from gallery.draw.frames import frame_board, frame_svg
from gallery.problems import Report
from gallery.rules.game import answer_frame, replay
from maker.bridge.word_list import WordList, with_photos


def slide_of(words: WordList, row_id: str, number: int | None) -> dict[str, Any] | None:
    """Of that row, or else of the first that is played. With no `number`, where play stopped."""
    pointed = [row for row in words.rows if row.game and row.stored["id"] == row_id]
    if not (rows := [*pointed, *words.played]):
        return None
    (game,) = with_photos(rows[:1])
    if game.title:
        game = game._replace(title=words.titles(rows, Report()).games[game.title])
    frames = replay(game)
    frames += filter(None, [answer_frame(game, frames[-1])])
    number = min(len(game.recorded) if number is None else number, len(frames) - 1)
    return {
        "row": rows[0].stored["id"],
        "frame": number,
        "frames": len(frames),
        "svg": frame_svg(frame_board(game, words.look), frames[number]),
    }
