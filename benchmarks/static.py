"""The static export: how soon it shows and plays, how much it downloads, and how fast it answers.

The site is served from a plain file server on this machine. Its rival is the same site with Pyodide as it
ships, with no packages and no snapshot, and with the game's Python as source. Visits to the two alternate.
"""

import gzip
import json
import statistics
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, Page

from gemline import CLASSIC, Game, load_level
from gemline.engine.level import Level
from gemline.hosts.export import folder, library, pyodide, site
from gemline.levels.writing import format_level
from harness.chromium import PHONE, PROGRAM, chromium, device
from harness.static import FileServer, export

VISITS = 5
HOME = 'a[href="#/classic"]'
PLAYABLE = '[role=grid][aria-busy="false"]'

_STOCK_START = """
export async function startPython(parts) {
  const game = fetch(`../${parts.library.path}`).then(({ body }) =>
    new Response(body.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer());
  const { loadPyodide } = await import("../stock/pyodide.mjs");
  const pyodide = await loadPyodide({ lockFileContents: { info: { abi_version: "2026_0" }, packages: {} } });
  pyodide.unpackArchive(await game, "tar");
  return pyodide;
}
"""
# Notes the first frame that holds the element, in milliseconds since the visit began.
_WATCH = """requestAnimationFrame(function look() {
  if (document.querySelector(%s)) window.seen = performance.now();
  else requestAnimationFrame(look);
})"""
_TIME_MOVES = """async ([text, moves]) => {
  const { ask } = await import("./transport.js");
  const { id } = (await ask("game.open", { mode: "try", text, seed: 1 })).game;
  const times = [];
  for (const [turn, move] of moves.entries()) {
    const start = performance.now();
    const { outcome } = await ask("game.play", { id, turn, move });
    times.push(performance.now() - start);
    if (outcome !== "played") throw new Error(`${move} was ${outcome}`);
  }
  return times;
}"""


def export_stock(target: Path) -> Path:
    source = pyodide.fetched()
    stock = {f"stock/{name}": (source / name).read_bytes() for name in pyodide.SHA256}
    pages = site.page_files() | stock | {"host/python.js": _STOCK_START.encode()}
    folder.write(target, site.site_files(pages, source, library.packed(library.game_sources())))
    return target


def visit(context: BrowserContext, address: str, selector: str) -> tuple[Page, float]:
    page = context.new_page()
    page.add_init_script(_WATCH % json.dumps(selector))
    page.goto(address, wait_until="commit")
    return page, page.wait_for_function("() => window.seen", polling=100, timeout=90_000).json_value() / 1000


def seconds_until(context: BrowserContext, address: str, selector: str) -> float:
    page, seconds = visit(context, address, selector)
    page.close()
    return seconds


def first_visit(context: BrowserContext, host: FileServer) -> None:
    """Stays until the offline copy is whole, and for a moment more, as a player would."""
    page, _ = visit(context, f"{host.address}#/classic", PLAYABLE)
    page.wait_for_function("() => navigator.serviceWorker.controller", polling=100)
    page.wait_for_timeout(2000)
    page.close()


def downloaded(host: FileServer) -> tuple[float, float]:
    """The megabytes that were sent so far: as they were, and if the host had gzipped them."""
    bodies = [
        (host.folder / (path or "index.html")).read_bytes() for path, status in host.log if status == 200
    ]
    return sum(map(len, bodies)) / 1e6, sum(
        min(len(gzip.compress(each, 6)), len(each)) for each in bodies
    ) / 1e6


def move_times(page: Page, level: Level) -> list[float]:
    """From the page's request to its reply, the write to IndexedDB included."""
    game = Game(level, 1)
    while game.status == "playing":
        game.play(game.legal_moves()[0])
    times: list[float] = page.evaluate(_TIME_MOVES, [format_level(level), list(map(str, game.history))])
    return times


def home_seconds(browser: Browser, host: FileServer) -> float:
    with closing(device(browser, PHONE)) as context:
        return seconds_until(context, host.address, HOME)


def on_disk(browser: Browser, profile: Path) -> BrowserContext:
    """Other contexts keep their storage in memory, which would flatter the saves and the offline copy."""
    return browser.browser_type.launch_persistent_context(
        profile,
        executable_path=PROGRAM,
        args=["--disable-gpu"],
        viewport={"width": PHONE[0], "height": PHONE[1]},
    )


def report(name: str, value: float, target: float, unit: str, note: str) -> bool:
    verdict = "met" if value <= target else "MISSED"
    print(f"{name:<24}{value:7.2f} {unit:<3} target ≤ {target:<4} {verdict:<7}{note}")
    return value <= target


def measure(browser: Browser, ours: FileServer, stock: FileServer, scratch: Path) -> bool:
    with closing(on_disk(browser, scratch / "profile")) as context:
        first_visit(context, ours)
        sent, compressed = downloaded(ours)
        first_visit(context, stock)
        pairs = [
            [seconds_until(context, f"{host.address}#/classic", PLAYABLE) for host in (ours, stock)]
            for _ in range(VISITS)
        ]
        page, _ = visit(context, f"{ours.address}#/classic", PLAYABLE)
        levels = [CLASSIC, *map(load_level, range(5, 61, 5))]
        times = [each for level in levels for each in move_times(page, level)]
    home = statistics.median(home_seconds(browser, ours) for _ in range(VISITS))
    quick, slow = map(statistics.median, zip(*pairs, strict=True))
    p95, middle = statistics.quantiles(times, n=20)[-1], statistics.median(times)
    results = [
        report("Home screen", home, 0.5, "s", f"median of {VISITS} first visits"),
        report(
            "Return visit, playable", quick / slow, 0.5, "×", f"{quick:.2f} s; stock Pyodide {slow:.2f} s"
        ),
        report(
            "First visit, compressed", compressed, 6, "MB", f"{sent:.2f} MB if the host compresses nothing"
        ),
        report("A move, p95", p95, 30, "ms", f"median {middle:.1f} ms, {len(times)} moves"),
    ]
    return all(results)


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as scratch,
        FileServer(export(Path(scratch, "ours"))) as ours,
        FileServer(export_stock(Path(scratch, "stock"))) as stock,
        chromium() as browser,
    ):
        all_met = measure(browser, ours, stock, Path(scratch))
    sys.exit(not all_met)


if __name__ == "__main__":
    main()
