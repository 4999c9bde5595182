"""The figures of the ASCII art assignment.

By its rules, loops print each visible character separately, strings are never added, and only
spaces are multiplied. A bad size or symbol raises an error that is both a `ValueError` and a
`gallery.GalleryError`, before anything is printed.
"""

from collections.abc import Iterable

from gallery.problems import BadValueError

__all__ = [
    "print_bumps",
    "print_crazy_striped_diamond",
    "print_diamond",
    "print_rect",
    "print_striped_diamond",
    "print_triangle",
]


def print_rect(width: int, height: int, symbol: str) -> None:
    """A rectangle of `width` by `height` symbols."""
    _check([symbol], width=width, height=height)
    for _ in range(height):
        _print_row(0, (symbol for _ in range(width)))


def print_triangle(width: int, symbol: str, right_side_up: bool) -> None:
    """A triangle with a base of `width` symbols, its point up or down."""
    _check([symbol], width=width)
    for length in range(1, width + 1) if right_side_up else range(width, 0, -1):
        _print_row(0, (symbol for _ in range(length)))


def print_bumps(num: int, symbol1: str, symbol2: str) -> None:
    """`num` ever larger bumps, which rise in one symbol and fall in the other."""
    _check([symbol1, symbol2], num=num)
    for width in range(1, num + 1):
        print_triangle(width, symbol1, True)
        print_triangle(width, symbol2, False)


def print_diamond(width: int, symbol: str) -> None:
    """A diamond, `width` symbols at its widest."""
    _check([symbol], width=width)
    # The assignment prints this one a space further in than the striped ones.
    _print_diamond(width, symbol, symbol, 1, 1, margin=1)


def print_striped_diamond(width: int, sym1: str, sym2: str) -> None:
    """A diamond with slanting stripes of two symbols."""
    print_crazy_striped_diamond(width, sym1, sym2, 1, 1)


def print_crazy_striped_diamond(
    width: int, sym1: str, sym2: str, sym1_width: int, sym2_width: int
) -> None:
    """A striped diamond in which each symbol's stripes have a width of their own."""
    _check([sym1, sym2], width=width, sym1_width=sym1_width, sym2_width=sym2_width)
    _print_diamond(width, sym1, sym2, sym1_width, sym2_width, margin=0)


def _print_diamond(
    width: int, sym1: str, sym2: str, sym1_width: int, sym2_width: int, *, margin: int
) -> None:
    period = sym1_width + sym2_width
    # Every row is a piece of the widest: above it without the end, below it without the start.
    for row in range(1 - width, width):
        places = range(max(0, row), min(width, width + row))
        symbols = (sym1 if place % period < sym1_width else sym2 for place in places)
        _print_row(margin + abs(row), symbols)


def _print_row(indent: int, symbols: Iterable[str]) -> None:
    gap = " " * indent
    for symbol in symbols:
        print(gap, symbol, sep="", end="")
        gap = " "
    print()


def _check(symbols: list[str], **sizes: int) -> None:
    for name, size in sizes.items():
        if not isinstance(size, int) or isinstance(size, bool) or size < 1:
            raise BadValueError("bad-figure-size", name=name, size=repr(size))
    for symbol in symbols:
        if not isinstance(symbol, str) or symbol.split() != [symbol]:
            raise BadValueError("bad-figure-symbol", symbol=repr(symbol))
