"""The classic layout: the assignment's template as SVG, and as outlines for the other formats."""

from gallery.draw.board import Board
from gallery.draw.elements import Text
from gallery.draw.layouts import Layout
from gallery.draw.layouts.classic.template import HEIGHT, WIDTHS, classic_svg
from gallery.draw.scene import Scene
from gallery.rules.game import Frame
from gallery.settings import Settings


def _size(settings: Settings) -> tuple[int, int]:
    return WIDTHS[settings.parts], HEIGHT


def _scene(board: Board, frame: Frame) -> Scene:
    from gallery.draw.layouts.classic.outlines import classic_scene  # it loads the fonts

    return classic_scene(board, frame)


def _texts(board: Board, frame: Frame) -> list[Text]:
    from gallery.draw.layouts.classic.outlines import classic_texts

    return classic_texts(board, frame)


LAYOUT = Layout(size=_size, scene=_scene, svg=classic_svg, texts=_texts, has_prose=False)
