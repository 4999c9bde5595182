"""Elements as PowerPoint shapes: text stays text, and art becomes native paths."""

from functools import lru_cache
from itertools import count
from typing import NamedTuple

from markupsafe import Markup

from gallery.draw.board import Board
from gallery.draw.elements import Art, Element, Text
from gallery.draw.look import Look
from gallery.draw.scene import Clue
from gallery.draw.shapes import Area, Shape, bounds
from gallery.draw.text.directions import with_whole_asides
from gallery.draw.text.fitting import fitted
from gallery.draw.text.fonts import typeface
from gallery.draw.text.marks import Run, runs_in
from gallery.draw.theme import Theme
from gallery.export.pptx.languages import Language, language_of
from gallery.export.pptx.xml import macros
from gallery.locales import labels
from gallery.photo import Photo

EMU_PER_PIXEL = 6350
# The colour of a deck's theme that each role is, so that another theme changes them all.
THEME_SLOTS = {
    "accent_ink": "accent6",  # first, so that the accent wins where the two are alike
    "ink": "tx1",
    "card": "bg1",
    "muted": "tx2",
    "paper": "bg2",
    "accent": "accent1",
    "highlight": "accent2",
    "good": "accent3",
    "bad": "accent4",
    "danger_paper": "accent5",
}

# A slide's pixel is half a point, and Arial is wider than the font that the text was fitted in.
_CENTIPOINTS_PER_PIXEL = 50 * 0.88
_ALIGNMENTS = {"left": "l", "centre": "ctr", "right": "r"}
_SEGMENTS = {"M": "moveTo", "L": "lnTo", "Q": "quadBezTo", "C": "cubicBezTo", "Z": "close"}
_LETTERS = ("tile", "guess", "wrong letters", "key", "used key")
_AFTER_PLACEHOLDERS = 4  # the first id that is free on the master
_PROSE = ("title", "hint")


class About(NamedTuple):
    """What a shape is, besides how it looks."""

    alt_text: str = ""
    is_decoration: bool = False
    link: int = 0  # the number of the slide that a click leads to
    ends_show: bool = False
    is_struck: bool = False


PLAIN, DECORATION = About(), About(is_decoration=True)


class Written(NamedTuple):
    id: int
    xml: Markup
    photo: Photo | None = None  # which the deck then has to hold


class _Run(NamedTuple):
    pieces: list[Run]
    mark_colour: str
    language: Language
    size: int
    colour: str
    align: str
    backwards: bool
    wraps: bool
    is_struck: bool


class ShapeWriter:
    """Its ids are unique in a whole deck, so that a shape can stand on many slides as it is."""

    def __init__(self) -> None:
        self._ids = count(2)
        self._xml = macros("shapes.xml")
        self._paths: dict[Art, Markup] = {}

    def write(self, element: Element, board: Board, about: About = PLAIN) -> Written:
        number = next(self._ids)
        if isinstance(element, Clue):
            return Written(number, self._image(number, element, board, about), element.photo)
        identity = self._xml.identity(number, element.name, about)
        if isinstance(element, Text):
            content = _text(element, _language(element, board), board.look, about.is_struck)
            return Written(number, self._xml.text(identity, content))
        if element not in self._paths:
            self._paths[element] = self._art(element, board)
        return Written(number, self._xml.group(identity, _emus(element.area), self._paths[element]))

    def glass(self, name: str, area: Area) -> Written:
        """It cannot be seen, but it can be clicked."""
        number = next(self._ids)
        return Written(
            number, self._xml.glass(self._xml.identity(number, name, DECORATION), _emus(area))
        )

    def _image(self, number: int, image: Clue, board: Board, about: About) -> Markup:
        """With its cover it is one group, which one effect can take away."""
        if image.name == "clue":
            about = About(alt_text=labels(board.locale, "common")("clue"))
        identity, box = self._xml.identity(number, image.name, about), _emus(image.area)
        if not image.cover:
            return Markup(self._xml.photo(identity, box, image.photo.digest))
        inner = self._xml.identity(next(self._ids), f"{image.name} part", PLAIN)
        below = self._xml.photo(inner, [0, 0, *box[2:]], image.photo.digest)
        above = self._art(Art("cover", image.area, image.cover), board)
        return Markup(self._xml.group(identity, box, below + above))

    def _art(self, element: Art, board: Board) -> Markup:
        # A snowman stays white, whatever the theme.
        slots = {} if element.name == "picture" else _slots(board.theme)
        return Markup().join(
            self._xml.path(
                self._xml.identity(next(self._ids), f"{element.name} part", PLAIN),
                *_geometry(shape),
                fill=slots.get(shape.fill, shape.fill),
                stroke=slots.get(shape.stroke, shape.stroke),
                width=round(shape.width * EMU_PER_PIXEL),
            )
            for shape in element.part
        )


