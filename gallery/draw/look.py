"""How a build looks. It is resolved once, beside the inputs, and handed to all that draws."""

from typing import NamedTuple

from gallery.draw.theme import Theme
from gallery.photo import Photo


class FontFile(NamedTuple):
    """A font of the user's own."""

    digest: str
    data: bytes

    def __repr__(self) -> str:
        # The keys of outputs derive from reprs.
        return f"FontFile({self.digest})"


class Look(NamedTuple):
    locale: str = "en"
    theme: Theme = Theme()
    fonts: tuple[FontFile, ...] = ()  # tried before the supplied ones
    logo: Photo | None = None


PLAIN_LOOK = Look()
