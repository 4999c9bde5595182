"""The files that the page offers."""

import re

from gallery.making.lessons import Lesson
from maker.bridge.word_list import WordList

# For each download: the flags that it takes, and its paths within the collection's folder.
_DOWNLOADS = {
    "lesson": (set(), r"lesson\.html"),
    "playable": ({"playable"}, r"[^/]+\.pptx"),
    "pptx": ({"pptx"}, r"[^/]+\.pptx"),
    "pdf": ({"pdf"}, r"[^/]+\.pdf"),
    "worksheet": ({"worksheet"}, r"[^/]+-worksheet\.pdf"),
    "answers": ({"worksheet"}, r"[^/]+-answers\.pdf"),
    "practice": (set(), r"practice\.html"),
    "scorm": ({"scorm"}, r"[^/]+-scorm\.zip"),
    "images": ({"sequence"}, r".+\.svg"),
}


def files_for(words: WordList, what: str, practice_link: str) -> dict[str, bytes]:
    name = words.file_name
    files = built(words.lesson(words.played, with_photos=True), what, practice_link)
    if what == "lesson":
        return {f"{name}.html": files["lesson.html"]}
    if what == "practice":
        return {f"{name}-practice.html": files["practice.html"]}
    if what in ("worksheet", "answers"):
        kind = f"-{words.options.exercise}.pdf"
        return {path.removesuffix(".pdf") + kind: data for path, data in files.items()}
    # A puzzle's sequence would be its one frame over again.
    return {
        path: data
        for path, data in files.items()
        if "/sequence." not in path or path.replace("sequence", "01") in files
    }


def built(lesson: Lesson, what: str, practice_link: str = "") -> dict[str, bytes]:
    flags, wanted = _DOWNLOADS[what]
    outputs = lesson.outputs(flags, practice_link)
    found = ((re.fullmatch(f"games/[^/]+/({wanted})", one.path), one) for one in outputs)
    return {match[1]: output.make() for match, output in found if match}
