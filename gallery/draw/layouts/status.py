"""The news on a slide: the newest guess, the wrong letters, the lives, the outcome, the answer."""

from gallery.draw.board import Board
from gallery.draw.elements import Art, Element, Facts, Piece, Slot, Style, Text, when
from gallery.draw.layouts.signs import margin_bar, sign
from gallery.draw.shapes import Area
from gallery.language.text import characters
from gallery.locales import labels
from gallery.rules.game import LONGEST_WORD, Frame

VERDICTS = ("right", "wrong", "repeat")
IN_PLAY = ("start", *VERDICTS)

_GUESS_LETTER_WIDTH = 52
_SIGN_SIZE, _SIGN_ROOM = 72, 108
_NARROWEST_VERDICT = 220
_CAPTION_HEIGHT, _CAPTION_SIZE = 66, 52
_ANSWER_CAPTION_HEIGHT, _ANSWER_INDENT = 50, 40
_HEART_SHARE = 0.92  # of the room that each heart has


def status_facts(frame: Frame) -> Facts:
    return {
        "event": frame.event,
        "outcome": frame.outcome,
        "answered": int(frame.shows_answer),
        "errors": frame.errors,
        "guess": frame.guess,
        "guess length": len(characters(frame.guess)),
        "wrong letters": " ".join(frame.wrong),
        "wrong count": len(frame.wrong),
    }


def newest_guess(board: Board, room: Area) -> list[Piece]:
    """Its box grows with the guess, for as long as its sign still fits beside it."""
    widest = room.width - _SIGN_SIZE - 20
    lengths: dict[float, list[int]] = {}
    for length in range(1, LONGEST_WORD + 1):
        width = min(max(room.height, 30 + _GUESS_LETTER_WIDTH * length), widest)
        lengths.setdefault(width, []).append(length)
    return [
        when("guess length", range(fitting[0], fitting[-1] + 1), *_guess(board, room, width))
        for width, fitting in lengths.items()
    ]


def _guess(board: Board, room: Area, width: float) -> list[Piece]:
    theme, say = board.theme, labels(board.locale, "common")
    box = Area(room.x, room.y, width, room.height)
    style = Style(
        theme.ink,
        size=76,
        align="centre",
        fill=theme.card,
        stroke=theme.ink,
        stroke_width=5,
        radius=16,
        padding=10,
    )
    beside = box._replace(x=box.right + _SIGN_ROOM, width=room.width - width - _SIGN_ROOM)
    pieces: list[Piece] = [Slot("guess", box, "guess", style)]
    for verdict in VERDICTS:
        news: list[Piece] = [sign(verdict, theme, x=box.right + 20, y=box.y + 22, size=_SIGN_SIZE)]
        # After a long guess, the sign has to speak for itself.
        if beside.width >= _NARROWEST_VERDICT:
            news.append(Text("verdict", beside, say(verdict), Style(theme.ink, size=60)))
        pieces.append(when("event", [verdict], *news))
    return pieces


def wrong_letters(board: Board, room: Area) -> Piece:
    theme, say = board.theme, labels(board.locale, "common")
    above, below = _caption_and_row(room)
    # With only a space between them, I and IJ would run together.
    separator = ", " if board.settings.digraphs else " "
    style = Style(theme.bad, size=66, align="left")
    return when(
        "wrong count",
        range(1, board.settings.lives + 1),
        Text("caption", above, say("wrong_letters"), Style(theme.muted, size=_CAPTION_SIZE)),
        Slot("wrong letters", below, "wrong letters", style, separator),
    )


def lives(board: Board, room: Area) -> list[Piece]:
    theme, say, total = board.theme, labels(board.locale, "common"), board.settings.lives
    area, row = _caption_and_row(room)
    style = Style(theme.muted, size=_CAPTION_SIZE)
    pieces: list[Piece] = [
        when("errors", [errors], Text("lives", area, say("lives_left", n=total - errors), style))
        for errors in range(total + 1)
    ]
    for number in range(total):
        lost_at = total - number
        for name, errors in (("life", range(lost_at)), ("lost life", range(lost_at, total + 1))):
            pieces.append(when("errors", errors, heart(name, number, board, row)))
    return pieces


def heart(name: str, number: int, board: Board, row: Area) -> Art:
    pitch = min(row.height, row.width // board.settings.lives)
    size = round(pitch * _HEART_SHARE)
    return sign(
        name, board.theme, x=row.x + pitch * number, y=row.y + (row.height - size) // 2, size=size
    )


def banners(board: Board, area: Area) -> list[Piece]:
    theme, say = board.theme, labels(board.locale, "common")

    def banner(label: str, ink: str, fill: str) -> Text:
        style = Style(
            ink, size=56, align="centre", fill=fill, radius=int(area.height / 2), padding=16
        )
        return Text("outcome", area, say(label), style)

    warning = when("errors", board.danger, banner("danger", theme.card, theme.bad))
    return [
        when("outcome", ["won"], banner("won", theme.card, theme.good)),
        when("outcome", ["lost"], banner("lost", theme.card, theme.ink)),
        when("outcome", ["unfinished"], warning),
    ]


def answer(board: Board, room: Area) -> list[Element]:
    """The whole entry below a caption, or else the caption alone."""
    theme, label = board.theme, labels(board.locale, "common")("answer")
    bar = margin_bar(room, theme)
    beside = room._replace(x=room.x + _ANSWER_INDENT, width=room.width - _ANSWER_INDENT)
    if not board.entry:
        return [bar, Text("outcome", beside, label, Style(theme.ink, size=64))]
    above = beside._replace(height=_ANSWER_CAPTION_HEIGHT)
    below = beside._replace(y=above.bottom, height=beside.height - above.height)
    return [
        bar,
        Text("outcome", above, label, Style(theme.muted, size=40)),
        Text("whole word", below, board.entry, Style(theme.ink, size=112, align="left")),
    ]


def _caption_and_row(room: Area) -> tuple[Area, Area]:
    caption = room._replace(height=_CAPTION_HEIGHT)
    return caption, room._replace(y=caption.bottom, height=room.height - _CAPTION_HEIGHT)
