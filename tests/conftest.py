import os
import signal

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# No result depends on the fonts that this computer happens to have.
os.environ["GALLERY_FONT_FOLDERS"] = os.devnull

# A background job ignores Ctrl-C, and so would the processes that the tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


MARKERS = {
    "firefox_too": "a browser test that runs in Firefox as well as in Chromium",
    "pyodide": "a test of the maker whose `address` runs the real worker, with Pyodide",
    "office": "needs an office program, so `make test-quick` leaves it out",
    "early": "takes long, so it starts first and no worker is left alone with it at the end",
}


def pytest_configure(config):
    for name, meaning in MARKERS.items():
        config.addinivalue_line("markers", f"{name}: {meaning}")


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: not item.get_closest_marker("early"))


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    """No test touches the checkout, or the words and scores of whoever runs it."""
    monkeypatch.chdir(tmp_path)
    for name in ("XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(name, str(tmp_path / ".data"))
    monkeypatch.setattr("gallery.play.store.default_path", lambda: tmp_path / ".data/words.db")
