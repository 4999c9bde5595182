"""A slide on which clicks play a game, with nothing but Appear and Disappear.

Editors and thumbnails draw every shape. So the start of the game is stacked on top, and a click
takes shapes away to show what lies below.

One key cannot know what the others have done. So a wrong key lays a pane of glass over the keys,
and a tap on that pane takes the next of its own steps, one for each life.
"""

from typing import NamedTuple

from gallery.draw.board import Board
from gallery.draw.describe import describe
from gallery.draw.elements import Art, Element, Style, Text, showing
from gallery.draw.layouts import slide, status
from gallery.draw.layouts.tiles import arrange, tile_styles, word_facts, word_pieces
from gallery.draw.logo import beside, clear_of, slide_logo
from gallery.draw.shapes import Area
from gallery.export.pptx.keys import Keys, key_areas, key_faces
from gallery.export.pptx.package import SlidePart
from gallery.export.pptx.shapes import DECORATION, PLAIN, About, ShapeWriter
from gallery.export.pptx.triggers import Effect, Stack, Step
from gallery.locales import labels
from gallery.rules.game import Frame, Game, replay

_WORD = Area(80, 490, 1760, 284)
_ANSWER = Area(80, 820, 1460, 200)
_WRONG_GUESS = Area(660, 860, 600, 120)
# What lies below a cover is a little smaller, so that no edge of it can show.
_TUCK = 3


class _Areas(NamedTuple):
    picture: Area
    heading: Area
    lives: Area
    hearts: Area
    news: Area
    photo: Area = Area(1300, 34, 540, 446)

    @property
    def play(self) -> Area:
        """From the news down. What stands above it stays easy to select in an editor."""
        top = self.news.y - 20
        return Area(0, top, slide.WIDTH, slide.HEIGHT - top)


_WITHOUT_PHOTO = _Areas(
    picture=Area(80, 52, 420, 420),
    heading=Area(550, 44, 1290, 268),
    lives=Area(550, 326, 620, 70),
    hearts=Area(550, 404, 620, 68),
    news=Area(1220, 340, 620, 120),
)
_WITH_PHOTO = _Areas(
    picture=Area(80, 52, 250, 250),
    heading=Area(370, 44, 890, 268),
    lives=Area(80, 326, 560, 70),
    hearts=Area(80, 404, 560, 68),
    news=Area(680, 340, 580, 120),
)


def answer_elements(board: Board, frame: Frame) -> list[Element]:
    """All stays where the puzzle has it. There are no hearts, for a slide cannot count those."""
    elements = _clues(board, is_answered=True)
    if board.in_danger(frame):
        elements += slide.tapes(board)
    if board.settings.parts != "text":
        elements.append(slide.picture(board, 0, _areas_of(board).picture))
    tiles = showing(word_pieces(board.only_tiles(), _WORD), word_facts(frame))
    return [*elements, *tiles, *status.answer(board, _ANSWER)]


def _areas_of(board: Board) -> _Areas:
    areas = _WITH_PHOTO if board.photo else _WITHOUT_PHOTO
    logo = slide_logo(board.look)
    return areas._replace(heading=beside(logo, areas.heading), photo=clear_of(logo, areas.photo))


def _clues(board: Board, *, is_answered: bool = False) -> list[Element]:
    areas = _areas_of(board)
    title, hint = slide.heading(board, areas.heading, hint_size=100)
    hints = slide.answered(board, hint) if is_answered else [hint]
    return [title, *hints, *slide.clue_on_card(board, areas.photo)]


