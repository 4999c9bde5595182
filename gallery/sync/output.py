"""An output: a path, a top-level function and plain arguments."""

import hashlib
from collections.abc import Callable
from io import FileIO
from typing import Any, NamedTuple

_DIGEST_LENGTH = 32


class Recipe(NamedTuple):
    """A recipe without a cost runs in the main process."""

    function: Callable[..., bytes | str]
    cost: float = 0  # rough milliseconds for one output
    versions: str = ""  # whatever decides the bytes, besides the arguments


class Basis(NamedTuple):
    """What an output is made from, in short. Many outputs can share one."""

    digest: str = ""  # stands in for the arguments, where those are slow to compare
    bulk: int = 0  # the bytes of the images in it, which make an output large

    @property
    def bulk_only(self) -> "Basis":
        """For a costly output. Its own arguments change less often, and are worth comparing."""
        return Basis(bulk=self.bulk) if self.bulk else NO_BASIS


NO_BASIS = Basis()


class Output(NamedTuple):
    path: str  # relative, with forward slashes
    recipe: Recipe
    arguments: tuple[Any, ...]
    basis: Basis = NO_BASIS

    def make(self) -> bytes:
        made = self.recipe.function(*self.arguments)
        return made.encode() if isinstance(made, str) else made

    def key(self) -> str:
        """At one path, equal keys promise equal bytes."""
        return key_for(self.recipe.versions, self.basis.digest or repr(self.arguments))


def key_for(versions: str, made_from: str) -> str:
    return digest_of(f"{versions} {made_from}".encode())


def fingerprint(*values: object) -> str:
    """Of values whose reprs tell all about them."""
    return digest_of(repr(values).encode())


def digest_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:_DIGEST_LENGTH]


def digest_of_file(file: FileIO) -> str:
    digest = hashlib.sha256()
    while piece := file.read(1 << 16):
        digest.update(piece)
    return digest.hexdigest()[:_DIGEST_LENGTH]
