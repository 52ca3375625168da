"""How much progress a wave makes. `board` is the one that the wave found, after any swap."""

from gemline.kernel.bots.foresight import foresee, route_worth, shaft_worth
from gemline.kernel.bots.situation import (
    GOAL_WORTH,
    KEY_WORTH,
    OBSTACLE_WORTH,
    WIN_WORTH,
    Situation,
    birth_worth,
    goal_worth,
)
from gemline.kernel.compiling import compiled, inlined
from gemline.kernel.rules.cells import BESIDE, each
from gemline.kernel.rules.goals import NO_FUSE, shortest_fuse
from gemline.kernel.rules.pieces import (
    BOULDER,
    DWARF,
    FUSE,
    GATE,
    GEODE,
    KEY,
    LAYER,
    SLIME,
    STONE,
    Board,
    amount,
    holds,
    is_special,
)
from gemline.kernel.rules.scratch import Scratch
from gemline.kernel.rules.state import COLLECT, SCORE, Game, Level, Wave

# A hit beside something brings new gems to it, which is worth this fraction of a hit on it.
_STIR_SHARE = 12
_LAYER_STIR_WORTH = 3
# The first hit on slime stops its spread. Removing the last while more is wanted loses the level.
_HOLD_WORTH, _RUIN_WORTH = 3 * OBSTACLE_WORTH, -5000
_URGENT_WORTH = 3600
_ANY_COUNT = -1


@compiled
def worth(situation: Situation, game: Game, board: Board, level: Level, scratch: Scratch, wave: Wave) -> int:
    total, feeds = 0, 0
    for cell in each(wave.removed):
        total += situation.gem_worth * wave.multiplier + situation.color_worths[board.color[cell]]
        feeds |= situation.fed_by[cell]
    for number in range(wave.birth_count):
        total += birth_worth(wave.births[number].kind)
    for number in range(level.spawn_count):
        if feeds & level.spawns[number].columns:
            total += situation.spawn_worths[number]

    total += _of_obstacles(situation.board, wave)
    if level.has[BOULDER]:
        total += _of_hits(board, wave, BOULDER, _ANY_COUNT, OBSTACLE_WORTH)
    if level.has[FUSE]:
        total += _of_fuses(board, wave)
    if situation.has_gates:
        total += _of_hits(board, wave, KEY, _ANY_COUNT, KEY_WORTH)

    for number in range(level.goal_count):
        goal, left = level.goals[number], game.goals_left[number]
        if left and goal.asks not in (COLLECT, SCORE):
            total += _for_goal(situation, board, level, scratch, wave, goal.subject, left)
    # Averting a loss outweighs any progress, except the progress that wins.
    if situation.alarmed and level.goal_count and _wins(game, board, level, scratch, wave):
        total += WIN_WORTH
    return total


@compiled
def _of_obstacles(board: Board, wave: Wave) -> int:
    total, holds_slime = 0, False
    for cell in each(wave.hits):
        kind = board.kind[cell]
        total += OBSTACLE_WORTH * (
            (board.ice[cell] > 0) + (kind == STONE) + (kind == SLIME) + 2 * (kind == GEODE)
        )
        holds_slime |= kind == SLIME
    return total + _HOLD_WORTH * holds_slime


@compiled
def _of_hits(board: Board, wave: Wave, kind: int, count: int, each_worth: int) -> int:
    """So much for each hit on a kind with a count, and a little for each beside one."""
    hits = stirs = 0
    for cell in each(wave.hits):
        if _is(board, cell, kind, count):
            hits += 1
        else:
            beside = False
            for step in BESIDE:
                beside |= _is(board, cell + step, kind, count)
            stirs += beside
    return each_worth * hits + each_worth * stirs // _STIR_SHARE


@inlined
def _is(board: Board, cell: int, kind: int, count: int) -> bool:
    return holds(board, cell, kind) & ((count == _ANY_COUNT) | (board.count[cell] == count))


@compiled
def _of_fuses(board: Board, wave: Wave) -> int:
    """The shorter a fuse, the more a hit on it is worth. One that only melts its ice is worth half."""
    total, count = 0, shortest_fuse(board, 0)
    while count != NO_FUSE:
        each_worth, thawed = 4 * OBSTACLE_WORTH + _URGENT_WORTH // max(count * count, 1), 0
        for cell in each(wave.hits):
            thawed += _is(board, cell, FUSE, count) & (board.ice[cell] > 0)
        total += _of_hits(board, wave, FUSE, count, each_worth) - each_worth * thawed // 2
        count = shortest_fuse(board, count + 1)
    return total


@compiled
def _for_goal(
    situation: Situation, board: Board, level: Level, scratch: Scratch, wave: Wave, kind: int, left: int
) -> int:
    if kind == LAYER:
        return _of_layers(situation, wave, goal_worth(left))
    if kind == DWARF and level.has_devices:
        return route_worth(situation, board, level, scratch, wave, left)
    if kind == DWARF:
        return shaft_worth(situation, board, level, scratch, wave)
    if is_special(kind):
        return _of_specials(situation, board, wave, kind, left)
    if kind == SLIME:
        slime = amount(situation.board, SLIME)
        if 0 < slime < left and _hits_on(situation.board, wave, SLIME) == slime:
            return _RUIN_WORTH
    return _of_hits(board, wave, KEY if kind == GATE else kind, _ANY_COUNT, goal_worth(left))


@compiled
def _of_layers(situation: Situation, wave: Wave, each_worth: int) -> int:
    total = 0
    for cell in each(wave.hits):
        total += (
            each_worth if situation.board.layers[cell] else _LAYER_STIR_WORTH * situation.around_layers[cell]
        )
    return total


@compiled
def _of_specials(situation: Situation, board: Board, wave: Wave, kind: int, left: int) -> int:
    """Making one is as good as firing one, while there are too few."""
    made = 0
    for number in range(wave.birth_count):
        made += wave.births[number].kind == kind
    if made and amount(situation.board, kind) >= left:
        made = 0
    return (2 * GOAL_WORTH + goal_worth(left)) * (min(_hits_on(board, wave, kind), left) + made)


@compiled
def _hits_on(board: Board, wave: Wave, kind: int) -> int:
    """On loose pieces of a kind."""
    hits = 0
    for cell in each(wave.hits):
        hits += (board.kind[cell] == kind) & (board.ice[cell] == 0)
    return hits


@compiled
def _wins(game: Game, board: Board, level: Level, scratch: Scratch, wave: Wave) -> bool:
    """Whether every goal is met after a wave, whatever gems come."""
    for number in range(level.goal_count):
        goal, left, done = level.goals[number], game.goals_left[number], 0
        if goal.asks == SCORE:
            done = wave.score
        elif goal.asks == COLLECT:
            for cell in each(wave.removed):
                done += board.color[cell] == goal.subject
        elif is_special(goal.subject):
            done = _hits_on(board, wave, goal.subject)
        elif left:
            foresee(board, level, scratch, wave)
            done = amount(board, goal.subject) - amount(scratch.spare.board, goal.subject)
        if done < left:
            return False
    return True
