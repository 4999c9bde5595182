"""The logo in a corner, and how other things make way for it."""

from gallery.draw.look import Look
from gallery.draw.scene import Clue
from gallery.draw.shapes import Area

# The same on every slide, since a deck has it on its master. It is clear of the warning tape.
_ON_SLIDES = Area(1640, 36, 240, 112)
_GAP = 20


def logo_in(room: Area, look: Look) -> Clue | None:
    """In the top right corner of the room."""
    if not look.logo:
        return None
    photo = look.logo.on_dark if look.theme.is_dark else look.logo.on_light
    area = Clue.within(room, photo).area
    return Clue("logo", area._replace(x=room.right - area.width, y=room.y), photo)


def slide_logo(look: Look) -> Clue | None:
    return logo_in(_ON_SLIDES, look)


def beside(logo: Clue | None, area: Area) -> Area:
    """What is left of an area, to the left of the logo."""
    if not (logo and logo.area.inset(-_GAP).overlaps(area)):
        return area
    return area._replace(width=logo.area.x - _GAP - area.x)


def clear_of(logo: Clue | None, area: Area) -> Area:
    """What is left of an area beside the logo or below it, whichever is more."""
    narrowed = beside(logo, area)
    if not logo or narrowed == area:
        return area
    top = logo.area.bottom + _GAP
    lowered = area._replace(y=top, height=area.bottom - top)
    return max(narrowed, lowered, key=lambda one: one.width * one.height)
