"""What can go wrong, where it went wrong, and how that is told."""

from gallery.problems.errors import BadValueError, GalleryError, failure
from gallery.problems.report import Report
from gallery.problems.text import counted, quoted
from gallery.problems.values import (
    PROGRAM,
    Phrase,
    Place,
    Problem,
    Severity,
    note,
    phrase,
    problem,
    warning,
)

__all__ = [
    "PROGRAM",
    "BadValueError",
    "GalleryError",
    "Phrase",
    "Place",
    "Problem",
    "Report",
    "Severity",
    "counted",
    "failure",
    "note",
    "phrase",
    "problem",
    "quoted",
    "warning",
]
