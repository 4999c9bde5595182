"""What decides a format's bytes besides its input. When that changes, its files are made anew."""

import hashlib
from functools import cache
from pathlib import Path

from gallery.export.formats import Format

_PACKAGE = Path(__file__).parent.parent
_TEXT_LIBRARIES = ("uharfbuzz", "pymupdf-fonts", "python-bidi", "budoux")


def versions(kind: Format) -> str:
    from importlib.metadata import version  # slow to load, and plain builds do without

    libraries = [*_TEXT_LIBRARIES, *kind.libraries]
    return " ".join(
        [kind.function, _source_digest(), *(f"{one}={version(one)}" for one in libraries)]
    )


@cache
def _source_digest() -> str:
    """Stands in for this package's version, which an edit or an install from git does not bump.

    Cached, because a preview goes on running the code that it started with.
    """
    digest = hashlib.sha256()
    for path in sorted(_PACKAGE.rglob("*")):
        if path.is_file() and "__pycache__" not in path.parts:
            digest.update(path.read_bytes())
    return digest.hexdigest()
