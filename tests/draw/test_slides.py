"""What a slide must say after each event, and how it must look."""

import os
from pathlib import Path

import pytest

from gallery.draw.board import board_for
from gallery.draw.frames import frame_scene
from gallery.draw.layouts.slide import slide_elements
from gallery.draw.look import Look
from gallery.draw.pictures import picture_named
from gallery.draw.text.fitting import fitted
from gallery.draw.text.fonts import typeface
from gallery.draw.theme import Theme
from gallery.export.raster.png import frame_png
from gallery.rules.game import answer_frame, replay
from tests.helpers import game_of
from tests.images import pixels, share_off

REFERENCES = Path(__file__).parent / "slides"
CALM, DANGER = "#F4FAF3", "#FFD6D2"
GREEN, RED, GREY = "#17703F", "#B9202B", "#566079"


def slide(word, guesses, *, answer=False, locale="en", **chosen):
    game = game_of(word, guesses, layout="slide", **chosen)
    last = replay(game)[-1]
    return board_for(game, Look(locale)), answer_frame(game, last) if answer else last


def stage_of(drawn):
    gallows = picture_named("gallows")
    stages = [[shape.fill for shape in gallows.scenery + gallows.at(n)] for n in range(11)]
    return stages.index([shape.fill for shape in drawn])


def read_off(board, frame):
    """What someone sees who looks at the slide of a game with the gallows."""
    elements = slide_elements(board, frame)

    def text(name):
        return "".join(one.text for one in elements if one.name == name)

    def art(*names):
        return [one.part for one in elements if one.name in names]

    signs = [part[0].fill for part in art("right", "wrong", "repeat")]
    (picture,) = art("picture")
    return (
        text("tile"),
        f"{text('guess')} {text('verdict')}".strip(),
        signs[0] if signs else "",
        "".join("♥" if part[0].fill else "♡" for part in art("life", "lost life")),
        text("lives"),
        text("wrong letters"),
        text("outcome"),
        stage_of(picture),
        frame_scene(board, frame).paper.fill,
        len(art("tape")),
    )


# Guesses at KAT with three lives. Then: tiles, news, the colour of its sign, hearts, their caption,
# wrong letters, banner, stage of the gallows, paper, strips of warning tape.
EVENTS = [
    ("", ("???", "", "", "♥♥♥", "3 lives left", "", "", 0, CALM, 0)),
    ("a", ("?A?", "A Right!", GREEN, "♥♥♥", "3 lives left", "", "", 0, CALM, 0)),
    ("ay", ("?A?", "Y Wrong", RED, "♥♥♡", "2 lives left", "Y", "", 3, CALM, 0)),
    ("ayy", ("?A?", "Y Already tried", GREY, "♥♥♡", "2 lives left", "Y", "", 3, CALM, 0)),
    ("ayx", ("?A?", "X Wrong", RED, "♥♡♡", "1 life left", "X Y", "Careful!", 6, DANGER, 2)),
    ("xyz", ("???", "Z Wrong", RED, "♡♡♡", "0 lives left", "X Y Z", "Out of lives", 10, DANGER, 2)),
    ("kat", ("KAT", "T Right!", GREEN, "♥♥♥", "3 lives left", "", "Solved!", 0, CALM, 0)),
    ("xykat", ("KAT", "T Right!", GREEN, "♥♡♡", "1 life left", "X Y", "Solved!", 6, DANGER, 2)),
    (["rat"], ("???", "RAT Wrong", RED, "♥♥♡", "2 lives left", "", "", 3, CALM, 0)),
    (["kat"], ("KAT", "KAT Right!", GREEN, "♥♥♥", "3 lives left", "", "Solved!", 0, CALM, 0)),
]


@pytest.mark.parametrize(("guesses", "expected"), EVENTS, ids=["".join(g) for g, _ in EVENTS])
def test_what_a_slide_says_after_each_event(guesses, expected):
    assert read_off(*slide("kat", guesses, lives=3)) == expected


def test_what_the_answer_slide_says():
    expected = ("KAT", "", "", "", "", "", "Answer", 3, CALM, 0)
    assert read_off(*slide("kat", "ax", lives=3, answer=True)) == expected


def test_a_slide_speaks_the_language_of_its_locale():
    elements = slide_elements(*slide("kat", "axy", lives=3, hint="Miauw", locale="nl"))
    texts = [getattr(one, "text", "") for one in elements]
    assert {"3 letters", "Miauw", "Fout", "Nog 1 leven", "Foute letters", "Pas op!"} <= set(texts)


def test_a_hint_breaks_into_lines_of_about_equal_length():
    elements = slide_elements(*slide("penguin", "e", hint="A bird that swims but cannot fly"))
    (hint,) = (one for one in elements if one.name == "hint")
    assert fitted(typeface(Look()), hint).lines == ("A bird that swims", "but cannot fly")


LOOKS = {
    "question": slide("hot chocolate", "", hint="It warms you up", picture="snowman", lives=6),
    "right": slide("penguin", "ean", hint="A bird that swims", picture="apple-tree"),
    "danger": slide("blizzard", "aetos", title="Weather", hint="A storm full of snow", lives=5),
    "won": slide("ijsje", ["x", "ij", "ijsje"], digraphs=("IJ",), locale="nl", picture="snowman"),
    "answer": slide("שלום", "שאב", answer=True, lives=2, hint="ברכה", picture="apple-tree"),
}


@pytest.mark.parametrize("name", LOOKS)
def test_a_slide_looks_like_its_reference(name):
    """After a change of design, run with GALLERY_NEW_SLIDES=1, and look at every new reference."""
    drawn, reference = frame_png(*LOOKS[name], 640), REFERENCES / f"{name}.png"
    if os.environ.get("GALLERY_NEW_SLIDES"):
        reference.write_bytes(drawn)
    assert share_off(pixels(drawn), pixels(reference.read_bytes()), tolerance=24) <= 0.003


def test_a_slide_takes_every_colour_from_its_theme():
    board, frame = slide("kat", "axy", lives=3, parts="text")
    greys = Theme(*(f"#{n}{n}{n}{n}{n}{n}" for n in "123456789AB"))
    scene = frame_scene(board._replace(look=Look(theme=greys)), frame)
    shapes = [scene.paper, *(shape for placed in scene.parts for shape in placed.part)]
    used = {colour for shape in shapes for colour in (shape.fill, shape.stroke)}
    assert used == {
        "",
        "#222222",
        "#333333",
        "#444444",
        "#555555",
        "#666666",
        "#999999",
        "#AAAAAA",
        "#BBBBBB",
    }
