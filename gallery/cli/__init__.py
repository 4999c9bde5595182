"""The `gallery` command: options, messages and exit status. Each command loads what it needs."""

import io
import sys

import click

from gallery.cli.build import build, check
from gallery.cli.figure import figure
from gallery.cli.init import init
from gallery.cli.play import play, scores, words
from gallery.cli.serve import serve
from gallery.problems import GalleryError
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
    commands=[build, check, serve, init, play, words, scores, figure],
    context_settings={"max_content_width": 100},
    epilog="Example: gallery build words.xlsx --layout slide --picture snowman --pptx",
)
@click.version_option(__version__, prog_name="gallery")
def gallery() -> None:
    """Turn word lists and hangman transcripts into slides and a playable site."""


def main() -> None:
    # A console that lacks a letter must not stop the command.
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    # On Windows, click would take the "?" of `--hidden ?` for a pattern.
    gallery(prog_name="gallery", windows_expand_args=False)
