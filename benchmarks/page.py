"""The page on the local server: Chromium at 390×844 and pixel ratio 2, with no GPU and with sound on."""

import argparse
import gzip
import json
import statistics
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from playwright.sync_api import Browser

from gemline import CLASSIC, Game, parse_level
from gemline.hosts.server import WEB
from harness.boards import PAIR_SWAP, PAIRS, everything, proving_ground
from harness.chromium import PHONE, chromium, device, hasten
from harness.server import Server
from harness.table import Table
from harness.turns import KINDS, follow

VISITS = 7
CLASSIC_GAMES = 3
RANDOM_LEVELS = 80

_WATCH = """
window.frames_ms = [];
window.turns_ms = [];
window.playable = new Promise((resolve) => {
  let [last, busySince] = [0, 0];
  const look = (now) => {
    const busy = document.querySelector("[role=grid]")?.ariaBusy;
    if (busy === "false") resolve(performance.now());
    if (busy === "true" && busySince) frames_ms.push(now - last);
    if (busy === "false" && busySince) turns_ms.push(now - busySince);
    [last, busySince] = [now, busy === "true" ? busySince || last : 0];
    requestAnimationFrame(look);
  };
  requestAnimationFrame(look);
});
"""
_PLAY = """async (moves) => {
  for (const move of moves) {
    for (const cell of move.split("-")) document.querySelector(`[data-cell="${cell}"]`).click();
    while (document.querySelector('[aria-busy="true"]')) await new Promise(requestAnimationFrame);
  }
}"""
_ANSWERS = "performance.getEntriesByName(new URL('door', location).href).map((entry) => entry.duration)"


@contextmanager
def visitor(browser: Browser, site: str, script: str = _WATCH) -> Iterator[Table]:
    """A first visit: nothing is cached."""
    with closing(device(browser, PHONE, ratio=2)) as context:
        context.add_init_script(script)
        context.set_default_timeout(120_000)
        yield Table(context.new_page(), site)


def report(name: str, figure: float, unit: str, target: float) -> None:
    print(f"{name:52} {figure:8.2f} {unit:3} target ≤ {target:g}: {'met' if figure <= target else 'MISSED'}")


def p95(values: list[float]) -> float:
    return statistics.quantiles(values, n=20)[-1]


def kilobytes(files: list[Path]) -> float:
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) / 1000


def taken(table: Table, name: str) -> list[float]:
    values: list[float] = table.page.evaluate(f"{name}.splice(0)")
    return values


def loading(browser: Browser, site: str) -> None:
    seconds, paths = [], set()
    for _ in range(VISITS):
        with visitor(browser, site) as table:
            table.page.on("request", lambda request: paths.add(request.url.removeprefix(site)))
            table.page.goto(f"{site}#/classic")
            seconds.append(table.page.evaluate("playable") / 1000)
    report(f"Classic playable, median of {VISITS} first visits", statistics.median(seconds), "s", 0.5)
    files = [WEB / (path or "index.html") for path in paths - {"door"}]
    catalogues = [kilobytes([path]) for path in (WEB / "languages").glob("*.json")]
    print(f"A language's catalogue, gzipped: {min(catalogues):.0f} to {max(catalogues):.0f} KB")
    report("Classic's files, each gzipped", kilobytes(files), "KB", 100)
    report(
        "The whole game's files, each gzipped",
        kilobytes([f for f in WEB.rglob("*") if f.is_file() and f.parent.name != "languages"]),
        "KB",
        300,
    )


def classic(browser: Browser, site: str) -> None:
    """The page taps for itself, because Playwright's own processes would compete for the same cores."""
    frames, answers = [], []
    for seed in range(CLASSIC_GAMES):
        game = Game(CLASSIC, seed)
        while game.status == "playing":
            game.play(game.legal_moves()[0])
        with visitor(browser, site) as table:
            table.open(f"classic?seed={seed}")
            table.page.evaluate("frames_ms.length = 0; performance.clearResourceTimings()")
            table.page.evaluate(_PLAY, list(map(str, game.history)))
            table.expect(game)
            frames += taken(table, "frames_ms")
            answers += table.page.evaluate(_ANSWERS)
    report("Classic: frame interval during turns, p95", p95(frames), "ms", 17)
    print(f"  the median of {len(answers)} answers is {statistics.median(answers):.1f} ms")
    report("Classic: a move answered, p95", p95(answers), "ms", 10)


