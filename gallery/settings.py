"""Each setting, declared once. Keys, columns, flags and the JSON Schema all derive from here."""

import re
import unicodedata
from collections.abc import Callable, Collection, Mapping
from typing import Annotated, Any, NamedTuple, get_type_hints

from gallery.language.letters import Spelling
from gallery.language.text import characters, clean_word, is_invisible, is_letter
from gallery.photo import OwnPicture
from gallery.problems import BadValueError, Phrase, phrase

# Each is also the name of a module, in `draw/layouts/` or `draw/pictures/`.
LAYOUTS = ["classic", "slide"]
PICTURES = ["gallows", "snowman", "apple-tree", "balloons", "rocket", "flower"]

GIVEN = ("first", "articles", "brackets")
LAST_STAGE = 10
LONGEST_DIGRAPH = 4
MOST_DIGRAPHS = 50

_LIST_ITEM = re.compile(r"""[^\s,;\[\]'"]+""")
# What tells a path from a misspelt name.
PICTURE_PATH = r"[/\\]|\.[A-Za-z]{3,4}$"


class Kind(NamedTuple):
    """The values that a setting takes."""

    read: Callable[[str], Any]  # gives None for text that is no such value
    expected: Phrase
    metavar: str
    schema: Mapping[str, Any] = {}
    is_list: bool = False  # a list of texts may stand for one text with commas
    takes_path: bool = False  # of a picture of one's own, besides what `read` takes

    def parse(self, name: str, text: str) -> Any:
        value = self.read(text)
        if value is None and self.takes_path and re.search(PICTURE_PATH, text.strip()):
            value = None if "\0" in text else OwnPicture(text.strip())
        if value is None:
            raise BadValueError("bad-setting", name=name, expected=self.expected, text=text)
        return value


def number(low: int, high: int) -> Kind:
    def read(text: str) -> int | None:
        # Spreadsheets and data frames write 8 as 8.0 or 8,0.
        match = re.fullmatch(r"0*([0-9]{1,9})([.,]0{1,2})?", text.strip())
        return int(match[1]) if match and low <= int(match[1]) <= high else None

    schema = {"type": "integer", "minimum": low, "maximum": high}
    return Kind(read, phrase("a-number", low=low, high=high), "N", schema)


def choice(names: Collection[str]) -> Kind:
    def read(text: str) -> str | None:
        name = re.sub("[ _]", "-", clean_word(text).lower())
        return name if name in names else None

    return Kind(read, phrase("one-of", names=list(names)), "|".join(names), {"enum": list(names)})


def _read_hidden(text: str) -> str | None:
    character = unicodedata.normalize("NFC", text.removesuffix("\ufe0f"))
    if len(character) != 1 or character.isalpha() or is_invisible(character):
        return None
    # A lone accent would merge with its neighbour, and a line separator is no mark at all.
    return None if unicodedata.category(character) in ("Mn", "Mc", "Me", "Zl", "Zp") else character


def _read_language(text: str) -> str | None:
    """The code with its script and region, as in zh-Hant-TW. What follows those is dropped."""
    tag = clean_word(text).lower().replace("_", "-")
    match = re.fullmatch(r"([a-z]{2,3})(-[a-z]{4})?(-[a-z]{2}|-[0-9]{3})?(?:-[a-z0-9]+)*", tag)
    if not match:
        return "" if tag == "none" else None
    code, script, region = match.groups("")
    return code + script.title() + region.upper()


def _read_digraphs(text: str) -> tuple[str, ...] | None:
    groups = _LIST_ITEM.findall(clean_word(text))
    if [group.lower() for group in groups] == ["none"]:
        return ()
    fine = len(groups) <= MOST_DIGRAPHS and all(
        2 <= len(letters) <= LONGEST_DIGRAPH and all(map(is_letter, letters))
        for letters in map(characters, groups)
    )
    return tuple(groups) if fine else None


def _read_given(text: str) -> tuple[str, ...] | None:
    kinds = set(_LIST_ITEM.findall(clean_word(text).lower())) - {"none"}
    return tuple(kind for kind in GIVEN if kind in kinds) if kinds <= set(GIVEN) else None


def _read_yes_or_no(text: str) -> bool | None:
    answer = clean_word(text).lower()
    if answer in ("yes", "y", "true", "on", "1", "ja", "waar"):
        return True
    return False if answer in ("no", "n", "false", "off", "0", "nee", "onwaar") else None


