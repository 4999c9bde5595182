"""What a build can be asked to do. Flags, keywords and `gallery.toml` all derive from here."""

import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Annotated, Any, NamedTuple
from urllib.parse import quote

from gallery.draw.look import Look
from gallery.draw.theme import theme_for
from gallery.export.deck import EXERCISES
from gallery.export.formats import FORMATS, Format, formats_for
from gallery.locales import LOCALES
from gallery.photo import OwnPicture
from gallery.problems import BadValueError, Report, phrase
from gallery.read.collections import ReadOptions
from gallery.read.drafts import parse_prose
from gallery.read.reading import ANY_MARK, NO_MARK, SPACE, Choice, Reading, parse_choice
from gallery.settings import (
    DECLARATIONS,
    YES_OR_NO,
    Chosen,
    Declaration,
    Kind,
    choice,
    declarations_of,
    number,
)


def expand_home(path: str) -> str:
    """Windows' shells, and any shell within quotes, pass a leading ~ on as it is."""
    return os.path.expanduser(path) if re.match(r"~($|[/\\])", path) else path


def _path(metavar: str) -> Kind:
    return Kind(
        lambda text: Path(expand_home(text)) if text and "\0" not in text else None,
        phrase("a-path"),
        metavar,
    )


def _read_encoding(name: str) -> str | None:
    try:
        "a".encode(name)
    except (LookupError, ValueError):
        return None
    return name


def _read_mark(text: str) -> str | None:
    mark = text.strip() or text[:1]
    mark = {"tab": "\t", "\\t": "\t"}.get(mark.lower(), mark)
    return mark.lower() if mark.lower() in (NO_MARK, ANY_MARK, SPACE) else mark or None


def _read_separator(text: str) -> str | None:
    separator = {NO_MARK: "", SPACE: " "}.get(mark := _read_mark(text) or "?!", mark)
    return separator if len(separator) <= 1 and separator not in ('"', "\n", "\r", "\0") else None


