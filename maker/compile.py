"""Compiles Python beforehand, since in a browser that takes longer than all else at the start.

This runs in Pyodide, with the packages in `/work/packages`. It writes three zip files beside them.
"""

import py_compile
import sys
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

# Leaving these out makes up for the size of what is compiled.
_NEVER_USED = (
    *("_pyrepl", "doctest", "ftplib", "imaplib", "mailbox", "multiprocessing", "pdb"),
    *("pickletools", "pydoc", "pydoc_data", "smtplib", "sqlite3", "unittest", "wsgiref", "xmlrpc"),
)


def _compiled(name: str, source: bytes) -> tuple[str, bytes]:
    Path("/tmp/source.py").write_bytes(source)
    timeless = py_compile.PycInvalidationMode.UNCHECKED_HASH
    # Pyodide reads its own docstrings.
    level = 0 if name.startswith(("pyodide/", "_pyodide/")) else 2
    py_compile.compile("/tmp/source.py", "/tmp/source.pyc", name, True, level, timeless)
    return f"{name}c", Path("/tmp/source.pyc").read_bytes()


def _packages(folder: Path) -> Iterator[tuple[str, bytes]]:
    for path in sorted(path for path in folder.rglob("*") if path.is_file()):
        name, data = path.relative_to(folder).as_posix(), path.read_bytes()
        yield _compiled(name, data) if name.endswith(".py") else (name, data)


def _standard_library() -> Iterator[tuple[str, bytes]]:
    """Compiled is twice as large, so only what the first preview loads is."""
    (path,) = (one for one in sys.path if one.endswith(".zip"))
    loaded = {getattr(module, "__file__", "") for module in sys.modules.values()}
    with ZipFile(path) as library:
        for name in library.namelist():
            if name.partition("/")[0].removesuffix(".py") not in _NEVER_USED:
                data = library.read(name)
                yield _compiled(name, data) if f"{path}/{name}" in loaded else (name, data)


def _pack(path: str, files: Iterator[tuple[str, bytes]]) -> None:
    with ZipFile(path, "w") as packed:
        for name, data in files:
            packed.writestr(ZipInfo(name), data, ZIP_DEFLATED)


if __name__ == "__main__":
    sys.dont_write_bytecode = True
    sys.path.insert(0, "/work/packages")
    import_module("maker.bridge")
    _pack("/work/python_stdlib.zip", _standard_library())
    later = import_module("maker.bridge.later")
    files = dict(_packages(Path("/work/packages")))
    apart = {name: files.pop(name) for name in list(files) if name.startswith(later.LIBRARIES)}
    _pack("/work/python.zip", iter(files.items()))
    _pack(f"/work/{later.PACK}", iter(apart.items()))
