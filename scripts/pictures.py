"""Remake every picture in the docs from the running game. It needs the tools that `test.py` installs."""

import io
import sys
import tempfile
from pathlib import Path
from urllib.parse import quote

import pictures_curve
from environment import ROOT
from PIL import Image
from playwright.sync_api import Browser

sys.path.insert(0, str(ROOT))

import pictures_report

from gemline.levels.bundled import DEEP, bundled_pack, campaign
from harness.boards import PAIR_SWAP, everything, proving_ground
from harness.chromium import DESKTOP, PHONE, chromium, device
from harness.profiles import sign_in_at, winning_replay
from harness.server import Server
from harness.table import Table

IMAGES = ROOT / "docs" / "images"
FRAME_MS = 64
DAY = "2027-01-31T12:00"


def shot(table: Table, wait_ms: int = 700) -> Image.Image:
    table.page.wait_for_timeout(wait_ms)
    return Image.open(io.BytesIO(table.page.screenshot())).convert("RGB")


def save(name: str, *shots: Image.Image) -> None:
    """Side by side."""
    sheet = Image.new("RGB", (sum(each.width for each in shots), shots[0].height))
    for index, each in enumerate(shots):
        sheet.paste(each, (index * each.width, 0))
    sheet.save(IMAGES / name, optimize=True)


def phone_screens(table: Table) -> None:
    sign_in_at(table, 43)
    table.open("classic?seed=7")
    table.tap("d4")
    save("classic.png", shot(table, 500))
    table.page.goto(f"{table.site}#/levels")
    save("map.png", shot(table, 1500))
    replay = winning_replay(43)
    table.open(f"level/43?seed={replay.seed}")
    card = shot(table)
    table.page.keyboard.press("Escape")
    board = shot(table)
    for move in replay.moves:
        table.swap(move)
    save("playing.png", card, board, shot(table, 4000))


def modes(table: Table) -> None:
    """Home, the Deep Mines' map, a daily and Rush."""
    table.page.clock.set_system_time(DAY)
    sign_in_at(table, 43, "Miner")
    table.page.reload()
    shots = [shot(table, 1500)]
    table.page.goto(f"{table.site}#/pack/deep")
    shots.append(shot(table, 1500))
    for address in ("daily", "rush"):
        table.page.goto(f"{table.site}#/{address}")
        table.page.locator("dialog[open] .button.go").click()
        shots.append(shot(table, 1200))
    save("modes.png", *shots)


def animation(table: Table) -> None:
    """Frame by frame on a stopped clock, so that it is smooth on any machine."""
    clock = table.page.clock
    clock.install()
    table.try_level(proving_ground("W", "B*").replace("9000", "40"), 3)
    frames = [shot(table)] * 8
    clock.pause_at(table.page.evaluate("Date.now()") / 1000 + 1)
    table.start_swap(PAIR_SWAP)
    while table.grid.get_attribute("aria-busy") == "true":
        clock.run_for(FRAME_MS)
        frames.append(shot(table, 0))
    clock.resume()
    frames += [shot(table, 1500)] * 10
    # One palette and no dithering, so that what stands still costs nothing from frame to frame.
    sample = Image.new("RGB", (frames[0].width * 2, frames[0].height))
    sample.paste(frames[0])
    sample.paste(frames[len(frames) // 2], (frames[0].width, 0))
    palette = sample.quantize(255)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(IMAGES / "cascade.gif", save_all=True, append_images=rest, duration=FRAME_MS, loop=0)


def elements(table: Table) -> None:
    """The card, the board, and a firefly on its way with a bomb."""
    clock = table.page.clock
    clock.install()
    table.open(f"try?level={quote(everything())}&seed=3")
    card = shot(table)
    table.close_card()
    board = shot(table)
    clock.pause_at(table.page.evaluate("Date.now()") / 1000 + 1)
    with table.page.expect_response("**/door"):
        table.start_swap(PAIR_SWAP)
    clock.run_for(940)
    save("elements.png", card, board, shot(table, 0))


def editor(table: Table) -> None:
    table.open(f"editor?level={quote(campaign().numbered(43).text)}")
    table.page.get_by_role("button", name="Playtest").click()
    table.page.get_by_text("in 200 games").first.wait_for()
    table.page.get_by_role("heading", name="Level text").evaluate("title => title.scrollIntoView(false)")
    save("editor.png", shot(table))


def pack(browser: Browser, scratch: Path) -> None:
    """The first chapter of the Deep Mines, as a folder in the editor."""
    folder = scratch / "firefly-hollow"
    folder.mkdir()
    for level in bundled_pack(DEEP).chapters[0].levels:
        (folder / level.file).write_text(level.text, encoding="utf-8")
    with Server(scratch / "pack-saves", "edit", str(folder)) as server:
        table = Table(device(browser, DESKTOP).new_page(), server.address)
        table.page.goto(f"{server.address}#/editor")
        table.page.get_by_text("win rate in 200 games").wait_for(timeout=300_000)
        save("pack.png", shot(table))
        table.page.close()


def take_all(browser: Browser, site: str) -> None:
    takes = (
        (phone_screens, PHONE, 1.25),
        (modes, PHONE, 1),
        (animation, PHONE, 1),
        (elements, PHONE, 1.25),
        (editor, DESKTOP, 1),
    )
    for take, size, ratio in takes:
        page = device(browser, size, ratio).new_page()
        take(Table(page, site))
        page.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home, Server(Path(home, "saves")) as server, chromium() as browser:
        take_all(browser, server.address)
        pack(browser, Path(home))
    pictures_curve.main()
    pictures_report.picture_of_report()
