"""A list for each value of one column, as in a table of Week, Word and Hint."""

from gallery.read.fields import plain_name
from gallery.read.splits.marks import NUMBERED_TITLE
from maker.bridge.parts import Part, Picks, ReadFile, Table

_HEADERS = ("category", "categorie", "catégorie", "kategorie", "categoría", "theme", "thème")


def list_column(table: Table, picks: Picks) -> int | None:
    """The one that the teacher has picked, or else a spare one with such a header."""
    reading = table.proposal.reading
    if (picked := picks.get("columns", {}).get("list")) is not None:
        return int(picked) if picked >= 0 else None
    if not reading.header or reading.is_side_by_side:
        return None
    for at, name in enumerate(reading.header.cells):
        is_named_so = NUMBERED_TITLE.fullmatch(f"{name} 1") or plain_name(name) in _HEADERS
        names = list(_names(table, at).values())
        is_spare = at not in reading.columns.values()
        if is_named_so and is_spare and 1 < len(set(names)) <= len(names) / 2:
            return at
    return None


def _names(table: Table, at: int) -> dict[int, str]:
    """By line. People fill in only a week's first row, and often just its number."""
    header, names, name = table.proposal.reading.header, {}, ""
    for line in table.lines:
        if not line.aside:
            name = line.row.cell(at) or name
            names[line.row.line] = (
                f"{header.cell(at)} {name}" if header and name.isdigit() else name
            )
    return names


def by_column(read: ReadFile, table: Table, at: int) -> ReadFile:
    names, parts = _names(table, at), dict[tuple[str, str], Part]()
    for part in read.parts:
        for draft in part.drafts:
            is_of_table = part.sheet == table.sheet.place.sheet
            group = names.get(draft.place.line, part.group) if is_of_table else part.group
            own = parts.setdefault((part.sheet, group), part._replace(group=group, drafts=[]))
            own.drafts.append(draft)
    return read._replace(parts=list(parts.values()))
