"""An SVG logo as pixels. No script, link or metadata of it reaches an output."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree import ElementTree

import pymupdf_fonts
import resvg_py

from gallery.problems import BadValueError

LARGEST_SVG = 5_000_000

_SIDE = 960  # more than is kept, since its margins may be empty
_WITHIN = re.compile(r"#[^/\\]*$|data:image/(png|jpe?g|gif|webp);base64,")
_FAMILY = "FiraGO"


def rasterized(svg: bytes) -> bytes:
    """A PNG. Raises `BadValueError`, whose message goes on from the file's name."""
    if len(svg) > LARGEST_SVG:
        raise BadValueError("image-too-large", megabytes=LARGEST_SVG // 10**6)
    try:
        root = ElementTree.fromstring(svg)
        _refuse_links(root)
        # As it was checked, and not as another parser might take it.
        return _drawn(ElementTree.tostring(root, "unicode"), has_text=_has_text(root))
    except BadValueError:
        raise
    except (ElementTree.ParseError, ValueError, LookupError, RecursionError):
        raise BadValueError("image-damaged") from None


def _refuse_links(root: ElementTree.Element) -> None:
    """resvg would open any file that an image names."""
    for element in root.iter():
        if _local(element.tag) in ("image", "feImage", "use"):
            for name, target in element.items():
                if _local(name) == "href" and not _WITHIN.match(target):
                    raise BadValueError("logo-has-a-link")


def _has_text(root: ElementTree.Element) -> bool:
    return any(_local(element.tag) == "text" for element in root.iter())


def _local(name: str) -> str:
    return name.rpartition("}")[2]


def _drawn(svg: str, *, has_text: bool) -> bytes:
    """Text is in the installed font that it names, or else in the slides' own."""
    with TemporaryDirectory() as empty:
        font = Path(empty, "fallback.ttf")
        font.write_bytes(pymupdf_fonts.myfont("figbo"))
        png = resvg_py.svg_to_bytes(
            svg_string=svg,
            width=_SIDE,
            height=_SIDE,
            dpi=96,
            resources_dir=empty,
            skip_system_fonts=not has_text,
            font_files=[str(font)],
            font_family=_FAMILY,
            serif_family=_FAMILY,
            sans_serif_family=_FAMILY,
        )
    return bytes(png)
