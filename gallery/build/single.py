"""One game without a transcript, for `gallery draw` and `render_svg`."""

from collections.abc import Sequence
from pathlib import Path

from gallery.build.fonts import InstalledFonts
from gallery.build.inputs import can_draw, with_fonts_for
from gallery.build.look import load_look
from gallery.build.options import Options, expand_home
from gallery.build.titles import with_own_title_blanked
from gallery.disk.image_files import ImageFiles
from gallery.draw.board import Board
from gallery.draw.frames import frame_board
from gallery.photo import Photo
from gallery.problems import PROGRAM, BadValueError, GalleryError, Report, failure
from gallery.read.drafts import Draft, DraftGuess, Value, finish
from gallery.rules.game import Frame, replay


def single_game(
    word: str,
    guesses: str | Sequence[str],
    options: Options,
    report: Report,
    image: str | None = None,
    **fields: str,
) -> tuple[Board, list[Frame]]:
    """`fields` are a transcript's other keys, such as `hint`. Raises `GalleryError`."""
    draft = Draft(PROGRAM, {key: Value(text, 0) for key, text in {"word": word, **fields}.items()})
    if isinstance(guesses, str):
        draft.values["guesses"] = Value(guesses, 0)
    else:
        draft.guesses = [DraftGuess(guess, 0) for guess in guesses]
    look = load_look(options)
    game = finish(draft, {}, options.settings, report)
    if game and image:
        game = game._replace(photo=_clue(Path(expand_home(image))))
    if game:
        look = with_fonts_for([game], options, look, InstalledFonts().add_to, report)
    if game is None or not can_draw(game, options, look, report):
        raise GalleryError(*report.summarised())
    game = with_own_title_blanked(game, report)
    return frame_board(game, look), replay(game)


def _clue(path: Path) -> Photo:
    """Whoever types a path may name any file, so its own folder is the one to stay in."""
    try:
        real = path.resolve()
        return ImageFiles().photo(real.parent, f"./{real.name}")
    except BadValueError as error:
        raise failure("unusable-image", PROGRAM, name=str(path), cause=error.at(PROGRAM)) from None
