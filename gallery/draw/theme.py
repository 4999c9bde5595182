"""The colours of slides, pages and decks, by the role that each one plays."""

from typing import NamedTuple


class Theme(NamedTuple):
    paper: str = "#F4FAF3"
    danger_paper: str = "#FFD6D2"  # from the threshold on
    ink: str = "#1C2541"
    muted: str = "#566079"  # captions, and what is used up
    card: str = "#FFFFFF"  # tiles, and text on a strong colour
    accent: str = "#2B4C9B"  # titles and hidden tiles
    highlight: str = "#FFD23F"  # what has just been revealed
    good: str = "#17703F"
    bad: str = "#B9202B"

    @property
    def inks(self) -> frozenset[str]:
        """All that may stand on the paper."""
        return frozenset(self) - {self.paper, self.danger_paper}
