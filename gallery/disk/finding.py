"""From the paths that a user gives to the files that hold transcripts."""

import glob
import os
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from gallery.problems import Place, Problem, Report, problem
from gallery.read.source import (
    LARGEST_FILE,
    WORD_SUFFIXES,
    WORKBOOK_SUFFIXES,
    YAML_SUFFIXES,
    Source,
)

_SUFFIXES = (*YAML_SUFFIXES, *WORKBOOK_SUFFIXES, ".csv", ".tsv", ".txt")
# A teacher who puts one of these in the folder expects to see its words.
_UNREADABLE_SUFFIXES = (".numbers", ".xlsb")
# In a folder, one of these is as likely a letter as a list.
_DOCUMENT_SUFFIXES = (*WORD_SUFFIXES, ".doc", ".odt", ".rtf", ".pages")


class Finding(NamedTuple):
    folders: tuple[str, ...]  # between the file and the path that was given
    is_named: bool  # that path is the file itself


IsOutput = Callable[[Path], bool]
Files = Mapping[Path, Finding]


def find_files(paths: Iterable[str], is_output: IsOutput, report: Report) -> Files:
    """Each file once, in the order given, and in natural order within a folder or glob."""
    found: dict[str, tuple[Path, Finding]] = {}
    paths = list(paths)
    named = {os.path.realpath(given) for given in paths}
    for given in paths:
        errors_before, depth, is_any = report.count("error"), _depth(given), False
        for file in _expand(given, is_output, report):
            is_named = (real := os.path.realpath(file)) in named
            if is_named or file.suffix.lower() not in _DOCUMENT_SUFFIXES:
                found.setdefault(real, (file, Finding(file.parent.parts[depth:], is_named)))
                is_any = True
            else:
                report.note("document-passed-over", Place(str(file)))
        if not is_any and report.count("error") == errors_before:
            report.problems.append(_why_nothing(given))
    return dict(found.values())


def files_matching(given: str) -> list[str]:
    """The real paths of a file, of all in a folder, or of all that a pattern matches."""
    forms = {unicodedata.normalize(form, given) for form in ("NFC", "NFD")} | {given}
    matches = (path for form in forms for path in glob.glob(form, recursive=True))
    paths = [given] if os.path.exists(given) else matches
    within = (one for path in paths for one in [Path(path), *Path(path).rglob("*")])
    return list(map(os.path.realpath, within))


def _depth(given: str) -> int:
    """How many steps the user spelt out: of a pattern, those before its first wildcard."""
    steps = Path(given).parts
    if os.path.exists(given):
        return len(steps)
    return len(list(takewhile(lambda step: not _is_pattern(step), steps)))


def load_sources(files: Files, report: Report) -> Iterator[Source]:
    """One at a time, and of a file that is too large only enough to tell that it is."""
    for path, (folders, is_named) in files.items():
        try:
            with path.open("rb") as file:
                data = file.read(LARGEST_FILE + 1)
        except OSError as error:
            report.error("unreadable-file", Place(str(path)), reason=error.strerror)
        else:
            yield Source(str(path), data, folders, is_named)


def _why_nothing(given: str) -> Problem:
    if os.path.isdir(given):
        return problem("no-transcripts", Place(given), suffixes=_SUFFIXES)
    if _is_pattern(given):
        return problem("no-match", Place(given))
    return problem("no-such-path", Place(given))


def _is_pattern(given: str) -> bool:
    return glob.escape(given) != given


def _expand(given: str, is_output: IsOutput, report: Report) -> Iterator[Path]:
    if os.path.isdir(given):
        yield from _among(_children(Path(given), report), is_output, report, set())
    elif os.path.exists(given) and is_output(Path(given)):
        report.error("output-as-input", Place(given))
    elif os.path.exists(given):
        yield Path(given)
    elif _is_pattern(given):
        matches = map(Path, glob.glob(given, recursive=True))
        yield from _among(matches, is_output, report, set())


def _children(folder: Path, report: Report) -> list[Path]:
    try:
        return list(folder.iterdir())
    except OSError as error:
        report.error("unreadable-folder", Place(str(folder)), reason=error.strerror)
        return []


def _among(
    paths: Iterable[Path], is_output: IsOutput, report: Report, seen: set[str]
) -> Iterator[Path]:
    for path in sorted(paths, key=_natural_order):
        if path.name.startswith((".", "~$", "__MACOSX")) or is_output(path):
            continue
        if os.path.isdir(path):
            if (real := os.path.realpath(path)) not in seen:  # links can make a loop
                seen.add(real)
                yield from _among(_children(path, report), is_output, report, seen)
        elif (suffix := path.suffix.lower()) in _UNREADABLE_SUFFIXES:
            report.warn("suffix-not-read", Place(str(path)), suffix=path.suffix)
        elif suffix in (*_SUFFIXES, *_DOCUMENT_SUFFIXES) and not path.name.endswith(".schema.json"):
            if _is_special(path):
                report.warn("special-file", Place(str(path)))
            elif suffix in (".xls", ".xlsm") and os.path.exists(copy := path.with_suffix(".xlsx")):
                report.warn("workbook-has-copy", Place(str(path)), copy=copy.name)
            else:
                yield path


def _is_special(path: Path) -> bool:
    """Reading one may wait for ever. A broken link is not special: reading it tells the cause."""
    return os.path.exists(path) and not os.path.isfile(path)


def _natural_order(path: Path) -> tuple[list[list[str | int]], str]:
    """Week 2 comes before week 10."""
    names = [*path.parent.parts, path.stem]
    pieces = [re.split("([0-9]+)", name.casefold()) for name in names]
    return [[int(p) if n % 2 else p for n, p in enumerate(name)] for name in pieces], str(path)
