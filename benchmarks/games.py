"""Seeded games that are as long, and go as well, as those of a class."""

import random
from itertools import product
from pathlib import Path

from benchmarks.images import write_phone_photos

BY_FREQUENCY = "ENATIRODSLGVHKMUBPWJZCFXYQ"
WEIGHTS = [1 / (rank + 3) for rank in range(len(BY_FREQUENCY))]
LIVES = 10


def seeded_game(chance: random.Random) -> tuple[str, str, str]:
    word = "".join(chance.choices(BY_FREQUENCY, WEIGHTS, k=chance.randint(5, 14)))
    order = sorted(BY_FREQUENCY, key=lambda c: BY_FREQUENCY.index(c) + chance.gauss(0, 5))
    guesses = ""
    for letter in order[: chance.randint(8, 20)]:
        if set(word) <= set(guesses) or len(set(guesses) - set(word)) == LIVES:
            break
        guesses += letter
    words = (
        "".join(chance.choices(BY_FREQUENCY, WEIGHTS, k=chance.randint(2, 8))) for _ in "12345"
    )
    return word, guesses, " ".join(words).capitalize()


def write_games(path: Path, count: int) -> Path:
    chance = random.Random(1)
    games = [seeded_game(chance) for _ in range(count)]
    if path.suffix == ".yaml":
        lines = ["- {{word: {}, guesses: {}, hint: {}}}".format(*game) for game in games]
    else:
        lines = ["word,guesses,hint", *map(",".join, games)]
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")
    return path


def write_games_with_photos(path: Path, count: int) -> Path:
    chance = random.Random(1)
    photos = write_phone_photos(path.parent, count)
    lines = (f"{seeded_game(chance)[0]},{photo.name}\n" for photo in photos)
    path.write_text("".join(["word,image\n", *lines]), encoding="utf-8")
    return path


def write_year(folder: Path) -> Path:
    """Four classes, each with 40 weeks of 15 words."""
    chance = random.Random(1)
    for group, week in product(range(4, 8), range(1, 41)):
        games = (seeded_game(chance) for _ in range(15))
        lines = ["word,hint", *(f"{word.lower()},{hint}" for word, _, hint in games), ""]
        path = folder / f"class-{group}/week-{week}.csv"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("\n".join(lines), encoding="utf-8")
    return folder
