"""`gallery draw`."""

from pathlib import Path
from typing import Any

import click
import cloup

from gallery.build.look import load_look
from gallery.build.options import LOOK, Options, expand_home
from gallery.build.single import single_game
from gallery.build.stages import stage_frames, stage_settings
from gallery.cli.flags import SETTINGS, as_usage_error, flags, options_from
from gallery.cli.messages import show_problems
from gallery.draw.frames import frame_svg
from gallery.draw.layouts import layout_named
from gallery.draw.storyboard import Storyboard
from gallery.problems import PROGRAM, BadValueError, Place, failure, phrase
from gallery.sync.whole_file import write_whole

_SUFFIXES = (".svg", ".png", ".pdf", ".gif")


@cloup.command(epilog="Example: gallery draw KERSTMAN ENOTI --layout slide -o slide.png")
@click.argument("word", required=False)
@click.argument("guesses", default="")
@click.option(
    "-o",
    "--output",
    required=True,
    metavar="FILE",
    help="A .svg, .png, .pdf or .gif, or - for SVG on standard output.",
)
@click.option("--sequence", is_flag=True, help="Draw all frames in one image.")
@click.option("--stages", is_flag=True, help="Draw the eleven stages in a row, with no WORD.")
@click.option("--hint", default="", metavar="TEXT", help="The hint, in the slide layout.")
@click.option("--title", default="", metavar="TEXT", help="The title, in the slide layout.")
@click.option("--image", metavar="FILE", help="A picture clue, in the slide layout.")
@flags("width", "per_row", "captions", *LOOK, *SETTINGS)
def draw(
    word: str | None,
    guesses: str,
    output: str,
    sequence: bool,
    stages: bool,
    hint: str,
    title: str,
    image: str | None,
    **given: Any,
) -> None:
    """Make one image of a game, without a transcript.

    It shows the frame after the last of GUESSES. A .gif plays all frames.
    """
    path = Path(expand_home(output))
    suffix = ".svg" if output == "-" else path.suffix.lower()
    with as_usage_error():
        if suffix not in _SUFFIXES:
            raise BadValueError("bad-image-name", name=output)
        if stages and (word is not None or hint or title or image):
            raise BadValueError("stages-with-word")
        if word is None and not stages:
            raise BadValueError("nothing-to-draw")
    # All but a frame's SVG need a font for each letter, as a build's PNGs do.
    options = options_from({**given, "png": sequence or suffix != ".svg"})
    if word is None:
        board, frames = stage_frames(stage_settings(options.settings), load_look(options))
        story = Storyboard.of_stages(board, frames, options.locale)
        options = options._replace(per_row=options.per_row or len(frames))
    else:
        report = options.new_report()
        board, frames = single_game(word, guesses, options, report, image, hint=hint, title=title)
        if (hint or title or image) and not layout_named(board.settings.layout).has_prose:
            report.note("hint-not-shown", PROGRAM)
        show_problems(report)
        story = Storyboard.of_game(board, frames, options.locale)
    drawn = _image(suffix, story, options, sequence=sequence or stages)
    if output == "-":
        click.echo(drawn, nl=False)
        return
    try:
        write_whole(path, drawn)
    except OSError as error:
        reason = error.strerror if path.parent.exists() else phrase("no-folder")
        raise failure("unwritable-image", Place(output), reason=reason) from None


def _image(suffix: str, story: Storyboard, options: Options, *, sequence: bool) -> bytes:
    board, frames = story.board, list(story.frames)
    if suffix == ".svg" and not sequence:
        return frame_svg(board, frames[-1]).encode()

    from gallery.export.figure import frame_pdf, sequence_pdf, sequence_svg
    from gallery.export.raster.gif import game_gif
    from gallery.export.raster.png import frame_png
    from gallery.export.raster.sequence import sequence_png

    story = story.shaped(per_row=options.per_row, captions=options.captions)
    last, width = frames[-1], options.width
    match suffix:
        case ".svg":
            return sequence_svg(story)
        case ".png":
            return sequence_png(story, width) if sequence else frame_png(board, last, width)
        case ".pdf":
            return sequence_pdf(story) if sequence else frame_pdf(board, last)
        case _:
            return game_gif(board, frames)
