"""Scenes as vector PDF pages. Each distinct part and photo is stored once."""

import io
import zlib
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

import pydyf

from gallery.draw.elements import Text
from gallery.draw.look import Look
from gallery.draw.scene import Part, Scene
from gallery.draw.shapes import Shape, bounds, rgb
from gallery.draw.text.fonts import typeface
from gallery.draw.text.reading import lines_of
from gallery.export.pdf.text_layer import TextLayer
from gallery.photo import Photo

_ROUND_ENDS_AND_CORNERS = "1 J 1 j"
_STEPS = {"M": "%.2f %.2f m", "L": "%.2f %.2f l", "C": "%.2f " * 6 + "c", "Z": "h"}


class PdfPage(NamedTuple):
    scene: Scene
    texts: Sequence[Text]  # what the scene's outlines say, in the order in which it is read
    points_per_unit: float
    bookmark: str = ""
    grey_photos: bool = False


def document_pdf(pages: Iterable[PdfPage], *, title: str, look: Look) -> bytes:
    document = pydyf.PDF()
    document.info["Title"] = pydyf.String(title)
    document.catalog["Lang"] = pydyf.String(look.locale)
    stored: dict[Part | Photo, Any] = {}
    text_layer, face = TextLayer(document), typeface(look)
    bookmarks = []
    for page in pages:
        content, resources = _drawn(document, page, stored)
        resources["Font"] = text_layer.write(content, lines_of(face, page.texts))
        added = _add_page(document, page, content, resources)
        if page.bookmark:
            target = pydyf.Array([added.reference, "/Fit"])
            bookmarks.append(
                pydyf.Dictionary({"Title": pydyf.String(page.bookmark), "Dest": target})
            )
    text_layer.finish()
    if bookmarks:
        _add_outline(document, bookmarks)
    file = io.BytesIO()
    document.write(file, compress=True)
    return file.getvalue()


def _drawn(document: Any, page: PdfPage, stored: dict[Part | Photo, Any]) -> tuple[Any, Any]:
    """A page's content but for its text, and the resources that this uses."""
    scene, scale = page.scene, page.points_per_unit
    content = pydyf.Stream()
    content.set_matrix(scale, 0, 0, -scale, 0, scene.height * scale)  # y points down
    content.stream += _operators(scene.paper)
    used = pydyf.Dictionary()
    resources = pydyf.Dictionary({"XObject": used})

    def place(thing: Part | Photo, x: float, y: float, scaling: str = "1 0 0 1") -> None:
        if thing not in stored:
            added = _image(document, thing) if isinstance(thing, Photo) else _form(thing)
            document.add_object(added)
            stored[thing] = f"p{added.number}", added.reference
        name, reference = stored[thing]
        used[name] = reference
        content.stream.append(f"q {scaling} {x:g} {y:g} cm /{name} Do Q")

    for x, y, part in scene.parts:
        place(part, x, y)
    content.push_state()
    if page.grey_photos and scene.clues:
        # The photo's brightness with the colour of the paper, which is none.
        blend = pydyf.Dictionary({"BM": "/Luminosity"})
        resources["ExtGState"] = pydyf.Dictionary({"grey": blend})
        content.set_state("grey")
    for _, area, photo, cover in scene.clues:
        place(photo, area.x, area.bottom, f"{area.width:g} 0 0 {-area.height:g}")
        if cover:
            place(cover, area.x, area.y)
    content.pop_state()
    return content, resources


def _add_page(document: Any, page: PdfPage, content: Any, resources: Any) -> Any:
    scene, scale = page.scene, page.points_per_unit
    # Packed here, since pydyf's own level takes several times as long.
    operators = (one if isinstance(one, bytes) else one.encode() for one in content.stream)
    packed = pydyf.Stream([zlib.compress(b"\n".join(operators), 3)], {"Filter": "/FlateDecode"})
    document.add_object(packed)
    added = pydyf.Dictionary(
        {
            "Type": "/Page",
            "Parent": document.pages.reference,
            "MediaBox": pydyf.Array([0, 0, scene.width * scale, scene.height * scale]),
            "Contents": packed.reference,
            "Resources": resources,
        }
    )
    document.add_page(added)
    return added


def _image(document: Any, photo: Photo) -> Any:
    if not photo.is_png:
        return pydyf.Stream([photo.data], _described(photo, "/DeviceRGB", Filter="/DCTDecode"))
    from PIL import Image  # PDF has no PNG: it keeps colour and alpha apart

    pixels = bytearray(Image.open(io.BytesIO(photo.data)).convert("RGBA").tobytes())
    alpha = bytes(pixels[3::4])
    del pixels[3::4]
    mask = pydyf.Stream([alpha], _described(photo, "/DeviceGray"), compress=True)
    document.add_object(mask)
    description = _described(photo, "/DeviceRGB", SMask=mask.reference)
    return pydyf.Stream([bytes(pixels)], description, compress=True)


def _described(photo: Photo, colour_space: str, **more: object) -> dict[str, object]:
    return {
        "Type": "/XObject",
        "Subtype": "/Image",
        "Width": photo.width,
        "Height": photo.height,
        "ColorSpace": colour_space,
        "BitsPerComponent": 8,
        **more,
    }


def _form(part: Part) -> Any:
    box, drawing = _compressed(part)
    kind = {"Type": "/XObject", "Subtype": "/Form", "Filter": "/FlateDecode"}
    return pydyf.Stream([drawing], kind | {"BBox": box})


@lru_cache(maxsize=4096)  # the next document has nearly the same letters and tiles
def _compressed(part: Part) -> tuple[bytes, bytes]:
    """Its box, and what draws it."""
    ink = bounds(part).inset(-1)
    operators = [_ROUND_ENDS_AND_CORNERS, *(one for shape in part for one in _operators(shape))]
    box = pydyf.Array([ink.x, ink.y, ink.right, ink.bottom])
    return box.data, zlib.compress("\n".join(operators).encode())


def _operators(shape: Shape) -> Iterator[str]:
    for colour, operator in ((shape.fill, "rg"), (shape.stroke, "RG")):
        if colour:
            red, green, blue = rgb(colour)
            yield f"{red:.4f} {green:.4f} {blue:.4f} {operator}"
    yield f"{shape.width:g} w"
    for command, numbers in shape.cubic_segments():
        yield _STEPS[command] % tuple(numbers)
    yield "B" if shape.fill and shape.stroke else "f" if shape.fill else "S"


def _add_outline(document: Any, bookmarks: list[Any]) -> None:
    root = pydyf.Dictionary({"Type": "/Outlines", "Count": len(bookmarks)})
    for item in (root, *bookmarks):
        document.add_object(item)
    for bookmark in bookmarks:
        bookmark["Parent"] = root.reference
    for before, after in pairwise(bookmarks):
        before["Next"], after["Prev"] = after.reference, before.reference
    root["First"], root["Last"] = bookmarks[0].reference, bookmarks[-1].reference
    document.catalog["Outlines"] = root.reference