def _read_colour(text: str) -> str | None:
    found = re.fullmatch("#?([0-9A-F]{3}|[0-9A-F]{6})", text.strip().upper())
    return "#" + "".join(digit * (6 // len(found[1])) for digit in found[1]) if found else None


def _read_address(text: str) -> str | None:
    """With a slash at its end. A path is added to it, so it can have no query."""
    address = quote(text.strip().removesuffix("index.html").rstrip("/"), safe=":/%@~+,;=?#[]")
    is_fit = (
        re.fullmatch(r"(?i)https?://[^/?#]+[^?#]*", address) and len(address) <= _LONGEST_ADDRESS
    )
    return f"{address}/" if is_fit else None


_LONGEST_ADDRESS = 300
_ADDRESS = Kind(_read_address, phrase("an-address"), "URL")
_COLOUR = Kind(_read_colour, phrase("a-colour"), "'#RRGGBB'")
_FONT = _path("FILE")
_TITLE = Kind(lambda text: parse_prose("title", text), phrase("text"), "TEXT")
_SHEET = Kind(lambda text: text.strip() or None, phrase("text"), "NAME")
_ENCODING = Kind(_read_encoding, phrase("an-encoding"), "NAME")
_MARK = Kind(_read_mark, phrase("a-mark"), "MARK|none")
_SEPARATOR = Kind(_read_separator, phrase("a-separator"), "CHAR|tab|none")
COLUMN = Kind(parse_choice, phrase("a-column-choice"), "FIELD=NAME|NUMBER")

REPEATABLE = (COLUMN, _FONT, _SHEET)
LOOK = ("locale", "colour", "color", "theme", "logo", "font")
# The options that say how to read a file.
READING = (
    "sheet",
    "column",
    "header",
    "split",
    "side_by_side",
    "separator",
    "skip",
    "headings",
    "bullets",
    "html",
    "encoding",
)


class Options(NamedTuple):
    settings: Chosen  # from flags; these beat the transcripts
    defaults: Chosen  # from the project file; the transcripts beat these
    formats: tuple[Format, ...] = ()
    files: Mapping[str, Chosen] = {}  # what the project file says of some, by path or glob
    output: Annotated[Path, _path("DIR"), "The folder to build into."] = Path("output")
    folders: Annotated[
        bool, YES_OR_NO, "Put the input's folders in the paths, as in games/class-4/week-1/."
    ] = False
    width: Annotated[int, number(16, 8000), "The width of PNGs, in pixels."] = 1920
    paper: Annotated[str, choice(["a4", "letter"]), "The paper of worksheets."] = "a4"
    exercise: Annotated[str, choice(EXERCISES), "The kind of worksheet."] = "boxes"
    practice: Annotated[
        str,
        choice(["guess", "spell"]),
        "What the practice opens with: guessing letters, or spelling.",
    ] = "guess"
    scorm: Annotated[
        bool, YES_OR_NO, "Also pack each collection's practice for a learning environment."
    ] = False
    base_url: Annotated[
        str | None, _ADDRESS, "Where the site is published, for QR codes that lead to the practice."
    ] = None
    per_row: Annotated[int | None, number(1, 100), "The frames in one row of a sequence."] = None
    captions: Annotated[bool, YES_OR_NO, "Put a caption below each frame of a sequence."] = True
    title: Annotated[str, _TITLE, "The title of the site."] = ""
    locale: Annotated[str, choice(LOCALES), "The language of pages, slides and the game."] = "en"
    colour: Annotated[str | None, _COLOUR, "The accent of slides, decks and pages."] = None
    theme: Annotated[str, choice(["light", "dark"]), "The paper of slides and pages."] = "light"
    logo: Annotated[Path | None, _path("FILE"), "A small image for each slide and page."] = None
    font: Annotated[
        tuple[Path, ...], _FONT, "A font to try before the supplied ones. May be repeated."
    ] = ()
    sheet: Annotated[
        tuple[str, ...], _SHEET, "Read only this sheet of a workbook. May be repeated."
    ] = ()
    column: Annotated[
        tuple[Choice, ...],
        COLUMN,
        "Which column holds a field, as in word=French or word=1. May be repeated.",
    ] = ()
    encoding: Annotated[str | None, _ENCODING, "The encoding of files that are not UTF-8."] = None
    header: Annotated[bool | None, YES_OR_NO, "Whether the first row names the columns."] = None
    split: Annotated[
        str | None,
        _MARK,
        "What separates word and hint in a typed list: a sign, none, any, space, bold, brackets, "
        "line or label. With commas, a line holds several words.",
    ] = None
    side_by_side: Annotated[
        bool | None, YES_OR_NO, "Read each column as a word list, named by its header."
    ] = None
    separator: Annotated[
        str | None, _SEPARATOR, "What stands between the cells of a text file."
    ] = None
    skip: Annotated[
        int | None, number(0, 400), "How many filled rows stand above the header or the first word."
    ] = None
    headings: Annotated[bool | None, YES_OR_NO, "Whether lines may start a collection."] = None
    bullets: Annotated[
        bool | None, YES_OR_NO, "Whether leading bullets and numbers are dropped."
    ] = None
    html: Annotated[bool, YES_OR_NO, "Cells are HTML: decode entities, and drop tags."] = False
    jobs: Annotated[int | None, number(1, 1024), "The most cores to use. By default all."] = None
    strict: Annotated[bool, YES_OR_NO, "Treat warnings as errors."] = False
    keep_going: Annotated[bool, YES_OR_NO, "Skip a game that has an error, with a warning."] = False
    force: Annotated[
        bool, YES_OR_NO, "Replace or remove output files that were edited, or are in the way."
    ] = False

    @property
    def for_reading(self) -> ReadOptions:
        told = Reading(**{name: getattr(self, name) for name in READING})
        return ReadOptions(self.settings, self.defaults, told)

    @property
    def look(self) -> Look:
        """As far as it needs no file."""
        return Look(self.locale, theme_for(self.colour, dark=self.theme == "dark"))

    @property
    def own_pictures(self) -> list[OwnPicture]:
        """Those that a game may come to have."""
        tables = [self.defaults, *self.files.values()]
        named = (
            one.get("picture")
            for one in ([self.settings] if "picture" in self.settings else tables)
        )
        return [one for one in dict.fromkeys(named) if isinstance(one, OwnPicture)]

    def with_chosen(self, chosen: Chosen) -> "Options":
        """With the values of a table under `files`."""
        told = {name: value for name, value in chosen.items() if name in READING}
        return self._replace(defaults={**self.defaults, **_settings_among(chosen)}, **told)

    def new_report(self) -> Report:
        return Report(strict=self.strict, keep_going=self.keep_going)


KEYWORDS = {
    **{kind.flag: Declaration(YES_OR_NO, kind.help, False) for kind in FORMATS},
    **declarations_of(Options),
    **DECLARATIONS,
}
_OTHER_SPELLINGS = {"color": "colour"}
KEYWORDS |= {
    other: KEYWORDS[own]._replace(help=f"The same as --{own}.")
    for other, own in _OTHER_SPELLINGS.items()
}


def parse_options(given: Mapping[str, Any], project: Chosen | None = None) -> Options:
    """`project` holds checked values that `given` beats. Raises `BadValueError`."""
    flags = {name: parse_value(name, value) for name, value in given.items() if value is not None}
    flags, project = _in_own_spelling(flags), _in_own_spelling(project or {})
    values = {
        name: value for name, value in {**project, **flags}.items() if name not in DECLARATIONS
    }
    wanted = {flag for flag in {kind.flag for kind in FORMATS} if values.pop(flag, False)}
    formats = formats_for(wanted)
    values["files"] = {
        pattern: {name: value for name, value in chosen.items() if name not in flags}
        for pattern, chosen in project.get("files", {}).items()
    }
    return Options(_settings_among(flags), _settings_among(project), formats, **values)


def _in_own_spelling(values: Chosen) -> dict[str, Any]:
    return {_OTHER_SPELLINGS.get(name, name): value for name, value in values.items()}


def _settings_among(values: Chosen) -> Chosen:
    return {name: value for name, value in values.items() if name in DECLARATIONS}


def parse_value(name: str, value: Any) -> Any:
    """A value may be text, as from a flag, or whatever is natural in Python or TOML."""
    kind = KEYWORDS[name].kind
    if any(kind is one for one in REPEATABLE):
        return tuple(kind.parse(name, text) for text in _items(value))
    if kind.is_list:
        return kind.parse(name, ", ".join(_items(value)))
    if isinstance(value, list | dict):
        raise BadValueError("bad-setting", name=name, expected=kind.expected, text=str(value))
    text = os.fspath(value) if isinstance(value, os.PathLike) else str(value)
    return _picture(kind, name, text) if kind.takes_path else kind.parse(name, text)


def _picture(kind: Kind, name: str, text: str) -> str | OwnPicture:
    """Here a folder that exists needs no slash to tell it from a misspelt name."""
    path = expand_home(text)
    is_folder = kind.read(text) is None and os.path.isdir(path)
    picture: str | OwnPicture = OwnPicture(path) if is_folder else kind.parse(name, path)
    return picture._replace(is_option=True) if isinstance(picture, OwnPicture) else picture


def _items(value: Any) -> list[str]:
    if isinstance(value, Mapping):
        return [f"{key}={item}" for key, item in value.items()]
    if isinstance(value, Iterable) and not isinstance(value, str):
        return list(map(str, value))
    return [str(value)]
