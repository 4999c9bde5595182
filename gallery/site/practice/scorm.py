"""The practice page as a SCORM 1.2 package."""

import hashlib
import io
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from gallery.site.entries import PRACTICE, CollectionEntry, Site
from gallery.site.practice import practice_pieces
from gallery.site.render import pieces_of

_LONGEST_TITLE = 200  # by the schema


def scorm_package(site: Site, collection: CollectionEntry) -> bytes:
    # It lasts through a correction, so that an environment can tell that this replaces a package.
    identifier = hashlib.sha256(collection.folder.encode()).hexdigest()[:12]
    title = collection.title[:_LONGEST_TITLE]
    files = {
        "imsmanifest.xml": pieces_of(
            "imsmanifest.xml", site, "", identifier=identifier, title=title, launched=PRACTICE
        ),
        PRACTICE: practice_pieces(site, collection, is_scorm=True),
    }
    with ZipFile(package := io.BytesIO(), "w") as archive:
        for name, pieces in files.items():
            entry = ZipInfo(name)
            entry.compress_type = ZIP_DEFLATED
            with archive.open(entry, "w") as file:
                file.writelines(pieces)
    return package.getvalue()
