import json
import os
import re
import shutil
import subprocess
import sysconfig
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from click.testing import CliRunner
from PIL import Image

from gallery.build.options import parse_options
from gallery.cli import gallery as commands
from gallery.draw.board import board_for
from gallery.problems import Report
from gallery.read.account import Ledger
from gallery.read.collections import read_collections
from gallery.read.source import Source
from gallery.rules.game import Game, parse_guess, parse_word, replay
from gallery.settings import Settings

ROOT = Path(__file__).parent.parent
INPUTS = ROOT / "tests/read/inputs"
BIN = Path(sysconfig.get_path("scripts"))

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs Linux or macOS")


def require(thing, how_to_get_it):
    """Skip without it, except in the full check, where nothing may be skipped."""
    if not thing:
        give_up = pytest.fail if os.environ.get("GALLERY_TEST_EVERYTHING") else pytest.skip
        give_up(f"to run this test, {how_to_get_it}")
    return thing


def program(*names, package):
    found = next(filter(None, map(shutil.which, names)), None)
    return require(found, f"install {names[0]} (Debian: apt install {package})")


def cli(*arguments, input=None):
    return CliRunner().invoke(commands, list(map(str, arguments)), input, catch_exceptions=False)


def built(*arguments):
    result = cli("build", *arguments)
    assert result.exit_code == 0, result.stderr
    return result


def process(name, *arguments, **options):
    return subprocess.run([BIN / name, *map(str, arguments)], capture_output=True, **options)


def write(name, content):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def games_in(folder="output"):
    return json.loads((Path(folder) / "gallery.json").read_bytes())["games"]


def published(folder="output"):
    """The words in every page, script and JSON file, in lower case."""
    files = (one for one in Path(folder).rglob("*") if one.suffix in (".html", ".js", ".json"))
    return {word for one in files for word in re.findall(r"\w+", one.read_text("utf-8").lower())}


def colour_of_clue(game):
    path = Path("output", game["page"]).with_name("clue.jpg")
    if not path.exists():
        return None
    with Image.open(path) as image:
        levels = tuple(255 * (level > 127) for level in image.getpixel((1, 1)))
    return {(255, 0, 0): "red", (0, 255, 0): "lime", (0, 0, 255): "blue"}[levels]


def tree(folder="output"):
    """Every file's bytes, and every folder."""
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() if path.is_file() else None
        for path in Path(folder).rglob("*")
        if path.name != "lock"
    }


def read(name, content, **flags):
    """The games in a file with this content, and the problems as the user sees them."""
    options = parse_options(flags)
    report = Report(keep_going=options.keep_going)
    data = content.encode() if isinstance(content, str) else content
    collections = read_collections([Source(name, data)], options.for_reading, Ledger(report))
    games = [game for collection in collections for game in collection.games]
    return games, "\n".join(map(str, report.summarised()))


def reading(content, name="a.txt", **flags):
    """Such as `Kitchen[four/oven|bol]`, for each collection. It has to pass --strict."""
    report = Report(strict=True)
    data = content.encode() if isinstance(content, str) else content
    collections = read_collections(
        [Source(name, data)], parse_options(flags).for_reading, Ledger(report)
    )
    report.stop_on_errors()
    return " ".join(
        f"{one.title}[{'|'.join(f'{game.word}/{game.hint}'.rstrip('/') for game in one.games)}]"
        for one in collections
    )


def game_of(word, guesses="", *, title="", hint="", **chosen):
    settings = Settings(**chosen)
    parsed = tuple(parse_guess(guess, settings.spelling) for guess in guesses)
    return Game(parse_word(word), settings, parsed, title, hint)


def board_and_frames(*arguments, **keywords):
    game = game_of(*arguments, **keywords)
    return board_for(game), replay(game)


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.text = [], ""
        self._in_data = False
        self.feed(Path(path).read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))
        self._in_data = tag in ("script", "style", "tspan")

    def handle_data(self, data):
        self.text += "" if self._in_data else data

    def values(self, *names):
        return [found[name] for _, found in self.tags for name in names if name in found]


def dead_links(folder="output"):
    dead = []
    for path in Path(folder).rglob("*.html"):
        for link in Page(path).values("href", "src", "data-source"):
            url = urlsplit(link)
            if url.scheme == "data":
                continue
            is_relative = not (url.scheme or url.netloc or link.startswith("/"))
            if not is_relative or (url.path and not (path.parent / unquote(url.path)).is_file()):
                dead.append((path, link))
    for game in games_in(folder):
        files = [f[key] for f in game["frames"] for key in ("svg", "png") if key in f]
        dead += [name for name in [game["page"], *files] if not (Path(folder) / name).is_file()]
    return dead


def needs_cairo():
    from gallery.export.raster.rasterizers import available_rasterizer

    require(available_rasterizer() == "cairosvg", "install Cairo (Debian: apt install libcairo2)")
