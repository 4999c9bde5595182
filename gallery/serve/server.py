"""The preview's web server. It adds the reloading script to pages as it sends them."""

import errno
import json
import mimetypes
import os
import sys
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from socketserver import TCPServer
from urllib.parse import quote, unquote, urlsplit

from gallery.problems import PROGRAM, failure
from gallery.serve.preview import Preview

HOST = "127.0.0.1"
_STATE_PATH = "/.preview/state"
_SCRIPT_PATH = "/.preview/reload.js"
_EMPTY_PAGE = b'<!doctype html><html lang="en"><title>Preview</title><body><p>%b</p></body></html>'
# Python's own table, because the one in the Windows registry can be wrong.
_TYPES = mimetypes.MimeTypes()


class Server(ThreadingHTTPServer):
    # On Windows this option would let two servers share a port.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, port: int, preview: Preview) -> None:
        self.root, self.preview = preview.folder.resolve(), preview
        try:
            super().__init__((HOST, port), _Handler)
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                raise failure("port-in-use", PROGRAM, port=port) from None
            raise failure("port-not-available", PROGRAM, port=port) from None

    def server_bind(self) -> None:
        TCPServer.server_bind(self)  # without the base class's look-up of this machine's name

    def handle_error(self, request: object, client_address: object) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a browser may hang up at any time
            raise

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.server_address[1]}/"


class _Handler(BaseHTTPRequestHandler):
    server: Server

    def do_GET(self) -> None:
        path = unquote(urlsplit(self.path).path)
        # Another name means that some web page has pointed its own domain at this machine.
        if self.headers.get("Host", "").partition(":")[0] not in (HOST, "localhost"):
            self.send_error(HTTPStatus.FORBIDDEN)
        elif path == _STATE_PATH:
            self._send(json.dumps(self.server.preview.state._asdict()).encode(), "state.json")
        elif path == _SCRIPT_PATH:
            self._send((Path(__file__).parent / "reload.js").read_bytes(), path)
        else:
            self._send_file(path)

    def _send_file(self, path: str) -> None:
        build = self.server.preview.state.build  # first, so that a page is never older than this
        status, root = HTTPStatus.OK, self.server.root
        try:
            file = (root / path.lstrip("/")).resolve()
            if file.is_dir() and not path.endswith("/"):
                self._redirect(f"./{urlsplit(self.path).path.rpartition('/')[2]}/")
                return
            file = (file / "index.html").resolve() if file.is_dir() else file
            name = file.relative_to(root).name  # fails for what lies outside
            data = file.read_bytes()
        except (OSError, ValueError):
            if path.endswith(("/", ".html")) and (above := _page_above(root, path)):
                self._redirect(above)
                return
            status, name = HTTPStatus.NOT_FOUND, "missing.html"
            data = _EMPTY_PAGE % b'There is no such page at the moment. <a href="/">Home</a>'
        if name.endswith(".html"):
            script = f'<script src="{_SCRIPT_PATH}" data-build="{build}"></script></body>'
            data = data.replace(b"</body>", script.encode())
        self._send(data, name, status)

    def _redirect(self, location: str) -> None:
        self.send_response(HTTPStatus.FOUND)
        self.send_header("Location", location)
        self.end_headers()

    def _send(self, data: bytes, name: str, status: HTTPStatus = HTTPStatus.OK) -> None:
        self.send_response(status)
        self.send_header("Content-Type", _TYPES.guess_type(name)[0] or "application/octet-stream")
        self.send_header("Content-Length", str(len(data)))
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, format: str, *args: object) -> None:
        """Requests would drown out the problems."""


def _page_above(root: Path, path: str) -> str | None:
    """The address of the nearest index above a page that has gone: as a rule, its collection's."""
    page = Path(os.path.normpath(root / path.lstrip("/")))
    page = page / "index.html" if path.endswith("/") else page
    for folder in page.parents:
        index = folder / "index.html"
        if index != page and folder.is_relative_to(root) and os.path.isfile(index):
            return quote(f"/{index.relative_to(root).as_posix()}")
    return None
