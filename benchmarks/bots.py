"""The bots' ranking, in Classic's score and in win rates. No two 95% intervals may overlap."""

import sys
from itertools import pairwise

from gemline import CLASSIC, parse_level
from gemline.batch.cores import core_count, on_cores
from gemline.engine.level import Level
from gemline.playtest.jobs import finish
from gemline.playtest.trials import Runner, Trial

GAMES = {"random": 1500, "casual": 1500, "greedy": 600, "search": 80}
LAYERS = parse_level('''
name = "Layers, ice and stones"
moves = 13
colors = 5
board = """
? ?  ?   ?   ?   ?   ?  ?
? ?2 ?2  ?2  ?2  ?2  ?2 ?
? ?2 ?2  ?2  ?2  ?2  ?2 ?
? ?2 ?2  ?2  ?2  ?2  ?2 ?
? ?1 XX1 ?~1 ?~1 XX1 ?1 ?
? ?2 ?2  ?2  ?2  ?2  ?2 ?
? ?2 ?2  ?2  ?2  ?2  ?2 ?
? ?  ?   ?   ?   ?   ?  ?
"""
''')
DWARFS = parse_level('''
name = "Dwarfs and red gems"
moves = 12
colors = 5
board = """
_ D ? ? ? ? D _
? ? ? ? ? ? ? ?
? ? ? ? ? ? ? ?
? ? ? ? ? ? ? ?
? ? ? ? ? ? ? ?
? X ? ? ? ? X ?
? ? ? ? ? ? ? ?
_ ? ? ? ? ? ? _
"""
[goals]
collect = { R = 25 }
''')


def ranks(level: Level, run: Runner) -> bool:
    print(f"{level.name}: {'win rate, %' if level.has_goals else 'mean score'}")
    intervals = []
    for bot, games in GAMES.items():
        tally = finish(run(Trial(level, bot, games)))
        value = tally.mean_score
        low, high = value - tally.score_margin, value + tally.score_margin
        if level.has_goals:
            value, low, high = (100 * rate for rate in (tally.win_rate, *tally.interval))
        print(f"  {bot:7}{value:8,.1f}  ({low:,.1f} to {high:,.1f}; {games:,} games)")
        intervals.append((low, high))
    apart = all(worse[1] < better[0] for worse, better in pairwise(intervals))
    print(f"  in order, with no intervals overlapping: {'yes' if apart else 'NO'} (target: yes)")
    return apart


def main() -> None:
    with on_cores(core_count()) as run:
        results = [ranks(level, run) for level in (CLASSIC, LAYERS, DWARFS)]
    sys.exit(not all(results))


if __name__ == "__main__":
    main()
