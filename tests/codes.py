"""QR codes, as an independent reader scans them."""

import io

import zxingcpp
from PIL import Image


def scanned(image):
    """The texts of the codes in an image, or in the bytes of one."""
    image = Image.open(io.BytesIO(image)) if isinstance(image, bytes) else image
    return [code.text for code in zxingcpp.read_barcodes(image.convert("L"))]
