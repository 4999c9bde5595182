"""The colours of slides, pages and decks, by the role that each one plays."""

from typing import NamedTuple

from gallery.draw.colour import READABLE, contrast, distance, readable_on

# In CIELAB. Colours this far apart differ at a glance, also from the back of a classroom.
DISTINCT = 20


class Theme(NamedTuple):
    paper: str = "#F4FAF3"
    danger_paper: str = "#FFD6D2"  # from the threshold on
    ink: str = "#1C2541"
    muted: str = "#566079"  # captions, and what is used up
    card: str = "#FFFFFF"  # tiles, and text on ink, good or bad
    accent: str = "#2B4C9B"  # hidden tiles
    highlight: str = "#FFD23F"  # what has just been revealed
    good: str = "#17703F"
    bad: str = "#B9202B"
    accent_ink: str = "#2B4C9B"  # the accent as text, and as the edge of a pale accent
    on_accent: str = "#FFFFFF"

    @property
    def inks(self) -> frozenset[str]:
        """All that may stand on the paper."""
        return frozenset(self[2:])

    @property
    def is_dark(self) -> bool:
        return contrast(self.paper, "#000000") < contrast(self.paper, "#FFFFFF")


_LIGHT = Theme()
_DARK = Theme(
    paper="#151B30",
    danger_paper="#4F1620",
    ink="#F1F3FA",
    muted="#AAB3CC",
    card="#232B48",
    accent="#8FAEFF",
    highlight="#7A5C00",
    good="#8FE0AD",
    bad="#FF9A94",
    accent_ink="#8FAEFF",
    on_accent="#232B48",
)
# What takes a role's place where the accent looks too much like it. Each keeps its contrasts.
_STAND_INS = {
    _LIGHT: {
        "danger_paper": ("#FFE1B0", "#FFDDF5", "#FFEDEA"),
        "highlight": ("#8FE3FF", "#FFF0A0", "#FFA94D", "#E5B8FF"),
        "good": ("#0A3D22", "#00695F", "#2F6A00", "#005F87", "#056B00"),
        "bad": ("#6B0A14", "#B0105C", "#A03500", "#3F0008"),
    },
    _DARK: {
        "danger_paper": ("#5C2400", "#4A1248", "#2B0308"),
        "highlight": ("#0B5C7A", "#4A3800", "#8A3F00", "#5B2A86"),
        "good": ("#D8FFE6", "#3FD0C0", "#7FD12E", "#4CB878"),
        "bad": ("#FFD9D5", "#FF8AC8", "#FF8A3D", "#FF6B6B"),
    },
}


def theme_for(accent: str | None, *, dark: bool) -> Theme:
    """The accent stays as it is given. Text on it or in it, and colours like it, give way."""
    base = _DARK if dark else _LIGHT
    if accent is None or accent == base.accent:
        return base
    roles = {
        role: _unlike(accent, [getattr(base, role), *others])
        for role, others in _STAND_INS[base].items()
    }
    papers = (base.paper, roles["danger_paper"], base.card)
    inks = (base.card, base.ink, "#FFFFFF", "#000000")
    return base._replace(
        accent=accent,
        accent_ink=readable_on(accent, papers, lighter=dark),
        on_accent=next(ink for ink in inks if contrast(ink, accent) >= READABLE),
        **roles,
    )


def own_accent(theme: Theme) -> str | None:
    """None unless somebody chose it."""
    return None if theme in (_LIGHT, _DARK) else theme.accent


def _unlike(accent: str, choices: list[str]) -> str:
    """The first that is distinct from it, or else the furthest."""
    return max(choices, key=lambda colour: min(DISTINCT, distance(colour, accent)))
