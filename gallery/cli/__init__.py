"""The `gallery` command: options, messages and exit status. Each command loads what it needs."""

import gc
import signal

import click

from gallery.cli.build import build, check
from gallery.cli.draw import draw
from gallery.cli.figure import figure
from gallery.cli.init import init
from gallery.cli.play import play, scores, words
from gallery.cli.serve import serve
from gallery.problems import GalleryError
from gallery.streams import run_command
from gallery.sync.worker import GARBAGE_THRESHOLD
from gallery.version import __version__

INTERRUPTED = 130


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> None:
        try:
            super().invoke(ctx)
        except GalleryError as error:
            click.echo(error, err=True)
            ctx.exit(1)
        except KeyboardInterrupt:
            click.echo("\nInterrupted.", err=True)
            ctx.exit(INTERRUPTED)


@click.group(
    cls=_Commands,
    commands=[build, check, draw, serve, init, play, words, scores, figure],
    context_settings={"max_content_width": 100},
    epilog="Example: gallery build words.xlsx --layout slide --picture snowman --pptx",
)
@click.version_option(__version__, prog_name="gallery")
def gallery() -> None:
    """Turn word lists and hangman transcripts into slides and a playable site."""


def _interrupt(*_: object) -> None:
    """A second Ctrl-C would cut the tidying up short, and that takes only a moment."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    raise KeyboardInterrupt


def _run() -> int:
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:  # not in a background job
        signal.signal(signal.SIGINT, _interrupt)
    try:
        # On Windows, click would take the "?" of `--hidden ?` for a pattern.
        gallery(prog_name="gallery", windows_expand_args=False)
    except SystemExit as end:
        return int(end.code or 0)
    return 0


def main() -> None:
    gc.set_threshold(GARBAGE_THRESHOLD)
    status = run_command("gallery", _run)
    gc.freeze()  # or Python goes through every object once more before it exits
    raise SystemExit(status)
