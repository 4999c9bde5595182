"""What a browser needs to install the maker as an app: icons, and a manifest in each language."""

import json
import re

import resvg_py

from gallery.draw.theme import Theme
from gallery.locales import texts
from gallery.site import render

_SIZES = (192, 512)
_SAFARI_SIZE = 180


def icon_files() -> dict[str, bytes]:
    rounded = render.asset("icon.svg").decode()
    # Safari and Android cut their own shape out of a full square.
    square = re.sub(r"<rect [^>]*(fill=\S+)/>", r'<rect width="32" height="32" \1/>', rounded)
    icons = {f"icon-{size}.png": _png(rounded, size) for size in _SIZES}
    return icons | {
        "icon-maskable.png": _png(square, _SIZES[-1]),
        "icon-safari.png": _png(square, _SAFARI_SIZE),
    }


def _png(svg: str, size: int) -> bytes:
    return bytes(
        resvg_py.svg_to_bytes(svg_string=svg, width=size, height=size, skip_system_fonts=True)
    )


def manifest_path(locale: str) -> str:
    return f"{locale}.webmanifest"


def manifest(locale: str, page: str, app: str) -> bytes:
    """`page` is the path of the maker in that language, and `app` the folder with the icons."""
    said = texts(locale, "maker")["page"]
    icons = [*((size, size, "any") for size in _SIZES), ("maskable", _SIZES[-1], "maskable")]
    described = {
        "name": said["name"],
        "description": said["heading"],
        "lang": locale,
        "start_url": f"{page}?{locale}",  # or the browser's language would choose the page
        "scope": "./",
        "display": "standalone",
        "theme_color": Theme().accent,
        "icons": [
            {
                "src": f"{app}icon-{name}.png",
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": purpose,
            }
            for name, size, purpose in icons
        ],
    }
    return json.dumps(described, ensure_ascii=False).encode()
