"""Word lists and hangman transcripts in, slides and a playable site out.

The names in `__all__` and the functions of `gallery.figures` are the whole public API.
"""

from typing import TYPE_CHECKING

from gallery.problems import GalleryError

__all__ = ["GalleryError", "build_gallery", "render_svg"]

if TYPE_CHECKING:
    from gallery.api import build_gallery, render_svg
else:

    def __getattr__(name: str) -> object:
        # Loaded on first use, so that the `hangman` command starts quickly.
        from importlib import import_module

        if name == "figures":
            return import_module("gallery.figures")
        if name in __all__:
            return getattr(import_module("gallery.api"), name)
        raise AttributeError(f"module 'gallery' has no attribute {name!r}")
