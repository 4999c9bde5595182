"""A logo made fit to publish, as a clue is, but with its transparency."""

import io

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from gallery.images.photos import decoded
from gallery.photo import Logo, Photo
from gallery.problems import BadValueError

LONGEST_SIDE = 480

_LIGHT_PLATE, _DARK_PLATE = "#FFFFFF", "#1C2541"
_DARK_BELOW, _PALE_FROM = 110, 215  # levels of grey that melt into dark and into light paper
_MOST_LOST = 0.25  # of its outline
_PLATE_MARGIN = 0.14  # of its shorter side


def prepare_logo(data: bytes) -> Logo:
    """Raises `BadValueError`, whose message goes on from the file's name."""
    image = decoded(data, LONGEST_SIDE, _trimmed).convert("RGBA")
    plain, levels = _as_png(image), _outline_levels(image)
    dark, pale = sum(levels[:_DARK_BELOW]), sum(levels[_PALE_FROM:])
    if max(dark, pale) <= _MOST_LOST * sum(levels):
        return Logo(plain, on_light=plain, on_dark=plain)
    if dark >= pale:
        return Logo(plain, on_light=plain, on_dark=_as_png(_on_plate(image, _LIGHT_PLATE)))
    return Logo(plain, on_light=_as_png(_on_plate(image, _DARK_PLATE)), on_dark=plain)


def _trimmed(image: Image.Image) -> Image.Image:
    """Without its empty margins, which would only make it smaller on a slide."""
    if image.mode != "RGBA":
        return image
    if not (box := image.getbbox()):
        raise BadValueError("logo-is-blank")
    # Through premultiplied alpha, so that no colour stays hidden in what is transparent.
    return image.crop(box).convert("RGBa").convert("RGBA")


def _outline_levels(image: Image.Image) -> list[int]:
    """A histogram of the greys that border on transparency."""
    solid = image.getchannel("A").point(lambda alpha: 255 * (alpha > 127))
    outline = ImageChops.subtract(solid, solid.filter(ImageFilter.MinFilter(5)))
    return image.convert("L").histogram(outline)


def _on_plate(image: Image.Image, colour: str) -> Image.Image:
    margin = round(min(image.size) * _PLATE_MARGIN) + 1
    padded = ImageOps.expand(image, margin)
    plate = Image.new("RGBA", padded.size)
    ImageDraw.Draw(plate).rounded_rectangle((0, 0, plate.width, plate.height), margin, colour)
    return Image.alpha_composite(plate, padded)


def _as_png(image: Image.Image) -> Photo:
    file = io.BytesIO()
    image.save(file, "PNG")
    return Photo.of(file.getvalue(), *image.size)