def master_image(image: Clue) -> Markup:
    xml = macros("shapes.xml")
    identity = xml.identity(_AFTER_PLACEHOLDERS, image.name, DECORATION)
    written: Markup = xml.photo(identity, _emus(image.area), image.photo.digest)
    return written


def _emus(area: Area) -> list[int]:
    return [round(pixels * EMU_PER_PIXEL) for pixels in area]


@lru_cache(maxsize=4096)  # the next deck has the same tiles and captions
def _text(element: Text, language: Language, look: Look, is_struck: bool) -> Markup:
    style, area, slots = element.style, element.area, _slots(look.theme)
    fit = fitted(typeface(look), element)
    run = _Run(
        pieces=runs_in(element, [with_whole_asides(element.text, fit.backwards)])[0],
        mark_colour=slots.get(style.mark_colour, style.mark_colour),
        language=language,
        size=round(fit.size * _CENTIPOINTS_PER_PIXEL / 10) * 10,
        colour=slots.get(style.colour, style.colour),
        align=_ALIGNMENTS[fit.alignment(style)],
        backwards=fit.backwards,
        wraps=len(fit.lines) > 1 or style.align != "centre",
        is_struck=is_struck,
    )
    xml: Markup = macros("shapes.xml").after_identity(
        _emus(area.inset(style.stroke_width / 2)),
        run,
        fill=slots.get(style.fill, style.fill),
        stroke=slots.get(style.stroke, style.stroke),
        edge=style.stroke_width * EMU_PER_PIXEL,
        rounding=round(100_000 * min(0.5, style.radius / min(area.width, area.height))),
        is_title=element.name == "title",
    )
    return xml


def _slots(theme: Theme) -> dict[str, str]:
    return {getattr(theme, role): slot for role, slot in THEME_SLOTS.items()}


def _language(element: Text, board: Board) -> Language:
    words, locale = board.settings.language_tag, board.locale
    if element.name in _LETTERS:  # single letters need no spelling check
        return language_of(element.text, [words, locale])._replace(is_sure=False)
    if element.name in ("whole word", "sentence"):
        return language_of(element.text, [words, locale])
    if element.name in _PROSE and element.text in (board.title, board.hint.asked):
        # A teacher who chose a locale writes hints in it. English is merely the default.
        return language_of(element.text, [words, locale] if locale == "en" else [locale, words])
    return language_of(element.text, [locale])


@lru_cache(maxsize=1024)
def _geometry(shape: Shape) -> tuple[tuple[int, ...], Markup]:
    """A shape's box, and its path within that box."""
    box = bounds([shape])
    segments = []
    for command, points in shape.segments():
        inside = (
            (round((x - box.x) * EMU_PER_PIXEL), round((y - box.y) * EMU_PER_PIXEL))
            for x, y in points
        )
        tag, listed = _SEGMENTS[command], "".join(f'<a:pt x="{x}" y="{y}"/>' for x, y in inside)
        segments.append(f"<a:{tag}>{listed}</a:{tag}>")
    return tuple(_emus(box)), Markup("".join(segments))
