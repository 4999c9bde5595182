"""`make maker`: put the page, Pyodide and the Python packages together in `output/maker/`."""

import hashlib
import shutil
import sys
import tempfile
from pathlib import Path

import gallery
from maker.bridge.later import PACK
from maker.font_slices import font_files
from maker.installing import manifest, manifest_path
from maker.licences import notices
from maker.pages import PAGES, app_files, licences_page, maker_page, service_worker
from maker.pupil_page import pupil_files
from maker.supplies import PYODIDE, PYODIDE_FILES, Wheel, fetch_pyodide, fetch_wheels, run

HERE = Path(__file__).parent
CACHE = HERE.parent / ".tools/maker"
# What needs a terminal, a disk or a rasterizer, none of which the page has, and its own labels.
_LEFT_OUT = ("cli", "play", "serve", "starter", "raster", "maker*.toml", "__pycache__")
_FOLDERS = ("app-*/", "pyodide*/", "fonts/")


def assemble(folder: Path) -> None:
    pyodide = fetch_pyodide(CACHE)
    app = app_files() | _packed_python(pyodide, fetch_wheels(CACHE))
    runtime = {name: (pyodide / name).read_bytes() for name in PYODIDE_FILES if name not in app}
    files = release_files(app, runtime)
    files |= {"licences.html": licences_page(notices(CACHE)), **font_files(CACHE)}
    files |= pupil_files(CACHE)
    for earlier in [path for pattern in _FOLDERS for path in folder.glob(pattern)]:
        shutil.rmtree(earlier)
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)


def release_files(app: dict[str, bytes], runtime: dict[str, bytes]) -> dict[str, bytes]:
    """What works with no network. A folder's name changes with its files, so no cache mixes two."""
    app_folder, pyodide_folder = f"app-{_digest(app)}/", f"pyodide-{PYODIDE}/"
    files = {app_folder + name: content for name, content in app.items()}
    files |= {pyodide_folder + name: content for name, content in runtime.items()}
    at_the_start = (path for path in files if path.endswith((".zip", ".wasm")))
    fetched = sum(len(files[path]) for path in at_the_start if not path.endswith(PACK))
    for locale, name in PAGES.items():
        files[name] = maker_page(locale, app_folder, pyodide_folder, fetched)
        files[manifest_path(locale)] = manifest(locale, name, app_folder)
    return files | {"service-worker.js": service_worker(_digest(files), files)}


def _digest(files: dict[str, bytes]) -> str:
    digests = {name: hashlib.sha256(content).hexdigest() for name, content in files.items()}
    return hashlib.sha256(repr(digests).encode()).hexdigest()[:12]


def _packed_python(pyodide: Path, wheels: list[Wheel]) -> dict[str, bytes]:
    own = {
        "gallery": Path(gallery.__file__).parent,
        "maker/bridge": HERE / "bridge",
        ".": HERE / "stand_ins",
    }
    with tempfile.TemporaryDirectory() as scratch:
        packages, ignore = Path(scratch, "packages"), shutil.ignore_patterns(*_LEFT_OUT)
        for wheel in wheels:
            wheel.unpack(packages)
        for name, source in own.items():
            shutil.copytree(source, packages / name, ignore=ignore, dirs_exist_ok=True)
        run("node", HERE / "compile.mjs", pyodide, scratch)
        return {path.name: path.read_bytes() for path in sorted(Path(scratch).glob("*.zip"))}


if __name__ == "__main__":
    target = Path(sys.argv[1] if sys.argv[1:] else "output/maker")
    assemble(target)
    print(f"The maker is in {target}. A browser runs it only from a web server, so start one:")
    print(f"  {sys.executable} -m http.server 8000 --bind 127.0.0.1 --directory {target}")
    print("and open http://127.0.0.1:8000/")
