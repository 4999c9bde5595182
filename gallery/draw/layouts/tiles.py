"""The word on a slide: one tile for each letter, each keeping its place in every frame."""

from functools import lru_cache
from itertools import groupby
from typing import Literal, NamedTuple

from gallery.draw.board import Board, Tile
from gallery.draw.elements import Art, Facts, Piece, Slot, Style, Text, when
from gallery.draw.layouts.signs import sign
from gallery.draw.shapes import Area
from gallery.draw.text.fonts import typeface
from gallery.draw.text.lines import balanced
from gallery.draw.theme import Theme
from gallery.language.text import characters
from gallery.rules.game import Frame

State = Literal["hidden", "shown", "marked"]

# Widths and heights are in pitches: the distance from one tile to the next.
_LARGEST_PITCH = 200
_ROW_HEIGHT, _TILE_HEIGHT, _TILE_WIDTH = 1.22, 1.1, 0.92
_SPACE, _SPACE_BY_TEXT, _TEXT_MARGIN, _ARROW = 0.6, 0.4, 0.06, 0.6
_TILE_MARGINS = 0.4  # what a tile needs besides the width of its letters
_TYPE_HEIGHT = 0.66  # of a tile's
_EM = _TYPE_HEIGHT * _TILE_HEIGHT * 1.02  # type is rounded to whole pixels, perhaps upwards
# A wider word is easier to read on two rows than on one in tiny tiles.
_WIDEST_UNBROKEN = 20
_MIRRORED = str.maketrans("()[]{}<>«»", ")(][}{><»«")


class Arrangement(NamedTuple):
    areas: dict[range, Area]  # of each tile, and of each run of given text, by its places
    arrows: list[Art]  # wherever a word runs on in the next row


@lru_cache
def word_pieces(board: Board, room: Area) -> tuple[Piece, ...]:
    areas, arrows = arrange(board, room)
    pieces: list[Piece] = []
    for places, area in areas.items():
        is_given = board.tiles[places.start].fixed
        pieces += [_given(board, places, area)] if is_given else _tile(board, places.start, area)
    return (*pieces, *arrows)


def word_facts(frame: Frame) -> Facts:
    facts = {}
    for place, text in enumerate(frame.shown):
        facts[f"tile {place}"] = (
            "marked" if place in frame.marked else "shown" if text else "hidden"
        )
        facts[f"letter {place}"] = text
    return facts


def _given(board: Board, places: range, area: Area) -> Text:
    tiles = [board.tiles[place] for place in places]
    text = "".join(tile.fixed for tile in tiles)
    if not any(map(str.isalpha, text)):  # then nothing in the text tells which way it runs
        tiles.sort(key=lambda tile: tile.position)
        text = "".join(
            one.fixed.translate(_MIRRORED) if one.backwards else one.fixed for one in tiles
        )
    style = Style(board.theme.ink, size=round(area.height * _TYPE_HEIGHT), align="centre")
    return Text("tile", area, text, style)


def _tile(board: Board, place: int, area: Area) -> list[Piece]:
    theme, state, letter = board.theme, f"tile {place}", f"letter {place}"
    styles = tile_styles(area.height, theme)
    return [
        when(
            state, ["hidden"], Text("tile", area, board.settings.hidden.strip(), styles["hidden"])
        ),
        when(state, ["shown"], Slot("tile", area, letter, styles["shown"])),
        when(state, ["marked"], Slot("tile", area, letter, styles["marked"])),
    ]


