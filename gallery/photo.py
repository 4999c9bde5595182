"""Images, ready to be shown: a picture clue, a logo, or a picture of one's own."""

import hashlib
from base64 import b64encode
from collections.abc import Iterable
from typing import NamedTuple


class Photo(NamedTuple):
    """Upright, in sRGB and without metadata. It is a JPEG, but a logo is a PNG with alpha."""

    digest: str
    data: bytes
    width: int
    height: int
    origin: str = ""  # of a clue: the digest of the file that it was prepared from

    @classmethod
    def of(cls, data: bytes, width: int, height: int) -> "Photo":
        return cls(hashlib.sha256(data).hexdigest()[:16], data, width, height)

    @property
    def is_png(self) -> bool:
        return self.data.startswith(b"\x89PNG")

    @property
    def data_url(self) -> str:
        kind = "png" if self.is_png else "jpeg"
        return f"data:image/{kind};base64,{b64encode(self.data).decode()}"

    def __repr__(self) -> str:
        # The keys of outputs derive from reprs, so photos that differ must not share one.
        return f"Photo({self.digest}, {self.origin})"


class Cutout(NamedTuple):
    """A picture as a document holds it. What was cropped away is still in its file."""

    data: bytes
    margins: tuple[float, ...] = (0, 0, 0, 0)  # the shares cut off: left, top, right and bottom

    @property
    def kept(self) -> tuple[float, float, float, float]:
        """Its left, top, right and bottom, as shares. A margin may also have been added."""
        left, top, right, bottom = (min(max(0.0, margin), 1) for margin in self.margins)
        return left, top, max(left, 1 - right), max(top, 1 - bottom)


class Logo(NamedTuple):
    """On paper that it would melt into, it stands on a plate. Elsewhere it is `plain`."""

    plain: Photo
    on_light: Photo
    on_dark: Photo


class OwnPicture(NamedTuple):
    """One image that errors cover, or several that follow each other. None until it is loaded."""

    path: str
    is_option: bool = False  # so its path is from the working folder, and not from a transcript's
    photos: tuple[Photo, ...] = ()

    def among(self, loaded: Iterable[object]) -> "OwnPicture | None":
        """The same with its images."""
        candidates = (one for one in (self, *loaded) if isinstance(one, OwnPicture) and one.photos)
        return next((one for one in candidates if one._replace(photos=self.photos) == self), None)
