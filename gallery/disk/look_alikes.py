"""Finding a file whose name was written on another system.

Windows and macOS ignore case. A Mac stores an accent apart from its letter, and has a narrow space
in the names of screenshots.
"""

import os
from contextlib import suppress
from pathlib import Path

from gallery.language.text import clean_prose


class LookAlikes:
    def __init__(self) -> None:
        self._names: dict[Path, dict[str, str]] = {}

    def path(self, folder: Path, written: str) -> Path:
        """Each step as it is written if there is such a file, and else the nearest one."""
        for step in Path(written).parts:
            folder /= step if os.path.lexists(folder / step) else self._nearest(folder, step)
        return folder

    def _nearest(self, folder: Path, name: str) -> str:
        if folder not in self._names:
            self._names[folder] = {}
            with suppress(OSError):
                found = {clean_prose(one): one for one in sorted(os.listdir(folder))}
                self._names[folder] = {key.casefold(): one for key, one in found.items()} | found
        names, plain = self._names[folder], clean_prose(name)
        return names.get(plain) or names.get(plain.casefold(), name)
