"""A picture file made fit to publish: upright, small, in sRGB, and without its metadata."""

import io
import warnings
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from math import ceil
from typing import Any

from PIL import (
    GifImagePlugin,
    Image,
    ImageCms,
    ImageOps,
    JpegImagePlugin,
    PngImagePlugin,
    WebPImagePlugin,
)

from gallery.photo import Cutout, Photo
from gallery.problems import BadValueError

# A JPEG can be decoded at an eighth of its size. The others have to fit in memory whole.
MOST_JPEG_PIXELS, MOST_OTHER_PIXELS = 250_000_000, 64_000_000

_LONGEST_SIDE = 960
_LONGEST_STAGE_SIDE = 720  # less, since every frame holds one
# A hundred of these, as text within one page, can still be mailed.
_LARGEST_JPEG = 160_000
_FINE = {"quality": 85, "subsampling": "4:4:4"}  # optimizing this fails on a grainy image
_COARSE = {"quality": 72, "subsampling": "4:2:0", "optimize": True}
_SHRINKAGE = 0.85
_MOST_ZOOM = 3
_STRIP_HEIGHT = 64
_HEIF_BRANDS = (b"heic", b"heix", b"hevc", b"mif1", b"msf1", b"avif")


def prepare_photo(cutout: Cutout) -> Photo:
    """Raises `BadValueError`, whose message goes on from the file's name."""
    image = _cropped(cutout)
    photo = _as_jpeg(image)
    if len(photo.data) > _LARGEST_JPEG:
        photo = _as_jpeg(image, _COARSE)
    while len(photo.data) > _LARGEST_JPEG:
        side = round(max(photo.width, photo.height) * _SHRINKAGE)
        photo = _as_jpeg(ImageOps.contain(image, (side, side), Image.Resampling.LANCZOS), _COARSE)
    return photo


def _cropped(cutout: Cutout) -> Image.Image:
    left, top, right, bottom = cutout.kept
    side = round(_LONGEST_SIDE / max(right - left, bottom - top, 1 / _MOST_ZOOM))
    whole = decoded(cutout.data, side, _on_white)
    x, y = ceil(left * whole.width), ceil(top * whole.height)
    image = whole.crop(
        (x, y, max(x + 1, int(right * whole.width)), max(y + 1, int(bottom * whole.height)))
    )
    image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE), Image.Resampling.LANCZOS)
    return image


def prepared_photo(jpeg: bytes) -> Photo:
    """From the bytes of one that `prepare_photo` gave."""
    return Photo.of(jpeg, *_opened(jpeg).size)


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
        upright = convert(_upright(_reduced(image, 2 * side)))
        upright.thumbnail((side, side), Image.Resampling.LANCZOS)
        plain = _in_srgb(upright, profile)
    except (BadValueError, MemoryError):
        raise
    except Exception:  # damage fails in many ways
        raise BadValueError("image-damaged") from None
    plain.info.clear()
    return plain


def _as_jpeg(image: Image.Image, how: Mapping[str, Any] = _FINE) -> Photo:
    file = io.BytesIO()
    image.save(file, "JPEG", **how)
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


def _reduced(image: Image.Image, side: int) -> Image.Image:
    """By a whole factor, to no less than `side`. In strips, since each step makes a copy."""
    image.load()
    factor = max(image.size) // side
    if factor < 2:
        return _in_plain_colours(image)
    strips = []
    for top in range(0, image.height, height := _STRIP_HEIGHT * factor):
        strip = image.crop((0, top, image.width, min(top + height, image.height)))
        strips.append(_in_plain_colours(strip).reduce(factor))
    small = Image.new(strips[0].mode, (strips[0].width, sum(one.height for one in strips)))
    for number, strip in enumerate(strips):
        small.paste(strip, (0, number * _STRIP_HEIGHT))
    small.info = {key: image.info[key] for key in image.info if key != "transparency"}
    return small


def _upright(image: Image.Image) -> Image.Image:
    with warnings.catch_warnings(action="ignore"), suppress(Exception):  # its EXIF may be damaged
        ImageOps.exif_transpose(image, in_place=True)
    return image


def _in_plain_colours(image: Image.Image) -> Image.Image:
    """In 8 bits, with no palette, and with any transparency as alpha. Its profile still fits."""
    if image.mode.startswith("I"):  # grey in 16 bits, which a plain conversion would clip
        image = image.point(lambda level: level / 256).convert("L")
        image.info.pop("transparency", None)
    if image.has_transparency_data:
        return image.convert("RGBA")
    return image if image.mode in ("L", "CMYK") else image.convert("RGB")


def _on_white(image: Image.Image) -> Image.Image:
    if image.mode != "RGBA":
        return image
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")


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
