"""A stack of shapes, and the shapes that a click on each makes appear or disappear."""

from collections import Counter
from itertools import count
from typing import NamedTuple

from markupsafe import Markup

from gallery.draw.board import Board
from gallery.draw.elements import Element, Text
from gallery.draw.layouts import slide
from gallery.draw.shapes import Area
from gallery.export.pptx.package import SlidePart
from gallery.export.pptx.shapes import PLAIN, About, ShapeWriter, Written
from gallery.export.pptx.xml import template

_SPECK = Area(0, 500, 20, 20)  # what a click changes when it should change nothing
# LibreOffice lets a click through a pane whose steps have run out.
_IDLE_CLICKS = 12


class Effect(NamedTuple):
    shape: int
    appears: bool = False


Step = list[Effect]


class Stack:
    """Each new shape lies on top, and is known by its id. A stray click stays on the slide."""

    def __init__(self, board: Board, writer: ShapeWriter) -> None:
        self._board, self._writer = board, writer
        self._shapes: list[Written] = []
        self._groups: set[int] = set()
        self._idle: list[int] = []  # panes that take a click and do nothing with it
        self.on_click: dict[int, list[Step]] = {}  # each click on a shape takes its next step
        self._speck = self.glass("speck", _SPECK)
        self.absorb_clicks("backdrop", Area(0, 0, slide.WIDTH, slide.HEIGHT))

    def add(self, element: Element, about: About = PLAIN) -> int:
        self._shapes.append(self._writer.write(element, self._board, about))
        if not isinstance(element, Text):
            self._groups.add(self._shapes[-1].id)
        return self._shapes[-1].id

    def glass(self, name: str, area: Area) -> int:
        self._shapes.append(self._writer.glass(name, area))
        return self._shapes[-1].id

    def absorb_clicks(self, name: str, area: Area) -> list[int]:
        """LibreOffice passes a click that no shape acts on further down, or leaves the slide.

        It readies a shape's next step only at the click after, so two panes take turns.
        """
        panes = [self.glass(name, area), self.glass(name, area)]
        self._idle += panes
        return panes

    def page(self) -> SlidePart:
        idle = [[Effect(self._speck, appears=bool(click % 2))] for click in range(_IDLE_CLICKS)]
        # LibreOffice undoes a sequence that has ended, so each has a step to spare.
        sequences = {shape: [*steps, idle[0]] for shape, steps in self.on_click.items()}
        sequences |= dict.fromkeys(self._idle, idle)
        # PowerPoint numbers and lists the effects on each shape, but not those on a group or image.
        targets = (
            effect.shape for steps in sequences.values() for step in steps for effect in step
        )
        builds = Counter(shape for shape in targets if shape not in self._groups)
        numbers = {shape: count() for shape in builds}
        timing = template("timing.xml").render(
            sequences=sequences,
            builds=builds,
            new_id=count(1).__next__,
            new_build=lambda shape: next(numbers[shape]),
        )
        return SlidePart(self._shapes, timing=Markup(timing))
