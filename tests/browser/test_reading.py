"""Every screen in a pseudo-language: nothing is untranslated or cut off, and axe finds nothing."""

import os
from importlib import import_module
from pathlib import Path

import pytest

from harness.chromium import DESKTOP, PHONE
from tests.browser.reading import Reader, pseudo

# A tour is a function of `tours/` that is named `phone_…` or `desktop_…`, after the device that it needs.
RATIO = 1 if os.environ.get("GEMLINE_PICTURES") else 0.5
SIZES = {"phone": PHONE, "desktop": DESKTOP}
TOURS = {
    f"{path.stem}.{name}": tour
    for path in sorted(Path(__file__).with_name("tours").glob("*.py"))
    for name, tour in vars(import_module(f"tests.browser.tours.{path.stem}")).items()
    if name.split("_")[0] in SIZES
}

FAULTY = """<main style="width: 200px">
  <p>‹Fine› <span translate="no">Ann</span> ‹Press <kbd>Tab</kbd> now› 3 Dezember</p>
  <p>Forgotten</p>
  <button aria-label="Unheard" style="width: 30px; white-space: nowrap">‹Too long for it›</button>
  <p style="height: 20px; overflow: hidden; line-height: 20px">‹Cut only when it is large›</p>
  <p style="margin-left: 300px">‹Beyond›</p>
  <p><span style="position: absolute">‹Upper›</span>‹Lower›</p>
</main>"""


@pytest.mark.server_only
@pytest.mark.http_errors
@pytest.mark.parametrize("name", TOURS)
def test_a_tour(name, site, new_page, request):
    tour = TOURS[name]
    reader = Reader(new_page(SIZES[tour.__name__.split("_")[0]], ratio=RATIO), site)
    reader.fixture = request.getfixturevalue
    try:
        tour(reader)
    finally:
        print(reader.report())
    assert not reader.found, reader.report()


def test_the_reader_finds_each_kind_of_fault(new_page):
    reader = Reader(new_page(PHONE), "")
    head = '<!doctype html><html lang="de"><meta charset="utf-8">'
    head += '<meta name="viewport" content="width=device-width, minimum-scale=1">'
    reader.page.route("**/faulty", lambda route: route.fulfill(content_type="text/html", body=head + FAULTY))
    reader.page.goto("http://127.0.0.1/faulty")
    reader.stop("page", "main")
    found = {place: " ".join(faults) for place, faults in reader.found.items()}
    assert [text.split(": ")[1] for text in reader.found["page: untranslated"]] == ["Forgotten", "Unheard"]
    assert "document-title" in found["page: axe"]
    for fault in ("spills out of button", "off the screen", "lies over"):
        assert fault in found["page: 320 px, text at 100%"]
    assert "cut off by p" not in found["page: 320 px, text at 100%"]
    assert "cut off by p" in found["page: 390 px, text at 200%"]


def test_the_pseudo_language_is_a_third_longer():
    for text in ("Play", "Help and keys", "All of the stars, scores and statistics will be erased."):
        assert len(pseudo(text)) >= round(len(text) * 4 / 3) - 1
