"""Refusing a workbook that is small as a file but huge in memory, before that memory is taken."""

from gallery.problems import Place, failure

LARGEST_UNPACKED = 100_000_000
MOST_CELLS = 5_000_000


def check_unpacked(size: int, place: Place) -> None:
    if size > LARGEST_UNPACKED:
        raise failure("too-large-unpacked", place, megabytes=LARGEST_UNPACKED // 10**6)


class Tally:
    """What the sheets of a workbook take together, with all that they repeat written out."""

    def __init__(self, place: Place) -> None:
        self._place = place
        self._characters = self._cells = self._merged_cells = 0

    def add_characters(self, count: int) -> None:
        self._characters += count
        check_unpacked(self._characters, self._place)

    def add_cells(self, count: int, line: int) -> None:
        self._cells += count
        self._check_span(self._cells, line)

    def add_merged_cells(self, count: int, line: int) -> None:
        """They outnumber the cells only where ranges overlap, which could go on without end."""
        self._merged_cells += count
        self._check_span(self._merged_cells, line)

    def _check_span(self, cells: int, line: int) -> None:
        if cells > MOST_CELLS:
            raise failure("workbook-too-many-cells", self._place.at(line), limit=MOST_CELLS)
