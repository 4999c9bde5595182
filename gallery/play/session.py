"""What happens around a round: its word is chosen, and afterwards it is recorded and scored."""

from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Protocol

from gallery.build.fonts import InstalledFonts
from gallery.build.look import load_look
from gallery.build.options import Options
from gallery.draw.look import Look
from gallery.play.recording import append, check_appendable
from gallery.play.round import DEFAULTS, Round
from gallery.play.store import Score, Store
from gallery.play.terminal import Terminal
from gallery.play.word_sources import draw_from_file, draw_from_store
from gallery.problems import PROGRAM, GalleryError, Report, failure
from gallery.rules.game import Game
from gallery.settings import Settings

if TYPE_CHECKING:
    from gallery.play.window import Window


class Request(NamedTuple):
    word: str | None
    random: bool
    words: str | None
    blind: bool
    window: bool
    record: Path | None
    db: Path | None


class View(Protocol):
    def welcome(self) -> None: ...

    def ask_secret(self) -> str | None:
        """None if the player gives up instead."""

    def play(self, played: Round) -> None:
        """Returns when the round is over or the player stops."""


def play(request: Request, options: Options, report: Report) -> None:
    """Whatever could lose the round is tried first. Only its score may go unkept."""
    settings = Settings(**{**DEFAULTS, **options.settings})
    if request.record:
        check_appendable(request.record)
    store, look = Store(request.db), load_look(options)
    game = _given_game(request, settings, store, options, report)
    settings = game.settings if game else settings
    window = _window(settings, look) if request.window else None
    view: View = window or Terminal(options.locale, settings, options.settings)
    view.welcome()
    if game is None:
        if (word := view.ask_secret()) is None:
            return
        game = Game(word, settings.for_typed_guesses())
    if window and (needed := _look_to_draw(game, look)) != look:
        # It had to open before the word, and so its fonts, were known.
        window.root.update_idletasks()  # else Tk complains of them later
        window.root.destroy()
        view = _window(settings, needed)

    played = Round(game, blind=request.blind)
    try:
        view.play(played)
    finally:
        _keep(played, request.record, store, report)


def _given_game(
    request: Request, settings: Settings, store: Store, options: Options, report: Report
) -> Game | None:
    if request.words is not None:
        return draw_from_file(request.words, options, report)
    if request.random:
        return draw_from_store(store, settings, options.locale)
    return Game(request.word, settings.for_typed_guesses()) if request.word else None


def _look_to_draw(game: Game, look: Look) -> Look:
    from gallery.draw.text.coverage import check_coverage

    # Reports of their own: a note would name a letter of the secret, and `report` skips a bad
    # word, but this is the only one.
    look = InstalledFonts().add_to(look, game, Report(), prose=False)
    coverage = Report()
    check_coverage(game, look, coverage, prose=False)
    coverage.stop_on_errors()
    return look


def _window(settings: Settings, look: Look) -> "Window":
    try:
        import tkinter  # noqa: F401 - some systems ship it apart from Python
    except ImportError:
        raise failure("no-tk", PROGRAM) from None
    from gallery.play.window import Window

    return Window(settings, look)


def _keep(played: Round, record: Path | None, store: Store, report: Report) -> None:
    try:
        if record:
            append(played.game, record)
    finally:
        if played.is_won:
            _keep_score(played, store, report)


def _keep_score(played: Round, store: Store, report: Report) -> None:
    answer, misses, today = played.game.answer, played.frame.errors, date.today().isoformat()
    try:
        store.add_score(Score(played.score, answer, misses, played.turns, played.seconds, today))
    except GalleryError as error:
        for cause in error.args:
            report.warn("score-not-kept", cause.place, cause=cause)
