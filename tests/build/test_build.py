import os
import random
import re
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

import gallery
from gallery.build.inputs import read_inputs
from gallery.build.names import Names, slug
from gallery.build.options import parse_options
from gallery.build.plan import Plan
from gallery.build.run import build
from gallery.export.formats import Format
from gallery.locales import LOCALES
from gallery.problems import Place, Report
from gallery.read.source import Source
from gallery.sync.run import Watcher
from tests.helpers import (
    INPUTS,
    ROOT,
    Page,
    built,
    cli,
    dead_links,
    games_in,
    posix_only,
    require,
    tree,
    write,
)
from tests.workbooks import xlsx


def folders():
    return [game["page"].removeprefix("games/").removesuffix("/index.html") for game in games_in()]


def test_the_files_and_the_index_of_a_build():
    write("configs/Week 1.yaml", "- {word: kerstman, guesses: e}\n- {word: a, guesses: a}")
    result = built("--png", "--gif", "--pptx", "--pdf", "--width", 300)
    stem = "games/week-1/kerstman"
    frames = [(None, "????????", "00"), ("E", "?E??????", "01")]
    assert games_in()[0] == {
        "word": "KERSTMAN",
        "answer": "KERSTMAN",
        "title": "KERSTMAN",
        "hint": None,
        "outcome": "unfinished",
        "page": f"{stem}/index.html",
        "frames": [
            {"guess": guess, "shown": shown, "wrong": [], "errors": 0}
            | {"svg": f"{stem}/{number}.svg", "png": f"{stem}/{number}.png"}
            for guess, shown, number in frames
        ],
    }
    files = tree()
    expected = ["stages/10.png", "games/week-1/week-1.pptx", "games/week-1/week-1.pdf"]
    assert {*expected, f"{stem}/answer.png", f"{stem}/game.gif"} <= files.keys()
    assert "games/week-1/a/answer.svg" not in files
    assert {"week-1.pptx", "week-1.pdf"} <= {*Page("output/games/week-1/index.html").values("href")}
    assert "game.gif" in Page(f"output/{stem}/index.html").values("href")
    assert dead_links() == []
    assert result.stdout.endswith(f"Open {Path('output/index.html').absolute()}\n")


def test_the_samples_build_without_a_warning():
    built(ROOT / "configs", "--strict", "--locale", "nl")
    assert {game["outcome"] for game in games_in()} == {"won", "lost", "unfinished"}
    assert dead_links() == []


def test_500_words_of_a_real_dictionary():
    path = Path("/usr/share/dict/dutch")
    require(path.exists(), "install a Dutch word list (Debian: apt install wdutch)")
    chance = random.Random(1)
    words = chance.sample(path.read_text("utf-8").splitlines(), 500)
    rows = (f"{word},{''.join(chance.sample('enatirodslgvhkmu', 9))}" for word in words)
    built(write("dutch.csv", "\n".join(["word,guesses", *rows])))
    assert [game["word"].lower() for game in games_in()] == [word.lower() for word in words]
    assert len(list(Path("output/games/dutch").glob("page-*.html"))) == 8
    assert dead_links() == []


def test_folders_and_globs_in_natural_order_without_editors_files():
    for name in ["week 10.csv", "Week 2.csv", "week 1/b.TXT", "~$x.csv", ".a/c.csv", ".~lock.csv"]:
        write(f"in/{name}", "kat")
    write("in/notes.md", "# notes")
    built("in", "in/Week 2.csv")
    assert folders() == ["b/001", "week-2/001", "week-10/001"]
    built("in/*ee*.csv")
    assert folders() == ["week-2/001", "week-10/001"]


def test_every_problem_of_every_file_is_told_and_the_output_stays():
    built(write("good.csv", "kat"))
    before = tree()
    Path("folder").mkdir()
    files = {"empty.csv": "", "picture.csv": b"\x89PNG\0", "a.xlsx": "kat", "b.yaml": "- 1\n- 2"}
    paths = [write(name, content) for name, content in files.items()]
    result = cli("build", "good.csv", "missing.csv", "*.tsv", "folder", *paths)
    assert (result.exit_code, tree()) == (1, before)
    assert [line.split(";")[0][:52] for line in result.stderr.splitlines()] == [
        "missing.csv: error: no such file or folder",
        "*.tsv: error: no transcript matches this pattern",
        "folder: error: this folder has no transcripts",
        "empty.csv: error: this file is empty, so it has no g",
        "picture.csv: error: this is a binary file, not text",
        "a.xlsx: error: this workbook is damaged, has a passw",
        'b.yaml:1: error: the word "1" has no letter to guess',
        'b.yaml:2: error: the word "2" has no letter to guess',
    ]


