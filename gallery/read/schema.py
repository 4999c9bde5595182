"""The JSON Schema with which editors complete and check YAML transcripts."""

import json
from typing import Any

from gallery.read.fields import CATEGORY_KEYS, GAME_KEYS, GUESS_KEYS, LONGEST
from gallery.rules.game import LONGEST_WORD
from gallery.settings import DECLARATIONS, PICTURE_PATH

Schema = dict[str, Any]


def _text(description: str, longest: int | None = None) -> Schema:
    # An editor takes TRUE, NULL or 12 for other types. Here they are text.
    schema: Schema = {"description": description, "type": ["string", "number", "boolean", "null"]}
    return schema | ({"maxLength": longest} if longest else {})


def _reference(name: str) -> Schema:
    return {"$ref": f"#/definitions/{name}"}


def _keys(known: dict[str, str], required: str) -> Schema:
    names = [name for name, field in known.items() if field == required]
    return {
        "type": "object",
        "properties": {name: _reference(field) for name, field in known.items()}
        | {"<<": {}, "$schema": {}},
        "additionalProperties": False,
        "anyOf": [{"required": [name]} for name in names],
    }


def schema_json() -> str:
    path = {"type": "string", "pattern": PICTURE_PATH}
    settings = {
        name: {
            "description": help_text,
            "anyOf": [kind.schema, *[path] * kind.takes_path, {"type": "null"}],
        }
        for name, (kind, help_text, _) in DECLARATIONS.items()
    }
    guess = {"anyOf": [_reference("guess"), _keys(GUESS_KEYS, "guess")]}
    entries = [_reference(name) for name in ("word", "game", "collection")]
    definitions = settings | {
        "word": _text("The word or phrase to guess.", LONGEST_WORD),
        "title": _text("A heading.", LONGEST["title"]),
        "hint": _text("A clue for the class.", LONGEST["hint"]),
        "image": _text("A picture clue: a JPEG, PNG, WebP or GIF file, from this file's folder."),
        "id": _text("Names the game's folder."),
        "guess": _text("A letter, a digraph or the whole word.", LONGEST_WORD),
        "note": _text("A remark on this guess.", LONGEST["note"]),
        "guesses": {"anyOf": [_text("ENOTI, or e, n, o."), {"type": "array", "items": guess}]},
        "game": _keys(GAME_KEYS, "word"),
        "category": _text("Names a collection."),
        "collection": _keys(CATEGORY_KEYS, "games"),
        "list": {"type": "array", "items": {"anyOf": entries}},
        "names": {
            "type": "object",
            "minProperties": 1,
            "propertyNames": {"not": {"enum": list(CATEGORY_KEYS | GAME_KEYS)}},
            "additionalProperties": _reference("games"),
        },
        "games": {"anyOf": [_reference("list"), _reference("names")]},
    }
    schema = {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "hangman-gallery transcript",
        "anyOf": [_reference("collection"), _reference("games"), _reference("game")],
        "definitions": definitions,
    }
    return json.dumps(schema, indent=2) + "\n"
