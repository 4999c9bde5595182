"""The output folder: what a build may touch, and what it must leave."""

import errno
import os
import pickle
import shutil
import signal
import subprocess
import sys
import threading
import time
from contextlib import closing
from pathlib import Path

import pymupdf_fonts
import pytest

from gallery.build.run import clean
from gallery.problems import GalleryError, Report
from gallery.sync.folder import MANIFEST, Folder
from gallery.sync.lookout import look_out
from gallery.sync.manifest import line
from gallery.sync.output import Output, Recipe, digest_of
from gallery.sync.pool import WorkerPool
from gallery.sync.run import Watcher, sync
from tests.helpers import BIN, ROOT, built, cli, games_in, posix_only, process, tree, write

SMALL = ("--png", "--width", 90)
FRAME = Path("output/games/a/kat/01.svg")


@pytest.fixture(autouse=True)
def transcript(in_a_scratch_folder):
    write("configs/a.csv", "word,guesses,hint\nkat,kx,\nhond,h,")


def stamps():
    return {path: path.stat().st_ino for path in Path("output").rglob("*") if path.is_file()}


def rewritten_by(*arguments):
    # Held open by a second name, an old file's inode cannot be used again for a new one.
    before, kept = stamps(), Path(f"kept-{len(list(Path().iterdir()))}")
    kept.mkdir()
    for number, path in enumerate(before):
        os.link(path, kept / str(number))
    built(*arguments)
    changed = (path for path, inode in stamps().items() if before.get(path) != inode)
    return {
        path.as_posix().removeprefix("output/") for path in changed if ".gallery" not in path.parts
    }


def test_a_rebuild_rewrites_only_what_changed():
    built(*SMALL)
    assert rewritten_by(*SMALL) == set()
    write("configs/a.csv", "word,guesses,hint\nkat,ky,\nhond,h,")
    names = ["02.svg", "02.png", "answer.svg", "answer.png", "index.html"]
    shared = ["gallery.json", "games/a/lesson.html"]
    assert rewritten_by(*SMALL) == {*shared, *(f"games/a/kat/{name}" for name in names)}


def test_an_option_font_or_version_redoes_just_the_files_it_affects(monkeypatch):
    from gallery.export.raster import png

    made, real = [], png.frame_png
    monkeypatch.setattr(png, "frame_png", lambda *arguments: made.append(1) or real(*arguments))

    def pngs_made(*flags):
        made.clear()
        return {Path(name).suffix for name in rewritten_by(*SMALL, *flags)}, len(made)

    built(*SMALL)
    assert pngs_made("--locale", "nl") == ({".html", ".js"}, 0)
    built(*SMALL)
    font = write("a.ttf", pymupdf_fonts.myfont("spacemo"))
    assert pngs_made("--font", font) == ({".png", ".html", ".js"}, 18)  # the live board has it too
    assert pngs_made("--font", Path("a.ttf").rename("b.ttf")) == (set(), 0)
    built(*SMALL)
    assert pngs_made("--width", 120) == ({".png"}, 18)
    monkeypatch.setattr("gallery.build.versions._installed", lambda library: f"{library}=99")
    assert pngs_made("--width", 120) == (set(), 18)


def test_a_change_anywhere_in_the_package_redoes_the_costly_files():
    shutil.copytree(ROOT / "gallery", "edited/gallery")
    environment = os.environ | {"PYTHONPATH": str(Path("edited").absolute())}

    def first_png():
        process("gallery", "build", *SMALL, "--layout", "slide", env=environment, check=True)
        return tree()["games/a/kat/00.png"]

    before = first_png()
    with Path("edited/gallery/locales/__init__.py").open("a") as source:
        source.write("\nLabels.__call__ = lambda self, key, **values: 'Changed'\n")
    assert first_png() != before