@posix_only
def test_an_unreadable_file():
    Path("configs").mkdir()
    os.symlink("nowhere", "configs/a.csv")
    assert "configs/a.csv: error: cannot read this file" in cli("check").stderr


def test_a_thousand_warnings_of_one_kind_are_summarised():
    write("a.csv", "word,guesses\n" + "c,cb\n" * 1000)
    result = cli("check", "a.csv")
    assert len(result.stderr.splitlines()) == 11
    assert "a.csv:12: warning: 990 more of this kind" in result.stderr
    assert result.stdout == "Read 1 file: 1,000 games in 1 collection, 0 errors, 1,000 warnings.\n"
    strict = cli("build", "a.csv", "--strict")
    assert (strict.exit_code, strict.stderr.count(": error: ")) == (1, 1000)


def test_a_note_passes_strict():
    report = Report(strict=True)
    report.note("hint-not-shown", Place("a.csv", 3))
    report.stop_on_errors()
    assert [str(one) for one in report.summarised()] == [
        "a.csv:3: note: the classic layout shows no hint, title or picture clue; add --layout slide"
    ]


def test_keep_going_needs_one_good_game():
    result = cli("build", write("a.yaml", "- 1"), "--keep-going")
    assert (result.exit_code, "nothing to build" in result.stderr) == (1, True)


@pytest.mark.parametrize(
    "flags",
    ["--lives 1_0", "--hidden x", "--column x=1", "--column word", "--encoding rot13", "--jobs 0"],
)
def test_a_bad_flag_is_wrong_usage(flags):
    assert cli("build", write("a.csv", "kat"), *flags.split()).exit_code == 2


def test_output_is_never_read_back():
    write("a.csv", "kat")
    for output in ("site", "site", ".", "."):
        built(".", "-o", output)
        assert len(games_in(output)) == 1
    built("**/*.*", "-o", "site")
    assert len(games_in("site")) == 1
    assert "output of a build" in cli("build", "site/gallery.json").stderr


def test_a_folder_that_was_once_built_into_still_gives_its_transcripts():
    built(write("in/week/a.csv", "kat"), "-o", "in/week")
    built("in")
    assert folders() == ["a/001"]


def test_the_figures_come_with_the_package():
    script = "import gallery; gallery.figures.print_rect(2, 1, '%')"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "% %\n"


def test_names_are_safe_and_distinct():
    built(INPUTS / "awkward-names.yaml")
    assert [name.split("/")[1] for name in folders()] == ["bar", "bar-2", "γατα", "con_", "elders"]
    assert [slug(text) for text in ["..", "A/B\\C:", "'s Morgens", "ẞ"]] == [
        "",
        "a-b-c",
        "s-morgens",
        "ss",
    ]
    names = Names()
    assert [names.claim(one) for one in ["a", "a-2", "a", "a-2"]] == ["a", "a-2", "a-3", "a-2-2"]


def test_users_text_stays_text():
    built(INPUTS / "awkward-names.yaml", "--title", "<i>{{ 7 * 7 }}")
    page = Page("output/games/awkward-names/elders/index.html")
    for text in ("</script>{{ 1 + 1 }}", 'Les #1? De "…" & <b>co</b>', "<i>{{ 7 * 7 }}"):
        assert text in page.text
    assert not {"b", "i"} & {tag for tag, _ in page.tags}


def test_without_spoilers_the_word_is_in_no_path_heading_thumbnail_or_alt_text():
    text = "- walrus\n- {word: walrus, guesses: walrus, spoilers: no}\n- {word: walrus, id: x}"
    built(write("a.yaml", text))
    assert folders() == ["a/001", "a/002", "a/x"]
    assert [game["title"] for game in games_in()] == ["Puzzle 1", "Puzzle 2", "Puzzle 3"]
    for path in Path("output").rglob("*.html"):
        page = Page(path)
        assert "walrus" not in (page.text + str(page.values("alt", "aria-label"))).lower()
    assert not [
        src for src in Page("output/games/a/index.html").values("src") if "assets" not in src
    ]
    assert b"WALRUS" not in tree()["games/a/search.js"]


@pytest.mark.parametrize("locale", LOCALES)
def test_a_friendly_picture_never_mentions_hanging(locale):
    built(write("a.csv", "kat"), "--picture", "snowman", "--locale", locale)
    for page in map(Page, Path("output").rglob("*.html")):
        shown = page.text + str(page.values("alt", "aria-label", "title", "href", "src"))
        assert not re.search("(?i)hang|galg|gallow|pendu|ahorcado", shown)


