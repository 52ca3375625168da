"""Which moves are allowed, and how each begins.

A move is a plain swap or a power-up, with the first and the second cell that it is aimed at, or NOWHERE.
"""

from gemline.kernel.compiling import compiled
from gemline.kernel.primitives import copy
from gemline.kernel.rules.cells import DOWN, RIGHT, each
from gemline.kernel.rules.goals import lost_by
from gemline.kernel.rules.hits import begin_wave, blast, fire_swapped, hit, hit_color
from gemline.kernel.rules.pieces import (
    BOMB,
    HOLE,
    NO_COLOR,
    Board,
    can_be_hit,
    exchange,
    is_gem,
    is_movable,
    is_obstacle,
    is_special,
)
from gemline.kernel.rules.repairs import repair
from gemline.kernel.rules.scratch import Scratch
from gemline.kernel.rules.state import BY_FUSE, BY_MOVES, PLAYING, Game, Level, Wave
from gemline.kernel.rules.swaps import find_swaps, first_of, second_of

SWAP, HAMMER, WAND, BREAKER, FREE_SWAP, SHUFFLE, EXTRA = range(7)


@compiled
def is_allowed(game: Game, level: Level, scratch: Scratch, move: int, first: int, second: int) -> bool:
    board = game.board
    if move == SWAP:
        return _is_listed(game, min(first, second), max(first, second))
    if level.classic:
        return False
    if game.status != PLAYING:
        return move == EXTRA and _can_revive(game, level, scratch)
    if move == HAMMER:
        return is_gem(board.kind[first]) or _is_breakable(board, first)
    if move == WAND:
        return board.color[first] != NO_COLOR
    if move == BREAKER:
        return board.kind[first] != HOLE and _is_breakable_near(board, first)
    if move == FREE_SWAP:
        return _can_swap_freely(board, first, second)
    if move == SHUFFLE:
        copy(scratch.spare, game)
        return repair(scratch.spare, level, scratch)
    return True


@compiled
def begin_move(board: Board, level: Level, wave: Wave, move: int, first: int, second: int) -> None:
    """Begin the first wave of a move that is allowed."""
    begin_wave(wave)
    if move == SWAP or move == FREE_SWAP:  # noqa: SIM109
        exchange(board, first, second)
        fire_swapped(board, level, wave, first, second)
    elif move == HAMMER:
        hit(board, wave, first)
    elif move == WAND:
        hit_color(board, level, wave, board.color[first])
    elif move == BREAKER:
        blast(board, level, wave, BOMB, first)
        wave.strips = True


@compiled
def _is_listed(game: Game, first: int, second: int) -> bool:
    found = False
    for swap in each(game.swaps):
        found |= (first_of(swap) == first) & (second_of(swap) == second)
    return found


@compiled
def _can_revive(game: Game, level: Level, scratch: Scratch) -> bool:
    """Whether more moves would bring back a game that has ended, with a swap to play."""
    if lost_by(game, level) not in (BY_FUSE, BY_MOVES):
        return False
    spare = scratch.spare
    copy(spare, game)
    if not find_swaps(spare, level, scratch):
        repair(spare, level, scratch)
    return spare.swaps.size > 0


@compiled
def _is_breakable(board: Board, cell: int) -> bool:
    kind = board.kind[cell]
    return can_be_hit(kind) and (is_obstacle(kind) or board.ice[cell] + board.layers[cell] > 0)


@compiled
def _is_breakable_near(board: Board, centre: int) -> bool:
    found = False
    for down in (-DOWN, 0, DOWN):
        for right in (-RIGHT, 0, RIGHT):
            found |= _is_breakable(board, centre + down + right)
    return found


@compiled
def _can_swap_freely(board: Board, first: int, second: int) -> bool:
    if abs(first - second) not in (DOWN, RIGHT) or not (
        is_movable(board, first) and is_movable(board, second)
    ):
        return False
    return (
        is_special(board.kind[first])
        or board.kind[first] != board.kind[second]
        or board.color[first] != board.color[second]
        or board.count[first] != board.count[second]
    )
