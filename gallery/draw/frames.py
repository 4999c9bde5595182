"""A frame in whichever layout its game has."""

from gallery.draw.board import Board, board_for
from gallery.draw.elements import Text
from gallery.draw.layouts import layout_named
from gallery.draw.look import PLAIN_LOOK, Look
from gallery.draw.scene import Scene
from gallery.rules.game import Frame, Game
from gallery.settings import Settings


def frame_board(game: Game, look: Look = PLAIN_LOOK) -> Board:
    """Without what the layout does not show, so that a change to that redoes no PNG."""
    if layout_named(game.settings.layout).has_prose:
        return board_for(game, look)
    return board_for(
        game._replace(title="", hint="", photo=None), Look(pictures=look.pictures, fonts=look.fonts)
    )


def frame_scene(board: Board, frame: Frame) -> Scene:
    return layout_named(board.settings.layout).scene(board, frame)


def frame_svg(board: Board, frame: Frame) -> str:
    return layout_named(board.settings.layout).svg(board, frame)


def frame_texts(board: Board, frame: Frame) -> list[Text]:
    return layout_named(board.settings.layout).texts(board, frame)


def frame_size(settings: Settings) -> tuple[int, int]:
    return layout_named(settings.layout).size(settings)
