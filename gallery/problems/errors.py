"""The exceptions that carry problems."""

from gallery.problems.values import PROGRAM, Place, Problem, problem


class GalleryError(Exception):
    """The input or the output folder has problems. The message lists them, one to a line."""

    __module__ = "gallery.problems"  # the name that tracebacks print is documented

    def __str__(self) -> str:
        return "\n".join(map(str, self.args))


class BadValueError(GalleryError, ValueError):
    """A value cannot be used. Whoever knows the value's place makes a `Problem` of it."""

    def __init__(self, code: str, /, **values: object) -> None:
        super().__init__(code)
        self.code, self.values = code, values

    def at(self, place: Place) -> Problem:
        return Problem(self.code, place, self.values)

    def __str__(self) -> str:
        return self.at(PROGRAM).message


def failure(code: str, place: Place, /, **values: object) -> GalleryError:
    return GalleryError(problem(code, place, **values))
