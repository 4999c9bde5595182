"""The page's side of the bridge, under CPython."""

import json
from pathlib import Path

from maker import bridge

THINGS = {}


def ask(name, *values, locale="en", **passing):
    question = json.dumps([name, {"locale": locale, "untitled": "My words"}, *values])
    things = {f"passing/{name}": data for name, data in passing.items()}
    while "lacking" in (answer := bridge.answer(question, things)):
        things |= {name: THINGS.get(name, b"") for name in answer["lacking"]}
    return answer["result"]


def imported(source, picks=None, *, locale="en", **told):
    """`source` is pasted text, or the path of a file."""
    name, data = (
        (source.name, source.read_bytes()) if isinstance(source, Path) else ("", source.encode())
    )
    return ask("read", name, "passing/file", told, picks or {}, locale=locale, file=data)


def image(data, width=48, height=36):
    name = f"image {len(THINGS)}"
    THINGS[name] = data
    return {"id": name, "width": width, "height": height}


def row(word, hint="", **more):
    return {
        "id": word or hint,
        "word": word,
        "hint": hint,
        "isOn": True,
        "photo": None,
        "own": {},
    } | more


def stored(*rows, name="", choices=None, **more):
    """A row may be just its word, or "word/hint"."""
    rows = [row(*one.split("/")) if isinstance(one, str) else one for one in rows]
    blank = {"draft": "", "logo": None, "font": None, "stages": []}
    return blank | {"name": name, "rows": rows, "choices": choices or {}} | more


def kept(new):
    """What was read as the page keeps it, less its pictures."""
    rows = [
        row(one["word"], one["hint"], id=str(n), isOn=one["isOn"], own=one["own"])
        for n, one in enumerate(new["rows"])
    ]
    return stored(*rows, name=new["name"], choices=new["choices"], draft=new["draft"])


def summary(lists):
    """Such as `Kitchen[four/oven|bol]`."""
    return " ".join(
        one["name"]
        + "["
        + "|".join(f"{r['word']}/{r['hint']}".rstrip("/") for r in one["rows"])
        + "]"
        for one in lists
    )
