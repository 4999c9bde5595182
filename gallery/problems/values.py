"""Problems and phrases: each a code and values, which become words only when they are shown."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from gallery.locales import form_of, texts
from gallery.problems.text import quoted

Severity = Literal["error", "warning", "note"]
Audience = Literal["command", "maker"]


class Place(NamedTuple):
    file: str
    line: int = 0
    sheet: str = ""

    def at(self, line: int) -> "Place":
        return Place(self.file, line, self.sheet)


PROGRAM = Place("gallery")


class Phrase(NamedTuple):
    """A piece of wording from the catalogue's `[phrases]`."""

    code: str
    values: Mapping[str, object]

    def worded(self, locale: str = "en") -> str:
        return _filled(("phrases", self.code), self.values, locale)


class Problem(NamedTuple):
    code: str
    place: Place
    values: Mapping[str, object]
    severity: Severity = "error"
    skips_game: bool = False  # an error that `--keep-going` made a warning

    def cause(self, locale: str = "en") -> str:
        cause = _filled((self.code, "says"), self.values, locale)
        return phrase("game-skipped", cause=cause).worded(locale) if self.skips_game else cause

    def remedy(self, audience: Audience, locale: str = "en") -> str:
        return _filled((self.code, audience), self.values, locale, audience)

    @property
    def message(self) -> str:
        """In the command's words, without the place."""
        return f"{self.cause()}; {self.remedy('command')}"

    def __str__(self) -> str:
        file, line, sheet = self.place
        where = f"{file}:{line}" if line else file
        within = phrase("in-sheet", sheet=sheet).worded() + ": " if sheet else ""
        return f"{where}: {self.severity}: {within}{self.message}"

    def __hash__(self) -> int:
        # The values are a dict, which has no hash of its own.
        return hash((self.code, self.place, repr(sorted(self.values.items()))))


def phrase(code: str, /, **values: object) -> Phrase:
    return Phrase(code, values)


def problem(code: str, place: Place, /, **values: object) -> Problem:
    return Problem(code, place, values)


def warning(code: str, place: Place, /, **values: object) -> Problem:
    return Problem(code, place, values, "warning")


def note(code: str, place: Place, /, **values: object) -> Problem:
    return Problem(code, place, values, "note")


def _filled(
    path: tuple[str, str], values: Mapping[str, object], locale: str, audience: Audience = "command"
) -> str:
    """Empty for `maker = false`."""
    table, key = path
    text = form_of(texts(locale, "problems")[table][key] or "", locale, values.get("n"))
    return text.format_map({name: _Field(one, locale, audience) for name, one in values.items()})


class _Field(NamedTuple):
    """A value in a template. The head of `locales/en/problems.toml` lists the specs."""

    value: object
    locale: str
    audience: Audience

    def __format__(self, spec: str) -> str:
        value, locale, audience = self
        if isinstance(value, Phrase):
            return value.worded(locale)
        if isinstance(value, Problem):
            return value.remedy(audience, locale) if spec == "remedy" else value.cause(locale)
        if isinstance(value, list | tuple):
            return ", ".join(format(self._replace(value=item), spec) for item in value)
        if spec.startswith("q"):
            return quoted(str(value), int(spec[1:])) if spec[1:] else quoted(str(value))
        if spec == ",":
            return format(value, ",").replace(",", phrase("thousands-separator").worded(locale))
        return format(value, spec)