def combinations(browser: Browser, site: str) -> None:
    with visitor(browser, site) as table:
        every = []
        for pair in PAIRS:
            table.try_level(proving_ground(*pair), 3)
            table.page.wait_for_timeout(1500)
            taken(table, "frames_ms")
            table.swap(PAIR_SWAP)
            every += (frames := taken(table, "frames_ms"))
            late = sum(frame > 20 for frame in frames)
            print(f"  {' + '.join(pair):8} {len(frames):4} frames, {late} late, p95 {p95(frames):.1f} ms")
        report("Cascade: frame interval through the six pairs, p95", p95(every), "ms", 17)


def elements(browser: Browser, site: str) -> None:
    """Each game opens with one of the firefly's pairs, and goes on with plain swaps."""
    with visitor(browser, site) as table:
        every = []
        for partner in ("R*", "B+", "F", "W"):
            text = everything("F", partner)
            game = Game(parse_level(text), 3)
            game.play(PAIR_SWAP)
            while game.status == "playing" and len(game.history) < 5:
                game.play(game.legal_moves()[-1])
            table.try_level(text, 3)
            table.page.wait_for_timeout(1500)
            taken(table, "frames_ms")
            table.page.evaluate(_PLAY, list(map(str, game.history)))
            table.expect(game)
            every += (frames := taken(table, "frames_ms"))
            late = sum(frame > 20 for frame in frames)
            print(f"  F + {partner:4} {len(frames):4} frames, {late} late, p95 {p95(frames):.1f} ms")
        report("Cascade: frame interval with every element, p95", p95(every), "ms", 17)


def random_turns(browser: Browser, site: str) -> None:
    """Nothing is timed here, so the screen is small and the clock is fast."""
    with closing(device(browser, PHONE)) as context:
        errors: list[str] = []
        context.on("weberror", lambda error: errors.append(str(error.error)))
        hasten(context, 12)
        seen = follow(Table(context.new_page(), site), range(RANDOM_LEVELS))
    assert not errors, errors
    assert set(seen) >= KINDS, f"Never seen: {KINDS - set(seen)}"
    print(f"The page ended on the engine's board after each of {seen.pop('turn')} random turns")
    print("  " + ", ".join(f"{kind} {count}" for kind, count in seen.most_common()))


def plain_moves(browser: Browser, site: str) -> None:
    text = proving_ground("?", "?").replace("G+", "?")
    with visitor(browser, site) as table:
        table.try_level(text, 3)
        game, seconds = Game(parse_level(text), 3), []
        while game.status == "playing":
            move = min(game.legal_moves(), key=lambda move: len(game.preview(move).hit))
            table.swap(move)
            table.page.wait_for_timeout(50)
            turn = game.play(move)
            if len(turn.waves) == 1 and not (turn.shuffled or turn.waves[0].blasts or turn.waves[0].rescued):
                seconds.append(taken(table, "turns_ms")[-1] / 1000)
        report(f"Cascade: the slowest of {len(seconds)} plain moves settles in", max(seconds), "s", 0.8)


def memory(browser: Browser, site: str) -> None:
    text = proving_ground(moves=999).replace("9000", "900000")
    game = Game(parse_level(text), 3)
    moves: list[str] = []
    for _ in range(999):
        moves.append(str(game.play(game.legal_moves()[len(moves) % len(game.legal_moves())]).move))
    with visitor(browser, site, script="") as table:
        hasten(table.page.context, 12)
        table.try_level(text, 3)
        table.tap("a1")
        table.button("Five moves").click()
        table.page.get_by_role("button", name="Use", exact=True).click()
        table.settle()
        game.play("extra")
        moves.append(str(game.play(game.legal_moves()[0]).move))
        devtools = table.page.context.new_cdp_session(table.page)
        devtools.send("Performance.enable")
        heaps = []
        for start in range(0, len(moves), 200):
            table.page.evaluate(_PLAY, moves[start : start + 200])
            table.page.wait_for_timeout(1500)
            devtools.send("HeapProfiler.collectGarbage")
            metrics = {
                each["name"]: each["value"] for each in devtools.send("Performance.getMetrics")["metrics"]
            }
            heaps.append(metrics["JSHeapUsedSize"] / 1e6)
            counts = {name: int(metrics[name]) for name in ("Nodes", "JSEventListeners")}
            print(f"  after {start + 200:4} moves: heap {heaps[-1]:.2f} MB, {json.dumps(counts)}")
        table.expect(game)
        report("The heap after 1,000 moves, against that after 200", heaps[-1] / heaps[0], "×", 1.15)


PARTS: dict[str, Callable[[Browser, str], None]] = {
    part.__name__: part
    for part in (loading, classic, combinations, elements, random_turns, plain_moves, memory)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
    parts = parser.parse_args().only
    with tempfile.TemporaryDirectory() as home, Server(Path(home, "saves")) as server, chromium() as browser:
        for part in parts:
            PARTS[part](browser, server.address)


if __name__ == "__main__":
    main()
