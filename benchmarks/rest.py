"""What a page costs when it is left alone: Chromium with no GPU and with sound on, and the server."""

import argparse
import tempfile
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from time import monotonic

import psutil
from playwright.sync_api import Browser

from benchmarks.page import report
from harness.boards import everything
from harness.chromium import DESKTOP, PHONE, chromium, device
from harness.server import Server
from harness.table import Table

SETTLING_SECONDS = 20
MEASURED_SECONDS = 15
TARGET_PERCENT = 2


def level(table: Table) -> None:
    """It has every piece that moves by itself, and its hint comes meanwhile."""
    table.try_level(everything("F", "R*"), 3)
    table.button("Hint").click()


def campaign_level(table: Table) -> None:
    table.open("level/1?seed=1")
    table.page.get_by_role("button", name="Play", exact=True).click()


def under_settings(table: Table) -> None:
    level(table)
    table.button("Settings").click()


def rush(table: Table) -> None:
    table.open("rush")
    table.page.get_by_role("button", name="Start", exact=True).click()


def screen(address: str, sign: str) -> Callable[[Table], None]:
    def visit(table: Table) -> None:
        table.page.goto(f"{table.site}#/{address}")
        table.page.locator(sign).first.wait_for()

    return visit


# How to get to each screen, and whether the target holds for it.
SCREENS: dict[str, tuple[Callable[[Table], None], bool]] = {
    "level": (campaign_level, True),
    "every-element": (level, True),
    "settings": (under_settings, True),
    "map": (screen("levels", ".orb[aria-current]"), True),
    "editor": (screen("editor", "[data-piece]"), True),
    "home": (screen("", ".jewels canvas"), True),
    "rush": (rush, False),
    "classic": (screen("classic", "[data-piece]"), False),
}


def cpu_seconds() -> dict[int, float]:
    """Of the server and of each of the browser's processes. Playwright's driver is no part of the game."""
    seconds = {}
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            if "run-driver" not in process.cmdline():
                seconds[process.pid] = sum(process.cpu_times()[:2])
    return seconds


def percent_of_a_core(browser: Browser, site: str, name: str, desktop: bool) -> float:
    with closing(device(browser, DESKTOP) if desktop else device(browser, PHONE, ratio=2)) as context:
        context.set_default_timeout(120_000)
        page = context.new_page()
        SCREENS[name][0](Table(page, site))
        # The last input, which also lets the music begin.
        page.keyboard.press("F2")
        page.wait_for_timeout(SETTLING_SECONDS * 1000)
        before, start = cpu_seconds(), monotonic()
        page.wait_for_timeout(MEASURED_SECONDS * 1000)
        used = sum(seconds - before.get(pid, 0) for pid, seconds in cpu_seconds().items())
        return 100 * used / (monotonic() - start)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=SCREENS, default=list(SCREENS))
    parser.add_argument("--desktop", action="store_true", help="1440×900, in place of 390×844 at ratio 2")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as home, Server(Path(home, "saves")) as server, chromium() as browser:
        for name in arguments.only:
            percent = percent_of_a_core(browser, server.address, name, arguments.desktop)
            title = f"Left alone, share of a core: {name}"
            if SCREENS[name][1]:
                report(title, percent, "%", TARGET_PERCENT)
            else:
                print(f"{title:52} {percent:8.2f} %")


if __name__ == "__main__":
    main()
