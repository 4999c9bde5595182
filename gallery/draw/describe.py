"""A frame in words, for those who cannot see it. It tells no more than the frame shows."""

from gallery.draw.board import Board
from gallery.locales import Labels
from gallery.rules.game import Frame
from gallery.rules.hints import Hint


def caption(frame: Frame, say: Labels) -> str:
    if frame.guess:
        return say("guess_verdict", guess=frame.guess, verdict=say(frame.event))
    return say(frame.event)


def word_length(board: Board, say: Labels) -> str:
    """A tile may hold a digraph. To count the letters then would tell that one does."""
    return say("tiles" if board.settings.digraphs else "letters", n=board.letter_count)


def taught(entry: str, hint: Hint) -> list[str]:
    """What shows only with the answer."""
    return list(filter(None, [entry, hint.answered if hint.marks else ""]))


def describe(board: Board, frame: Frame, say: Labels) -> str:
    spoken = {"": say("blank"), " ": say("space")}
    sentences = [
        caption(frame, say),
        ", ".join([spoken.get(text, text) for text in frame.shown]),
        say("lives_left", n=board.settings.lives - frame.errors),
    ]
    if frame.wrong:
        sentences.append(f"{say('wrong_letters')}: {', '.join(frame.wrong)}")
    if frame.outcome != "unfinished":
        sentences.append(say(frame.outcome))
    if frame.shows_answer:
        sentences += taught(board.entry if board.has_extras else "", board.hint)
    return " ".join([one if one.endswith(("!", ".", "?")) else one + "." for one in sentences])
