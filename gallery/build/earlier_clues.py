"""The picture clues in an output folder, which save a rebuild from preparing them again."""

from contextlib import suppress
from functools import cached_property
from pathlib import Path

from gallery.build.versions import versions
from gallery.site.entries import CLUE
from gallery.sync.folder import Folder, InTheWayError
from gallery.sync.manifest import Record, records
from gallery.sync.output import digest_of, key_for


class EarlierClues:
    """Whatever is wrong with the folder, the build tells later. Here it only means no clue."""

    def __init__(self, root: Path) -> None:
        self._folder = Folder(root)

    def prepared_from(self, origin: str) -> bytes | None:
        """The JPEG that this very program made of the file with that digest, if it is intact."""
        with suppress(OSError, InTheWayError):
            if record := self._records.get(key_for(versions(), origin)):
                data = self._folder.read(record.path)
                return data if data and digest_of(data) == record.digest else None
        return None

    @cached_property
    def _records(self) -> dict[str, Record]:
        return {one.key: one for one in records(self._folder) if one.path.endswith(f"/{CLUE}")}
