"""`make bench` runs every section. `make bench BENCH="png rebuild"` runs some."""

import argparse
import compileall
import os
import platform
import random
import shutil
import sys
import tempfile
from functools import partial
from pathlib import Path

import gallery
from benchmarks.games import write_games
from benchmarks.measure import BIN, Run, median, run, verdict

LAYOUTS = ("classic", "slide")
# The plain loops take most of an hour on 1,000 games, and cost the same for every frame.
SAMPLE = {"cairosvg": 1000, "resvg-py": 150, "rsvg-convert": 150}


def cold_build(games: Path, *flags: object) -> Run:
    shutil.rmtree(games.parent / "site", ignore_errors=True)
    os.sync()
    return build(games, *flags)


def build(games: Path, *flags: object) -> Run:
    return run(BIN / "gallery", "build", games, "-o", games.parent / "site", *flags)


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
    commands = [(BIN / "hangman", "KERSTMAN", "ENOTI"), (sys.executable, "-c", "import re, getopt")]
    ratios = sorted(run(*commands[0]).seconds / run(*commands[1]).seconds for _ in range(51))
    print(
        f"hangman takes {ratios[25]:.2f}x a bare Python (at most 2.5: {verdict(ratios[25] <= 2.5)})"
    )


def png(scratch: Path) -> None:
    for count in (60, 1000):
        games = write_games(scratch / "games.csv", count)
        for layout in LAYOUTS:
            flags = ("--png", "--layout", layout)
            one_job = median(3, partial(cold_build, games, *flags, "--jobs", 1)).seconds
            ours = median(3, partial(cold_build, games, *flags)).seconds
            svgs = sorted(path.with_suffix(".svg") for path in (scratch / "site").rglob("*.png"))
            print(
                f"{count} games, {layout}, {len(svgs)} frames: {ours:.1f} s, one job {one_job:.1f} s"
            )
            for tool in SAMPLE:
                if tool == "rsvg-convert" and not shutil.which(tool):
                    print(f"  {tool} is not installed")
                    continue
                seconds, size = plain_loop(tool, svgs, scratch)
                target = f" (15x, and no larger: {verdict(seconds >= 15 * ours and size >= 1)})"
                print(
                    f"  {tool}: {seconds:.0f} s; we are {seconds / ours:.1f}x faster, one job "
                    f"{seconds / one_job:.1f}x, at {1 / size:.0%} of its size"
                    + target
                    * (tool == "cairosvg")
                )


def rebuild(scratch: Path) -> None:
    for layout in LAYOUTS:
        games = write_games(scratch / "games.csv", 1000)
        flags = ("--png", "--layout", layout)
        plain = median(3, partial(cold_build, games, "--layout", layout)).seconds
        cold_build(games, *flags)
        same = median(3, partial(build, games, *flags)).seconds
        edited = median(3, partial(edit_and_build, games, *flags)).seconds
        print(
            f"{layout}: cold without --png {plain:.1f} s; --png after no change {same / plain:.2f}x,"
            f" after one edit {edited / plain:.2f}x"
            f" (at most 1.5: {verdict(max(same, edited) <= 1.5 * plain)})"
        )


def edit_and_build(games: Path, *flags: object) -> Run:
    games.write_text(games.read_text("utf-8").replace("\n", "\nA", 1), "utf-8")
    return build(games, *flags)


def scale(scratch: Path) -> None:
    for layout in LAYOUTS:
        flags = ("--png", "--layout", layout)
        small = median(3, partial(cold_build, write_games(scratch / "games.csv", 1000), *flags))
        games = write_games(scratch / "games.csv", 10_000)
        large = cold_build(games, *flags)
        memory = max(large.megabytes, build(games, *flags).megabytes)
        print(
            f"{layout}: 10,000 games take {large.seconds:.0f} s, {growth(small, large, 11)}; "
            f"largest process, rebuild included, {memory:.0f} MB (at most 500: {verdict(memory <= 500)})"
        )


def check(scratch: Path) -> None:
    for name in ("games.csv", "games.yaml"):
        small, large = (
            median(3, partial(run, BIN / "gallery", "check", write_games(scratch / name, count)))
            for count in (10_000, 100_000)
        )
        print(
            f"{name}: checking 100,000 games takes {large.seconds:.1f} s, {growth(small, large, 12)}"
        )


def decks(scratch: Path) -> None:
    small, large = (
        cold_build(write_games(scratch / "games.csv", count), "--pptx", "--jobs", 1)
        for count in (25, 250)
    )
    print(
        f"--pptx of 250 games on one core takes {large.seconds:.0f} s, {growth(small, large, 11)}"
    )


def growth(small: Run, large: Run, most: int) -> str:
    ratio = large.seconds / small.seconds
    return f"{ratio:.1f}x a tenth of them (at most {most}: {verdict(ratio <= most)})"


def main() -> None:
    sections = {one.__name__: one for one in (start_up, png, rebuild, scale, check, decks)}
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
