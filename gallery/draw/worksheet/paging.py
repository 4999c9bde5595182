"""Exercises set out in rows of one or two, and those rows on pages."""

from collections.abc import Sequence
from typing import NamedTuple

from gallery.draw.elements import Element
from gallery.draw.shapes import Area
from gallery.draw.worksheet.bank import TALLEST_FOR_ONE_WORD, bank
from gallery.draw.worksheet.boxes import PITCH, POINT, TIGHT_PITCH
from gallery.draw.worksheet.clues import PHOTO_SIZES
from gallery.draw.worksheet.cover import strip_for
from gallery.draw.worksheet.exercise import Exercise

_GUTTER = 18 * POINT
_CLOSEST, _AIRIEST = 12 * POINT, 26 * POINT  # from one row to the next


class _Row(NamedTuple):
    exercises: Sequence[Exercise]
    elements: list[Element]  # as they would stand at the very top of the paper

    @property
    def height(self) -> float:
        return _bottom(self.elements)


def paged(
    exercises: Sequence[Exercise], first: Area, later: Area, kind: str
) -> list[list[Element]]:
    """In the room of the first page and of later ones. Pictures shrink if that saves a page."""
    has_photos = any(one.boxes.board.photo for one in exercises)
    tallest = first.height - (TALLEST_FOR_ONE_WORD + _CLOSEST if kind == "bank" else 0)
    room = first._replace(y=0, height=tallest)
    rows = _cover_rows if kind == "cover" else _rows
    ways = (
        _pages(rows(exercises, room, photo), first, later, with_bank=kind == "bank")
        for photo in (PHOTO_SIZES if has_photos else PHOTO_SIZES[:1])
    )
    pages = min(ways, key=len)
    if kind == "cover":
        strip, ink = strip_for(exercises), exercises[0].boxes.board.theme.ink
        return [[strip.fold(later if at else first, ink), *page] for at, page in enumerate(pages)]
    return pages


def _pages(
    all_rows: list[_Row], first: Area, later: Area, *, with_bank: bool
) -> list[list[Element]]:
    """Each page has a bank of its own words, so a bank fits however long the list is."""

    def blocks(rows: list[_Row]) -> list[_Row]:
        if not with_bank:
            return rows
        listed = [one for row in rows for one in row.exercises]
        return [_Row((), bank(listed, later._replace(y=0))), *rows]

    def fit_last_page(rows: list[_Row]) -> bool:
        return _between(blocks(rows), later if len(pages) > 1 else first) >= _CLOSEST

    pages: list[list[_Row]] = []
    for row in all_rows:
        if pages and fit_last_page([*pages[-1], row]):
            pages[-1].append(row)
        else:
            pages.append([row])
    if with_bank and len(pages) > 1:
        # The last two pages share their words, since a bank of one word leaves no choice.
        *_, before, last = pages
        while len(before) > len(last) + 1 and fit_last_page([before[-1], *last]):
            last.insert(0, before.pop())
    return [_stacked(blocks(rows), later if at else first) for at, rows in enumerate(pages)]


def _cover_rows(exercises: Sequence[Exercise], room: Area, photo: Area) -> list[_Row]:
    strip = strip_for(exercises)
    return [_Row([one], strip.row(one, room, photo)) for one in exercises]


def _rows(exercises: Sequence[Exercise], room: Area, photo: Area) -> list[_Row]:
    """Two short words in a row stand side by side, and all boxes are as large as those allow."""
    left = room._replace(width=(room.width - _GUTTER) // 2)
    right = left._replace(x=room.right - left.width)
    groups = _paired(exercises, left)
    paired = [one for group in groups if len(group) == 2 for one in group]
    pitches = range(PITCH, TIGHT_PITCH - 1, -POINT)
    pitch = next(pitch for pitch in pitches if all(one.fits(left, pitch) for one in paired))
    rows = []
    for group in groups:
        columns = [right, left] if group[0].boxes.board.backwards else [left, right]
        placed = zip(group, columns if len(group) == 2 else [room], strict=True)
        drawn = [one.within(area, pitch, photo, paired=len(group) == 2) for one, area in placed]
        rows.append(_Row(group, _level(drawn)))
    return rows


def _level(columns: list[list[Element]]) -> list[Element]:
    """Boxes stand on one line, also where the hint above them is shorter than its neighbour's."""
    bottom = max(map(_bottom, columns))
    return [
        _lowered(one, bottom - _bottom(column)) if one.name == "tile" else one
        for column in columns
        for one in column
    ]


def _paired(exercises: Sequence[Exercise], column: Area) -> list[list[Exercise]]:
    groups: list[list[Exercise]] = []
    for exercise in exercises:
        pair = [*groups[-1], exercise] if groups else []
        one_way = len({one.boxes.board.backwards for one in pair}) == 1
        if len(pair) == 2 and one_way and all(one.fits(column, TIGHT_PITCH) for one in pair):
            groups[-1] = pair
        else:
            groups.append([exercise])
    return groups


def _between(rows: list[_Row], room: Area) -> float:
    """The space between rows that would fill the room."""
    return (room.height - sum(row.height for row in rows)) // max(len(rows) - 1, 1)


def _stacked(rows: list[_Row], room: Area) -> list[Element]:
    between, y = min(_between(rows, room), _AIRIEST), room.y
    elements: list[Element] = []
    for row in rows:
        elements += [_lowered(one, y) for one in row.elements]
        y += row.height + between
    return elements


def _lowered(element: Element, distance: float) -> Element:
    return element._replace(area=element.area._replace(y=element.area.y + distance))


def _bottom(elements: list[Element]) -> float:
    return max(element.area.bottom for element in elements)