_HIDDEN = Kind(
    _read_hidden,
    phrase("a-sign"),
    "CHAR",
    {"type": ["string", "integer"], "minLength": 1, "maxLength": 2},
)
_LANGUAGE = Kind(
    _read_language,
    phrase("a-language-code"),
    "CODE",
    {"type": "string", "pattern": "^(none|[A-Za-z]{2,3}([-_][A-Za-z0-9]+)*)$"},
)
_DIGRAPHS = Kind(
    _read_digraphs,
    phrase("letter-groups", most=MOST_DIGRAPHS, longest=LONGEST_DIGRAPH),
    "GROUPS",
    {"type": ["string", "array"], "items": {"type": "string"}},
    is_list=True,
)
_GIVEN = Kind(
    _read_given,
    phrase("any-of", names=GIVEN),
    ",".join(GIVEN),
    {"type": ["string", "array"], "items": {"enum": [*GIVEN, "none"]}},
    is_list=True,
)
PICTURE = choice(PICTURES)._replace(
    expected=phrase("a-picture", names=PICTURES),
    metavar="|".join([*PICTURES, "PATH"]),
    takes_path=True,
)
YES_OR_NO = Kind(_read_yes_or_no, phrase("yes-or-no"), "", {"enum": [True, False, "yes", "no"]})


class _Declared(NamedTuple):
    lives: Annotated[int, number(1, LAST_STAGE), "Errors that lose the game."] = 10
    threshold: Annotated[
        int | None,
        number(0, LAST_STAGE),
        "Errors at which the background turns red. By default 80% of the lives.",
    ] = None
    hidden: Annotated[str, _HIDDEN, "What stands for a letter that is not yet guessed."] = "?"
    parts: Annotated[str, choice(["both", "drawing", "text"]), "What a frame shows."] = "both"
    layout: Annotated[str, choice(LAYOUTS), "The assignment's frame, or a 16:9 slide."] = "classic"
    picture: Annotated[
        str | OwnPicture,
        PICTURE,
        "What changes with each error: a name, an image, or a folder of numbered images.",
    ] = "gallows"
    language: Annotated[str, _LANGUAGE, "The language of the words: nl, de, es, tr, ..."] = ""
    accents: Annotated[
        str, choice(["fold", "strict"]), "Whether a plain letter also reveals its accented forms."
    ] = "fold"
    digraphs: Annotated[
        tuple[str, ...], _DIGRAPHS, 'Letter groups that count as one letter: IJ, or "oe, sch".'
    ] = ()
    case: Annotated[str, choice(["upper", "lower", "typed"]), "The case in which letters show."] = (
        "upper"
    )
    spoilers: Annotated[
        bool | None,
        YES_OR_NO,
        "Whether headings, paths and thumbnails may show the word. By default not for a puzzle.",
    ] = None
    given: Annotated[
        tuple[str, ...],
        _GIVEN,
        "What shows from the start: the first letter, a leading article, text in brackets.",
    ] = ()
    extras: Annotated[
        str | None,
        choice(["aside", "guess"]),
        "Whether an entry's brackets, endings, labels and alternatives wait for the answer, or are "
        "guessed. By default they wait, unless the game has recorded guesses.",
    ] = None
    example: Annotated[
        str,
        choice(["none", "win", "close", "lose"]),
        "Give a game without guesses made-up ones, which end so.",
    ] = "none"


class Settings(_Declared):
    """It holds the language as it was given, so copies and saved files keep the region."""

    __slots__ = ()

    @property
    def language_tag(self) -> str:
        """With its region if it has one, as in pt-BR: for voices and for spelling checks."""
        return super().language

    @property
    def language(self) -> str:
        """The bare code, which the rules go by."""
        return self.language_tag.partition("-")[0]

    @property
    def spelling(self) -> Spelling:
        return Spelling(self.language, self.accents, self.digraphs, self.case)

    @property
    def danger_at(self) -> int:
        """The threshold that is in force."""
        if self.threshold is not None and self.threshold <= self.lives:
            return self.threshold
        return max(1, self.lives * 4 // 5)

    @property
    def has_gallows(self) -> bool:
        return self.picture == "gallows"

    def for_typed_guesses(self) -> "Settings":
        """In Galgje and in its records, players guess all that was typed."""
        return self if self.extras else self._replace(extras="guess")

    @property
    def without_own_picture(self) -> "Settings":
        """For where its files are not at hand, or their names must not show."""
        if isinstance(self.picture, OwnPicture):
            return self._replace(picture=Settings().picture)
        return self

    def stage(self, errors: int) -> int:
        return min(LAST_STAGE, errors * LAST_STAGE // self.lives)


class Declaration(NamedTuple):
    kind: Kind
    help: str
    default: Any


def declarations_of(record: Any) -> dict[str, Declaration]:
    """The fields of a named tuple that are annotated with a kind and a help text."""
    declarations = {}
    for name, hint in get_type_hints(record, include_extras=True).items():
        if hasattr(hint, "__metadata__"):
            kind, help_text = hint.__metadata__
            declarations[name] = Declaration(kind, help_text, record._field_defaults[name])
    return declarations


DECLARATIONS = declarations_of(_Declared)
LIST_SETTINGS = [name for name, declared in DECLARATIONS.items() if declared.kind.is_list]

# Settings that someone chose, by name, already checked.
Chosen = Mapping[str, Any]


def parse_setting(name: str, text: str) -> Any:
    return DECLARATIONS[name].kind.parse(name, text)
