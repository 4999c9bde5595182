"""Breaking a run of things into rows, for tiles and for text alike."""

from collections.abc import Container, Sequence
from itertools import groupby, pairwise


def wrap(
    widths: Sequence[float],
    spaces: Sequence[bool],
    room: float,
    unbroken: float,
    breaks: Container[int] = (),
) -> list[range] | None:
    """Rows that break at spaces, before `breaks`, and inside words that are wider than `unbroken`.

    None if something that must stay whole is wider than `room`.
    """
    if widths and sum(widths) <= room and not (spaces[0] or spaces[-1]):
        return [range(len(widths))]
    rows: list[range] = []
    used = 0.0
    for piece in _pieces(widths, spaces, max(unbroken, room), breaks):
        width = sum(widths[piece.start : piece.stop])
        if width > room:
            return None
        gap = sum(widths[rows[-1].stop : piece.start]) if rows else 0
        if rows and used + gap + width <= room:
            rows[-1] = range(rows[-1].start, piece.stop)
            used += gap + width
        else:
            rows.append(piece)
            used = width
    return rows


def balanced(
    widths: Sequence[float],
    spaces: Sequence[bool],
    room: float,
    unbroken: float,
    breaks: Container[int] = (),
) -> list[range] | None:
    """As few rows as `wrap` gives, but of about equal length."""
    rows = wrap(widths, spaces, room, unbroken, breaks)
    while rows and len(rows) > 1:
        room = max(sum(widths[row.start : row.stop]) for row in rows) - 0.01
        narrower = wrap(widths, spaces, room, unbroken, breaks)
        if narrower is None or len(narrower) > len(rows):
            break
        rows = narrower
    return rows


def _pieces(
    widths: Sequence[float], spaces: Sequence[bool], unbroken: float, breaks: Container[int]
) -> list[range]:
    pieces = []
    for is_space, group in groupby(range(len(widths)), key=spaces.__getitem__):
        if is_space:
            continue
        run = list(group)
        edges = [run[0], *(place for place in run[1:] if place in breaks), run[-1] + 1]
        for start, stop in pairwise(edges):
            if sum(widths[start:stop]) > unbroken:
                pieces += [range(place, place + 1) for place in range(start, stop)]
            else:
                pieces.append(range(start, stop))
    return pieces
