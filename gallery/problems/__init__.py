"""What can go wrong, where it went wrong, and how that is told."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal, NamedTuple

WARNINGS_SHOWN_PER_KIND = 10
_SKIPPED = "skipped game"

Severity = Literal["error", "warning", "note"]


class Place(NamedTuple):
    file: str
    line: int = 0
    sheet: str = ""

    def at(self, line: int) -> "Place":
        return Place(self.file, line, self.sheet)


PROGRAM = Place("gallery")


class Problem(NamedTuple):
    place: Place
    message: str
    severity: Severity = "error"
    kind: str = ""

    def __str__(self) -> str:
        file, line, sheet = self.place
        where = f"{file}:{line}" if line else file
        within = f"in sheet {quoted(sheet)}: " if sheet else ""
        return f"{where}: {self.severity}: {within}{self.message}"


class GalleryError(Exception):
    """The input or the output folder has problems. The message lists them, one to a line."""

    def __str__(self) -> str:
        return "\n".join(map(str, self.args))


class BadValueError(GalleryError, ValueError):
    """A value cannot be used. Whoever knows the value's place makes a `Problem` of it."""


def failure(place: Place, message: str) -> GalleryError:
    return GalleryError(Problem(place, message))


def quoted(text: str, limit: int = 40) -> str:
    """Users' text as a message shows it: short, on one line, with nothing invisible."""
    short = text if len(text) <= limit else text[:limit] + "..."
    visible = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in short)
    return f'"{visible}"'


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


class Report:
    """Collects problems, so that one run can tell all of them."""

    def __init__(self, *, strict: bool = False, keep_going: bool = False) -> None:
        self.strict = strict
        self.keep_going = keep_going
        self.problems: list[Problem] = []
        self.skipped = 0
        self.muted: set[str] = set()  # kinds of warning that do not apply
        self.columns_found: set[str] = set()  # the plain names of the headers and keys read
        self.pairs: Counter[Place] = Counter()  # lines read as word and hint, by table
        self._warns_by_notes = False

    @contextmanager
    def as_notes(self) -> Iterator[None]:
        """Within it, a warning about a game that is kept is only a note."""
        self._warns_by_notes = True
        try:
            yield
        finally:
            self._warns_by_notes = False

    def error(self, place: Place, message: str) -> None:
        self.problems.append(Problem(place, message))

    def warn(self, place: Place, message: str, *, kind: str) -> None:
        if self._warns_by_notes and kind != _SKIPPED:
            self.note(place, message, kind=kind)
        elif kind not in self.muted:
            severity: Severity = "error" if self.strict else "warning"
            self.problems.append(Problem(place, message, severity, kind))

    def note(self, place: Place, message: str, *, kind: str) -> None:
        """Advice about input that is fine as it is, so `--strict` lets it pass."""
        if kind not in self.muted:
            self.problems.append(Problem(place, message, "note", kind))

    def reject_game(self, *faults: tuple[Place, str]) -> None:
        """Errors that spoil one game and nothing else."""
        self.skipped += 1
        for place, message in faults:
            if self.keep_going and not self.strict:
                self.warn(place, f"game skipped: {message}", kind=_SKIPPED)
            else:
                self.error(place, message)

    def include(self, error: GalleryError) -> None:
        self.problems.extend(error.args)

    def count(self, severity: Severity) -> int:
        return sum(problem.severity == severity for problem in self.problems)

    def stop_on_errors(self) -> None:
        if self.count("error"):
            raise GalleryError(*self.summarised())

    def summarised(self) -> list[Problem]:
        """The first few problems of each kind, by file and line. If strict, every error."""
        files = dict.fromkeys(problem.place.file for problem in self.problems)
        rank = {file: number for number, file in enumerate(files)}
        ordered = sorted(
            self.problems, key=lambda p: (rank[p.place.file], p.place.sheet, p.place.line)
        )
        kinds = list(map(_likeness, ordered))
        totals = Counter(kinds)
        seen: Counter[object] = Counter()
        shown = []
        for problem, kind in zip(ordered, kinds, strict=True):
            seen[kind] += 1
            is_exempt = problem.severity == "error" and (self.strict or not problem.place.line)
            if is_exempt or seen[kind] <= WARNINGS_SHOWN_PER_KIND:
                shown.append(problem)
            elif seen[kind] == WARNINGS_SHOWN_PER_KIND + 1:
                rest = totals[kind] - WARNINGS_SHOWN_PER_KIND
                name = problem.kind or problem.message.split(";")[0]
                message = f"{rest:,} more of this kind ({name}) from here on"
                if problem.severity != "note":
                    message += "; `gallery check --strict` lists them all"
                shown.append(problem._replace(message=message))
        return shown


def _likeness(problem: Problem) -> object:
    """Errors are of one kind if, within a file or sheet, only their values differ."""
    if problem.severity != "error":
        return problem.severity, problem.kind
    return problem.place.at(0), re.sub('"[^"]*"|[0-9]+', "", problem.message)
