"""Serves the maker with this process's Python in the place of Pyodide, which is slow to start."""

import json
import threading
import traceback
from base64 import b64decode, b64encode
from contextlib import suppress
from pathlib import Path

from maker import bridge
from maker.bridge.things import _HANDED
from tests.browser.serving import QuietHandler

_REPLACED = {
    "worker.js": Path(__file__).with_suffix(".js").read_bytes(),
    "service-worker.js": b"",  # the real one would fetch all of Pyodide
}
_one_at_a_time = threading.Lock()


def _packed(data):
    return {"$bytes": b64encode(data).decode()}


def _answer(question, things):
    handed = {name: memoryview(b64decode(data)) for name, data in things.items()}
    try:
        with _one_at_a_time:
            return json.dumps(bridge.answer(question, handed), default=_packed)
    except Exception:
        return json.dumps({"error": traceback.format_exc()})


class StandInHandler(QuietHandler):
    def do_GET(self):  # noqa: N802
        name = self.path.rpartition("/")[2]
        if name == "worker.js":
            with _one_at_a_time:
                _HANDED.clear()  # a new worker has to ask for every picture and font
        if name in _REPLACED:
            self._send(_REPLACED[name], "text/javascript")
        else:
            super().do_GET()

    def do_POST(self):  # noqa: N802
        message = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self._send(_answer(**message).encode(), "application/json")

    def _send(self, body, kind):
        with suppress(ConnectionError):  # the page may have closed meanwhile
            self.send_response(200)
            self.send_header("Content-Type", kind)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)
