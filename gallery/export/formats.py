"""The costly formats as makers of outputs. A build that has none to redo loads none of them."""

import hashlib
from collections.abc import Sequence
from functools import cache
from importlib.metadata import version
from pathlib import Path

from gallery.draw.board import Board
from gallery.export.deck import Deck
from gallery.export.rasterizers import available_rasterizer, rasterizer_version
from gallery.game import Frame

_PACKAGE = Path(__file__).parent.parent
_DRAWING_SOURCES = ("draw/*.py", "pictures/*.py", "shapes.py", "text.py", "settings.py")
_RASTER_SOURCES = ("export/raster*.py", "export/palette.py")
_DECK_SOURCES = ("export/deck.py", "game.py", "letters.py", "languages.py")


def png(board: Board, frame: Frame, width: int) -> bytes:
    from gallery.export.png import frame_png

    return frame_png(board, frame, width, available_rasterizer())


def gif(board: Board, frames: Sequence[Frame]) -> bytes:
    from gallery.export.gif import game_gif

    return game_gif(board, frames, available_rasterizer())


def pptx(deck: Deck) -> bytes:
    from gallery.export.pptx import deck_pptx

    return deck_pptx(deck, available_rasterizer())


def pdf(deck: Deck) -> bytes:
    from gallery.export.pdf import deck_pdf

    return deck_pdf(deck)


# For each format, the libraries and the source files that decide its bytes.
_INGREDIENTS = {
    "png": (["zlib-ng", "pillow"], [*_RASTER_SOURCES, "export/png.py"]),
    "gif": (["pillow"], [*_RASTER_SOURCES, "export/gif.py"]),
    "pptx": (["python-pptx"], [*_DECK_SOURCES, "export/pptx*.py", "export/rasterizers.py"]),
    "pdf": (["pydyf"], [*_DECK_SOURCES, "export/pdf.py"]),
}


def versions(name: str) -> str:
    libraries, sources = _INGREDIENTS[name]
    installed = map(version, ["uharfbuzz", "pymupdf-fonts", *libraries])
    rasterizer = "" if name == "pdf" else rasterizer_version()
    return " ".join([_source_digest(*_DRAWING_SOURCES, *sources), *installed, rasterizer])


@cache
def _source_digest(*patterns: str) -> str:
    """Stands in for this package's version, which an edit or an install from git does not bump.

    Cached, because a preview goes on running the code that it started with.
    """
    digest = hashlib.sha256()
    for pattern in (*patterns, "locales/*.toml"):
        for path in sorted(_PACKAGE.glob(pattern)):
            digest.update(path.read_bytes())
    return digest.hexdigest()
