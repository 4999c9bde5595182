"""The pieces of a slide as JSON, for `assets/board.js` to show."""

import hashlib
import json
from base64 import urlsafe_b64encode
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from markupsafe import Markup

from gallery.draw.elements import Art, Piece, Slot, Style, When
from gallery.draw.scene import Clue
from gallery.draw.svg import part_svg
from gallery.draw.text.fitting import fitted
from gallery.draw.text.fonts import Typeface
from gallery.draw.text.marks import runs_in


def as_json(value: object) -> Markup:
    """Safe within a script element, whatever text it holds."""
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return Markup(text.replace("<", "\\u003c"))


def digest(value: object) -> str:
    return urlsafe_b64encode(hashlib.sha256(as_json(value).encode()).digest()[:6]).decode()


class Shared(dict[str, Any]):
    """Values that are needed more than once, each under a short digest of itself."""

    def key_for(self, value: object) -> str:
        key = digest(value)
        self[key] = value
        return key

    def pieces(self, pieces: Iterable[Piece], face: Typeface) -> list[list[Any]]:
        return [self._piece(piece, face) for piece in pieces]

    def _piece(self, piece: Piece, face: Typeface) -> list[Any]:
        if isinstance(piece, When):
            return ["when", piece.fact, list(piece.values), self.pieces(piece.pieces, face)]
        if isinstance(piece, Art):
            return ["art", piece.name, piece.area, self.key_for(part_svg(piece.part))]
        if isinstance(piece, Clue):
            self[piece.photo.digest] = piece.photo.data_url
            cover = [self.key_for(part_svg(piece.cover))] if piece.cover else []
            return ["clue", piece.name, piece.area, piece.photo.digest, *cover]
        style, fields = _keyed(piece.style)
        self[style] = fields
        if isinstance(piece, Slot):
            return ["slot", piece.name, piece.area, style, piece.fact, piece.separator]
        fit = fitted(face, piece)
        runs = [runs_in(piece, fit.lines)] if piece.marks else []
        return ["text", piece.name, piece.area, style, [*fit, fit.alignment(piece.style), *runs]]


@lru_cache
def _keyed(style: Style) -> tuple[str, Mapping[str, Any]]:
    return digest(style), style._asdict()
