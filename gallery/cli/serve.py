"""`gallery serve`."""

import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import click
import cloup

from gallery.build.project import PORT, load_project
from gallery.cli.flags import ALL, as_usage_error, configured, flags, options_from

_POLL_SECONDS = 0.3


@cloup.command(epilog="Example: gallery serve words.csv --layout slide --port 8080")
@click.argument("paths", nargs=-1, metavar="[PATH...]")
@click.option("--port", metavar="N", help="By default 8000; 0 takes a free one.")
@flags(*ALL)
def serve(paths: tuple[str, ...], port: str | None, **given: Any) -> None:
    """Preview the site on this machine, rebuilding it on every change.

    It builds into a temporary folder unless you give --output.
    """
    from tempfile import TemporaryDirectory
    from threading import Thread

    from gallery.serve.preview import Preview
    from gallery.serve.server import Server

    with as_usage_error():
        port_number = load_project().port if port is None else PORT.parse("port", port)
    with _until_stopped(), TemporaryDirectory(prefix="gallery-") as scratch:
        output = options_from(given).output  # a bad flag ends the command here
        folder = output if given["output"] else Path(scratch)
        preview = Preview(lambda: configured(paths, given), folder)
        with Server(port_number, preview) as server:
            _say(preview.refresh())
            Thread(target=server.serve_forever, daemon=True).start()
            try:
                _say(f"Open {server.url} (Ctrl-C stops)", err=False)
                while True:
                    time.sleep(_POLL_SECONDS)
                    _say(preview.refresh())
            finally:
                server.shutdown()


def _say(news: str | None, *, err: bool = True) -> None:
    if news:
        with suppress(OSError):  # the terminal has gone
            click.echo(news, err=err)


@contextmanager
def _until_stopped() -> Iterator[None]:
    """A closing terminal and `kill` end the block as Ctrl-C does, so that it cleans up."""
    known = [getattr(signal, name) for name in ("SIGHUP", "SIGTERM") if hasattr(signal, name)]
    fatal = [one for one in known if signal.getsignal(one) == signal.SIG_DFL]  # not under nohup

    def handle_with(handler: Any) -> None:
        for one in fatal:
            signal.signal(one, handler)

    def stop(*_: object) -> None:
        handle_with(signal.SIG_IGN)  # the terminal and its shell each send a hang-up
        raise KeyboardInterrupt

    handle_with(stop)
    try:
        with suppress(KeyboardInterrupt):
            yield
    finally:
        handle_with(signal.SIG_DFL)