class Puzzle:
    """Each method adds its shapes on top of those that are there."""

    def __init__(self, game: Game, keys: Keys, board: Board, writer: ShapeWriter) -> None:
        self._game, self._board, self._stack = game, board, Stack(board, writer)
        self._theme, self._say = board.theme, labels(board.locale, "deck")
        self._start = replay(game)[0]
        self._keys = keys
        self._areas = _areas_of(board)

    def page(self) -> SlidePart:
        for clue in _clues(self._board):
            self._stack.add(clue, DECORATION if isinstance(clue, Art) else PLAIN)
        misses = self._lives()
        finds = self._tiles()
        self._solved(finds)
        self._controls(finds, misses)
        return self._stack.page()

    def _lives(self) -> list[Step]:
        """The picture, the hearts and their caption. It gives what each miss takes away."""
        board, lives = self._board, self._board.settings.lives
        misses: list[Step] = [[] for _ in range(lives + 1)]
        for tape in slide.tapes(board):
            self._stack.add(tape, DECORATION)
            if board.danger.start:
                misses[board.danger.start - 1].append(Effect(self._cover("tape cover", tape.area)))
        spoken = About(alt_text=describe(board, self._start, self._say))
        for errors in reversed(range(lives + 1)):
            if board.settings.parts != "text":
                picture = slide.picture(board, errors, self._areas.picture)
                misses[errors].append(
                    Effect(self._stack.add(picture, DECORATION if errors else spoken))
                )
            misses[errors].append(
                Effect(
                    self._stack.add(self._lives_caption(errors), DECORATION if errors else PLAIN)
                )
            )
        for number in range(lives):
            self._stack.add(
                status.heart("lost life", number, board, self._areas.hearts), DECORATION
            )
            heart = self._stack.add(
                status.heart("life", number, board, self._areas.hearts), DECORATION
            )
            misses[lives - 1 - number].append(Effect(heart))
        return misses[:lives]

    def _lives_caption(self, errors: int) -> Text:
        theme, left = self._theme, self._board.settings.lives - errors
        caption, colour = self._say("lives_left", n=left), theme.muted
        if not left:
            return self._pill("lives", self._areas.lives, self._say("lost"), theme.ink)
        # No red pill, for the class is told to click the red button.
        if errors in self._board.danger:
            caption, colour = f"{self._say('danger')} {caption}", theme.bad
        return Text(
            "lives",
            self._areas.lives.inset(-_TUCK),
            caption,
            Style(colour, size=52, fill=theme.paper),
        )

    def _tiles(self) -> dict[Keys, Step]:
        """It gives the covers that each set of keys takes away. Those turn over together."""
        board, letters = self._board, self._game.letters
        finds: dict[Keys, Step] = {}
        facts = word_facts(self._start)
        areas, _ = arrange(board, _WORD)
        hidden = {
            area: letters[places.start]
            for places, area in areas.items()
            if not self._start.shown[places.start]
        }
        for element in showing(word_pieces(board.only_tiles(), _WORD), facts):
            if letter := hidden.get(element.area):
                style = tile_styles(element.area.height, self._theme)["shown"]
                self._stack.add(
                    Text("tile", element.area.inset(_TUCK), letter.text, style), DECORATION
                )
                cover = self._stack.add(element._replace(name="cover"))
                finds.setdefault(letter.keys, []).append(Effect(cover))
            else:
                self._stack.add(element, DECORATION if isinstance(element, Art) else PLAIN)
        return finds

    def _solved(self, finds: dict[Keys, Step]) -> None:
        """It lies under one cover for each distinct letter, so it shows when the last is found."""
        self._stack.add(
            self._pill("solved", self._areas.news, self._say("won"), self._theme.good), DECORATION
        )
        for keys, step in finds.items():
            tile_covers = [effect.shape for effect in step]
            step.append(Effect(self._cover("solved cover", self._areas.news)))
            if not set(keys) & set(self._keys):
                self._stack.on_click |= {cover: [[*step]] for cover in tile_covers}

    def _controls(self, finds: dict[Keys, Step], misses: list[Step]) -> None:
        in_the_word = {key for letter in self._game.letters for key in letter.keys}
        wrong = [key for key in self._keys if key not in in_the_word]
        miss_panel = []
        if wrong:
            prompt = self._pill("miss", self._areas.news, self._say("tap_to_lose"), self._theme.bad)
            miss_panel.append(self._stack.add(prompt, DECORATION))
        # The first guess takes this away. Until then, it hides the prompt from editors.
        invitation = self._cover(
            "invitation",
            self._areas.news,
            self._say("pick_a_letter" if self._keys else "pick_a_tile"),
        )
        for steps in self._stack.on_click.values():
            steps[0].append(Effect(invitation))

        presses = {}
        for key, area in zip(
            self._keys, key_areas(len(self._keys), self._board.backwards), strict=True
        ):
            used, unused = key_faces(key, area, self._board, is_wrong=key in wrong)
            self._stack.add(
                used._replace(area=area.inset(_TUCK)), DECORATION._replace(is_struck=key in wrong)
            )
            face = self._stack.add(unused)
            found = [effect for keys, step in finds.items() if key in keys for effect in step]
            presses[key] = [Effect(face), Effect(invitation), *found]
            self._stack.on_click[face] = [presses[key]]

        if wrong:
            counter = self._stack.glass("miss pane", self._areas.play)
            miss_panel.append(counter)
            for key in wrong:
                presses[key] += [Effect(shape, appears=True) for shape in miss_panel]
        elif not self._keys:
            counter = self._stack.add(
                self._pill("wrong guess", _WRONG_GUESS, self._say("wrong_guess"), self._theme.bad)
            )
        else:
            return
        panes = self._stack.absorb_clicks("game over pane", self._areas.play)
        misses[-1] += [Effect(pane, appears=True) for pane in panes]
        self._stack.on_click[counter] = [[*miss, *map(Effect, miss_panel)] for miss in misses]

    def _pill(self, name: str, area: Area, text: str, fill: str) -> Text:
        size, radius = round(area.height * 0.62), round(area.height / 2)
        return Text(
            name,
            area,
            text,
            Style(
                self._theme.card,
                size=min(size, 64),
                align="centre",
                fill=fill,
                radius=radius,
                padding=6,
            ),
        )

    def _cover(self, name: str, area: Area, text: str = "") -> int:
        style = Style(self._theme.muted, size=56, align="centre", fill=self._theme.paper)
        return self._stack.add(
            Text(name, area.inset(-_TUCK), text, style), PLAIN if text else DECORATION
        )
