"""Writing the starter files, and finding out where they should install this product from."""

import json
import os
import re
from importlib.metadata import distribution
from pathlib import Path
from urllib.parse import urlsplit

from gallery.problems import BadValueError, Place, Report, failure
from gallery.read.schema import schema_json

PLACEHOLDER = "git+https://example.invalid/REPLACE-WITH-THE-URL-OF/hangman-gallery.git"

_TEMPLATES = Path(__file__).parent / "files"
_WORKFLOW = ".github/workflows/pages.yml"
# Packaging tools and git would act on files that had their real names.
_FILES = {
    "configs/first-lesson.yaml": "first-lesson.yaml",
    "configs/word-list.csv": "word-list.csv",
    "gallery.toml": "gallery.toml.in",
    "Makefile": "Makefile.in",
    _WORKFLOW: "pages.yml.in",
    ".gitignore": "gitignore.in",
}
# Nothing that a shell, make or YAML would act on.
_URL = re.compile(r"(git\+)?(https?|ssh|git|file)://[\w.~:/@%+=-]+", re.ASCII)
_PRIVATE_SOURCE = r"^[^#\n]*pip install .*\b(ssh|file)://"
_IGNORES_OUTPUT = r"^(/|\*\*/)?output(/?\*{0,2}) *$"


def parse_source(text: str) -> str:
    """A URL that pip can install. A bare name is refused: on PyPI it would be someone else's."""
    url = re.sub(r"^(\w+@[\w.-]+):", r"ssh://\1/", text.strip())
    if not _URL.fullmatch(url):
        raise BadValueError("bad-source", text=text)
    if re.match(r"(git\+)?https?://[^/]*@", url):
        raise BadValueError("source-with-secret")
    is_archive = url.endswith((".whl", ".zip", ".tar.gz"))
    return url if is_archive or url.startswith("git+") else f"git+{url}"


def installed_source() -> str | None:
    """The remote repository that pip recorded, without any credentials."""
    record = json.loads(distribution("hangman-gallery").read_text("direct_url.json") or "{}")
    url = record.get("url", "")
    if record.get("vcs_info", {}).get("vcs") != "git" or urlsplit(url).scheme == "file":
        return None
    revision = record["vcs_info"].get("requested_revision")
    try:
        public = re.sub(r"^(https?://)[^/]*@", r"\1", url)
        return parse_source(f"{public}@{revision}" if revision else public)
    except BadValueError:
        return None


def create(folder: Path, source: str | None, report: Report) -> dict[Path, bool]:
    """For each starter file, whether it was written. One that exists is left alone."""
    source = source or installed_source()
    texts = {
        name: (_TEMPLATES / template).read_text("utf-8").replace("@SOURCE@", source or PLACEHOLDER)
        for name, template in _FILES.items()
    }
    texts["transcript.schema.json"] = schema_json()
    written = {folder / name: _write_new(folder / name, text) for name, text in texts.items()}
    _review(folder, report)
    return written


def _review(folder: Path, report: Report) -> None:
    """Warn of what would spoil publishing, also in files that were there already."""
    for path in (folder / "Makefile", folder / _WORKFLOW):
        if place := _find(re.escape(PLACEHOLDER), path):
            report.warn("placeholder", place)
    if place := _find(_PRIVATE_SOURCE, folder / _WORKFLOW):
        report.warn("private-source", place)
    if not _find(_IGNORES_OUTPUT, folder / ".gitignore"):
        report.warn("output-not-ignored", Place(str(folder / ".gitignore")))


def _find(pattern: str, path: Path) -> Place | None:
    try:
        text = path.read_text("utf-8-sig", errors="replace")
    except OSError:
        return None
    match = re.search(pattern, text, re.MULTILINE)
    return Place(str(path), text.count("\n", 0, match.start()) + 1) if match else None


def _write_new(path: Path, text: str) -> bool:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if os.path.lexists(path):
            return False
        with path.open("xb") as file:
            file.write(text.encode())
    except OSError as error:
        raise failure("unwritable-starter", Place(str(path)), reason=error.strerror) from None
    return True
