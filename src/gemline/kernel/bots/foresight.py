"""What a player can foresee of a wave's fall, and what that does for the dwarfs."""

from gemline.kernel.bots.situation import GOAL_WORTH, OBSTACLE_WORTH, Situation, goal_worth
from gemline.kernel.compiling import compiled
from gemline.kernel.primitives import copy
from gemline.kernel.rules.cells import END, FIRST, each
from gemline.kernel.rules.damage import damage
from gemline.kernel.rules.falls import fall, mark_downstream
from gemline.kernel.rules.pieces import DWARF, Board, amount, is_fixed
from gemline.kernel.rules.scratch import Scratch
from gemline.kernel.rules.state import DROP_EFFORT, Level, Wave
from gemline.kernel.rules.supply import forget_coming_gems

_DIG_WORTH = GOAL_WORTH + OBSTACLE_WORTH


@compiled
def foresee(board: Board, level: Level, scratch: Scratch, wave: Wave) -> None:
    """Give the spare game the board after a wave and its fall. The new gems' colours mean nothing."""
    spare = scratch.spare
    copy(spare.board, board)
    spare.spawning = False
    forget_coming_gems(spare, level)
    damage(spare, level, wave)
    fall(spare, level, wave)


@compiled
def shaft_worth(situation: Situation, board: Board, level: Level, scratch: Scratch, wave: Wave) -> int:
    """How much a wave shortens the shafts: the cells between the dwarfs and their exits."""
    shafts = scratch.area
    mark_downstream(shafts, board, level, DWARF)
    before = after = 0
    for cell in range(FIRST, END):
        before += situation.shafts[cell] & (situation.board.kind[cell] != DWARF)
        after += shafts[cell] & (board.kind[cell] != DWARF) & (not wave.is_hit[cell])
    return _DIG_WORTH * (before - after) if before else 0


@compiled
def route_worth(
    situation: Situation, board: Board, level: Level, scratch: Scratch, wave: Wave, left: int
) -> int:
    """With devices, down is not always nearer, so a wave is judged by where it leaves the dwarfs."""
    start, may_move = situation.board, False
    for cell in range(FIRST, END):
        may_move |= (start.kind[cell] == DWARF) != (board.kind[cell] == DWARF)
        may_move |= situation.shafts[cell] & (wave.is_hit[cell] | is_fixed(start, cell))
    if not may_move:
        return 0
    foresee(board, level, scratch, wave)
    end = scratch.spare.board
    saved, opened = _effort(start, level) - _effort(end, level), 0
    for cell in each(wave.hits):
        opened += situation.shafts[cell] and is_fixed(start, cell)
    rescued = amount(start, DWARF) - amount(end, DWARF)
    return _DIG_WORTH * saved // DROP_EFFORT + _DIG_WORTH * opened + goal_worth(left) * rescued


@compiled
def _effort(board: Board, level: Level) -> int:
    total = 0
    for cell in range(FIRST, END):
        total += level.efforts[cell] * (board.kind[cell] == DWARF)
    return total
