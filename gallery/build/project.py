"""`gallery.toml`: the flags that hold for a folder, so that nobody has to type them."""

import re
import tomllib
from difflib import get_close_matches
from pathlib import Path
from typing import Any, NamedTuple

from gallery.build.options import KEYWORDS, parse_value
from gallery.problems import BadValueError, Place, Report, failure
from gallery.read.decoding import decode
from gallery.settings import Chosen, number

PROJECT_FILE = Path("gallery.toml")
PORT = number(0, 65535)

_PLACE = Place(str(PROJECT_FILE))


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
    values = {}
    for key, value in _table(text).items():
        try:
            values[key.replace("-", "_")] = _parse(key, value)
        except BadValueError as error:
            report.problems.append(error.at(_PLACE.at(_line_of(key, text))))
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


def _parse(key: str, value: Any) -> Any:
    name = key.replace("-", "_")
    if name in KEYWORDS:
        return parse_value(name, value)
    if name == "port":
        return PORT.parse(name, str(value))
    if name == "paths":
        paths = value if isinstance(value, list) else [value]
        if not all(isinstance(path, str) and path and "\0" not in path for path in paths):
            raise BadValueError("bad-project-paths")
        return tuple(paths)
    keys = [known.replace("_", "-") for known in ("paths", "port", *KEYWORDS)]
    near = get_close_matches(key.lower()[:40], keys, n=1)
    if near:
        raise BadValueError("misspelt-project-key", key=key, near=near[0])
    raise BadValueError("unknown-project-key", key=key)


def _line_of(key: str, text: str) -> int:
    """The parser does not tell."""
    found = re.search(rf"""^[ \t\["']*{re.escape(key)}["' \t]*[=.\]]""", text, re.MULTILINE)
    return text.count("\n", 0, found.start()) + 1 if found else 0
