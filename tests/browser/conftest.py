"""Browser tests reach the game through `site`, which is the local server or the static export.

Every test runs on the server, and those marked `both_hosts` on the export too. GEMLINE_HOSTS=both runs all on
both, and GEMLINE_HOSTS=export all on the export. A test that is marked `server_only`, or that uses `server`
itself, never runs on the export.
"""

import os
import shutil
import sqlite3
import threading
from contextlib import closing

import pytest
from playwright.sync_api import expect

from harness import lan
from harness.chromium import DESKTOP, PHONE, chromium, device, hasten
from harness.clock import TEST_SPEED
from harness.plain import CHEAP_SOUND, PLAIN_LOOKS
from harness.server import Server
from harness.static import FileServer, export
from harness.table import Table

# Generous, because several browsers share two cores in CI. A passing test never waits this long.
PATIENCE_MS = 40_000
expect.set_options(timeout=PATIENCE_MS / 2)

HOSTS = {"both": ["server", "export"], "export": ["export"]}
# These call the page's modules directly, and play nothing.
HOSTLESS = ("test_art", "test_sound")
# These judge what is drawn, so they keep the backdrops, shadows and ornaments.
FULL_LOOKS = ("test_access", "test_art", "test_dialogs", "test_reading", "test_rest")


def pytest_configure(config):
    config.addinivalue_line("markers", "both_hosts: a browser test that always runs on the static export too")
    config.addinivalue_line("markers", "real_time: acts in mid-animation, so the clock is not hastened")
    config.addinivalue_line("markers", "http_errors: the host may answer with an error status")


def pytest_generate_tests(metafunc):
    marked = metafunc.definition.get_closest_marker
    tied = marked("server_only") or "server" in metafunc.fixturenames
    if "site" not in metafunc.fixturenames or tied or metafunc.definition.path.stem.startswith(HOSTLESS):
        return
    if choice := os.environ.get("GEMLINE_HOSTS") or (marked("both_hosts") and "both"):
        if choice not in HOSTS:
            raise pytest.UsageError(f"GEMLINE_HOSTS is both or export, not {choice!r}.")
        metafunc.parametrize("site", HOSTS[choice], indirect=True)


@pytest.fixture(scope="session")
def browser():
    on_loopback = (f"--host-resolver-rules=MAP {lan.ADDRESS} 127.0.0.1", "--no-proxy-server")
    # Optimising Pyodide's WebAssembly costs more than a short test gains from it.
    with chromium(*on_loopback, "--js-flags=--liftoff-only") as browser:
        yield browser


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path / "home") as server:
        yield server


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    """Starting a server takes a second, so the tests that leave it alone share one, each with new saves."""
    with Server(tmp_path_factory.mktemp("shared") / "home") as server:
        yield server


@pytest.fixture(scope="session")
def exported(tmp_path_factory):
    """One export for the whole run. Tests that change it take a copy."""
    shared = tmp_path_factory.getbasetemp()
    shared = shared.parent if "PYTEST_XDIST_WORKER" in os.environ else shared
    # SQLite's lock works on every system, and is let go if its holder dies.
    with closing(sqlite3.connect(shared / "export.lock", timeout=900)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        if not (shared / "export").exists():
            export(shared / "export")
    return shared / "export"


@pytest.fixture
def file_server(exported):
    with FileServer(exported) as file_server:
        yield file_server


@pytest.fixture
def own_host(exported, tmp_path):
    """Serves a copy of the export, which the test may change."""
    with FileServer(shutil.copytree(exported, tmp_path / "site")) as host:
        yield host


@pytest.fixture
def gate():
    """For a file server to wait at."""
    gate = threading.Event()
    yield gate
    gate.set()


@pytest.fixture
def site(request):
    on_export = getattr(request, "param", "server") == "export"
    if on_export:
        return request.getfixturevalue("file_server").address
    # Windows cannot delete saves that a server has open.
    if "server" in request.fixturenames or os.name == "nt":
        return request.getfixturevalue("server").address
    shared = request.getfixturevalue("shared_server")
    shutil.rmtree(shared.home, ignore_errors=True)
    return shared.address


@pytest.fixture
def new_page(browser, request):
    """Opens a page on a device of its own. An error on any page fails the test."""
    contexts, errors = [], []

    # Tests cut the connection on purpose, and Chromium logs each request that fails.
    harmless = "Failed to load resource" if request.node.get_closest_marker("http_errors") else "net::ERR_"

    def note(message):
        if message.type == "error" and harmless not in message.text:
            errors.append(message.text)

    # Drawing in software is most of what a test costs, and half the ratio is a quarter of the pixels.
    def new_page(size=DESKTOP, ratio=0.5):
        context = device(browser, size, ratio)
        context.set_default_timeout(PATIENCE_MS)
        if not request.node.get_closest_marker("real_time"):
            hasten(context, TEST_SPEED)
        if request.path.stem not in FULL_LOOKS:
            context.add_init_script(PLAIN_LOOKS)
        context.add_init_script(CHEAP_SOUND)
        context.on("weberror", lambda error: errors.append(error.error.stack))
        context.on("console", note)
        contexts.append(context)
        return context.new_page()

    yield new_page
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def page(site, new_page):
    return new_page()


@pytest.fixture
def desktop(page, site):
    return Table(page, site)


@pytest.fixture
def phone(site, new_page):
    return Table(new_page(PHONE), site)
