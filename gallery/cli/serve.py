"""`gallery serve`."""

import time
from contextlib import suppress
from typing import Any

import click

from gallery.cli.flags import ALL, as_usage_error, flags, options_from
from gallery.settings import number

_POLL_SECONDS = 0.3


@click.command(epilog="Example: gallery serve words.csv --layout slide --port 8080")
@click.argument("paths", nargs=-1, metavar="[PATH...]")
@click.option("--port", metavar="N", default="8000", help="By default 8000; 0 takes a free one.")
@flags(*ALL)
def serve(paths: tuple[str, ...], port: str, **given: Any) -> None:
    """Preview the site on this machine, rebuilding it on every change.

    It builds into a temporary folder unless you give --output.
    """
    from tempfile import TemporaryDirectory
    from threading import Thread

    from gallery.serve.preview import Preview
    from gallery.serve.server import Server

    with as_usage_error():
        port_number = number(0, 65535).parse("port", port)
    with TemporaryDirectory(prefix="gallery-") as scratch:
        options = options_from(given | {"output": given["output"] or scratch})
        preview = Preview(paths, options)
        with Server(port_number, options.output, preview) as server, suppress(KeyboardInterrupt):
            click.echo(preview.refresh(), err=True)
            Thread(target=server.serve_forever, daemon=True).start()
            try:
                click.echo(f"Open {server.url} (Ctrl-C stops)")
                while True:
                    time.sleep(_POLL_SECONDS)
                    if news := preview.refresh():
                        click.echo(news, err=True)
            finally:
                server.shutdown()
