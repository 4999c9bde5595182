"""What the maker makes: downloads, saved lists, links and the lesson."""

import io
import json
import random
import re
import zlib
from base64 import urlsafe_b64encode
from pathlib import Path

import pymupdf_fonts
import pytest
from PIL import Image
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser import teaching
from tests.browser.making import (
    LAPTOP,
    TO_START,
    TYPED,
    download_button,
    drop,
    lesson_in,
    open_list,
    paste,
    play,
    png,
    row,
    shows_lists,
    shows_rows,
    tab,
    with_list,
)
from tests.browser.playing import button, press, word
from tests.helpers import built, games_in, write
from tests.images import pixels, share_off
from tests.workbooks import unzipped, xlsx

WORKBOOK = [["word", "hint", "guesses"], ["banaan", "Geel & krom", "awnb"], ["ruïne", "Oud", ""]]
AS_THE_MAKER_STARTS = ("--layout", "slide", "--given", "articles", "--picture", "balloons")
ALL_THAT_SHOWS = "document.title + decodeURI(location.href) + document.body.innerText"
LOGO = b"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 60">
  <circle cx="45" cy="30" r="20" fill="navy"/></svg>"""


def fragment(transcript):
    return "#play=en-" + urlsafe_b64encode(zlib.compress(transcript.encode())).decode().rstrip("=")


def content(name, data):
    """A file apart from its compression, which is another in a browser."""
    if name.endswith(".pptx"):
        return unzipped(data)
    if name.endswith(".pdf"):
        return [
            (page.mediabox, page.get_contents().get_data(), page.extract_text())
            for page in PdfReader(io.BytesIO(data), strict=True).pages
        ]
    return data.decode()


def assert_downloads_equal_a_build(page, download, source, name, *chosen):
    """Gives the names of the slides in the zip of images."""
    flags = ("--png", "--sequence", "--pptx", "--playable", "--pdf", "--worksheet")
    built(source, *AS_THE_MAKER_STARTS, *flags, *chosen)
    tab(page, "Worksheet")
    page.locator("[name=qr][value=no]").check()
    kind = page.locator("[name=exercise]:checked").input_value()
    folder = Path("output/games", name)
    for what, ending in {
        "playable": "-playable.pptx",
        "pptx": ".pptx",
        "pdf": ".pdf",
        "worksheet": f"-worksheet-{kind}.pdf",
        "answers": f"-answers-{kind}.pdf",
        "lesson": ".html",
        "practice": "-practice.html",
    }.items():
        saved, data = download(download_button(page, what))
        assert saved == name + ending
        twin = folder / (
            f"{what}.html" if saved.endswith(".html") else saved.replace(f"-{kind}", "")
        )
        assert content(saved, data) == content(saved, twin.read_bytes()), what

    images = unzipped(download(download_button(page, "images"))[1])
    svgs = [path.removeprefix("svg/") for path in images if path.startswith("svg/")]
    assert len(images) == 2 * len(svgs)
    for path in svgs:
        assert images[f"svg/{path}"] == (folder / path).read_bytes()
        png = images[path.replace("/", "-").replace(".svg", ".png")]
        assert Image.open(io.BytesIO(png)).format == "PNG"
        if path.endswith("/00.svg"):
            assert Image.open(io.BytesIO(png)).size == (1920, 1080)
            twin = (folder / path).with_suffix(".png").read_bytes()
            assert share_off(pixels(png), pixels(twin)) < 0.005

    saved, data = download(download_button(page, "transcript"))
    for path, content_of in (unzipped(data) if chosen else {saved: data}).items():
        write(path, content_of)
    built(f"{name}.yaml", "--strict", "-o", "again")
    for game, again in zip(games_in("output"), games_in("again"), strict=True):
        for frame, twin in zip(game["frames"], again["frames"], strict=True):
            assert (
                Path("again", twin["svg"]).read_bytes() == Path("output", frame["svg"]).read_bytes()
            )
    return [Path(path).name for path in svgs]


@pytest.mark.firefox_too
@pytest.mark.pyodide
def test_a_pasted_list_and_a_dropped_workbook_give_what_a_build_gives(open_page, address, download):
    page = with_list(open_page(address, "", viewport=LAPTOP))
    typed = write("My words.txt", TYPED)
    images = assert_downloads_equal_a_build(page, download, typed, "my-words")
    assert images == ["00.svg", "answer.svg"] * 3

    workbook = write("Week 1.xlsx", xlsx(Blad1=WORKBOOK))
    drop(page.locator("body"), {workbook.name: workbook.read_bytes()})
    shows_rows(page, "banaan/Geel & krom", "ruïne/Oud")
    tab(page, "Slides")
    page.get_by_role("radio", name="Teal").check()
    page.get_by_role("radio", name="Dark").check()
    tab(page, "Worksheet")
    page.get_by_role("radio", name="With a word bank").check()
    chosen = ("--colour", "#0B7A75", "--theme", "dark", "--exercise", "bank")
    images = assert_downloads_equal_a_build(page, download, workbook, "week-1", *chosen)
    won, puzzle = [*(f"0{n}.svg" for n in range(5)), "sequence.svg"], ["00.svg", "answer.svg"]
    assert sorted(images) == sorted(won + puzzle)


def choose(page, control, name, data, kind=""):
    page.locator(control).set_input_files({"name": name, "mimeType": kind, "buffer": data})


@pytest.mark.firefox_too
@pytest.mark.pyodide
def test_a_backup_brings_back_all_lists_whole(open_page, address, download):
    page = with_list(open_page(address, "", viewport=LAPTOP), "cat = purrs\ndog = barks")
    page.locator("#name").fill("Pets")
    drop(row(page, 0), {"red.png": png("red", (1200, 600))})
    page.get_by_label("Use dog").uncheck()
    tab(page, "More")
    choose(page, "#font-file", "notes.ttf", b"no font")
    expect(page.locator("#news")).to_contain_text("is not a font")
    choose(page, "#font-file", "School.ttf", pymupdf_fonts.myfont("cascadiab"))
    choose(page, "#logo-file", "logo.svg", LOGO, "image/svg+xml")
    choose(page, "#stages-file", "mascot.png", png("green"), "image/png")
    for shown in ("#font", "#logo", "#own-picture"):
        expect(page.locator(shown)).to_be_visible()
    paste(page.locator("body"), "学校 = school\nவணக்கம் = hello")
    shows_lists(page, "Pets", "学校, வணக்கம்")
    open_list(page, "Pets")
    button(page, "Use this look and game in all my lists").click()
    name, backup = download(page.locator("#backup"))
    assert re.fullmatch(r"my-lists-\d{4}-\d\d-\d\d\.zip", name)

    for path, data in unzipped(backup).items():
        write(path, data)
    built("pets.yaml", "--strict")
    assert [game["word"] for game in games_in()] == ["CAT"]
    with Image.open(next(Path("look").glob("*.png"))) as logo:
        assert logo.width == pytest.approx(logo.height, abs=2)  # its margins are gone

    elsewhere = open_page(address, "", viewport=LAPTOP)
    drop(elsewhere.locator("body"), {name: backup})
    shows_lists(elsewhere, "Pets", "学校, வணக்கம்")
    shows_rows(elsewhere, "cat/purrs [picture]", "-dog/barks")
    before, after = unzipped(backup), unzipped(download(elsewhere.locator("#backup"))[1])
    pictures = [path for path in before if path.startswith("pictures/")]
    assert [Image.open(io.BytesIO(after[path])).size for path in pictures] == [(60, 40), (960, 480)]
    assert len(after) == len(before)

    open_list(elsewhere, "学校, வணக்கம்")
    slides = PdfReader(io.BytesIO(download(download_button(elsewhere, "pdf"))[1]))
    assert "学校" in slides.pages[1].extract_text().replace(" ", "")


COPIED_SIZE = """async () => {
  const [item] = await navigator.clipboard.read();
  const image = await createImageBitmap(await item.getType("image/png"));
  return [image.width, image.height];
}"""


def test_the_preview_steps_through_an_example_game_and_a_slide_is_copied(open_page, address):
    allowed = ["clipboard-read", "clipboard-write"]
    page = with_list(open_page(address, "", permissions=allowed, viewport=LAPTOP), "ox = It pulls")
    expect(page.locator("#frame-number")).to_have_text("1 / 2")
    tab(page, "More")
    page.locator("#example").select_option("close")
    expect(page.locator("#frame-number")).to_have_text("1 / 12")
    button(page, "Next step").dblclick()
    expect(page.locator("#frame-number")).to_have_text("3 / 12")
    button(page, "Copy slide").click()
    expect(page.locator("#news")).to_contain_text("The slide is copied")
    assert page.evaluate(COPIED_SIZE) == [1920, 1080]


@pytest.mark.pyodide
def test_a_shared_link_plays_in_a_fresh_browser_and_shows_no_word(open_page, address):
    teacher = with_list(open_page(address, ""), "penguin = It swims\nigloo = Of snow\nsled = Fast")
    teacher.get_by_role("checkbox", name="Use igloo").uncheck()
    expect(teacher.locator("#count")).to_have_text("2 of 3 in the lesson")
    button(teacher, "Share").click()
    expect(teacher.locator("#lesson-link")).to_be_visible()
    link = teacher.locator("#lesson-link").input_value()
    press(teacher, "Escape")
    assert link.startswith(f"{address}#play=")

    pupil = open_page(address, link.removeprefix(address))
    lesson = lesson_in(pupil)
    expect(lesson.locator("#position")).to_contain_text("1 of 2")
    assert word(lesson) == "_______"
    showing = pupil.evaluate(ALL_THAT_SHOWS) + lesson.locator("body").evaluate(ALL_THAT_SHOWS)
    assert "It swims" in showing
    assert not re.search("PENGUIN|SLED", re.sub(r"\W", "", showing.upper()))
    press(pupil, "n", "p")
    assert word(lesson) == "P_N___N"

    button(teacher, "Play now").click()
    button(lesson_in(teacher), "Start").click()
    assert word(lesson_in(teacher)) == "_______"


@pytest.mark.parametrize(
    "link",
    [fragment("- word: penguin")[:-6], fragment("- word: penguin\n#" + " " * 1_000_000)],
    ids=["cut short", "unpacks too large"],
)
@pytest.mark.pyodide
def test_a_bad_link_gets_a_message(open_page, address, link):
    page = open_page(address, link)
    expect(page.get_by_text("This link is incomplete or damaged.")).to_be_visible(timeout=TO_START)
    assert page.locator("iframe").count() == 0


def test_markup_in_a_link_stays_text(open_page, address):
    markup = "</script></title><img src=x onerror='top.ran=1'>"
    transcript = {"title": markup, "games": [{"word": "<b>cat</b>", "hint": markup}]}
    page = open_page(address, fragment(json.dumps(transcript)))
    lesson = lesson_in(page)
    expect(lesson.locator("[data-screen=round]")).to_contain_text("<img")
    assert lesson.locator("[data-screen=start] h1").text_content() == markup
    assert word(lesson) == "<_>___</_>"
    assert lesson.locator("img[src=x]").count() == 0
    assert page.evaluate("'ran' in window") is False


@pytest.mark.firefox_too
def test_back_leaves_a_lesson_and_forward_or_a_reload_goes_on_with_it(open_page, address):
    page = with_list(open_page(address, ""))
    button(play(page), "Start").click()
    press(page, "n")
    assert word(lesson_in(page)) == "__N___N"

    page.evaluate("history.back()")
    expect(page.locator("#rows")).to_be_visible()
    assert page.locator("iframe").count() == 0

    page.evaluate("history.forward()")
    expect(lesson_in(page).locator("#position")).to_contain_text("1 of 3")
    page.reload()
    assert "penguin" not in page.evaluate(ALL_THAT_SHOWS)
    assert word(lesson_in(page)) == "__N___N"


def test_correcting_a_word_keeps_the_scores(open_page, address):
    page = with_list(open_page(address, ""), "pengin = It swims\nsled = It slides")
    lesson = play(page)
    lesson.get_by_role("radio", name="2", exact=True).check()
    button(lesson, "Start").click()
    press(page, "n", "u", "e")
    assert teaching.scores(lesson) == [3, 0]
    page.evaluate("history.back()")
    row(page, 0).locator(".word").fill("penguin")
    row(page, 0).locator(".hint").fill("It dives")

    lesson = play(page)
    lesson.locator("#resume").click()
    assert (word(lesson), teaching.scores(lesson)) == ("_EN_U_N", [3, 0])
    expect(lesson.locator("[data-screen=round]")).to_contain_text("dives")


def test_a_grainy_photo_is_kept_small_enough_to_mail(open_page, address, download):
    noise = Image.frombytes("RGB", (960, 960), random.Random(1).randbytes(3 * 960 * 960))
    noise.save(file := io.BytesIO(), "PNG")
    page = with_list(open_page(address, "", viewport=LAPTOP), "lawn = grass")
    drop(page.locator("body"), {"lawn.png": file.getvalue()})
    shows_rows(page, "lawn/grass [picture]")
    saved = unzipped(download(download_button(page, "transcript"))[1])
    (size,) = (len(data) for name, data in saved.items() if name.endswith(".jpg"))
    assert 80_000 < size <= 160_000
