"""The slides' gallows is an illustration, and the classic layout's is the assignment's."""

import subprocess
import sys
from itertools import pairwise

import numpy as np

from gallery.draw.layouts.classic.pictures import classic_picture
from gallery.draw.pictures import picture_named
from gallery.draw.scene import Placed, Scene
from gallery.draw.shapes import Area, bounds
from gallery.export.raster.png import scene_png
from gallery.export.raster.rasterizers import available_rasterizer
from tests.images import pixels

GALLOWS = picture_named("gallows")


def seen_at(stage):
    """One pixel to a unit, which is about what the back of a classroom sees."""
    sky, *scenery = GALLOWS.scenery
    scene = Scene(100, 100, sky, [Placed(0, 0, (*scenery, *GALLOWS.at(stage)))])
    return pixels(scene_png(scene, 100, available_rasterizer()))


def changed(before, after):
    return np.abs(after - before).sum(axis=2) > 100


def test_every_step_adds_a_part_that_shows_from_afar():
    # The post, beam, brace, rope, head, body, both arms and both legs.
    places = [(16, 50), (45, 10), (27, 22), (51, 23), (55, 29)]
    places += [(55, 57), (42, 53), (68, 53), (47, 75), (63, 75)]
    steps = pairwise(map(seen_at, range(11)))
    for (x, y), (before, after) in zip(places, steps, strict=True):
        assert changed(before, after)[y, x]
        assert changed(before, after).sum() >= 100


def test_the_scene_is_not_empty_before_the_first_error():
    things = bounds(GALLOWS.at(0))
    assert things.width > 60
    assert things.height > 40


def test_every_stage_stays_inside_the_square():
    square = Area(0, 0, 100, 100)
    for stage in range(11):
        ink = bounds(GALLOWS.scenery + GALLOWS.at(stage))
        assert (ink.x, ink.y, ink.right, ink.bottom) == square


def test_classic_frames_keep_their_strokes_and_their_palette():
    classic = classic_picture("gallows")
    assert [len(classic.at(stage)) for stage in range(11)] == list(range(1, 12))
    assert classic.colours == {"#000000", "#B5DE9B", "#D6ECFA"}


def test_the_hangman_command_does_not_load_the_illustration():
    script = (
        "import sys; from gallery.hangman import draw; draw(['KAT', 'X']);"
        "print('gallery.draw.pictures.gallows' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"
