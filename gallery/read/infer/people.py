"""Telling the sheets and columns that are about pupils, which inference must never publish."""

import re
from collections.abc import Sequence

from gallery.read.infer.columns import columns_in
from gallery.read.infer.names import name_of, people_in, words_of
from gallery.read.sheets.row import Row
from gallery.read.splits.headings import NUMBERED_TITLE

# These tell whom a row is about. A mark or a remark may be about a word too.
_WHO = {"pupil", "name", "password", "e-mail", "birth"}
_CLASS = re.compile(
    r"class(?:e|es|list)?|register|roster|seating|(?:grade|mark)book|klas(?:sen?)?|clases?"
    r"|(?:klassen|cijfer|noten|namens?|leerlingen|schuler)(?:lijst|liste)"
)
# Quick to look for in every row of a long list.
_SIGN_OF_WHO = re.compile("(?i)n(?:am|aam|om)|pupil|stud|child|leerling|sch[uü]ler|l[eè]ve|alumn")


def is_named_for_people(sheet_name: str) -> bool:
    """As "Class 4" and "Test marks" are, and "Class 4 spelling" is not."""
    words = words_of(sheet_name)
    is_a_class = any(map(_CLASS.fullmatch, words)) and "word" not in map(name_of, words)
    return is_a_class or bool(set(map(people_in, words)) - {"", "remark"})


def heads_people(row: Row, below: Sequence[Row]) -> bool:
    """As "Name, Mark" does. "pupil, élève" is a word and its hint."""
    cells = list(filter(None, row.cells))
    meanings = set(map(people_in, cells)) - {""}
    if not meanings or not below or row.has_bullet:
        return False
    if len(meanings) > 1:
        return True
    at, cell = next((at, cell) for at, cell in enumerate(row.cells) if people_in(cell))
    # Names have capitals. Above "teacher" and "desk", "pupil" is one of the words.
    are_names = all(not one.cell(at)[:1].islower() for one in below[:5]) or "@" in below[0].cell(at)
    is_a_pair = len(cells) > 1 and all(map(people_in, cells))
    return bool(meanings & _WHO) and not is_a_pair and (are_names or cell == cell.upper())


def opens_people(row: Row) -> bool:
    """Among other rows, only a header that leaves no doubt does. "surname, nom" is a pair."""
    if len(row.cells) < 2 or not _SIGN_OF_WHO.search(" ".join(row.cells)):
        return False
    meanings = set(map(people_in, row.cells)) - {""}
    is_a_pair = meanings == {"name", "pupil"} and not row.after_gap
    return len(meanings) > 1 and bool(meanings & _WHO) and not is_a_pair


def is_heading_of_people(text: str) -> bool:
    return bool(_SIGN_OF_WHO.search(text)) and people_in(text) == "pupil"


def private_columns(header: Row, body: Sequence[Row]) -> frozenset[int]:
    """Beside pupils' names any text may be about them, unless its header says that it is not."""
    columns = columns_in(body, header)
    # Beside a description, a name is that of a thing.
    is_described = any(
        one.name == "hint" and one.is_text and one.meaning != "answer" for one in columns
    )
    meanings = {at: people_in(cell) for at, cell in enumerate(header.cells)}
    private = {at for at, one in meanings.items() if one and not (is_described and one == "name")}
    who = [at for at in private if meanings[at] in _WHO]
    for one in columns if who else ():
        # After a name, "French" is a subject and "Week 1" a test.
        is_a_list = one.name == "language" or NUMBERED_TITLE.fullmatch(header.cell(one.at))
        is_ours = is_a_list and one.at < min(who)
        has_words = any(other.name == "word" for other in columns)
        if not (is_ours or (has_words and one.name in ("word", "hint", "language"))):
            private.add(one.at)
    return frozenset(private)


def is_about_people(header: Row, body: Sequence[Row]) -> bool:
    private = private_columns(header, body)
    others = (one for one in columns_in(body, header) if one.at not in private)
    return bool(private) and not any(one.is_text for one in others)
