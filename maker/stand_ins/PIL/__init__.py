"""Pillow has no wheel for browsers. A PDF needs it only for the pixels of a logo."""
