"""A bot's own random numbers and notes, and its rating of swaps."""

from typing import Annotated, TypeAlias

from gemline.kernel.bots.situation import Situation, size_up
from gemline.kernel.bots.worths import worth
from gemline.kernel.compiling import compiled
from gemline.kernel.records import Array, Record
from gemline.kernel.rules.cells import FRAME, SIDE, List, column_of, each, row_of
from gemline.kernel.rules.chance import Rng
from gemline.kernel.rules.lines import find_lines
from gemline.kernel.rules.moves import SWAP, begin_move
from gemline.kernel.rules.pieces import exchange
from gemline.kernel.rules.scratch import Scratch
from gemline.kernel.rules.state import Game, Level
from gemline.kernel.rules.swaps import first_of, second_of
from gemline.kernel.rules.waves import aim

# More than there are numbers for swaps.
SWAPS = 2 * FRAME
BySwap: TypeAlias = Annotated[list[int], Array(int, SWAPS)]


class Mind(Record):
    rng: Rng
    situation: Situation
    candidates: List
    # Each swap's worth times SWAPS, plus its place in reading order. So among equals the lowest is best.
    ranks: BySwap
    # For the search: a game with other gems to come, and what each swap has been worth in such games.
    future: Game
    totals: BySwap


@compiled
def swap_worth(mind: Mind, game: Game, level: Level, scratch: Scratch, swap: int) -> int:
    """The worth of a swap's first wave, in a game that has been sized up."""
    board, first, second = game.board, first_of(swap), second_of(swap)
    begin_move(board, level, scratch.wave, SWAP, first, second)
    find_lines(board, level, scratch.wave)
    aim(game, level, scratch, 1)
    total = worth(mind.situation, game, board, level, scratch, scratch.wave)
    exchange(board, first, second)
    return total


@compiled
def rank_swaps(mind: Mind, game: Game, level: Level, scratch: Scratch) -> int:
    """Rank every legal swap, and return the best."""
    size_up(mind.situation, game, level, game.board)
    best = game.swaps.items[0]
    for swap in each(game.swaps):
        place = 2 * (row_of(first_of(swap)) * SIDE + column_of(first_of(swap))) + swap % 2
        mind.ranks[swap] = swap_worth(mind, game, level, scratch, swap) * SWAPS + place
        if mind.ranks[swap] > mind.ranks[best]:
            best = swap
    return best
