"""How much of a picture Word and Excel crop away."""

from xml.etree.ElementTree import Element


def margins_in(holder: Element) -> tuple[float, ...]:
    """As shares of the picture. `holder` is a `blipFill`, or the older `imagedata`."""
    if (cropped := holder.find("srcRect")) is not None:
        return tuple(_share(cropped.get(side, "0"), 100_000) for side in "ltrb")
    sides = ("left", "top", "right", "bottom")
    return tuple(_share(holder.get(f"crop{side}", "0"), 1) for side in sides)


def _share(text: str, whole: int) -> float:
    return float(text.rstrip("%f")) / {"%": 100, "f": 65_536}.get(text[-1], whole)
