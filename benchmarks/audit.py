"""A hundred million random moves in the kernel, with both guarantees checked after each."""

import argparse
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from random import Random

from gemline import format_level, kernel
from gemline.kernel.calling import call
from gemline.kernel.levels import translated
from gemline.kernel.records import Records, records
from gemline.kernel.tasks.audit import FAULTS
from gemline.kernel.tasks.desk import Desk
from gemline.kernel.tasks.entry import AUDIT
from tests.engine.fuzzing import mixed_level

_MOVES_A_BATCH = 1_000_000
_GAMES_A_LEVEL = 100


def audit_level(levels: Records, seed: int, games: int) -> Counter[str]:
    """Raises AssertionError at the first fault."""
    desks = records(Desk, 1)
    desk = desks[0]
    desk["mind"]["rng"]["state"], desk["games"] = seed, games
    call(AUDIT, desks, levels)
    assert not desk["fault"], f"{FAULTS[desk['fault']]}, in the game with seed {desk['seed']}"
    stuck = int(desk["stuck_games"])
    return Counter({"moves": int(desk["moves"]), "games": games, "levels": 1, "games lost as stuck": stuck})


def audit(seed: int, moves: int = _MOVES_A_BATCH) -> Counter[str]:
    rng, seen = Random(seed), Counter[str]()
    while seen["moves"] < moves:
        if kernel.supports(level := mixed_level(rng)):
            try:
                seen.update(audit_level(translated([level]), rng.getrandbits(64), _GAMES_A_LEVEL))
            except AssertionError as error:
                error.add_note(f"In the batch with seed {seed}, on this level:\n{format_level(level)}")
                raise
    return seen


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--millions", type=int, default=100, help="of moves")
    parser.add_argument("--jobs", type=int, help="how many processes; by default, one for each core")
    parser.add_argument("--seed", type=int, default=0, help="of the first million; then it counts up")
    options = parser.parse_args()
    if options.millions < 1 or (options.jobs is not None and options.jobs < 1):
        parser.error("--millions and --jobs must be at least 1")
    kernel.load()
    start = time.monotonic()
    with ProcessPoolExecutor(options.jobs) as pool:
        total = sum(pool.map(audit, range(options.seed, options.seed + options.millions)), Counter[str]())
    print(", ".join(f"{count:,} {name}" for name, count in total.items()))
    print(f"No line stood, and no game was on without a legal swap, in {time.monotonic() - start:.0f} s.")


if __name__ == "__main__":
    main()
