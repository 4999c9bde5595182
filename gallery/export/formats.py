"""The formats that a flag adds to a build. A new one is a module and a row in `FORMATS`."""

from collections.abc import Callable, Collection
from importlib import import_module
from typing import Literal, NamedTuple


class Format(NamedTuple):
    """A kind of file.

    The scope decides what its function is given: a board, a frame and a width in pixels; a board
    and a game's frames; a `Storyboard`, with a width if it is for a PNG; or a `Deck`.
    """

    flag: str  # also its keyword
    help: str
    scope: Literal["frame", "game", "sequence", "collection"]
    file_name: str  # {name} is the frame's number, or the collection's name
    label: str  # the key of its name on a page
    cost: float  # rough milliseconds for one file, or in a deck for one slide or exercise
    function: str  # "module:function" within this package, loaded only if a file has to be made
    # Whose text it draws as outlines: nobody's, that of the game's own layout, or a slide's.
    outlines: Literal["none", "layout", "slide"]
    libraries: tuple[str, ...] = ()  # those of its own that decide its bytes
    slides_per_game: int | None = None  # for splitting a large deck; by default one for each frame
    along_with: str | None = None  # another flag that has to be given too

    @property
    def suffix(self) -> str:
        return self.file_name.rpartition(".")[2]

    def load(self) -> Callable[..., bytes]:
        module, name = self.function.split(":")
        function: Callable[..., bytes] = getattr(import_module(f"{__package__}.{module}"), name)
        return function

    def make(self, *arguments: object) -> bytes:
        return self.load()(*arguments)


_RASTERIZERS = ("cairocffi", "cairosvg", "resvg-py")

_SEQUENCE = Format(
    flag="sequence",
    help="Also put all frames of each game in one image, and the stages too.",
    scope="sequence",
    file_name="sequence.svg",
    label="sequence",
    cost=10,
    function="figure:sequence_svg",
    outlines="layout",
)

FORMATS = [
    Format(
        flag="png",
        help="Also make a PNG of each frame.",
        scope="frame",
        file_name="{name}.png",
        label="png",
        cost=1.2,
        function="raster.png:frame_png",
        outlines="layout",
        libraries=("zlib-ng", *_RASTERIZERS),
    ),
    Format(
        flag="gif",
        help="Also make an animation of each game.",
        scope="game",
        file_name="game.gif",
        label="animation",
        cost=80,
        function="raster.gif:game_gif",
        outlines="layout",
        libraries=_RASTERIZERS,
    ),
    _SEQUENCE,
    _SEQUENCE._replace(
        along_with="png",
        file_name="sequence.png",
        cost=250,
        function="raster.sequence:sequence_png",
        libraries=("resvg-py",),
    ),
    _SEQUENCE._replace(
        along_with="pdf",
        file_name="sequence.pdf",
        cost=60,
        function="figure:sequence_pdf",
        libraries=("pydyf",),
    ),
    Format(
        flag="pptx",
        help="Also make a PowerPoint deck of each collection.",
        scope="collection",
        file_name="{name}.pptx",
        label="pptx",
        cost=1.5,
        function="pptx.slides:deck_pptx",
        outlines="none",
    ),
    Format(
        flag="playable",
        help="Also make a PowerPoint deck that the class can play by clicking letters.",
        scope="collection",
        file_name="{name}-playable.pptx",
        label="playable",
        cost=10,
        function="pptx.playable:playable_pptx",
        outlines="none",
        slides_per_game=2,
    ),
    Format(
        flag="pdf",
        help="Also make a PDF deck of each collection.",
        scope="collection",
        file_name="{name}.pdf",
        label="pdf",
        cost=3,
        function="pdf.slides:deck_pdf",
        outlines="slide",
        libraries=("pydyf",),
    ),
    *(
        Format(
            flag="worksheet",
            help="Also make a worksheet of each collection, and a sheet with its answers.",
            scope="collection",
            file_name=f"{{name}}-{sheet}.pdf",
            label=sheet,
            cost=1.2,
            function=f"pdf.worksheet:{sheet}_pdf",
            outlines="slide",
            libraries=("pydyf",),
            slides_per_game=0,
        )
        for sheet in ("worksheet", "answers")
    ),
]


def formats_for(flags: Collection[str]) -> tuple[Format, ...]:
    return tuple(
        kind for kind in FORMATS if kind.flag in flags and kind.along_with in (None, *flags)
    )


def warm_up(formats: Collection[Format]) -> bytes:
    """Loads what their first files would otherwise wait for. As a recipe, it gives bytes."""
    from gallery.draw.look import PLAIN_LOOK
    from gallery.draw.text.fonts import typeface

    for kind in formats:
        kind.load()
    typeface(PLAIN_LOOK).width("A")
    return b""
