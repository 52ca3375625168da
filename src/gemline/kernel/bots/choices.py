"""The swap that each bot plays."""

from gemline.kernel.bots.mind import Mind, rank_swaps, swap_worth
from gemline.kernel.bots.search import search
from gemline.kernel.bots.situation import size_up
from gemline.kernel.compiling import compiled
from gemline.kernel.primitives import copy
from gemline.kernel.rules.cells import pop
from gemline.kernel.rules.chance import below, choice
from gemline.kernel.rules.scratch import Scratch
from gemline.kernel.rules.state import Game, Level

BOTS = ("random", "casual", "greedy", "search")
_RANDOM, _CASUAL, _GREEDY, _SEARCH = range(len(BOTS))

# The casual bot notices this many tenths of the legal swaps, and more once the end is in sight.
_NOTICED, _NOTICED_NEAR_THE_END = 4, 7
_MAX_NOTICED = 12


@compiled
def choose(bot: int, mind: Mind, game: Game, level: Level, scratch: Scratch) -> int:
    if bot == _RANDOM:
        return choice(mind.rng, game.swaps)
    if bot == _CASUAL:
        return _casual(mind, game, level, scratch)
    if bot == _GREEDY:
        return rank_swaps(mind, game, level, scratch)
    return search(mind, game, level, scratch)


@compiled
def _casual(mind: Mind, game: Game, level: Level, scratch: Scratch) -> int:
    """The first of the best that it notices. With the level about to be lost, it looks at every swap."""
    size_up(mind.situation, game, level, game.board)
    unseen, alarmed = mind.candidates, mind.situation.alarmed
    copy(unseen, game.swaps)
    near_the_end = level.goal_count > 0
    for number in range(level.goal_count):
        near_the_end &= game.goals_left[number] * 5 <= level.goals[number].target + 4
    tenths = _NOTICED_NEAR_THE_END if near_the_end else _NOTICED
    best = most = 0
    for number in range(unseen.size if alarmed else min((unseen.size * tenths + 9) // 10, _MAX_NOTICED)):
        swap = pop(unseen, 0 if alarmed else below(mind.rng, unseen.size))
        worth = swap_worth(mind, game, level, scratch, swap)
        if number == 0 or worth > most:
            best, most = swap, worth
    return best