def test_the_stages_follow_the_flags_and_else_the_first_file():
    write("configs/a.yaml", "threshold: 3\npicture: snowman\ngames: [{word: a, threshold: 5}]")
    write("configs/b.yaml", "layout: slide\ngames: [b]")
    built()
    stages = [tree()[f"stages/0{errors}.svg"] for errors in (2, 3)]
    assert [(b"#FFCCCB" in svg, b"<line" in svg) for svg in stages] == [
        (False, False),
        (True, False),
    ]
    built("--threshold", 2, "--picture", "gallows")
    assert b"#FFCCCB" in (svg := tree()["stages/02.svg"]) and b"<line" in svg


@pytest.mark.parametrize(("lives", "errors", "first_red"), [(10, 8, 8), (5, 4, 8), (3, 2, 6)])
def test_the_home_page_and_the_stages_turn_red_when_the_frames_do(lives, errors, first_red):
    built(write("a.csv", "word,guesses\nkat,k"), "--lives", lives)
    assert f"The background turns red at {errors} errors." in Page("output/index.html").text
    assert [b"#FFCCCB" in tree()[f"stages/{n:02}.svg"] for n in range(11)].index(True) == first_red


def test_a_site_too_large_for_pages_gets_a_warning(monkeypatch):
    write("a.csv", "kat")
    assert built("a.csv").stderr == ""
    monkeypatch.setattr("gallery.build.run.PAGES_LIMIT", 10_000)
    assert "GitHub Pages takes at most 1 GB" in built("a.csv").stderr


def test_render_svg():
    svg = gallery.render_svg("ijsje", ["ij", "x"], digraphs=["IJ"], lives=5, hidden="_")
    assert isinstance(svg, str) and ">IJ___<" in svg
    assert svg._repr_svg_() == svg
    with pytest.raises(gallery.GalleryError, match="lives must be"):
        gallery.render_svg("kat", lives=0)
    with pytest.raises(gallery.GalleryError, match="no letter"):
        gallery.render_svg("kat", "k1")
    with pytest.raises(TypeError, match="'png'"):
        gallery.render_svg("kat", png=True)


def test_build_gallery():
    path = write("a.csv", "Frans;x\nchat;y")
    with pytest.warns(UserWarning, match="a.csv:1: warning"):
        home = gallery.build_gallery(path, output="site", column={"word": "Frans"}, spoilers=True)
    assert (home, games_in("site")[0]["title"]) == (Path("site/index.html"), "CHAT")
    with pytest.raises(gallery.GalleryError, match=r"a.csv:1: error: .*--column"):
        gallery.build_gallery([write("a.csv", "KERSTMAN,ENOTI")])


def test_a_format_is_one_module_and_one_row(monkeypatch):
    module = SimpleNamespace(
        words=lambda deck: " ".join(one.game.word for one in deck.sections).encode()
    )
    monkeypatch.setitem(sys.modules, "gallery.export.plain", module)
    row = Format("txt", "", "collection", "{name}.txt", "downloads", 1, "plain:words", "none", ())
    options = parse_options({})._replace(formats=(row,))
    build([str(write("a.csv", "kat\nvis"))], options, Report(), Watcher())
    assert tree()["games/a/a.txt"] == b"kat vis"
    assert "a.txt" in Page("output/games/a/index.html").values("href")


def test_a_site_is_built_in_memory_from_bytes():
    sources = [Source("a.csv", b"word,guesses\nkat,k"), Source("b.xlsx", xlsx(Blad=[["vis"]]))]
    options = parse_options({"png": True, "width": 30, "pdf": True})
    plan = Plan(read_inputs(sources, options, Report()), options)
    site = {output.path: output.make() for output in plan.outputs}
    assert b">K??<" in site["games/a/kat/01.svg"]
    assert site["games/b/001/answer.png"].startswith(b"\x89PNG")
    assert site["games/b/b.pdf"].startswith(b"%PDF")
    assert b'href="games/b/index.html"' in site["index.html"]
    assert not list(Path().iterdir())


def test_the_home_page_links_to_a_maker_that_stands_beside_it():
    built(write("a.csv", "kat"))
    assert "maker/index.html" not in Page("output/index.html").values("href")
    write("output/maker/index.html", "")
    built("a.csv")
    assert "maker/index.html" in Page("output/index.html").values("href")


def test_a_title_that_holds_the_word_has_it_blanked_in_live_play():
    built(write("a.yaml", "- {word: kiwi, title: A kiwi, guesses: k}"))
    page = Path("output/games/a/a-kiwi/index.html").read_text("utf-8")
    assert 'data-live="A …"' in page


def test_the_title_of_one_image_gives_no_word_away():
    flags = ("--layout", "slide", "--title")
    assert "note:" in cli("draw", "otter", *flags, "All about otters", "-o", "a.svg").stderr
    cli("draw", "otter", *flags, "All about …", "-o", "b.svg")
    assert Path("a.svg").read_bytes() == Path("b.svg").read_bytes()
