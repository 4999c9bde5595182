import importlib.util
import os
import subprocess
import sys
from pathlib import Path

import pytest

from gallery.draw.look import Look
from gallery.play.round import Round
from tests.helpers import BIN, cli, game_of, program, require


@pytest.fixture(scope="module")
def display():
    require(importlib.util.find_spec("_tkinter"), "install Tk (Debian: apt install python3-tk)")
    command = [program("Xvfb", package="xvfb"), "-displayfd", "1", "-screen", "0", "1280x900x24"]
    with subprocess.Popen([*command, "-noreset"], stdout=subprocess.PIPE, text=True) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()


def test_a_round_by_pointer_and_keyboard(display):
    """In a process of its own, because Xlib ends a process whose display goes away."""
    script = "from tests.play.test_window import play_by_hand; play_by_hand()"
    environment = os.environ | {"DISPLAY": display, "PYTHONPATH": str(Path(__file__).parents[2])}
    subprocess.run([sys.executable, "-c", script], env=environment, check=True, timeout=120)


def play_by_hand():
    from gallery.play.window import Window

    played = Round(game_of("banaan", lives=5))
    window, seen = Window(played.game.settings, Look("nl")), []

    def press(widget, *events):
        for event in events:
            widget.event_generate(event)
        window.root.update()
        seen.append((window.message.cget("text"), window.image.get(window.image.width() - 9, 150)))

    def steps():
        try:
            window.root.update()
            window.root.focus_force()
            press(window.keys["A"], "<Enter>", "<Button-1>", "<ButtonRelease-1>")
            for key in "awxyz":
                press(window.root, f"<Key-{key}>")
            seen.append([text for text, key in window.keys.items() if key.instate(["disabled"])])
            press(window.root, "<Key-question>")
            press(window.entry, *(f"<Key-{key}>" for key in "banaan"), "<Return>")
        finally:
            window.root.quit()

    window.root.after(100, steps)
    window.play(played)
    green, red = (144, 238, 144), (255, 204, 203)
    assert seen[0] == ("Goed!", green)
    assert "al geprobeerd" in seen[1][0]
    assert seen[4:7] == [("Fout", green), ("Fout", red), list("AWXYZ")]
    assert "Je hebt gewonnen" in seen[-1][0]


def test_the_command_records_what_was_typed_in_the_window(display):
    xdotool = program("xdotool", package="xdotool")
    environment = os.environ | {"DISPLAY": display}
    flags = ["--window", "--word", "kat", "--layout", "slide", "--record", "r.yaml", "--db", "db"]
    with subprocess.Popen([BIN / "gallery", "play", *flags], env=environment) as game:
        try:
            find = [xdotool, "search", "--sync", "--onlyvisible", "--name", "Hangman"]
            point = [*find, "windowfocus", "--sync", "%1"]
            subprocess.run(point, env=environment, check=True, timeout=60)
            subprocess.run([xdotool, "key", "x", "k", "Escape"], env=environment, check=True)
            assert game.wait(60) == 0
        finally:
            game.kill()
    assert 'guesses: ["X", "K"]' in Path("r.yaml").read_text()


def test_no_tk_gets_a_clear_message(monkeypatch):
    monkeypatch.setitem(sys.modules, "tkinter", None)
    result = cli("play", "--window", "--word", "a")
    assert (result.exit_code, "has no Tk" in result.stderr) == (1, True)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_gets_a_clear_message(monkeypatch):
    require(importlib.util.find_spec("_tkinter"), "install Tk (Debian: apt install python3-tk)")
    monkeypatch.delenv("DISPLAY", raising=False)
    result = cli("play", "--window", "--word", "a")
    assert (result.exit_code, "no display" in result.stderr) == (1, True)
