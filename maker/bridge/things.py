"""The bytes that a request only names: pictures, fonts and dropped files.

Python cannot wait for the page. So it says what it lacks, and the page asks again with that.
"""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager

# Before the name of a thing that only one request needs, such as a file to read or to zip.
PASSING = "passing/"

_HANDED: dict[str, bytes] = {}


class LackingError(Exception):
    """Its arguments are the names of the things that the page has to hand over."""


def things(names: Iterable[str]) -> list[bytes]:
    """Raises `LackingError`. A thing that the page could not get is empty."""
    names = list(names)
    if lacking := [name for name in dict.fromkeys(names) if name not in _HANDED]:
        raise LackingError(*lacking)
    return [_HANDED[name] for name in names]


@contextmanager
def handed(new: Mapping[str, bytes]) -> Iterator[None]:
    """What was empty is asked for again by the next request, since the network may be back."""
    _HANDED.update((name, bytes(data)) for name, data in new.items())
    try:
        yield
    finally:
        for name in [
            name for name, data in _HANDED.items() if not data or name.startswith(PASSING)
        ]:
            del _HANDED[name]
