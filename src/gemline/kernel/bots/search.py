"""The search bot, which tries its best swaps on futures that it makes up."""

from gemline.kernel.bots.mind import SWAPS, BySwap, Mind, rank_swaps
from gemline.kernel.bots.situation import WIN_WORTH, size_up
from gemline.kernel.bots.worths import worth
from gemline.kernel.compiling import compiled
from gemline.kernel.primitives import copy
from gemline.kernel.records import Word
from gemline.kernel.rules.cells import List, each
from gemline.kernel.rules.chance import word
from gemline.kernel.rules.goals import fuse_ran_out
from gemline.kernel.rules.scratch import AIM, DAMAGE, FALL, Scratch
from gemline.kernel.rules.state import WON, Game, Level
from gemline.kernel.rules.supply import forget_coming_gems
from gemline.kernel.rules.turns import play_swap

# In each round it keeps this many candidates, and tries each on this many more futures.
_ROUNDS = ((8, 2), (4, 3), (2, 3))


@compiled
def search(mind: Mind, game: Game, level: Level, scratch: Scratch) -> int:
    candidates = mind.candidates
    rank_swaps(mind, game, level, scratch)
    copy(candidates, game.swaps)
    _sort(candidates, mind.ranks)
    for swap in each(candidates):
        mind.totals[swap] = 0
    for kept, futures in _ROUNDS:
        candidates.size = min(candidates.size, kept)
        for _ in range(futures if candidates.size > 1 else 0):
            seed = word(mind.rng)
            for swap in each(candidates):
                mind.totals[swap] += _outlook(mind, game, level, scratch, swap, seed)
        _sort(candidates, mind.totals)
    return candidates.items[0]


@compiled
def _sort(swaps: List, values: BySwap) -> None:
    """The highest value first. Equals keep their order."""
    items = swaps.items
    for last in range(1, swaps.size):
        place = last
        while place and values[items[place]] > values[items[place - 1]]:
            items[place], items[place - 1] = items[place - 1], items[place]
            place -= 1


@compiled
def _outlook(mind: Mind, game: Game, level: Level, scratch: Scratch, swap: int, seed: Word) -> int:
    """The progress of a swap's whole cascade, and most of that of the best swap after it."""
    future = mind.future
    copy(future, game)
    future.rng.state, future.budgeted = seed, False
    forget_coming_gems(future, level)
    scratch.logging = True
    play_swap(future, level, scratch, swap)
    scratch.logging = False
    if future.status == WON:
        return WIN_WORTH
    if fuse_ran_out(future.board, level):
        return -WIN_WORTH
    total = _worth_of_log(mind, game, level, scratch)
    if future.swaps.size:
        best = rank_swaps(mind, future, level, scratch)
        total += mind.ranks[best] // SWAPS * 4 // 5
    return total


@compiled
def _worth_of_log(mind: Mind, game: Game, level: Level, scratch: Scratch) -> int:
    """Each wave that did anything is judged from the board that the last such wave left."""
    total, board = 0, game.board
    for number in range(1, scratch.step_count):
        previous, step = scratch.steps[number - 1], scratch.steps[number]
        if step.kind in (DAMAGE, FALL):
            if previous.kind == AIM:
                size_up(mind.situation, game, level, board)
                total += worth(mind.situation, game, previous.board, level, scratch, previous.wave)
            board = step.board
    return total