def test_stale_files_go_and_a_teachers_own_stay():
    write("configs/b.csv", "vis")
    built(*SMALL)
    own = [write("output/CNAME", "x"), write("output/games/a/kat/notes.txt", "x")]
    os.remove("configs/b.csv")
    write("configs/a.csv", "word,guesses\nhond,h")
    assert "Removed the collection b." in built().stdout
    built("-o", "fresh")
    assert tree().keys() - tree("fresh").keys() == {"CNAME", "games/a/kat", "games/a/kat/notes.txt"}
    clean("output")
    assert {path for path in stamps() if ".gallery" not in path.parts} == set(own)


def test_an_edited_file_is_kept_and_the_rest_builds():
    built()
    write(FRAME, "mine")
    for hidden in "_#":
        result = built("--hidden", hidden)
        assert f"{FRAME}: warning:" in result.stderr and "--force" in result.stderr
        assert FRAME.read_text() == "mine"
        assert f">{hidden * 3}<" in FRAME.with_name("00.svg").read_text()
    assert built("--force").stderr == ""
    assert ">K??<" in FRAME.read_text()


def test_an_edited_file_that_is_no_longer_built_is_kept():
    built()
    write(FRAME, "mine")
    write("configs/a.csv", "vis")
    assert "--force" in built().stderr
    assert list(FRAME.parent.iterdir()) == [FRAME]
    built("--force")
    assert not FRAME.parent.exists()


@pytest.mark.parametrize("path", ["index.html", "games", "stages/00.svg/x"])
def test_something_in_the_way_is_an_error_before_the_first_write(path):
    write(f"output/{path}", "mine")
    before = tree()
    result = cli("build")
    assert (result.exit_code, tree()) == (1, before)
    assert result.stderr.count(": error: ") == 1


@pytest.mark.parametrize("damage", [None, b"", b"\xff\0junk\n", "halved"])
def test_a_missing_or_damaged_manifest_loses_nothing(damage):
    built(*SMALL)
    before, manifest = tree(), Path("output", MANIFEST)
    if damage is None:
        manifest.unlink()
    else:
        write(manifest, before[MANIFEST][:999] if damage == "halved" else damage)
    assert rewritten_by(*SMALL) == set()
    assert tree() == before


def test_a_manifest_of_format_1_is_understood():
    write("output/games/old/00.svg", "old")
    text = (
        "hangman-gallery manifest, format 1\ncba06b5736faf67e54b07b561eae9439 - games/old/00.svg\n"
    )
    write(f"output/{MANIFEST}", text)
    built()
    assert not Path("output/games/old").exists()


def test_a_newer_manifest_is_left_alone():
    write(f"output/{MANIFEST}", "hangman-gallery manifest, format 2\n")
    before = tree()
    assert "newer" in cli("build").stderr
    assert tree() == before


@posix_only
def test_a_manifest_cannot_lead_outside():
    built()
    victim = write("outside/victim", "mine")
    os.symlink(victim.parent.absolute(), "output/link")
    paths = [
        "../outside/victim",
        str(victim.absolute()),
        "link/victim",
        "games/../../outside/victim",
    ]
    write(f"output/{MANIFEST}", "".join(line(path, digest_of(b"mine"), "-") for path in paths))
    built("--force")
    assert victim.read_text() == "mine"


@posix_only
@pytest.mark.parametrize("link", ["games", "index.html", ".gallery", MANIFEST, ".gallery/lock"])
def test_no_link_is_followed(link):
    victim = write("outside/victim", "mine")
    Path("output", link).parent.mkdir(parents=True)
    os.symlink(
        (victim.parent if link in ("games", ".gallery") else victim).absolute(), f"output/{link}"
    )
    result = cli("build", "--force")
    assert (result.exit_code, tree("outside")) == (1, {"victim": b"mine"})


