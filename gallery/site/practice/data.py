"""A list as `words.js` unpacks it. It also has to fit in a link, so what is usual is left out."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from gallery.draw.text.directions import starts_backwards
from gallery.language.alphabets import USUAL_EXTRAS
from gallery.language.mentions import cut_at
from gallery.rules.game import Game
from gallery.rules.keyboard import Keyboard, keyboard_for
from gallery.settings import Settings
from gallery.site.live import irregular_keys


def packed_list(
    title: str, games: Sequence[Game], picture_key: Callable[[Settings], str], mode: str
) -> dict[str, Any]:
    kinds: dict[tuple[Settings, Keyboard], list[Game]] = {}
    keys = [(game.settings, keyboard_for(game)) for game in games]
    for game, key in zip(games, keys, strict=True):
        kinds.setdefault(key, []).append(game)
    numbers = {key: number for number, key in enumerate(kinds)}
    return {
        "title": title,
        "kinds": [_kind(*key, alike, picture_key(key[0])) for key, alike in kinds.items()],
        "words": [_word(game, numbers[key]) for game, key in zip(games, keys, strict=True)],
        **_without_empty(spell=int(mode == "spell")),
    }


def _kind(
    settings: Settings, keyboard: Keyboard, games: list[Game], picture: str
) -> dict[str, Any]:
    spelling = settings.spelling
    # With only those that the list needs, the keys would tell which accents its words have.
    accented = USUAL_EXTRAS.get(settings.language, "") if settings.accents == "strict" else ""
    keys = [*keyboard.main, *(key for key in keyboard.more if key in accented)]
    letters = dict(letter for game in games for letter in game.letters)
    in_use = list(dict.fromkeys([*keys, *(own[0] for own in letters.values() if own)]))
    is_lower = settings.case != "upper"
    return _without_empty(
        lives=settings.lives,
        danger=settings.danger_at,
        hidden=settings.hidden.replace("?", ""),
        language=settings.language_tag,
        picture=picture,
        keys=_texts(keys),
        digraphs=list(keyboard.digraphs),
        keysOf={text: _texts(own) for text, own in letters.items() if own != _usual_keys(text)},
        typed=irregular_keys(in_use, spelling),
        lowerCase=int(is_lower),
        lower={k: low for k in in_use if is_lower and (low := spelling.lower(k)) != k.lower()},
    )


def _usual_keys(text: str) -> tuple[str, ...]:
    return (text.upper(),) if re.fullmatch("[A-Za-z]", text) else ()


def _word(game: Game, kind: int) -> list[object]:
    texts, entry, hint = [letter.text for letter in game.letters], game.entry, game.clue
    more = _without_empty(
        kind=kind,
        word="" if entry.answer == game.answer.lower() else entry.answer,
        entry=entry.text if entry.has_extras else "",
        also=entry.alternatives,
        sentence=cut_at(hint.answered, hint.marks) if hint.marks else [],
        given=sorted(game.given.places),
        photo=game.photo and game.photo.digest,
        backwards=int(starts_backwards(texts)),
    )
    return [_texts(texts), hint.asked, *([more] if more else [])]


def _texts(texts: Iterable[str]) -> str | list[str]:
    listed = list(texts)
    return "".join(listed) if all(len(text) == 1 for text in listed) else listed


def _without_empty(**fields: object) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value}