def tile_styles(height: float, theme: Theme) -> dict[State, Style]:
    edge, size = max(2, round(height / 32)), round(height * _TYPE_HEIGHT)
    radius = round(height / 8)
    hidden = Style(
        theme.on_accent,
        size=round(size * 0.8),
        align="centre",
        fill=theme.accent,
        radius=radius,
        padding=edge,
    )
    if theme.accent != theme.accent_ink:  # then it may melt into the paper
        hidden = hidden._replace(stroke=theme.accent_ink, stroke_width=edge, padding=2 * edge)
    shown = Style(
        theme.ink,
        size=size,
        align="centre",
        fill=theme.card,
        stroke=theme.ink,
        stroke_width=edge,
        radius=radius,
        padding=3 * edge,
    )
    marked = shown._replace(fill=theme.highlight, stroke_width=2 * edge)
    return {"hidden": hidden, "shown": shown, "marked": marked}


def arrange(board: Board, room: Area) -> Arrangement:
    tiles, backwards = board.tiles, board.backwards
    widths = _widths(board)
    pitch, rows = _rows(tiles, widths, room)
    height, gap = round(pitch * _TILE_HEIGHT), round(pitch * (1 - _TILE_WIDTH))
    top = room.y + (room.height - ((len(rows) - 1) * pitch * _ROW_HEIGHT + height)) / 2
    areas, arrows = {}, []
    for number, row in enumerate(rows):
        y = round(top + number * pitch * _ROW_HEIGHT)
        left = x = room.x + (room.width - pitch * sum(widths[place] for place in row)) / 2
        for run in board.runs(row):
            width = pitch * sum(widths[place] for place in run)
            if tiles[run.start].fixed != " ":
                areas[run] = Area(round(x + gap / 2), y, max(1, round(width) - gap), height)
            x += width
        if row.stop < len(tiles) and tiles[row.stop].fixed != " ":
            size = round(pitch * _ARROW) - gap
            at = round(left - size - gap / 2 if backwards else x + gap / 2)
            name = "onward backwards" if backwards else "onward"
            arrows.append(sign(name, board.theme, x=at, y=y + (height - size) // 2, size=size))
    return Arrangement(dict(sorted(areas.items(), key=lambda item: item[0].start)), arrows)


def _widths(board: Board) -> list[float]:
    tiles, face, spelling = board.tiles, typeface(board.look), board.settings.spelling
    # All digraphs get the room of the widest, so that a hidden tile does not tell which it is.
    digraphs = (face.shape(spelling.display(one.upper())).width for one in spelling.digraphs)
    wide = max(1, round(_EM * max(digraphs, default=0) + _TILE_MARGINS, 1))

    def width(place: int, tile: Tile) -> float:
        texts_beside = board.is_text(place - 1) + board.is_text(place + 1)
        if board.is_text(place):
            # A deck keeps a character that no font here has, so leave it room.
            ems = sum(face.width(one) or 1 for one in characters(tile.fixed))
            return _EM * ems + _TEXT_MARGIN * (2 - texts_beside)
        if tile.fixed:
            return _SPACE_BY_TEXT if texts_beside else _SPACE
        return wide if tile.is_digraph else 1

    return [width(place, tile) for place, tile in enumerate(tiles)]


def _rows(tiles: tuple[Tile, ...], widths: list[float], room: Area) -> tuple[int, list[range]]:
    """The largest pitch at which the word fits. It takes another row before it shrinks."""
    spaces = [tile.fixed == " " for tile in tiles]
    words = groupby(range(len(tiles)), key=spaces.__getitem__)
    widest = max(sum(widths[place] for place in word) for _, word in words)
    margin = 2 * _ARROW if widest > _WIDEST_UNBROKEN else 0
    pitch = _LARGEST_PITCH
    while True:
        rows = balanced(widths, spaces, room.width / pitch - margin, _WIDEST_UNBROKEN)
        most_rows = room.height / (pitch * _ROW_HEIGHT)
        # One word in three pieces is hard to read, so that has to gain more than a little size.
        if not any(spaces) and pitch > 70:
            most_rows = min(most_rows, 2)
        if rows is not None and len(rows) <= most_rows:
            return pitch, rows
        pitch -= 50 if pitch > 150 else 10 if pitch > 80 else 4 if pitch > 40 else 2
