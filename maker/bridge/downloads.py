"""The files that the page offers. They come from the same plan as those of `gallery build`."""

import re

from gallery.build.inputs import Inputs
from gallery.build.options import Options
from gallery.build.plan import Plan
from gallery.build.titles import choose_titles
from gallery.draw.look import Look
from gallery.export.formats import formats_for
from gallery.problems import Report
from gallery.read.collections import Collection
from maker.bridge.word_list import WordList, with_photos

# For each download: the flags that it takes, and its paths within the collection's folder.
_DOWNLOADS = {
    "lesson": (set(), r"lesson\.html"),
    "playable": ({"playable"}, r"[^/]+\.pptx"),
    "pptx": ({"pptx"}, r"[^/]+\.pptx"),
    "pdf": ({"pdf"}, r"[^/]+\.pdf"),
    "worksheet": ({"worksheet"}, r"[^/]+-worksheet\.pdf"),
    "answers": ({"worksheet"}, r"[^/]+-answers\.pdf"),
    "practice": (set(), r"practice\.html"),
    "scorm": (set(), r"[^/]+-scorm\.zip"),
    "images": ({"sequence"}, r".+\.svg"),
}


def files_for(words: WordList, what: str, practice_link: str) -> dict[str, bytes]:
    name = words.file_name
    collection = words.collection(with_photos(words.played))._replace(name=name)
    files = built(collection, words.options, words.look, what, practice_link)
    if what == "lesson":
        return {f"{name}.html": files["lesson.html"]}
    if what == "practice":
        return {f"{name}-practice.html": files["practice.html"]}
    # A puzzle's sequence would be its one frame over again.
    return {
        path: data
        for path, data in files.items()
        if "/sequence." not in path or path.replace("sequence", "01") in files
    }


def built(
    collection: Collection, options: Options, look: Look, what: str, practice_link: str = ""
) -> dict[str, bytes]:
    flags, wanted = _DOWNLOADS[what]
    options = options._replace(formats=formats_for(flags), scorm=what == "scorm")
    inputs = Inputs([collection], choose_titles([collection], options, Report()), look)
    plan = Plan(inputs, options, practice_link=practice_link)
    found = ((re.fullmatch(f"games/[^/]+/({wanted})", one.path), one) for one in plan.outputs)
    return {match[1]: output.make() for match, output in found if match}
