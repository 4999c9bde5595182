"""The eleven stages, for the folder `stages/` and for `gallery draw --stages`."""

from gallery.draw.board import Board
from gallery.draw.frames import frame_board
from gallery.draw.look import Look
from gallery.rules.game import Frame, Game
from gallery.settings import LAST_STAGE, Chosen, Settings

STAGE_SETTINGS = ("layout", "picture", "lives", "threshold")


def stage_settings(chosen: Chosen) -> Settings:
    return Settings(parts="drawing", **{n: chosen[n] for n in STAGE_SETTINGS if n in chosen})


def stage_frames(settings: Settings, look: Look) -> tuple[Board, list[Frame]]:
    # With fewer lives a game skips stages, so it reaches the red ones after fewer errors.
    first_red = settings.stage(settings.danger_at)
    game = Game("", settings._replace(lives=LAST_STAGE, threshold=first_red))
    frames = [Frame((), errors=errors) for errors in range(LAST_STAGE)]
    return frame_board(game, look), [*frames, Frame((), errors=LAST_STAGE, outcome="lost")]