def test_a_full_disk_gets_a_message_and_the_next_build_finishes(monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr("gallery.sync.folder.os.replace", full)
        result = cli("build")
    assert (result.exit_code, "output: error: No space left" in result.stderr) == (1, True)
    built()
    built("-o", "fresh")
    assert tree() == tree("fresh")


@pytest.mark.parametrize(
    ("refused", "flags"), [("os.replace", ["--pdf"]), ("open", ["--pdf"]), ("os.unlink", [])]
)
def test_a_deck_that_is_open_elsewhere_is_reported_once_the_rest_is_built(
    monkeypatch, refused, flags
):
    built("--pdf")
    write("configs/a.csv", "vis")
    real = {"os.replace": os.replace, "open": open, "os.unlink": os.unlink}[refused]

    def as_on_windows(*arguments, **keywords):
        if any(str(argument).endswith("a.pdf") for argument in arguments):
            raise PermissionError(errno.EACCES, "Access is denied")
        return real(*arguments, **keywords)

    with monkeypatch.context() as patch:
        patch.setattr(f"gallery.sync.folder.{refused}", as_on_windows, raising=False)
        patch.setattr("time.sleep", lambda seconds: None)
        result = cli("build", *flags)
    assert (result.exit_code, result.stderr.count(": error: ")) == (1, 1)
    assert "a.pdf: error: this file is open in another program" in result.stderr
    assert [game["word"] for game in games_in()] == ["VIS"]
    assert not FRAME.exists()
    assert built(*flags).stderr == ""
    built(*flags, "-o", "fresh")
    assert tree() == tree("fresh")


def test_what_the_lookout_saw_counts_only_for_a_file_that_has_not_changed_since(monkeypatch):
    monkeypatch.setattr("gallery.sync.lookout._SMALLEST_MANIFEST", 0)
    outputs, report = [Output(name, Recipe(str), (name,)) for name in "abc"], Report()
    sync(Path("output"), outputs, report, Watcher())
    with closing(WorkerPool(2)) as pool:
        sighted = look_out(Path("output"), pool)()
    assert [digest for _, digest, _ in sighted.values()] == [
        digest_of(one) for one in (b"a", b"b", b"c")
    ]
    Path("output/a").unlink()
    write("output/b", "B")
    changes = sync(Path("output"), outputs, report, Watcher(), sightings=lambda: sighted)
    assert [Path("output", name).read_text() for name in "abc"] == ["a", "B", "c"]
    assert (changes.written, changes.unchanged, report.count("warning")) == (1, 1, 1)


def test_a_file_edited_during_the_build_is_kept():
    def edit_the_other():
        write("output/b", "mine")
        return "a"

    report = Report()
    sync(Path("output"), [Output("b", Recipe(str), ("old",))], report, Watcher())
    outputs = [Output("a", Recipe(edit_the_other), ()), Output("b", Recipe(str), ("new",))]
    sync(Path("output"), outputs, report, Watcher())
    assert (Path("output/b").read_text(), report.count("warning")) == ("mine", 1)


def test_a_stale_file_edited_just_before_its_removal_is_kept():
    def edit_a_stale_file():
        write("output/edited", "new")  # as long as the old, so only its content tells
        return "a"

    old = [Output(name, Recipe(str), ("old",)) for name in ("edited", "untouched")]
    sync(Path("output"), old, Report(), Watcher())
    new = [Output("a", Recipe(edit_a_stale_file), ())]
    assert sync(Path("output"), new, Report(), Watcher()).removed == ["untouched"]
    assert Path("output/edited").read_text() == "new"


def sync_two(function, *arguments, cost=1000, jobs=2):
    outputs = [Output(name, Recipe(function, cost), arguments) for name in "ab"]
    with closing(WorkerPool(jobs)) as pool:
        sync(Path("output"), outputs, Report(), Watcher(), pool=pool)


def process_id():
    return str(os.getpid())


@pytest.mark.parametrize(
    ("cost", "jobs", "here"), [(1, 2, True), (1000, 1, True), (1000, 2, False)]
)
def test_only_a_large_build_starts_workers(cost, jobs, here):
    sync_two(process_id, cost=cost, jobs=jobs)
    assert (Path("output/a").read_text() == process_id()) == here


def die_while_sending():
    os.write(1, pickle.dumps([b"x" * 100_000])[:50_000])
    os._exit(1)


@pytest.mark.parametrize("end", [(os._exit, 1), (die_while_sending,)])
def test_a_dead_worker_gets_a_message(end):
    with pytest.raises(GalleryError, match="a worker process died"):
        sync_two(*end)
    assert built().stderr == ""


def test_an_error_in_a_worker_reaches_the_caller():
    with pytest.raises(ValueError, match="invalid literal"):
        sync_two(int, "x")


def work_for_ever():
    write("busy", process_id()).rename("worker")
    threading.Event().wait()


@posix_only
def test_ctrl_c_does_not_wait_for_a_worker_but_ends_it():
    def interrupt():
        while not Path("worker").exists():
            time.sleep(0.01)
        raise KeyboardInterrupt

    outputs = [Output("a", Recipe(work_for_ever, 1000), ()), Output("b", Recipe(interrupt), ())]
    with pytest.raises(KeyboardInterrupt), closing(WorkerPool(2)) as pool:
        sync(Path("output"), outputs, Report(), Watcher(), pool=pool)
    with pytest.raises(ProcessLookupError):
        os.kill(int(Path("worker").read_text()), 0)


CALLERS = """
import multiprocessing, pathlib, sys
from concurrent.futures import ThreadPoolExecutor
import gallery

def build(folder):
    gallery.build_gallery("configs", output=folder, png=True, pdf=True, pptx=True, width=90, jobs=2)

if __name__ == "__main__":
    sys.path.append(pathlib.Path("lib"))  # a common slip, which Python itself passes over
    main = sys.modules["__main__"]
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        pool.map(build, ["pool"])
    with ThreadPoolExecutor(2) as threads:
        list(threads.map(build, ["first", "second"]))
    assert sys.modules["__main__"] is main
"""


def test_a_build_can_run_in_threads_or_a_pool():
    subprocess.run([sys.executable, write("s.py", CALLERS)], check=True, timeout=120)
    assert tree("first") == tree("second") == tree("pool")


def test_a_script_without_a_main_guard_runs_once():
    script = "import gallery; print('ran'); gallery.build_gallery('configs', pptx=1, pdf=1, jobs=2)"
    assert subprocess.check_output([sys.executable, write("s.py", script)]).split() == [b"ran"]


def start_build(*flags):
    command = [BIN / "gallery", "build", *map(str, flags)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen(command, text=True, start_new_session=True, **pipes)


def test_a_second_build_waits_for_the_first():
    with Folder(Path("output")).claimed(print):
        second = start_build()
        assert second.stdout.readline().startswith("Waiting for another build")
        assert not Path("output/index.html").exists()
    second.communicate()
    assert (second.returncode, Path("output/index.html").exists()) == (0, True)


@posix_only
@pytest.mark.parametrize("how", ["Ctrl-C", "Ctrl-C twice", "kill"])
def test_after_a_real_interruption_the_next_build_finishes(how):
    write("configs/a.csv", "word,guesses\n" + "kerstman,enotixyzq\n" * 150)
    build = start_build("--png", "--jobs", 2)
    while not Path("output/games/a/kerstman-2").exists() and build.poll() is None:
        time.sleep(0.005)
    if how == "kill":
        build.kill()
    else:
        os.killpg(build.pid, signal.SIGINT)
    if how == "Ctrl-C twice":
        time.sleep(0.02)
        os.killpg(build.pid, signal.SIGINT)
    _, errors = build.communicate(timeout=60)
    assert build.returncode == (-9 if how == "kill" else 130)
    assert "Traceback" not in errors
    write("configs/a.csv", "word,guesses\nkerstman,a")
    assert built().stderr == ""
    built("-o", "fresh")
    assert tree() == tree("fresh")
