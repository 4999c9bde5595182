import http.client
import os
import signal
import socket
import subprocess
import threading
import time
from pathlib import Path

import pytest

from gallery.build.options import parse_options
from gallery.problems import Place, failure
from gallery.serve.preview import Preview
from gallery.serve.server import Server
from tests.helpers import BIN, cli, posix_only, write


def from_configs():
    return [], parse_options({"output": "site"})


@pytest.fixture
def server():
    write("configs/a.yaml", "word: kat\nguesses: k")
    with Server(0, Preview(from_configs, Path("site"))) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def get(server, path, **headers):
    connection = http.client.HTTPConnection(*server.server_address)
    connection.request("GET", path, headers=headers)
    with connection.getresponse() as response:
        return response.status, response.getheader("Location") or response.read().decode()


def test_the_last_good_site_stays_up_during_an_error(server):
    assert "Built" in server.preview.refresh()
    assert server.preview.refresh() is None
    write("configs/a.yaml", "word: kat\nlives: 99")
    assert "a.yaml:2: error" in server.preview.refresh()
    assert "a.yaml:2: error" in get(server, "/.preview/state")[1]
    assert ">K??<" in get(server, "/games/a/kat/01.svg")[1]


def test_it_serves_the_site_alone_to_this_machine_alone(server):
    server.preview.refresh()
    assert server.server_address[0] == "127.0.0.1"
    paths = ["/", "/games/a", "/games/a/", "/../configs/a.yaml", "/%2e%2e/configs/a.yaml", "/%00"]
    assert [get(server, path)[0] for path in paths] == [200, 302, 200, 404, 404, 404]
    assert get(server, "/", Host="example.org")[0] == 403


def test_a_busy_port_gets_a_clear_message():
    with socket.create_server(("127.0.0.1", 0)) as busy:
        result = cli("serve", "--port", busy.getsockname()[1])
    assert (result.exit_code, "is in use; choose another with --port" in result.stderr) == (1, True)


def test_a_file_that_is_not_read_brings_a_warning_and_takes_it_along(server):
    server.preview.refresh()
    old = write("configs/old.xlsb", "")
    assert "old.xlsb: warning" in server.preview.refresh()
    assert "old.xlsb: warning" in get(server, "/.preview/state")[1]
    old.unlink()
    server.preview.refresh()
    assert server.preview.state.warnings == ""


def test_it_tries_again_quietly_until_the_cause_of_an_error_has_gone(server, monkeypatch):
    now = 0
    monkeypatch.setattr(time, "monotonic", lambda: now)
    obstacle = write("site/index.html", "mine")
    assert "index.html: error" in server.preview.refresh()
    now += 60
    assert server.preview.refresh() is None
    obstacle.unlink()
    now += 60
    assert "Built" in server.preview.refresh()
    now += 60
    assert (server.preview.refresh(), server.preview.state.error) == (None, "")


def test_it_passes_over_the_output_folder_as_a_build_does():
    write("a.csv", "kat")
    write("site/notes.txt", "a,b\nc,d")
    preview = Preview(lambda: (["."], parse_options({"output": "site"})), Path(".preview"))
    preview.refresh()
    assert preview.state.error == ""
    assert Path(".preview/index.html").exists()
    assert [path.name for path in Path("site").iterdir()] == ["notes.txt"]


def test_it_follows_the_project_file():
    def configure():
        if not (title := Path("gallery.toml").read_text()):
            raise failure("no-such-path", Place("gallery.toml", 1))
        return ["a.csv"], parse_options({"title": title})

    write("a.csv", "kat")
    preview = Preview(configure, Path("output"))
    for text, error, title in [
        ("Eerst", "", "Eerst"),
        ("", "gallery.toml:1: error: no such file or folder; check the path", "Eerst"),
        ("Daarna", "", "Daarna"),
    ]:
        write("gallery.toml", text)
        preview.refresh()
        assert preview.state.error == error
        assert title in Path("output/index.html").read_text("utf-8")


def test_a_page_that_has_gone_leads_to_the_nearest_one_above(server):
    assert get(server, "/")[0] == 404
    server.preview.refresh()
    for path in ["/games/a/hond/", "/games/a/hond/index.html", "/games/a/page-2.html"]:
        assert get(server, path) == (302, "/games/a/index.html")
    assert get(server, "/games/b/hond/") == (302, "/index.html")
    write("index.html", "outside")
    for path in ["/games/a/hond/01.svg", "/../index.html", "/../gone/"]:
        assert get(server, path)[0] == 404


@posix_only
@pytest.mark.parametrize("name", ["SIGHUP", "SIGTERM"])
def test_it_cleans_up_when_its_terminal_closes(name, tmp_path):
    write("configs/a.csv", "kat")
    (scratch := tmp_path / "scratch").mkdir()
    with subprocess.Popen(
        [BIN / "gallery", "serve", "--port", "0"],
        env=os.environ | {"TMPDIR": str(scratch)},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL),  # also under nohup
    ) as process:
        try:
            process.stderr.close()  # so that printing fails
            assert process.stdout.readline().startswith(b"Open ")
            assert list(scratch.glob("gallery-*/index.html"))
        finally:
            process.send_signal(getattr(signal, name))
    assert list(scratch.iterdir()) == []
