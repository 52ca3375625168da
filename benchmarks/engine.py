"""The engine's speed, beside tile-match-gym's in the same run.

The work is 30-move games on 8×8 with six colours. Each step lists the legal moves, picks one at random and
plays it, and dealing the board counts too. The peer is installed from PyPI into an environment of its own.
"""

import argparse
import json
import random
import statistics
import subprocess
import sys
import time
import venv
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from platformdirs import user_cache_path

from gemline import CLASSIC, Game
from gemline.engine.level import Level

PEER = "tile-match-gym==1.0.6"
CASCADE = replace(CLASSIC, rules="cascade")
# What is compared: our level, whether the peer has specials, and how many times faster we must be.
CONTESTS = (("Classic", CLASSIC, False, 25), ("With specials", CASCADE, True, 12))
ROUNDS = 5
SECONDS_A_ROUND = 0.6

# Run by the peer's Python. It answers each line of input with one round's moves a second.
_PEER_PROGRAM = """
import json, random, sys, time
from tile_match_gym.tile_match_env import TileMatchEnv

pick = random.Random(1).choice
for line in sys.stdin:
    specials, seconds = json.loads(line)
    kinds = (["cookie"], ["vertical_laser", "horizontal_laser", "bomb"]) if specials else ([], [])
    env = TileMatchEnv(8, 8, 6, 30, *kinds, seed=pick(range(10**6)))
    moves, start = 0, time.process_time()
    while time.process_time() - start < seconds:
        done, info = False, env.reset()[1]
        while not done:
            _, _, done, _, info = env.step(pick(info["effective_actions"]))
            moves += 1
    print("rate", moves / (time.process_time() - start), flush=True)
"""


def peer_python() -> Path:
    folder = user_cache_path("gemline") / "benchmark-peer"
    python = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    if not python.exists():
        print(f"Installing {PEER} into {folder}")
        venv.create(folder, with_pip=True)
    subprocess.run([python, "-m", "pip", "install", "-qq", PEER], check=True)
    return python


def running_peer(python: Path) -> "subprocess.Popen[str]":
    command = [str(python), "-c", _PEER_PROGRAM]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def peer_rate(peer: "subprocess.Popen[str]", specials: bool) -> float:
    assert peer.stdin and peer.stdout
    print(json.dumps([specials, SECONDS_A_ROUND]), file=peer.stdin, flush=True)
    for line in peer.stdout:
        if line.startswith("rate "):
            return float(line.split()[1])
    sys.exit("tile-match-gym stopped before it had been measured.")


def rate(work: Callable[[], int]) -> float:
    """Steps a second of processor time, where each call of `work` says how many steps it took."""
    steps, start = 0, time.process_time()
    while time.process_time() - start < SECONDS_A_ROUND:
        steps += work()
    return steps / (time.process_time() - start)


def our_rate(level: Level, rng: random.Random) -> float:
    def one_game() -> int:
        game = Game(level, rng.getrandbits(32))
        while game.status == "playing":
            game.play(rng.choice(game.legal_moves()))
        return len(game.history)

    return rate(one_game)


def compare(python: Path) -> bool:
    rng, met = random.Random(1), True
    with running_peer(python) as peer:
        for name, level, specials, target in CONTESTS:
            # The peer compiles itself with Numba on first use, which is not held against it.
            peer_rate(peer, specials)
            # Taking turns spreads any other load on the machine over both sides.
            rounds = [(our_rate(level, rng), peer_rate(peer, specials)) for _ in range(ROUNDS)]
            ours, theirs = map(statistics.median, zip(*rounds, strict=True))
            print(
                f"{name:14} {ours:7,.0f} moves a second; tile-match-gym {theirs:4,.0f}; "
                f"{ours / theirs:.1f}× (target: {target}×)"
            )
            met &= ours >= target * theirs
    return met


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", type=Path, metavar="PYTHON", help=f"a Python that already has {PEER}")
    met = compare(parser.parse_args().peer or peer_python())
    games = [Game(CASCADE, seed) for seed in range(20)]
    previews = rate(lambda: len([game.preview(move) for game in games for move in game.legal_moves()]))
    copies = rate(lambda: len([game.copy(seed) for game in games for seed in range(20)]))
    print(f"Game.preview   {previews:7,.0f} a second\nGame.copy      {copies:7,.0f} a second")
    sys.exit(not met)


if __name__ == "__main__":
    main()
