"""The `hangman` command: one classic frame on standard output, as the assignment specifies."""

import getopt
import os
import sys

from gallery.draw.board import board_for
from gallery.draw.layouts.classic.template import classic_svg
from gallery.language.text import clean_word
from gallery.problems import BadValueError
from gallery.rules.game import Game, Guess, Progress
from gallery.settings import Settings, parse_setting
from gallery.streams import run_command

USAGE = "Usage: hangman [-[gt]] [-h <character>] [-d <threshold>] word letters\n"
BAD_USAGE, BOTH_PARTS, BAD_HIDDEN, BAD_THRESHOLD = 1, 2, 3, 4


class UsageError(Exception):
    def __init__(self, status: int) -> None:
        self.status = status


def _parse(arguments: list[str]) -> tuple[str, str, Settings]:
    """Faults are looked for in the order of their exit status, so that the lowest wins."""
    try:
        options, (word, letters) = getopt.gnu_getopt(arguments, "gth:d:")
    except (getopt.GetoptError, ValueError):
        raise UsageError(BAD_USAGE) from None
    flags = {flag for flag, _ in options}
    if {"-g", "-t"} <= flags:
        raise UsageError(BOTH_PARTS)
    chosen = {}
    for wanted, name, status in (("-h", "hidden", BAD_HIDDEN), ("-d", "threshold", BAD_THRESHOLD)):
        for text in (text for flag, text in options if flag == wanted):
            if wanted == "-d" and not text.isdigit():  # transcripts may say 8.0; this may not
                raise UsageError(status)
            try:
                chosen[name] = parse_setting(name, text)
            except BadValueError:
                raise UsageError(status) from None
    parts = "drawing" if "-g" in flags else "text" if "-t" in flags else "both"
    return word, letters, Settings(parts=parts, **chosen)


def draw(arguments: list[str]) -> str:
    word, letters, settings = _parse(arguments)
    game = Game(clean_word(word), settings.for_typed_guesses())
    progress = Progress(game)
    for letter in settings.spelling.split(clean_word(letters)):
        if letter.keys:
            progress.take(Guess(letter.text, letter.keys[:1]))
    return classic_svg(board_for(game), progress.frame(), fit=False)


def _run() -> int:
    os.environ.pop("POSIXLY_CORRECT", None)  # it would stop getopt at the first operand
    # Bytes, so that no system changes the encoding or the line ends.
    try:
        sys.stdout.buffer.write(draw(sys.argv[1:]).encode())
    except UsageError as error:
        sys.stderr.buffer.write(USAGE.encode())
        return error.status
    return 0


def main() -> int:
    return run_command("hangman", _run)
