"""How a build looks. It is resolved once, beside the inputs, and handed to all that draws."""

from typing import NamedTuple

from gallery.draw.theme import Theme
from gallery.photo import Logo, OwnPicture


class FontFile(NamedTuple):
    """A font of the user's own."""

    digest: str
    data: bytes

    def __repr__(self) -> str:
        # The keys of outputs derive from reprs.
        return f"FontFile({self.digest})"


class InstalledFont(NamedTuple):
    """A font on this computer. It stays in its file, which a worker opens for itself."""

    drawbacks: tuple[float, ...]  # first, so that a bold sans sorts before the rest
    family: str
    path: str
    number: int  # within a collection
    stamp: tuple[int, int]  # the file's size and time, so that a change redoes what it drew


class Look(NamedTuple):
    locale: str = "en"
    theme: Theme = Theme()
    # Given fonts are tried before the supplied ones, and installed fonts after them.
    fonts: tuple[FontFile | InstalledFont, ...] = ()
    logo: Logo | None = None
    pictures: tuple[OwnPicture, ...] = ()  # those that the options name, with their images


PLAIN_LOOK = Look()
