"""Fonts for the scripts that the supplied ones lack, in slices that a list asks for one by one."""

import json
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

import uharfbuzz as hb
from fontTools.ttLib import TTFont

from maker.supplies import cached_folder, npm_files


class Family(NamedTuple):
    script: str
    version: str  # of its package on npm

    @property
    def name(self) -> str:
        return f"Noto Sans {self.script}"

    @property
    def slug(self) -> str:
        return f"noto-sans-{self.script.lower()}"


# A character that the font of its own language lacks comes from the first of these that has it.
FAMILIES = (
    Family("SC", "5.3.1"),
    Family("TC", "5.3.0"),  # SC has most traditional characters, but not 颳 or 鴕
    Family("JP", "5.3.1"),
    Family("KR", "5.3.0"),
    Family("Armenian", "5.3.0"),
    Family("Bengali", "5.3.0"),
    Family("Ethiopic", "5.3.0"),
    Family("Gujarati", "5.3.0"),
    Family("Gurmukhi", "5.3.0"),
    Family("Kannada", "5.3.0"),
    Family("Khmer", "5.3.0"),
    Family("Lao", "5.3.0"),
    Family("Malayalam", "5.3.0"),
    Family("Myanmar", "5.3.0"),
    Family("Oriya", "5.3.0"),
    Family("Sinhala", "5.3.0"),
    Family("Tamil", "5.3.0"),
    Family("Telugu", "5.3.0"),
)


def font_files(cache: Path) -> dict[str, bytes]:
    """By their paths in the assembled maker. `bridge/fonts.py` reads the index."""
    files, index = {}, []
    for family, folder in fetch_families(cache).items():
        for path in sorted(folder.glob("*.ttf")):
            name, data = f"fonts/{path.name}", path.read_bytes()
            characters = "".join(map(chr, sorted(hb.Face(data).unicodes)))
            files[name] = data
            index.append({"file": name, "family": family.name, "characters": characters})
    files["fonts/index.json"] = json.dumps(index, ensure_ascii=False).encode()
    return files


def fetch_families(cache: Path) -> dict[Family, Path]:
    """For each, the folder with its slices."""

    def fetch(family: Family) -> Path:
        return cached_folder(cache / f"{family.slug}-{family.version}", partial(_slices, family))

    with ThreadPoolExecutor(4) as pool:  # most of the time goes to waiting for npm
        return dict(zip(FAMILIES, pool.map(fetch, FAMILIES), strict=True))


def _slices(family: Family) -> dict[str, bytes]:
    # A large font has numbered slices. A small one has one for its script, and others for Latin.
    bold = rf"files/{family.slug}-(\d+|{family.script.lower()})-700-normal\.woff"
    packed = npm_files(f"@fontsource/{family.slug}@{family.version}", bold)
    # Browsers keep these files for good, so another version needs another name.
    return {
        name.replace("700-normal.woff", f"{family.version}.ttf"): _unpacked(woff)
        for name, woff in packed.items()
    }


def _unpacked(woff: bytes) -> bytes:
    """HarfBuzz does not read WOFF."""
    font, plain = TTFont(BytesIO(woff), recalcTimestamp=False), BytesIO()
    font.flavor = None
    font.save(plain)
    return plain.getvalue()
