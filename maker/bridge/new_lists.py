"""What was read, as lists for the page to keep."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, TypedDict

from gallery.build.names import as_title
from gallery.making.importing import Draft, DraftGuess, Part, ReadFile
from gallery.photo import Cutout, OwnPicture
from gallery.problems import BadValueError
from gallery.settings import DECLARATIONS, Chosen, Settings, parse_setting
from maker.bridge.choices import START, as_choices, as_text

# A saved list names only the settings in which it differs from these.
AS_A_BUILD_STARTS = {name: getattr(Settings(), name) for name in START}


class NewRow(TypedDict):
    word: str
    hint: str
    isOn: bool
    image: str  # the name of a file that may have come along, or of a pasted picture
    own: dict[str, Any]


class NewList(TypedDict):
    sheet: str
    name: str
    draft: str
    rows: list[NewRow]
    choices: dict[str, str]
    files: dict[str, str]  # the names of its "logo", "font" and "picture"


def new_lists(read: ReadFile, stem: str, start: Chosen = START) -> list[NewList]:
    """`stem` is the name of the file, if it was one."""
    return [new_list(part, _name(part, read, stem), start) for part in read.parts]


def _name(part: Part, read: ReadFile, stem: str) -> str:
    sheet = part.sheet if any(one.sheet != part.sheet for one in read.parts) else ""
    if part.group:
        return " ".join(f"{sheet} {part.group}".split())
    title = "" if sheet else read.title_above(part)
    return part.title or title or (stem and as_title(f"{stem} {sheet}"))


def new_list(part: Part, name: str, start: Chosen) -> NewList:
    """A setting that all its rows share becomes a choice, so that the controls show it."""
    settings = [{**start, **_settings(draft)} for draft in part.drafts]
    shared = {**start, **part.chosen, **_agreed(settings)}
    rows = [_row(draft, own, shared) for draft, own in zip(part.drafts, settings, strict=True)]
    choices = as_choices(shared)
    is_own = isinstance(shared["picture"], OwnPicture)
    files = {"picture": choices.pop("picture")} if is_own else {}
    return NewList(sheet=part.sheet, name=name, draft="", rows=rows, choices=choices, files=files)


def _settings(draft: Draft) -> dict[str, Any]:
    chosen = dict(draft.inherited)
    for name in draft.values.keys() & DECLARATIONS.keys():
        with suppress(BadValueError):  # its row keeps the text, and tells of it
            chosen[name] = parse_setting(name, draft.values[name].text)
    return chosen


def _agreed(settings: Sequence[Chosen]) -> Chosen:
    first = settings[0] if settings else {}
    return {name: one for name, one in first.items() if all(s.get(name) == one for s in settings)}


def _row(draft: Draft, settings: Chosen, shared: Chosen) -> NewRow:
    texts = {name: value.text for name, value in draft.values.items()}
    word, hint, image = (texts.pop(name, "") for name in ("word", "hint", "image"))
    own: dict[str, Any] = {name: text for name, text in texts.items() if text}
    for name, value in settings.items():
        is_valid = name not in own or DECLARATIONS[name].kind.read(own[name]) is not None
        if is_valid or isinstance(value, OwnPicture):
            own.pop(name, None)
            own |= {name: as_text(value)} if value != shared.get(name) else {}
    if draft.guesses:
        own["guesses"] = list(map(_guess, draft.guesses))
    # A faulty line comes along, but is not played until the teacher has looked at it.
    word = word if draft.values else draft.label
    image = image.strip() or (_name_of(draft.pasted) if draft.pasted else "")
    return NewRow(word=word, hint=hint, isOn=not draft.faults, image=image, own=own)


def pasted_pictures(read: ReadFile) -> dict[str, dict[str, Any]]:
    """Those in the rows of a file, by the names that `new_lists` gives them."""
    pasted = (draft.pasted for part in read.parts for draft in part.drafts if draft.pasted)
    return {_name_of(one): {"data": one.data, "kept": list(one.kept)} for one in pasted}


def _name_of(picture: Cutout) -> str:
    return f"pasted {hash(picture):x}"


def _guess(guess: DraftGuess) -> object:
    if not (guess.note or guess.is_explicit):
        return guess.text
    return {"guess": guess.text} | ({"note": guess.note} if guess.note else {})
