"""The ways to lay a frame out. Each is a module or package here that has a `LAYOUT`."""

from collections.abc import Callable
from importlib import import_module
from typing import NamedTuple

from gallery.draw.board import Board
from gallery.draw.elements import Text
from gallery.draw.scene import Scene
from gallery.rules.game import Frame
from gallery.settings import Settings


class Layout(NamedTuple):
    size: Callable[[Settings], tuple[int, int]]
    scene: Callable[[Board, Frame], Scene]
    svg: Callable[[Board, Frame], str]
    texts: Callable[[Board, Frame], list[Text]]  # what a scene's outlines say, and where
    has_prose: bool  # it shows the title, the hint and labels, as outlines even in its SVG


def layout_named(name: str) -> Layout:
    """Loaded on first use, so that classic SVGs need no fonts."""
    layout: Layout = import_module(f"{__name__}.{name}").LAYOUT
    return layout
