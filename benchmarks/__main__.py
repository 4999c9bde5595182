"""`make bench` runs every section. `make bench BENCH="png year"` runs some."""

import argparse
import compileall
import json
import os
import platform
import random
import shutil
import sys
import tempfile
from collections.abc import Sequence
from functools import partial
from itertools import product
from pathlib import Path

import gallery
from benchmarks.games import write_games, write_games_with_photos, write_year
from benchmarks.images import write_largest_png, write_logo, write_photo
from benchmarks.maker import maker
from benchmarks.measure import BIN, Run, aside, in_turn, ratio, run, verdict

GALLERY = (BIN / "gallery",)
EARLIER = os.environ.get("GALLERY_EARLIER")  # the `gallery` command of another installation
FOR_A_YEAR = ("--folders", "--layout", "slide", "--pptx", "--worksheet")
LAYOUTS = ("classic", "slide")
# The plain loops take most of an hour on 1,000 games, and cost the same for every frame.
SAMPLE = {"cairosvg": 200, "resvg-py": 30, "rsvg-convert": 30}


def cold_build(games: Path, *flags: object, command: Sequence[object] = GALLERY) -> Run:
    shutil.rmtree(games.parent / "site", ignore_errors=True)
    os.sync()
    return build(games, *flags, command=command)


def build(games: Path, *flags: object, command: Sequence[object] = GALLERY) -> Run:
    return run(*command, "build", games, "-o", games.parent / "site", *flags)


def plain_loop(tool: str, svgs: list[Path], scratch: Path) -> tuple[float, float]:
    """Seconds for all of `svgs`, and its PNGs' size as a multiple of the build's."""
    sample = random.Random(1).sample(svgs, min(len(svgs), SAMPLE[tool]))
    (scratch / "listing").write_text("\n".join(map(str, sample)), encoding="utf-8")
    with tempfile.TemporaryDirectory(dir=scratch) as folder:
        script = Path(__file__).with_name("plain_loop.py")
        seconds = run(sys.executable, script, tool, scratch / "listing", folder).seconds
        theirs = sum(png.stat().st_size for png in Path(folder).iterdir())
    ours = sum(svg.with_suffix(".png").stat().st_size for svg in sample)
    return seconds * len(svgs) / len(sample), theirs / ours


def start_up(scratch: Path) -> None:
    hangman, bare = in_turn(
        51,
        partial(run, BIN / "hangman", "KERSTMAN", "ENOTI"),
        partial(run, sys.executable, "-c", "import re, getopt"),
    )
    print(f"hangman against a bare Python: {ratio(hangman, bare, 2.5)}")


def png(scratch: Path) -> None:
    for count, layout in product((60, 1000), LAYOUTS):
        build_pngs = partial(cold_build, write_games(scratch / "games.csv", count), "--png")
        one_job, ours = in_turn(
            3,
            partial(build_pngs, "--layout", layout, "--jobs", 1),
            partial(build_pngs, "--layout", layout),
        )
        svgs = sorted(path.with_suffix(".svg") for path in (scratch / "site").rglob("*.png"))
        print(f"{count} games, {layout}, {len(svgs)} frames: {ours}; with one job {one_job}")
        for tool in SAMPLE:
            if tool == "rsvg-convert" and not shutil.which(tool):
                print(f"  {tool} is not installed")
                continue
            seconds, size = plain_loop(tool, svgs, scratch)
            reached = verdict(seconds >= 40 * ours.seconds and size >= 1)
            print(
                f"  {tool}: {seconds:.0f} s; we are {seconds / ours.seconds:.1f}x faster, with "
                f"one job {seconds / one_job.seconds:.1f}x, at {1 / size:.0%} of its size"
                + (f" (40x, and no larger: {reached})" if tool == "cairosvg" else "")
            )


def look(scratch: Path) -> None:
    games = write_games(scratch / "games.csv", 60)
    slides = partial(cold_build, games, "--png", "--layout", "slide")
    cases = [
        ("--colour", "#7A1FA2", 1.1),  # nothing, but for the noise
        ("--logo", aside(write_logo, scratch / "logo.png"), 1.5),
        ("--picture", aside(write_photo, scratch / "photo.jpg"), 3),
    ]
    plain, *runs = in_turn(3, slides, *(partial(slides, flag, value) for flag, value, _ in cases))
    print(f"60 games as slides: {plain}")
    for (flag, _, most), one in zip(cases, runs, strict=True):
        print(f"  with {flag}: {one}, which is {ratio(one, plain, most)}")


def no_cairo(scratch: Path) -> None:
    (scratch / "cairocffi.py").write_text("raise OSError('this system has no Cairo')")
    without = ("env", f"PYTHONPATH={scratch}", *GALLERY)
    for (count, width, most), layout in product([(60, 1920, 1.3), (1, 8000, 3)], LAYOUTS):
        games = write_games(scratch / "games.csv", count)
        build_pngs = partial(cold_build, games, "--png", "--layout", layout, "--width", width)
        cairo, resvg = in_turn(3, build_pngs, partial(build_pngs, command=without))
        print(
            f"{count} games, {layout}, {width} px: {cairo} with Cairo; without it {resvg} and "
            f"{resvg.megabytes:.0f} MB, which is {ratio(resvg, cairo, most)}"
        )


