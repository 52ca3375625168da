"""How long `gemline playtest` takes, start-up included, and how much memory. It needs two idle cores."""

import argparse
import statistics
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import psutil

from gemline import kernel

# A goal out of reach makes every game last all of its 25 moves.
LEVEL = '''
moves = 25
colors = 5
board = """
_  ?  D   ?  ?  D   ?  _
?  ?  ?   ?  ?  ?   ?  ?
?  ?2 ?2  ?2 ?2 ?2  ?2 ?
?  ?2 ?~2 ?3 ?3 ?~2 ?2 ?
?  ?2 ?2  ?3 ?3 ?2  ?2 ?
?  ?2 ?2  ?2 ?2 ?2  ?2 ?
XX ?  XX  ?  ?  XX  ?  XX
_  ?  ?   ?  ?  ?   ?  _
"""
[goals]
collect = { R = 999 }
'''


class Run(NamedTuple):
    seconds: float
    # The most that any one process held.
    megabytes: float
    output: bytes


def playtest(file: Path, games: int, jobs: int, engine: str = "python") -> Run:
    command = [sys.executable, "-m", "gemline", "playtest", str(file), "--json", f"--games={games}"]
    start, peak = time.perf_counter(), 0
    with subprocess.Popen(
        [*command, f"--jobs={jobs}", f"--engine={engine}"], stdout=subprocess.PIPE
    ) as process:
        parent = psutil.Process(process.pid)
        while True:
            with suppress(psutil.Error):
                peak = max(peak, *(each.memory_info().rss for each in (parent, *parent.children())))
            with suppress(subprocess.TimeoutExpired):
                output = process.communicate(timeout=0.2)[0]
                break
    if process.returncode:
        sys.exit("The playtest failed.")
    return Run(time.perf_counter() - start, peak / 1e6, output)


Figure = tuple[str, str, str, bool]


def of_python_engine(file: Path) -> list[Figure]:
    quick = statistics.median(playtest(file, 200, 2).seconds for _ in range(3))
    one, two, tenfold = playtest(file, 1000, 1), playtest(file, 1000, 2), playtest(file, 10_000, 2)
    gain, growth, same = one.seconds / two.seconds, tenfold.seconds / two.seconds, one.output == two.output
    memory = f"{two.megabytes:.0f} MB for 1,000 games, {tenfold.megabytes:.0f} MB for 10,000"
    flat = tenfold.megabytes <= min(100, 1.1 * two.megabytes)
    return [
        ("200 casual games of 25 moves, two jobs", f"{quick:.2f} s", "at most 3 s", quick <= 3),
        ("Two jobs against one, 1,000 games", f"{gain:.2f}×", "at least 1.7×", gain >= 1.7),
        ("Their numbers", "the same" if same else "different", "the same", same),
        ("Ten times the games", f"{growth:.1f}× the time", "about 10×", growth <= 11),
        ("Largest process", memory, "flat, at most 100 MB", flat),
    ]


def of_fast_engine(file: Path) -> list[Figure]:
    kernel.load()
    slow, usual = playtest(file, 1000, 2), playtest(file, 20_000, 2, "fast")
    one, two = playtest(file, 200_000, 1, "fast"), playtest(file, 200_000, 2, "fast")
    gain, same = one.seconds / two.seconds, one.output == two.output
    times = f"{usual.seconds:.1f} s, and {slow.seconds:.1f} s for the Python engine's 1,000"
    memory = f"{usual.megabytes:.0f} MB for 20,000 games, {two.megabytes:.0f} MB for 200,000"
    return [
        ("20,000 games, two jobs", times, "no longer", usual.seconds <= slow.seconds),
        ("Two jobs against one, 200,000 games", f"{gain:.2f}×", "at least 1.7×", gain >= 1.7),
        ("Their numbers", "the same" if same else "different", "the same", same),
        ("Largest process", memory, "flat", two.megabytes <= 1.1 * usual.megabytes),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--engine", choices=("python", "fast"), default="python")
    measure = of_fast_engine if parser.parse_args().engine == "fast" else of_python_engine
    with TemporaryDirectory() as folder:
        file = Path(folder) / "level.toml"
        file.write_text(LEVEL, encoding="utf-8")
        figures = measure(file)
    for name, figure, target, met in figures:
        print(f"{name:40}{figure} (target: {target}){'' if met else '  MISSED'}")
    sys.exit(not all(met for *_, met in figures))


if __name__ == "__main__":
    main()
