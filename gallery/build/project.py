"""`gallery.toml`: the flags that hold for a folder, so that nobody has to type them."""

import re
import tomllib
from collections.abc import Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import Any, NamedTuple

from gallery.build.options import KEYWORDS, READING, parse_value
from gallery.problems import BadValueError, Place, Report, failure
from gallery.read.decoding import decode
from gallery.settings import DECLARATIONS, Chosen, number

PROJECT_FILE = Path("gallery.toml")
PORT = number(0, 65535)

_PLACE = Place(str(PROJECT_FILE))
_TOP_KEYS = ("paths", "port", "files", *KEYWORDS)
_FILE_KEYS = (*READING, *DECLARATIONS)
# What TOML makes of the \n in "configs\new".
_CONTROL = re.compile("[\b\t\n\f\r\x1b]")


class Project(NamedTuple):
    options: Chosen
    paths: tuple[str, ...] = ()
    port: int = 8000


def load_project() -> Project:
    """That of the working folder. Without the file, it chooses nothing."""
    try:
        data = PROJECT_FILE.read_bytes()
    except FileNotFoundError:
        return Project({})
    except OSError as error:
        raise failure("unreadable-file", _PLACE, reason=error.strerror) from None
    report = Report()
    text = decode(data, _PLACE, "windows-1252", report)
    table = _table(text)
    files = table.pop("files", {})
    values = _values(table, _TOP_KEYS, text, report)
    if isinstance(files, dict) and all(isinstance(one, dict) for one in files.values()):
        values["files"] = {}
        for pattern, one in files.items():
            start = max(0, text.find(pattern))
            if _CONTROL.search(pattern):
                report.error("backslash-in-path", _PLACE.at(_line_of("files", text)), path=pattern)
            values["files"][pattern] = _values(one, _FILE_KEYS, text, report, start)
    else:
        report.error("bad-files-table", _PLACE.at(_line_of("files", text)))
    report.stop_on_errors()
    own = {name: values.pop(name) for name in ("paths", "port") if name in values}
    return Project(values, **own)


def _table(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        cause, _, where = str(error).partition(" (at ")
        line = (
            int(found[1])
            if (found := re.match(r"line (\d+)", where))
            else text.rstrip().count("\n") + 1
        )
        raise failure("toml-syntax", _PLACE.at(line), reason=cause) from None


def _values(
    table: dict[str, Any], keys: Sequence[str], text: str, report: Report, start: int = 0
) -> dict[str, Any]:
    values = {}
    for key, value in table.items():
        try:
            values[key.replace("-", "_")] = _parse(key, value, keys)
        except BadValueError as error:
            report.add(error.at(_PLACE.at(_line_of(key, text, start))))
    return values


def _parse(key: str, value: Any, keys: Sequence[str]) -> Any:
    name = key.replace("-", "_")
    if name not in keys:
        if name in _TOP_KEYS:
            raise BadValueError("key-for-all-files", key=key)
        near = get_close_matches(key.lower()[:40], [one.replace("_", "-") for one in keys], n=1)
        if near:
            raise BadValueError("misspelt-project-key", key=key, near=near[0])
        raise BadValueError("unknown-project-key", key=key)
    if name == "port":
        return PORT.parse(name, str(value))
    parsed = _paths(value) if name == "paths" else parse_value(name, value)
    for one in parsed if isinstance(parsed, tuple) else [parsed]:
        if (name == "paths" or isinstance(one, Path)) and _CONTROL.search(str(one)):
            raise BadValueError("backslash-in-path", path=str(one))
    return parsed


def _paths(value: Any) -> tuple[str, ...]:
    paths = value if isinstance(value, list) else [value]
    if not all(isinstance(path, str) and path and "\0" not in path for path in paths):
        raise BadValueError("bad-project-paths")
    return tuple(paths)


def _line_of(key: str, text: str, start: int = 0) -> int:
    """The parser does not tell."""
    line = re.compile(rf"""^[ \t\["']*{re.escape(key)}["' \t]*[=.\]]""", re.MULTILINE)
    found = line.search(text, start)
    return text.count("\n", 0, found.start() if found else start) + 1 if found or start else 0
