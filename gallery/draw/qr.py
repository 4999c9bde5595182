"""A link as a QR code."""

from itertools import groupby
from typing import NamedTuple

from gallery.draw.shapes import Area, Shape, rectangle

# It makes version 27, whose 125 modules a tablet still tells apart on a sheet or a whiteboard.
LONGEST_LINK = 1465
_QUIET_ZONE = 4


class QrCode(NamedTuple):
    side: int  # in modules, with the white around it
    path: str  # of its dark modules

    def shape(self, side: float) -> Shape:
        return Shape(self.path, "#000000").moved(0, 0, side / self.side)

    @property
    def svg(self) -> str:
        """Black on white in any theme, since not every scanner reads it the other way round."""
        box = f'viewBox="0 0 {self.side} {self.side}" shape-rendering="crispEdges"'
        paper = '<rect width="100%" height="100%" fill="#fff"/>'
        return f'<svg {box} aria-hidden="true">{paper}<path d="{self.path}"/></svg>'


def qr_code(link: str) -> QrCode:
    import segno

    rows = [list(row) for row in segno.make_qr(link).matrix_iter(border=_QUIET_ZONE)]
    runs = []
    for y, row in enumerate(rows):
        x = 0
        for is_dark, run in groupby(row):
            width = len(list(run))
            runs += [rectangle(Area(x, y, width, 1))] if is_dark else []
            x += width
    return QrCode(len(rows), "".join(runs))
