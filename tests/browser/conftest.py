import pytest
from playwright.sync_api import expect

from harness.chromium import DESKTOP, PHONE, chromium, device
from harness.server import Server
from harness.table import Table

# Generous, because several browsers share two cores in CI. A passing test never waits this long.
PATIENCE_MS = 40_000
expect.set_options(timeout=PATIENCE_MS / 2)


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path / "home") as server:
        yield server


@pytest.fixture
def site(server):
    return server.address


@pytest.fixture
def new_page(browser):
    """Opens a page on a device of its own. An error on any page fails the test."""
    contexts, errors = [], []

    def note(message):
        # Tests cut the connection on purpose, and Chromium logs each request that fails.
        if message.type == "error" and "net::ERR_" not in message.text:
            errors.append(message.text)

    def new_page(size=DESKTOP, ratio=1):
        context = device(browser, size, ratio)
        context.set_default_timeout(PATIENCE_MS)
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
