"""Remake the manual's images with the product itself. This is `make images`."""

import io
import os
import shutil
import subprocess
import sysconfig
import tempfile
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import resvg_py
from PIL import Image, ImageGrab, ImageOps
from playwright.sync_api import Page, sync_playwright

from gallery import build_gallery, render_svg
from gallery.settings import PICTURES
from maker.__main__ import assemble

DOCS = Path(__file__).parent
GAP = 12


def save(image: Image.Image, name: str) -> None:
    image.convert("RGB").quantize(256, dither=Image.Dither.NONE).save(DOCS / "images" / name)


def sheet(name: str, rows: list[list[Image.Image]]) -> None:
    width = max(sum(image.width + GAP for image in row) for row in rows) - GAP
    whole = Image.new("RGB", (width, sum(row[0].height + GAP for row in rows) - GAP), "white")
    top = 0
    for row in rows:
        for number, image in enumerate(row):
            pixels = image.convert("RGBA")
            whole.paste(pixels, (number * (image.width + GAP), top), pixels)
        top += row[0].height + GAP
    save(whole, name)


def frames(site: Path, game: str, names: str) -> list[Image.Image]:
    return [Image.open(site / "games" / game / f"{name}.png") for name in names.split()]


def stage(picture: str, errors: int) -> Image.Image:
    svg = render_svg("z", "abcdefghij"[:errors], picture=picture, layout="slide", parts="drawing")
    slide = Image.open(io.BytesIO(resvg_py.svg_to_bytes(svg_string=str(svg), width=288)))
    return slide.crop((24, 12, 162, 150))


def screenshot(page: Page, name: str, **options: object) -> None:
    save(Image.open(io.BytesIO(page.screenshot(animations="disabled", **options))), name)


def lesson(page: Page, collection: Path) -> None:
    page.goto((collection / "lesson.html").as_uri())
    page.get_by_label("3", exact=True).check()
    page.get_by_role("button", name="Start").click()
    page.keyboard.type("esnlai")
    screenshot(page, "live.png")


def replay(page: Page, collection: Path) -> None:
    page.goto((collection / "penguin/index.html").as_uri() + "#frame-3")
    clip = {"x": 0, "y": 0, "width": 1280, "height": 1010}
    screenshot(page, "replay.png", full_page=True, clip=clip)


def practice(page: Page, folder: Path) -> None:
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto((folder / "practice.html").as_uri())
    shots = []

    def shoot(*words: str) -> None:
        for word in words:
            page.wait_for_timeout(700)  # or it counts as a double press
            page.keyboard.type(word)
        page.wait_for_timeout(400)
        shots.append(Image.open(io.BytesIO(page.screenshot())))

    shoot("enx")
    page.goto(page.url + "?spell")
    shoot("pengwin\n")
    rest = ("blizzard", "hot chocolate", "hibernation", "penguin")
    shoot("penguin", "\n", *(keys for word in rest for keys in (f"{word}\n", "\n")))
    sheet("practice.png", [shots])


def maker(page: Page, folder: Path) -> None:
    assemble(folder)
    files = partial(SimpleHTTPRequestHandler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), files) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        page.set_viewport_size({"width": 1366, "height": 800})
        page.goto(f"http://127.0.0.1:{server.server_port}/")
        for name, words in {"Week 1": "red\ngreen", "Week 2": "hen\ncow\npig"}.items():
            page.locator("#name").fill(name)
            page.locator("#rows .is-blank .word").press_sequentially(words)
            page.locator("#new-list").click()
        page.get_by_label("Snowman").check()
        page.get_by_role("button", name="Try an example").click()
        page.locator("#preview").wait_for(timeout=90_000)
        page.locator("#news-close").click()
        page.evaluate("scrollTo(0, 0); document.activeElement.blur()")
        page.mouse.move(0, 0)
        screenshot(page, "maker.png")
        server.shutdown()


def pdf_page(pdf: Path, number: int, width: int) -> Image.Image:
    command = ["pdftoppm", "-png", "-f", str(number), "-l", str(number)]
    command += ["-scale-to-x", str(width), "-scale-to-y", "-1", pdf]
    return Image.open(io.BytesIO(subprocess.check_output(command)))


def playable(deck: Path, scratch: Path) -> None:
    office = ["soffice", f"-env:UserInstallation={(scratch / 'office').as_uri()}", "--headless"]
    subprocess.run([*office, "--convert-to", "pdf", "--outdir", scratch, deck], check=True)
    save(pdf_page(scratch / f"{deck.stem}.pdf", 2, 960), "playable.png")


def worksheet(collection: Path) -> None:
    pdfs = [collection / f"{collection.name}-{kind}.pdf" for kind in ("worksheet", "answers")]
    tops = [pdf_page(pdf, 1, 600).crop((0, 0, 600, 380)) for pdf in pdfs]
    sheet("worksheet.png", [[ImageOps.expand(top, 1, "silver") for top in tops]])


def window(scratch: Path) -> None:
    screen = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1200x900x24"]
    gallery = Path(sysconfig.get_path("scripts"), "gallery")
    play = [gallery, "play", "--window", "--db", scratch / "db"]
    play += ["--word", "orchard", "--layout", "slide", "--picture", "apple-tree"]
    find = ["xdotool", "search", "--sync", "--onlyvisible", "--name", "Guess", "windowfocus", "%1"]
    with subprocess.Popen(screen, stdout=subprocess.PIPE, text=True) as server:
        os.environ["DISPLAY"] = f":{server.stdout.readline().strip()}"
        with subprocess.Popen(play) as game:
            subprocess.run([*find, "key", "e", "a", "s", "r"], check=True)
            time.sleep(2)
            image = ImageGrab.grab(xdisplay=os.environ["DISPLAY"])
            game.terminate()
        server.terminate()
    save(image.crop(image.getbbox()), "window.png")


def sequence() -> None:
    gallery = Path(sysconfig.get_path("scripts"), "gallery")
    draw = [gallery, "draw", "penguin", "E A N T PENGUIN", "--sequence", "--width", "1600"]
    draw += ["--layout", "slide", "--picture", "snowman", "--lives", "4"]
    draw += ["--title", "Winter words", "--hint", "A bird that swims but cannot fly"]
    subprocess.run([*draw, "-o", DOCS / "images" / "sequence.png"], check=True)


def main() -> None:
    sequence()
    sheet("pictures.png", [[stage(picture, n) for n in range(11)] for picture in PICTURES])
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        scratch = Path(folder)
        slides, classic = sites = scratch / "slides", scratch / "classic"
        build = partial(build_gallery, DOCS.parent / "configs", png=True, width=520)
        build(output=slides, layout="slide", playable=True, worksheet=True)
        build(output=classic, layout="classic")
        sheet("layouts.png", [frames(one, "classic/gymzaal", "03 10 answer") for one in sites])
        winter = slides / "games/winter-words"
        playable(winter / "winter-words-playable.pptx", scratch)
        worksheet(slides / "games/first-words")
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-background-networking"]
        )
        lesson(browser.new_page(), winter)
        practice(browser.new_page(), winter)
        replay(browser.new_page(), winter)
        maker(browser.new_page(locale="en"), scratch / "maker")
        window(scratch)


if __name__ == "__main__":
    main()
