"""A pack of 2,000 levels: how soon its map opens, what it costs the export, and how `gemline check` grows."""

import argparse
import random
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, expect

from benchmarks.static import PLAYABLE, first_visit, move_times, on_disk, report, seconds_until, visit
from gemline import CLASSIC, format_level
from gemline.levels.bundled import campaign
from gemline.levels.manifests import MAX_LEVELS, Manifest, chapters_of
from gemline.levels.pack_files import zipped
from gemline.levels.packs import Pack
from harness.chromium import PHONE, chromium, device
from harness.packs import add_pack
from harness.server import Server
from harness.static import FileServer, export

GAMES = 11
VISITS = 5
CHECKED = (500, 1000, MAX_LEVELS)

# From the home screen with Python ready, to the end of the first frame that holds the map.
_TIME_MAP = """async (hash) => {
  await (await import("./player.js")).signIn();
  const start = performance.now();
  location.hash = hash;
  while (!document.querySelector(".map [aria-current]")) await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  return performance.now() - start;
}"""


def large_pack(count: int) -> Pack:
    """The campaign's levels in turn. Each gets a line of noise, or the repeats would compress away."""
    chance, levels = random.Random(1), campaign().levels
    texts = {
        f"{number:04}.toml": f"# {chance.randbytes(80).hex()}\n"
        + format_level(replace(levels[number % len(levels)].level, name=f"Number {number + 1}"))
        for number in range(count)
    }
    return Pack.of(Manifest("large", "Large", "Gemline", chapters_of(list(texts))), texts)


def add(context: BrowserContext, address: str, zip_file: Path) -> float:
    with closing(context.new_page()) as page:
        page.goto(f"{address}#/packs")
        add_pack(page, zip_file)
        start = time.perf_counter()
        expect(page.get_by_role("status")).to_contain_text("Added", timeout=300_000)
        return time.perf_counter() - start


def map_ms(context: BrowserContext, address: str, screen: str) -> float:
    """In a new tab, so the export's Python has read neither pack yet."""
    with closing(context.new_page()) as page:
        page.goto(address)
        return float(page.evaluate(_TIME_MAP, screen))


def measure_map(host: str, context: BrowserContext, address: str, zip_file: Path) -> bool:
    seconds = add(context, address, zip_file)
    pairs = [
        [map_ms(context, address, screen) for screen in ("#/pack/large", "#/levels")] for _ in range(VISITS)
    ]
    large, usual = map(statistics.median, zip(*pairs, strict=True))
    note = f"{large:.0f} ms; the campaign {usual:.0f} ms; added in {seconds:.1f} s"
    return report(f"Map, on the {host}", large / usual, 3, "×", note)


def move_ms(context: BrowserContext, address: str, game: int) -> float:
    with closing(visit(context, address, PLAYABLE)[0]) as page:
        return statistics.median(move_times(page, replace(CLASSIC, name=f"Game {game}")))


def measure_export(browser: Browser, scratch: Path, zip_file: Path) -> list[bool]:
    """The same site at two origins, of which one has the pack in its saves."""
    site = export(scratch / "site")
    with (
        FileServer(site) as laden,
        FileServer(site) as bare,
        closing(on_disk(browser, scratch / "profile")) as context,
    ):
        for host in (laden, bare):
            first_visit(context, host)
        results = [measure_map("export", context, laden.address, zip_file)]
        addresses = [f"{host.address}#/classic" for host in (laden, bare)]
        starts = [
            [seconds_until(context, each, PLAYABLE) * 1000 for each in addresses] for _ in range(VISITS)
        ]
        moves = [[move_ms(context, each, game) for each in addresses] for game in range(GAMES)]
    for name, pairs in (("Start, with the pack", starts), ("Move, with the pack", moves)):
        slow, quick = map(statistics.median, zip(*pairs, strict=True))
        results.append(report(name, slow / quick, 1.25, "×", f"{slow:.1f} ms; without it {quick:.1f} ms"))
    return results


def check_seconds(scratch: Path, count: int) -> float:
    (folder := scratch / f"check-{count}").mkdir()
    for name, text in large_pack(count).texts().items():
        (folder / name).write_text(text, encoding="utf-8")
    start = time.perf_counter()
    subprocess.run([sys.executable, "-m", "gemline", "check", folder], check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def measure_check(scratch: Path) -> bool:
    start_up = check_seconds(scratch, 1)
    each = [(check_seconds(scratch, count) - start_up) / (count - 1) * 1000 for count in CHECKED]
    note = ", ".join(f"{ms:.2f} ms a level of {count:,}" for ms, count in zip(each, CHECKED, strict=True))
    return report("check, most to fewest", each[-1] / each[0], 1.25, "×", note)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=("server", "export", "check"))
    only, results = parser.parse_args().only, []
    with tempfile.TemporaryDirectory() as name, chromium() as browser:
        scratch = Path(name)
        (zip_file := scratch / "large.zip").write_bytes(zipped(large_pack(MAX_LEVELS)))
        if only in (None, "server"):
            with Server(scratch / "home") as server, closing(device(browser, PHONE)) as context:
                results.append(measure_map("server", context, server.address, zip_file))
        if only in (None, "export"):
            results += measure_export(browser, scratch, zip_file)
        if only in (None, "check"):
            results.append(measure_check(scratch))
    sys.exit(not all(results))


if __name__ == "__main__":
    main()
