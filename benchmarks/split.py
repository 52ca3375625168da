"""The four bots on Gemline-v1's training and test levels."""

import argparse
from math import sqrt
from statistics import mean

from gemline.playtest import measure
from gemline.playtest.bots import BOTS
from gemline.rl.level_lists import SPLITS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="of each level; search plays a tenth of them")
    games = parser.parse_args().games
    for bot in BOTS:
        count = max(1, games // 10) if bot == "search" else games
        for part, levels in SPLITS.items():
            rates = [measure(level, bot, games=count, jobs=None, engine="fast").win_rate for level in levels]
            margin = 1.96 * sqrt(mean(rate * (1 - rate) for rate in rates) / (count * len(rates)))
            print(
                f"{bot:8}{part:7}{count:6,} games a level: wins {mean(rates):.1%} ± {margin:.1%}", flush=True
            )


if __name__ == "__main__":
    main()
