"""Scenes as vector PDF pages. Each distinct part and photo is stored once."""

import io
from collections.abc import Iterable, Sequence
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

_ROUND = 1


class Page(NamedTuple):
    scene: Scene
    texts: Sequence[Text]  # what the scene's outlines say, in the order in which it is read
    points_per_unit: float
    bookmark: str = ""
    grey_photos: bool = False


def document_pdf(pages: Iterable[Page], *, title: str, look: Look) -> bytes:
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


def _drawn(document: Any, page: Page, stored: dict[Part | Photo, Any]) -> tuple[Any, Any]:
    """A page's content but for its text, and the resources that this uses."""
    scene, scale = page.scene, page.points_per_unit
    content = pydyf.Stream(compress=True)
    content.set_matrix(scale, 0, 0, -scale, 0, scene.height * scale)  # y points down
    _paint(content, [scene.paper])
    used = pydyf.Dictionary()
    resources = pydyf.Dictionary({"XObject": used})

    def place(thing: Part | Photo, *matrix: float) -> None:
        if thing not in stored:
            stored[thing] = _image(document, thing) if isinstance(thing, Photo) else _form(thing)
            document.add_object(stored[thing])
        name = f"p{stored[thing].number}"
        used[name] = stored[thing].reference
        content.push_state()
        content.set_matrix(*matrix)
        content.draw_x_object(name)
        content.pop_state()

    for x, y, part in scene.parts:
        place(part, 1, 0, 0, 1, x, y)
    content.push_state()
    if page.grey_photos and scene.clues:
        # The photo's brightness with the colour of the paper, which is none.
        blend = pydyf.Dictionary({"BM": "/Luminosity"})
        resources["ExtGState"] = pydyf.Dictionary({"grey": blend})
        content.set_state("grey")
    for _, area, photo, cover in scene.clues:
        place(photo, area.width, 0, 0, -area.height, area.x, area.bottom)
        if cover:
            place(cover, 1, 0, 0, 1, area.x, area.y)
    content.pop_state()
    return content, resources


def _add_page(document: Any, page: Page, content: Any, resources: Any) -> Any:
    scene, scale = page.scene, page.points_per_unit
    document.add_object(content)
    added = pydyf.Dictionary(
        {
            "Type": "/Page",
            "Parent": document.pages.reference,
            "MediaBox": pydyf.Array([0, 0, scene.width * scale, scene.height * scale]),
            "Contents": content.reference,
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
    ink = bounds(part)
    box = pydyf.Array([ink.x - 1, ink.y - 1, ink.right + 1, ink.bottom + 1])
    form = pydyf.Stream(extra={"Type": "/XObject", "Subtype": "/Form", "BBox": box}, compress=True)
    form.set_line_cap(_ROUND)
    form.set_line_join(_ROUND)
    _paint(form, part)
    return form


def _paint(stream: Any, shapes: Iterable[Shape]) -> None:
    for shape in shapes:
        for colour, is_stroke in ((shape.fill, False), (shape.stroke, True)):
            if colour:
                stream.set_color_rgb(*rgb(colour), stroke=is_stroke)
        stream.set_line_width(shape.width)
        _trace(stream, shape)
        if shape.fill and shape.stroke:
            stream.fill_and_stroke()
        elif shape.fill:
            stream.fill()
        else:
            stream.stroke()


def _trace(stream: Any, shape: Shape) -> None:
    steps = {"M": stream.move_to, "L": stream.line_to, "C": stream.curve_to, "Z": stream.close}
    for command, numbers in shape.cubic_segments():
        steps[command](*(round(number, 2) for number in numbers))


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
