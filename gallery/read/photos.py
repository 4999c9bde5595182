"""A picture file made fit to publish: upright, small, in sRGB, and without its metadata."""

import io
import warnings
from collections.abc import Callable, Sequence
from contextlib import suppress

from PIL import (
    GifImagePlugin,
    Image,
    ImageCms,
    ImageOps,
    JpegImagePlugin,
    PngImagePlugin,
    WebPImagePlugin,
)

from gallery.photo import Photo
from gallery.problems import BadValueError

# A JPEG can be decoded at an eighth of its size. The others have to fit in memory whole.
MOST_JPEG_PIXELS, MOST_OTHER_PIXELS = 250_000_000, 64_000_000

_LONGEST_SIDE = 960
_LONGEST_STAGE_SIDE = 720  # less, since every frame holds one
_QUALITY = 85
_HEIF_BRANDS = (b"heic", b"heix", b"hevc", b"mif1", b"msf1", b"avif")


def prepare_photo(data: bytes) -> Photo:
    """Raises `BadValueError`, whose message goes on from the file's name."""
    return _as_jpeg(decoded(data, _LONGEST_SIDE, _on_white))


def stage_image(data: bytes) -> Image.Image:
    """Raises `BadValueError`, whose message goes on from the file's name."""
    return decoded(data, _LONGEST_STAGE_SIDE, _on_white)


def prepare_stages(images: Sequence[Image.Image]) -> tuple[Photo, ...]:
    """All of one size, so that each hides the next in a playable deck."""
    size = max(one.width for one in images), max(one.height for one in images)
    return tuple(_as_jpeg(ImageOps.pad(one, size, color="white")) for one in images)


def decoded(data: bytes, side: int, convert: Callable[[Image.Image], Image.Image]) -> Image.Image:
    """No longer than `side`. `convert` settles what becomes of its transparency."""
    try:
        with warnings.catch_warnings(action="ignore"):  # of damage in the metadata, which goes
            image = _opened(data)
        image.draft(None, (side, side))
        profile = image.info.get("icc_profile")
        upright = convert(_in_eight_bits(_upright(image)))
        upright.thumbnail((side, side), Image.Resampling.LANCZOS)
        plain = _in_srgb(upright, profile)
    except (BadValueError, MemoryError):
        raise
    except Exception:  # damage fails in many ways
        raise BadValueError("image-damaged") from None
    plain.info.clear()
    return plain


def _as_jpeg(image: Image.Image) -> Photo:
    file = io.BytesIO()
    image.save(file, "JPEG", quality=_QUALITY, subsampling=0, optimize=True)
    return Photo.of(file.getvalue(), *image.size)


def _opened(data: bytes) -> Image.Image:
    """By each format's own class, since `Image.open` would refuse a large photo from a phone."""
    image: Image.Image
    if data.startswith(b"\xff\xd8"):
        image = JpegImagePlugin.JpegImageFile(io.BytesIO(data))
    elif data.startswith(b"\x89PNG"):
        image = PngImagePlugin.PngImageFile(io.BytesIO(data))
    elif data.startswith(b"GIF8"):
        image = GifImagePlugin.GifImageFile(io.BytesIO(data))
    elif data[8:12] == b"WEBP":
        image = WebPImagePlugin.WebPImageFile(io.BytesIO(data))
    elif data[8:12] in _HEIF_BRANDS:
        raise BadValueError("image-is-heic")
    else:
        raise BadValueError("image-of-another-format")
    limit = MOST_JPEG_PIXELS if image.format == "JPEG" else MOST_OTHER_PIXELS
    if image.width * image.height > limit:
        raise BadValueError("image-too-many-pixels", millions=limit // 10**6)
    return image


def _upright(image: Image.Image) -> Image.Image:
    image.load()
    with warnings.catch_warnings(action="ignore"), suppress(Exception):  # its EXIF may be damaged
        ImageOps.exif_transpose(image, in_place=True)
    return image


def _in_eight_bits(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # grey in 16 bits, which a plain conversion would clip
        image = image.point(lambda level: level / 256).convert("L")
        image.info.pop("transparency", None)
    return image


def _on_white(image: Image.Image) -> Image.Image:
    if image.has_transparency_data:
        white = Image.new("RGBA", image.size, "white")
        return Image.alpha_composite(white, image.convert("RGBA")).convert("RGB")
    return image if image.mode in ("L", "CMYK") else image.convert("RGB")


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """Phones store wider colours, which would look dull once their profile is gone."""
    mode = "RGBA" if image.mode == "RGBA" else "RGB"
    if profile:
        with suppress(ImageCms.PyCMSError, OSError):
            own, srgb = (
                ImageCms.ImageCmsProfile(io.BytesIO(profile)),
                ImageCms.createProfile("sRGB"),
            )
            return ImageCms.profileToProfile(image, own, srgb, outputMode=mode) or image
    return image.convert(mode)
