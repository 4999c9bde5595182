"""An output: a path, a top-level function and plain arguments."""

import hashlib
from collections.abc import Callable
from typing import Any, NamedTuple

NO_KEY = "-"


class Recipe(NamedTuple):
    """A recipe without a cost runs on every build, in the main process."""

    function: Callable[..., bytes | str]
    cost: float = 0  # rough milliseconds for one output
    versions: str = ""  # whatever decides the bytes, besides the arguments


class Output(NamedTuple):
    path: str  # relative, with forward slashes
    recipe: Recipe
    arguments: tuple[Any, ...]

    def make(self) -> bytes:
        made = self.recipe.function(*self.arguments)
        return made.encode() if isinstance(made, str) else made

    def key(self) -> str:
        """Equal keys promise equal bytes."""
        if not self.recipe.cost:
            return NO_KEY
        ingredients = (self.recipe.versions, self.arguments)
        return digest_of(repr(ingredients).encode())


def digest_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]
