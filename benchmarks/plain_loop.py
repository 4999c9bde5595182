"""What one would write without this product: one process that converts each SVG in turn."""

import subprocess
import sys
from pathlib import Path

WIDTH = 1920


def convert(tool: str, svg: str) -> bytes:
    if tool == "cairosvg":
        import cairosvg

        return cairosvg.svg2png(url=svg, output_width=WIDTH)
    if tool == "resvg-py":
        import resvg_py

        return resvg_py.svg_to_bytes(svg_path=svg, width=WIDTH)
    return subprocess.run([tool, "-w", str(WIDTH), svg], check=True, capture_output=True).stdout


if __name__ == "__main__":
    tool, listing, folder = sys.argv[1:]
    for number, svg in enumerate(Path(listing).read_text(encoding="utf-8").splitlines()):
        (Path(folder) / f"{number}.png").write_bytes(convert(tool, svg))
