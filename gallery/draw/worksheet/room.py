"""Parts of the room on a page, and the lines that are ruled in it."""

from gallery.draw.elements import Art
from gallery.draw.shapes import Area, Shape, polyline
from gallery.draw.worksheet.boxes import POINT


def after(area: Area, indent: float) -> Area:
    return area._replace(x=area.x + indent, width=area.width - indent)


def below(area: Area, y: float) -> Area:
    return area._replace(y=y, height=area.bottom - y)


def mirrored(area: Area, room: Area) -> Area:
    return area._replace(x=room.x + room.right - area.right)


def rule(area: Area, colour: str, weight: float = 0.75 * POINT) -> Art:
    """Along the foot of the area."""
    line = Shape(polyline((0, 0), (area.width, 0)), stroke=colour, width=weight)
    return Art("rule", Area(area.x, area.bottom, area.width, weight), (line,))
