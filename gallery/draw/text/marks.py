"""The marked words of a text, such as the answer in its sentence."""

from collections.abc import Sequence
from itertools import groupby

from gallery.draw.elements import Text
from gallery.language.text import is_invisible

Run = tuple[str, bool]  # and whether it is marked


def runs_in(element: Text, lines: Sequence[str]) -> list[list[Run]]:
    """Of each line. Those lack some of the text's spaces, and may have invisible signs added."""
    marked = {place for start, end in element.marks for place in range(start, end)}
    place, runs = -1, []
    for line in lines:
        flags = []
        for character in line:
            found = (
                -1
                if is_invisible(character) and character != " "
                else element.text.find(character, place + 1)
            )
            place = max(place, found)
            flags.append((character, found in marked))
        groups = groupby(flags, key=lambda one: one[1])
        runs.append([("".join(one for one, _ in group), flag) for flag, group in groups])
    return runs
