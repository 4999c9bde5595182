"""A reading as the import screen shows it: each column's role, and each line's."""

from typing import Any

from gallery.read.reading import Reading
from gallery.read.sheets.row import has_letters
from maker.bridge.parts import Line, Table, picks_for

_FIRST_SHOWN, _LAST_SHOWN, _ASIDES_SHOWN = 9, 3, 200
_COLUMNS_SHOWN, _LONGEST_CELL = 40, 80


def reading_shown(table: Table, list_column: int | None, locale: str) -> dict[str, Any]:
    reading, is_unclear = table.proposal.reading, table.proposal.certainty == "unclear"
    lines = _lines_shown(table.lines)
    width = min(_COLUMNS_SHOWN, max((len(line.row.cells) for line in lines), default=0))
    return {
        "sheet": table.sheet.place.sheet,
        "key": table.sheet.key,
        "isUnclear": is_unclear and not table.account.left_out,
        "isLeftOut": bool(table.account.left_out),
        "picks": picks_for(reading),
        "columns": dict(reading.columns),
        "options": [
            {"text": one.start().worded(locale), "picks": picks_for(one.reading)}
            for one in table.account.options
            if one.first_game
        ],
        "roles": ["list" if at == list_column else _role(at, reading) for at in range(width)],
        "header": reading.header.cells[:width] if reading.header else None,
        "canBeSplit": reading.is_typed or reading.separator not in ("", "\t"),
        "hasColumns": bool(reading.lists) and not reading.every_cell,
        "lines": [_line(line, reading, width) for line in lines],
        "more": len(table.lines) - len(lines),
    }


def leaves_text_out(shown: dict[str, Any]) -> bool:
    """Whether a column that is not used holds more than numbers."""
    rows = (
        zip(shown["roles"], one["cells"], strict=False) for one in shown["lines"] if not one["role"]
    )
    return any(has_letters(cell) for row in rows for role, cell in row if not role)


def _lines_shown(lines: list[Line]) -> list[Line]:
    """The first games, the last, which may be a footer, and the lines that gave none."""
    games = [line for line in lines if not line.aside]
    del games[_FIRST_SHOWN:-_LAST_SHOWN]
    asides = [line for line in lines if line.aside and line.aside.role != "empty"]
    return sorted([*games, *asides[:_ASIDES_SHOWN]], key=lambda line: line.number)


def _role(at: int, reading: Reading) -> str:
    roles = (field for one in reading.lists for field, n in one.columns.items() if n == at)
    return "word" if reading.every_cell else next(roles, "")


def _line(line: Line, reading: Reading, width: int) -> dict[str, Any]:
    # A table that waits for the teacher was not read, so it has no asides.
    is_header = reading.header and reading.header[:2] == line.row[:2]
    return {
        "number": line.number,
        "line": line.row.line,
        "cells": [cell[:_LONGEST_CELL] for cell in line.row.cells[:width]],
        "role": line.aside.role if line.aside else "header" if is_header else "",
    }
