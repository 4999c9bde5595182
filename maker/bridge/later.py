"""The libraries that the first preview can do without. `compile.py` packs them apart."""

import io
import sys
import tempfile
import zipfile
from collections.abc import Callable
from typing import TypeVar

from maker.bridge.things import things

LIBRARIES = ("chardet", "markdown_it", "mdurl", "xlfmt", "xlrd")
PACK = "later.zip"

Result = TypeVar("Result")


def with_any_library(work: Callable[[], Result]) -> Result:
    """Raises `LackingError` for the pack, the first time that `work` needs one of its libraries."""
    try:
        return work()
    except ModuleNotFoundError as error:
        if error.name not in LIBRARIES:
            raise
    with zipfile.ZipFile(io.BytesIO(things([PACK])[0])) as pack:
        pack.extractall(folder := tempfile.mkdtemp())
    sys.path.append(folder)
    return work()
