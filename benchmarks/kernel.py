"""The kernel's speed on one core, by processor time, beside that of what it stands in for."""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
import warnings
from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np

from benchmarks.engine import PEER, peer_python, peer_rate, rate, running_peer
from gemline import CLASSIC, Level, kernel, load_level
from gemline.kernel import trials
from gemline.playtest.jobs import finish
from gemline.playtest.trials import Runner, Trial, playtest, with_near_misses

ROUNDS = 7
LEVELS = ("campaign:30", "campaign:55", "deep:30", "deep:55")
COPIES = 1024

Meter = Callable[[], float]


def contest(name: str, ours: Meter, theirs: Meter, target: int) -> bool:
    """Taking turns spreads any other load on the machine over both sides. The first round warms them up."""
    rounds = [(ours(), theirs()) for _ in range(ROUNDS + 1)][1:]
    fast, slow = map(statistics.median, zip(*rounds, strict=True))
    ratio = statistics.median(one / other for one, other in rounds)
    verdict = "" if ratio >= target else "  MISSED"
    print(f"{name:44}{fast:10,.0f} against {slow:6,.0f} a second: {ratio:.0f}× (target: {target}×){verdict}")
    return ratio >= target


def games(run: Runner, level: Level, bot: str, size: int) -> Meter:
    """Games a second, as `gemline playtest` plays and tallies them."""
    seeds = count()
    return partial(rate, lambda: finish(run(with_near_misses(Trial(level, bot, size, next(seeds))))).games)


def steps(envs: Any) -> Meter:
    """Steps a second, resets among them. The time that it takes to choose the actions is left out."""
    rng, (_, infos) = np.random.default_rng(0), envs.reset(seed=0)

    def meter() -> float:
        nonlocal infos
        seconds, done = 0.0, 0
        # Long enough for most games to end, and to be dealt again.
        while seconds < 0.5 or done < 30 * COPIES:
            masks = infos["action_mask"]
            actions = (masks * (1 + rng.random(masks.shape, np.float32))).argmax(axis=1)
            start = time.process_time()
            infos = envs.step(actions)[-1]
            seconds, done = seconds + time.process_time() - start, done + COPIES
        return done / seconds

    return meter


def against_peer(python: Path) -> bool:
    classic = games(trials.playtest, CLASSIC, "random", 5000)
    with running_peer(python) as peer:
        name = "Classic, random moves; tile-match-gym"
        return contest(name, lambda: classic() * CLASSIC.moves, partial(peer_rate, peer, False), 400)


def against_engine(name: str) -> bool:
    level = load_level(name)
    fast, slow = games(trials.playtest, level, "casual", 2000), games(playtest, level, "casual", 50)
    return contest(f"{name}, casual games; the engine", fast, slow, 20)


def against_sync_vector(level: str) -> bool:
    warnings.filterwarnings("ignore", ".*Gemline-v0 is out of date")
    fast = gymnasium.make_vec("gemline.rl:Gemline-v1", COPIES, levels=level, engine="fast")
    slow = gymnasium.make_vec("gemline.rl:Gemline-v0", COPIES, "sync", level=load_level(level))
    return contest(f"{level}, {COPIES:,} environments; Gemline-v0", steps(fast), steps(slow), 30)


def starting_seconds(folder: str) -> float:
    program = "import time; from gemline import kernel; kernel.load(lambda: 0); print(time.process_time())"
    environment = {**os.environ, "NUMBA_CACHE_DIR": folder, "OPENBLAS_NUM_THREADS": "1"}
    return float(subprocess.check_output([sys.executable, "-c", program], env=environment))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", type=Path, metavar="PYTHON", help=f"a Python that already has {PEER}")
    python = parser.parse_args().peer or peer_python()
    kernel.load()
    met = [against_peer(python), *map(against_engine, LEVELS)]
    met += map(against_sync_vector, ("classic", "campaign:30"))
    training = steps(gymnasium.make_vec("gemline.rl:Gemline-v1", COPIES, levels="train", reward="progress"))
    print(f"The training levels: {statistics.median(training() for _ in range(ROUNDS)):,.0f} steps a second")
    with tempfile.TemporaryDirectory() as folder:
        cold, warm = starting_seconds(folder), starting_seconds(folder)
    print(f"A process has the kernel after {cold:.0f} s the first time, and after {warm:.1f} s from then on")
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
