"""The files that the page offers. They come from the same plan as those of `gallery build`."""

import re

from gallery.build.inputs import Inputs
from gallery.build.options import Options
from gallery.build.plan import Plan
from gallery.build.titles import choose_titles
from gallery.export.formats import formats_for
from gallery.problems import Report
from gallery.read.collections import Collection
from gallery.read.yaml.writing import collection_document
from maker.bridge.word_list import WordList

# For each download: the flags that it takes, and its paths within the collection's folder.
_DOWNLOADS = {
    "lesson": (set(), r"lesson\.html"),
    "playable": ({"playable"}, r"[^/]+\.pptx"),
    "pptx": ({"pptx"}, r"[^/]+\.pptx"),
    "pdf": ({"pdf"}, r"[^/]+\.pdf"),
    "worksheet": ({"worksheet"}, r"[^/]+-worksheet\.pdf"),
    "answers": ({"worksheet"}, r"[^/]+-answers\.pdf"),
    "images": ({"sequence"}, r".+\.svg"),
}


def files_for(words: WordList, what: str) -> dict[str, bytes]:
    name = words.file_name
    if what == "transcript":
        return _transcript(words, name)
    files = built(words.collection._replace(name=name), words.options, what)
    if what == "lesson":
        return {f"{name}.html": files["lesson.html"]}
    # A puzzle's sequence would be its one frame over again.
    return {
        path: data
        for path, data in files.items()
        if "/sequence." not in path or path.replace("sequence", "01") in files
    }


def built(collection: Collection, options: Options, what: str) -> dict[str, bytes]:
    flags, wanted = _DOWNLOADS[what]
    options = options._replace(formats=formats_for(flags), title="")
    plan = Plan(
        Inputs([collection], choose_titles([collection], options, Report()), options.look), options
    )
    found = ((re.fullmatch(f"games/[^/]+/({wanted})", one.path), one) for one in plan.outputs)
    return {match[1]: output.make() for match, output in found if match}


def _transcript(words: WordList, name: str) -> dict[str, bytes]:
    photos = {game.photo: f"pictures/{game.photo.digest}.jpg" for game in words.games if game.photo}
    text = collection_document(words.title, words.games, photos)
    return {f"{name}.yaml": text.encode(), **{path: photo.data for photo, path in photos.items()}}
