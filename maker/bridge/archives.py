"""Zip files: a download of several files, and saved lists that come back."""

import io
import re
import time
import zipfile

_LARGEST = 500_000_000  # unpacked
_READABLE_BY_ALL = 0o100644 << 16  # or a web server could not read what is unpacked
_OWN_NAME = re.compile(r"(?!__MACOSX/)(.*\.yaml|(.*/)?(pictures|look)/.*[^/])")


def as_zip(files: dict[str, bytes]) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, data in files.items():
            member = zipfile.ZipInfo(name, time.localtime()[:6])
            member.external_attr = _READABLE_BY_ALL
            archive.writestr(member, data, zipfile.ZIP_DEFLATED, compresslevel=1)
    return file.getvalue()


def saved_lists(data: bytes) -> dict[str, bytes]:
    """The files of lists that were saved here. Empty for any other zip file."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = [one for one in archive.infolist() if _OWN_NAME.fullmatch(one.filename)]
            has_list = any(one.filename.endswith(".yaml") for one in members)
            if not has_list or sum(one.file_size for one in members) > _LARGEST:
                return {}
            return {one.filename: _read(archive, one) for one in members}
    except Exception:  # damage fails in many ways
        return {}


def _read(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    """No more than the size that it claims to have."""
    with archive.open(member) as file:
        return file.read(member.file_size)
