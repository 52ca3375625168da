"""The game in Firefox and in WebKit, by mouse, on either host."""

import os
import shutil
from pathlib import Path
from urllib.parse import quote

import pytest

from gemline import CLASSIC, Game, parse_level
from gemline.levels.replays import parse_replay
from harness import firefox, webkit
from harness.remote import eventually
from harness.web_app import READY

WIN = Path(__file__).parent.parent / "samples" / "campaign" / "01.json"
LEVEL = 'moves = 9\ngoals.score = 90000\nboard = """\n' + "? ? ? ? ? ?\n" * 6 + '"""\n'
ICON_WIDTHS = "[...document.querySelectorAll('.home use')].map((use) => use.getBBox().width)"
KEEP_SAVING = """void import("./transport.js").then(async ({ ask }) => {
  for (window.saves = 0; ; saves++) await ask("profile.settings", { changes: { music: saves % 2 * 10 } });
})"""
BLOCK_SITE_DATA = {"network.cookie.cookieBehavior": 2}

# Selenium's own WebKitGTK class calls something that Selenium has deprecated.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")


def require(installed, packages):
    """Where scripts/test.py installs a browser, its absence is a failure."""
    if not installed:
        can_install = shutil.which("apt-get") and os.geteuid() == 0
        (pytest.fail if can_install else pytest.skip)(f"This test needs Debian's {packages}, or the like.")


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def shared_browser(request, tmp_path_factory):
    if request.param == "firefox":
        require(firefox.PROGRAM, "firefox-esr")
    else:
        require(webkit.DRIVER and webkit.XVFB, "webkit2gtk-driver and xvfb")
    start = firefox.firefox if request.param == "firefox" else webkit.webkit
    with start(tmp_path_factory.mktemp(request.param)) as browser:
        yield browser


@pytest.fixture
def other(shared_browser):
    """A page left open would be taken for the next test's own, since their addresses differ only after #."""
    yield shared_browser
    shared_browser.visit("about:blank")


@pytest.mark.both_hosts
def test_a_level_is_won_across_a_reload_and_home_has_its_icons(site, other):
    win = parse_replay(WIN.read_text())
    game = Game(win.level, win.seed)
    other.visit(f"{site}#/level/1?seed={win.seed}")
    other.click("dialog[open] .button.go")
    for number, move in enumerate(win.moves, 1):
        other.play(game, move)
        if number == 2:
            other.reload()
    assert game.status == "won"
    other.wait_for_text("Next")
    other.visit(f"{site}#/")
    eventually(lambda: min(other.evaluate(ICON_WIDTHS), default=0) > 0)


def test_the_export_plays_with_its_host_gone(file_server, other):
    other.visit(file_server.address)
    other.wait_for_text(READY)
    file_server.stop()
    other.visit("about:blank")
    other.visit(f"{file_server.address}#/classic?seed=7")
    game = Game(CLASSIC, 7)
    other.play(game, game.legal_moves()[0])


def test_in_webkit_a_page_left_in_mid_save_bars_no_other_and_back_finds_the_game(file_server, tmp_path):
    require(webkit.DRIVER and webkit.XVFB, "webkit2gtk-driver and xvfb")
    game = Game(CLASSIC, 7)
    with webkit.webkit(tmp_path) as browser:
        browser.visit(f"{file_server.address}#/classic?seed=7")
        browser.expect(game)
        browser.evaluate(KEEP_SAVING)
        eventually(lambda: browser.evaluate("window.saves > 2"))
        browser.visit(f"{file_server.address}index.html#/classic")
        browser.play(game, game.legal_moves()[0])
        browser.evaluate("history.back()")
        eventually(lambda: browser.evaluate("!location.href.includes('index.html') && !window.saves"))
        browser.expect(game)


def test_with_site_data_blocked_the_export_edits_and_plays_and_says_that_it_keeps_nothing(
    file_server, tmp_path
):
    require(firefox.PROGRAM, "firefox-esr")
    with firefox.firefox(tmp_path, BLOCK_SITE_DATA) as browser:
        browser.visit(f"{file_server.address}#/editor")
        browser.wait_for_text("Test play")
        browser.wait_for_text("Nothing is being saved")
        browser.visit(f"{file_server.address}#/try?level={quote(LEVEL)}&seed=1")
        game = Game(parse_level(LEVEL), 1)
        browser.play(game, game.legal_moves()[0])
        board, warning = (
            browser.evaluate(f"document.querySelector('{part}').getBoundingClientRect().toJSON()")
            for part in ("[role=grid]", ".unsaved")
        )
        assert board["bottom"] <= warning["top"] < warning["bottom"]


def test_back_closes_dialogs_and_neither_a_reload_nor_an_exit_leaves_a_dead_press(site, other):
    def expect_place(screen, dialogs=0):
        place = f"""[document.querySelectorAll(".screen.{screen}").length,
          document.querySelectorAll("dialog[open]").length, history.state?.dialogs]"""
        eventually(lambda: other.evaluate(place) == [1, dialogs, dialogs])

    other.visit(site)
    for selector in ('[href="#/levels"]', '[href="#/level/1"]', "dialog .go", "[data-part=exit]"):
        other.click(selector)
    other.click(".map [data-part=settings]")
    other.click("[data-part=help]")
    expect_place("map", 2)
    other.evaluate("history.back()")
    expect_place("map", 1)
    other.reload()
    expect_place("map")
    other.evaluate("history.back()")
    expect_place("home")
