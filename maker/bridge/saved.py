"""A saved list: a transcript that `gallery build` reads, with the rest in its comments.

A word that is not played is a game that is commented out, and the last line holds the choices for
which a transcript has no key. Lists with files or a look go together with a `gallery.toml`.
"""

import json
import re
from collections.abc import Mapping, Sequence
from pathlib import PurePath
from typing import Any, NamedTuple

from gallery.build.names import Names, slug
from gallery.making.importing import YAML_SUFFIXES, ReadFile, Source, read_file
from gallery.making.lessons import stage_files
from gallery.settings import DECLARATIONS, Settings
from maker.bridge.choices import FOR_THE_BUILD, as_text
from maker.bridge.look import photos
from maker.bridge.new_lists import AS_A_BUILD_STARTS, NewList, new_list
from maker.bridge.stored import StoredImage, StoredList, StoredRow
from maker.bridge.things import things
from maker.bridge.word_list import Asker, WordList, WordRow, word_list

_MARK = "# maker 1: "  # with the version of this format
_MAKER_LINE = re.compile(rf"^{_MARK}(\{{.*\}})\s*$".encode(), re.MULTILINE)
_PLAYED, _NOT_PLAYED = "  - {", "# - {"
# YAML refuses these, or ends a line at them.
_UNPRINTABLE = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")
# It stands in a list without rows, which the reader would else refuse.
_BLANK = WordRow(StoredRow(id="", word="", hint="", isOn=False, photo=None, own={}), None, ())


class Backup(NamedTuple):
    """A build has one look, so it gets what all the playable lists agree on."""

    files: dict[str, bytes]
    playable: list[str]  # the paths of those transcripts
    agreed: dict[str, str]
    differing: list[str]


def backup_of(lists: Sequence[StoredList], page: Asker) -> Backup:
    things(image["id"] for one in lists for row in one["rows"] if (image := row["photo"]))
    files: dict[str, bytes] = {}
    names, playable, looks = Names(), [], []
    for stored in lists:
        words = word_list(stored, page)
        path, look = f"{names.claim(words.file_name)}.yaml", _look(stored, words, files)
        files[path] = _transcript(stored, words, look, files).encode()
        if words.played:
            playable.append(path)
            looks.append(look)
    first = looks[0] if looks else {}
    agreed = {name: one for name, one in first.items() if all(s.get(name) == one for s in looks)}
    differing = sorted({name for look in looks for name in look} - agreed.keys())
    backup = Backup(files, playable, agreed, differing)
    if len(files) > 1 or any(looks):
        files["gallery.toml"] = _project(backup, page.locale).encode()
    return backup


def _look(stored: StoredList, words: WordList, files: dict[str, bytes]) -> dict[str, str]:
    valid = stored["choices"].keys() - words.bad_choices.keys()
    look = {name: stored["choices"][name] for name in FOR_THE_BUILD if name in valid}
    if logo := words.look.logo:
        look["logo"] = f"look/{logo.plain.digest}.png"
        files[look["logo"]] = logo.plain.data
    if font := stored["font"]:
        name = PurePath(font["name"])
        look["font"] = f"look/{font['id']}/{slug(name.stem) or 'font'}.{slug(name.suffix) or 'ttf'}"
        (files[look["font"]],) = things([font["id"]])
    return look


def _project(backup: Backup, locale: str) -> str:
    table = {"paths": backup.playable, "locale": locale, **backup.agreed}
    lines = [f"{name} = {_quoted(value)}" for name, value in table.items()]
    if differing := ", ".join(backup.differing):
        lines.append(f"# A build has one look, and these differ between the lists: {differing}.")
    return "\n".join([*lines, ""])


def _transcript(
    stored: StoredList, words: WordList, look: Mapping[str, str], files: dict[str, bytes]
) -> str:
    defaults = Settings()._asdict()
    head = {"title": stored["name"]} if stored["name"].strip() else {}
    head |= {n: as_text(one) for n, one in words.options.defaults.items() if one != defaults[n]}
    if stored["stages"]:
        head["picture"] = _with_images(stored["stages"], files)
    lines = [f"{name}: {_quoted(text)}" for name, text in head.items()] + ["games:"]
    for row in words.rows or [_BLANK]:
        own = row.stored
        image = _with_images([own["photo"]], files) if own["photo"] else ""
        more = {"hint": own["hint"], "image": image, **own["own"]}
        fields = {"word": own["word"]} | {name: one for name, one in more.items() if one}
        pairs = ", ".join(f"{name}: {_quoted(one)}" for name, one in fields.items())
        lines.append(f"{_PLAYED if row.is_played else _NOT_PLAYED}{pairs}}}")
    unwritten = DECLARATIONS.keys() - words.bad_choices.keys()
    rest = {name: text for name, text in stored["choices"].items() if name not in unwritten}
    rest |= {**look, "draft": stored["draft"]} if stored["draft"] else look
    # A row with a problem is not played, but stays ticked.
    ticked = [n for n, row in enumerate(words.rows) if row.stored["isOn"] and not row.is_played]
    return "\n".join([*lines, _MARK + _quoted(rest | ({"ticked": ticked} if ticked else {})), ""])


def _with_images(images: Sequence[StoredImage], files: dict[str, bytes]) -> str:
    """Adds them to `files`, and gives the path of the one, or of the folder with several."""
    path, named = stage_files(photos(images))
    files |= {name: photo.data for name, photo in named.items()}
    return path


def _quoted(value: object) -> str:
    """JSON's notation is YAML and TOML too."""
    text = json.dumps(value, ensure_ascii=False)
    return _UNPRINTABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def is_saved(source: Source) -> bool:
    return source.suffix in YAML_SUFFIXES and _maker_line(source) is not None


def _maker_line(source: Source) -> dict[str, Any] | None:
    found = _MAKER_LINE.search(source.data)
    try:
        return dict(json.loads(found[1])) if found else None
    except (ValueError, RecursionError):
        return None


def restored(source: Source) -> tuple[ReadFile, list[NewList]]:
    """The words that were not played go through the reader with the others."""
    lines = source.data.split(b"\n")
    unplayed = {n for n, line in enumerate(lines, 1) if line.startswith(_NOT_PLAYED.encode())}
    for number in unplayed:
        lines[number - 1] = b" " + lines[number - 1][1:]
    read = read_file(source._replace(data=b"\n".join(lines)), {}, {})
    rest = _maker_line(source) or {}
    ticked = rest.pop("ticked", [])
    texts = {name: text for name, text in rest.items() if isinstance(text, str)}
    files: dict[str, str] = {name: texts.pop(name) for name in ("logo", "font") if name in texts}
    draft, lists = texts.pop("draft", ""), []
    for part in read.parts:
        one = new_list(part, part.group or part.title, AS_A_BUILD_STARTS)
        for number, (row, read_as) in enumerate(zip(one["rows"], part.drafts, strict=True)):
            is_ticked = isinstance(ticked, list) and number in ticked
            row["isOn"] &= is_ticked or read_as.place.line not in unplayed
        one["rows"] = [
            row for row in one["rows"] if row["word"] or row["hint"] or row["image"] or row["own"]
        ]
        one["choices"] |= texts
        one["files"] |= files
        lists.append(one | {"draft": draft})
    return read, lists
