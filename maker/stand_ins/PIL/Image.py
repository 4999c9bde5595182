"""As much of Pillow's `Image` as `gallery.export.pdf` uses."""

from typing import BinaryIO, NamedTuple

import png


class Image(NamedTuple):
    rgba: bytes

    def convert(self, mode: str) -> "Image":
        assert mode == "RGBA"
        return self

    def tobytes(self) -> bytes:
        return self.rgba


def open(file: BinaryIO) -> Image:
    _, _, rows, _ = png.Reader(file=file).asRGBA8()
    return Image(b"".join(map(bytes, rows)))
