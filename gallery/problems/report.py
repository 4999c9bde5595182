"""Collecting problems, so that one run can tell all of them."""

from collections import Counter

from gallery.problems.errors import GalleryError
from gallery.problems.values import Place, Problem, Severity, problem

SHOWN_PER_KIND = 10


class Report:
    def __init__(self, *, strict: bool = False, keep_going: bool = False) -> None:
        self.strict = strict
        self.keep_going = keep_going
        self.problems: list[Problem] = []
        self.skipped = 0
        self.rejections: list[Problem] = []  # the causes
        self.muted: set[str] = set()  # the codes of warnings and notes that do not apply

    def add(self, one: Problem) -> None:
        if one.severity == "warning" and self.strict:
            one = one._replace(severity="error")
        if one.code not in self.muted:
            self.problems.append(one)

    def error(self, code: str, place: Place, /, **values: object) -> None:
        self.add(Problem(code, place, values))

    def warn(self, code: str, place: Place, /, **values: object) -> None:
        self.add(Problem(code, place, values, "warning"))

    def note(self, code: str, place: Place, /, **values: object) -> None:
        """Advice about input that is fine as it is, so `--strict` lets it pass."""
        self.add(Problem(code, place, values, "note"))

    def reject_game(self, *problems: Problem) -> None:
        """Errors that spoil one game and nothing else."""
        self.skipped += 1
        self.rejections += problems
        if self.keep_going and not self.strict:
            self.problems += (one._replace(severity="warning", skips_game=True) for one in problems)
        else:
            self.problems += problems

    def include(self, error: GalleryError) -> None:
        self.problems.extend(error.args)

    def count(self, severity: Severity) -> int:
        return sum(one.severity == severity for one in self.problems)

    def stop_on_errors(self) -> None:
        if self.count("error"):
            raise GalleryError(*self.summarised())

    def summarised(self) -> list[Problem]:
        """The first few problems of each kind, by file and line. If strict, every error."""
        files = dict.fromkeys(one.place.file for one in self.problems)
        rank = {file: number for number, file in enumerate(files)}
        ordered = sorted(
            self.problems, key=lambda p: (rank[p.place.file], p.place.sheet, p.place.line)
        )
        kinds = list(map(_kind, ordered))
        totals = Counter(kinds)
        seen: Counter[object] = Counter()
        shown = []
        for one, kind in zip(ordered, kinds, strict=True):
            seen[kind] += 1
            is_exempt = one.severity == "error" and (self.strict or not one.place.line)
            if is_exempt or seen[kind] <= SHOWN_PER_KIND:
                shown.append(one)
            elif seen[kind] == SHOWN_PER_KIND + 1:
                shown.append(_summary(one, totals[kind] - SHOWN_PER_KIND))
        return shown


def _kind(one: Problem) -> object:
    """Errors are counted within their file or sheet, and the others over the whole run."""
    return one.code, one.severity, one.place.at(0) if one.severity == "error" else None


def _summary(first: Problem, count: int) -> Problem:
    if first.severity == "note":
        summary = problem("more-notes", first.place, n=count, first=first)
    else:
        summary = problem("more-problems", first.place, n=count, first=first)
    return summary._replace(severity=first.severity)
