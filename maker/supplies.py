"""What the maker bundles, at pinned versions. Each is fetched once, and never committed."""

import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
import tomllib
import zipfile
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from email import message_from_string
from email.message import Message
from pathlib import Path
from typing import NamedTuple

FFLATE = "fflate@0.8.4"
PYODIDE = "314.0.8"
PYODIDE_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)

_PYTHON, _WASM = "3.14", "pyemscripten_2026_0_wasm32"
_LINUX = ("manylinux_2_28_x86_64", "manylinux_2_17_x86_64")
# These have no wheel for browsers, but run without their compiled parts.
_FOR_LINUX = ("markupsafe", "python-bidi", "pyyaml")
_PROJECT = Path(__file__).parent.parent / "pyproject.toml"
# The fonts that `gallery.draw.text.fonts` names. The others would add 3 MB.
_FONT_MODULE = re.compile(
    r"pymupdf_fonts/(__init__|(FiraGO|CascadiaMono|NotoSans)_Bold|NotoSans(Symbols2?|Math)_Regular)\.py"
)
_DATA_FILE = re.compile(r"budoux/(skip_nodes|models/th)\.json|chardet/models/.*\.bin")


class Wheel(NamedTuple):
    path: Path

    def unpack(self, folder: Path) -> None:
        with zipfile.ZipFile(self.path) as wheel:
            wheel.extractall(folder, [name for name in wheel.namelist() if self._is_needed(name)])

    def _is_needed(self, name: str) -> bool:
        if name.startswith("pymupdf_fonts/"):
            return bool(_FONT_MODULE.fullmatch(name))
        if _DATA_FILE.fullmatch(name):
            return True
        return name.endswith((".py", ".so") if _WASM in self.path.name else ".py")

    def text_of(self, wanted: str) -> str:
        """Of the files whose path matches a pattern, one after the other."""
        with zipfile.ZipFile(self.path) as wheel:
            names = [name for name in wheel.namelist() if re.fullmatch(wanted, name)]
            return "\n".join(wheel.read(name).decode(errors="replace") for name in names)

    @property
    def about(self) -> Message:
        return message_from_string(self.text_of(r"[^/]+\.dist-info/METADATA"))

    @property
    def title(self) -> str:
        return f"{self.about['Name']} {self.about['Version']}"

    @property
    def licence(self) -> str:
        return self.text_of("(?i).*(licen[cs]e|copying)[^/]*")


def run(program: str, *arguments: object) -> None:
    if not (found := shutil.which(program)):
        raise SystemExit(f"The maker is assembled with {program}; install Node.js, which has it.")
    if subprocess.run([found, *map(str, arguments)], stdout=subprocess.DEVNULL).returncode:
        raise SystemExit(f"{program} failed, so the maker is not assembled; see its message above.")


def cached_folder(folder: Path, make: Callable[[], Mapping[str, bytes]]) -> Path:
    """With the files that `make` gives. It is there whole or not at all, even after Ctrl+C."""
    if not folder.exists():
        files = make()
        folder.parent.mkdir(parents=True, exist_ok=True)
        # Not the scratch folder itself, which only its owner may read.
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            whole = Path(scratch, "whole")
            whole.mkdir()
            for name, data in files.items():
                (whole / name).write_bytes(data)
            with suppress(OSError):  # another assembly may have been quicker
                whole.rename(folder)
    return folder


def npm_files(package: str, wanted: str) -> dict[str, bytes]:
    """Those of a pinned package whose path matches a pattern, by their names without folders."""
    files = {}
    with tempfile.TemporaryDirectory() as scratch:
        run("npm", "pack", "--loglevel=error", "--pack-destination", scratch, package)
        with tarfile.open(next(Path(scratch).glob("*.tgz")), "r|gz") as archive:
            for entry in archive:
                path = entry.name.partition("/")[2]
                if re.fullmatch(wanted, path) and (file := archive.extractfile(entry)):
                    files[path.rpartition("/")[2]] = file.read()
    return files


def fetch_pyodide(cache: Path) -> Path:
    wanted = "|".join(map(re.escape, PYODIDE_FILES))
    folder = cache.absolute() / f"pyodide-{PYODIDE}"
    return cached_folder(folder, lambda: npm_files(f"pyodide@{PYODIDE}", wanted))


def fetch_fflate(cache: Path) -> Path:
    return cached_folder(cache / FFLATE, lambda: npm_files(FFLATE, r"umd/index\.js|LICENSE"))


def shipped_packages() -> list[str]:
    """Each as NAME==VERSION."""
    project = tomllib.loads(_PROJECT.read_text("utf-8"))["project"]
    return list(project["optional-dependencies"]["browser"])


def fetch_wheels(cache: Path) -> list[Wheel]:
    return [
        fetch_wheel(cache, pinned, _LINUX if pinned.startswith(_FOR_LINUX) else [_WASM])
        for pinned in shipped_packages()
    ]


def fetch_wheel(cache: Path, requirement: str, platforms: Sequence[str] = _LINUX) -> Wheel:
    folder = cache / requirement
    if not any(folder.glob("*.whl")):
        target = [f"--platform={platform}" for platform in platforms]
        target += ["--python-version", _PYTHON, "--only-binary", ":all:"]
        pip = ["-m", "pip", "download", "--no-deps"]
        run(sys.executable, *pip, *target, "-d", folder, requirement)
    return Wheel(next(folder.glob("*.whl")))