def year(scratch: Path) -> None:
    lists = write_year(scratch / "lists")
    cold = partial(cold_build, lists, *FOR_A_YEAR)
    earlier = [partial(cold, command=[EARLIER])] if EARLIER else []
    *before, ours, same, edited = in_turn(
        5,
        *earlier,
        cold,
        partial(build, lists, *FOR_A_YEAR),
        partial(edit_and_build, lists / "class-5/week-7.csv", lists, *FOR_A_YEAR),
    )
    print(f"160 lists of 15 words: a cold build takes {ours} and {ours.megabytes:.0f} MB")
    for one in before:
        print(f"  against the {one} of {EARLIER}: {ratio(ours, one, 1)}")
    print(f"  after no change: {same}, which is {ratio(same, ours, 0.1)}")
    print(f"  after one edit: {edited}, which is {ratio(edited, ours, 0.1)}")


def edit_and_build(edited: Path, games: Path, *flags: object) -> Run:
    edited.write_text(edited.read_text("utf-8").replace("\n", "\na", 1), "utf-8")
    return build(games, *flags)


def photos(scratch: Path) -> None:
    flags = ("--layout", "slide", "--pptx", "--playable", "--pdf", "--worksheet", "--scorm")
    for count in (100, 300):
        games = aside(write_games_with_photos, scratch / "games.csv", count)
        cold, same = cold_build(games, *flags), build(games, *flags)
        page = max(one.stat().st_size for one in (scratch / "site").glob("games/*/*.html"))
        print(
            f"{count} photos: {cold} and {cold.megabytes:.0f} MB (at most 250: "
            f"{verdict(cold.megabytes <= 250)}); the largest page is {page / 1e6:.1f} MB; "
            f"a rebuild is {ratio(same, cold, 0.1)}"
        )
    games.write_text(f"word,image\ncat,{aside(write_largest_png, scratch / 'large.png').name}")
    print(f"check of an 8,000 px PNG: {run(*GALLERY, 'check', games).megabytes:.0f} MB")


def caches(scratch: Path) -> None:
    """The most that each saves in any of these, as a share of that whole process."""
    games = write_games(scratch / "games.csv", 60)
    own = (
        "--picture",
        aside(write_photo, scratch / "photo.jpg"),
        "--logo",
        aside(write_logo, scratch / "a.png"),
    )
    spoiling = scratch / "spoiling.csv"
    spoiling.write_text("word,hint\n" + "de ijsbeer,Een ijsbeer\nช้าง,สัตว์ตัวใหญ่\n" * 300, "utf-8")
    building = ("build", "-o", scratch / "site", "--jobs", 1)
    commands = [
        (*building, write_year(scratch / "lists") / "class-4", *FOR_A_YEAR),
        (*building, games, "--png"),
        (*building, games, "--png", "--layout", "slide", *own),
        (*building, games, "--gif", "--sequence", "--width", 480),
        (*building, games, "--pptx", "--playable", "--pdf"),
        (*building, spoiling, "--layout", "slide", "--digraphs", "IJ"),
        ("check", write_games(scratch / "many.csv", 10_000), "--digraphs", "IJ"),
        ("check", scratch / "lists", "--folders"),
    ]
    timing = (sys.executable, "-m", "benchmarks.cache_savings", scratch / "saved")
    shares: dict[str, float] = {}
    for arguments in commands:
        for program in (timing, GALLERY):
            shutil.rmtree(scratch / "site", ignore_errors=True)
            whole = run(*program, *arguments).seconds
        for name, seconds in json.loads((scratch / "saved").read_text()).items():
            shares[name] = max(shares.get(name, 0), seconds / whole)
    for name in sorted(shares, key=shares.__getitem__):
        print(f"{shares[name]:8.1%} {name}")


def scale(scratch: Path) -> None:
    for layout in LAYOUTS:
        flags = ("--png", "--layout", layout)
        (small,) = in_turn(3, partial(cold_build, write_games(scratch / "games.csv", 1000), *flags))
        games = write_games(scratch / "games.csv", 10_000)
        large = cold_build(games, *flags)
        print(f"{layout}: 10,000 games take {large}; against 1,000: {ratio(large, small, 11)}")
        # The worst case: it holds the old manifest, and has to redo every PNG.
        redone = build(games, *flags, "--width", 192)
        for name, (_, megabytes) in (("cold", large), ("rebuild", redone)):
            reached = verdict(megabytes <= 500)
            print(f"  largest process, {name}: {megabytes:.0f} MB (at most 500: {reached})")


def check(scratch: Path) -> None:
    for suffix in ("csv", "yaml"):
        files = (write_games(scratch / f"{n}.{suffix}", n) for n in (10_000, 100_000))
        small, large = in_turn(5, *(partial(run, BIN / "gallery", "check", one) for one in files))
        print(f"check, {suffix}: 100,000 games take {large}; against 10,000: ", end="")
        print(ratio(large, small, 12))


def decks(scratch: Path) -> None:
    small, large = (
        cold_build(write_games(scratch / "games.csv", count), "--pptx", "--jobs", 1)
        for count in (25, 250)
    )
    print(f"--pptx, one job: 250 games take {large}; against 25: {ratio(large, small, 11)}")


def main() -> None:
    every = (start_up, year, photos, png, look, no_cairo, scale, check, decks, caches, maker)
    sections = {one.__name__: one for one in every}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sections", nargs="*", metavar="|".join(sections))
    names = parser.parse_args().sections or list(sections)
    if unknown := set(names) - set(sections):
        parser.error(f"no such section: {', '.join(unknown)}")
    compileall.compile_dir(Path(gallery.__file__).parent, quiet=1)  # as installing a wheel does
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:2])
    print(f"{platform.system()} {platform.machine()}, Python {platform.python_version()}")
    for name in names:
        with tempfile.TemporaryDirectory() as scratch:
            sections[name](Path(scratch))


if __name__ == "__main__":
    main()
