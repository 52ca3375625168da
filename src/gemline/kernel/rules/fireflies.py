"""Where fireflies go."""

from gemline.kernel.compiling import compiled, inlined
from gemline.kernel.rules.cells import DOWN, FRAME, NOWHERE, RIGHT, append, each, lowness
from gemline.kernel.rules.falls import mark_downstream
from gemline.kernel.rules.goals import NO_FUSE, left_of
from gemline.kernel.rules.hits import blast, follow_hits, hit
from gemline.kernel.rules.pieces import (
    DWARF,
    EMPTY,
    FUSE,
    GATE,
    ICE,
    KEY,
    Board,
    amount,
    can_be_hit,
    is_gem,
    is_movable,
    is_obstacle,
    is_special,
)
from gemline.kernel.rules.scratch import Scratch
from gemline.kernel.rules.state import COLLECT, SCORE, Game, Level

# Why a cell needs a hit, the most urgent first. A fuse's need is its count, which comes before them all.
FOR_A_GOAL, WANTED_GEM, OBSTACLE, ANY_GEM, NO_NEED = range(NO_FUSE, NO_FUSE + 5)
# No cell is reached by this many triples.
_MANY_TRIPLES = 32


@compiled
def fly(game: Game, level: Level, scratch: Scratch) -> None:
    """Let each firefly that has fired take its target, and work out what that sets off."""
    board, wave = game.board, scratch.wave
    _rate_needs(game, level, scratch)
    while wave.flights:
        wave.flights -= 1
        target = _choose_target(board, level, scratch)
        append(wave.targets, target)
        append(wave.needs, scratch.needs[target] if target else NO_NEED)
        hit(board, wave, target)
        if wave.carried:
            blast(board, level, wave, wave.carried, target or wave.second_swapped)
            wave.carried = EMPTY
        follow_hits(board, level, wave)


@compiled
def _rate_needs(game: Game, level: Level, scratch: Scratch) -> None:
    board, under_dwarfs = game.board, scratch.area
    mark_downstream(under_dwarfs, board, level, DWARF)
    # A bit for each kind, and for each colour, that an unmet goal names.
    kinds = colors = 0
    for number in range(level.goal_count):
        goal = level.goals[number]
        if goal.asks != SCORE and left_of(goal, game, level):
            if goal.asks == COLLECT:
                colors |= 1 << goal.subject
            else:
                kinds |= 1 << goal.subject
    has_gates = amount(board, GATE) > 0

    for cell in each(level.cells):
        kind, frozen = board.kind[cell], board.ice[cell] > 0
        unlocks = kind == KEY and has_gates
        if not can_be_hit(kind):
            need = NO_NEED
        elif kind == FUSE:
            need = board.count[cell]
        elif (
            board.layers[cell]
            or (under_dwarfs[cell] and (is_gem(kind) or is_obstacle(kind)))
            or (is_obstacle(kind) and _names(kinds, kind))
            or (frozen and _names(kinds, ICE))
            or (unlocks and _names(kinds, GATE))
        ):
            need = FOR_A_GOAL
        elif _names(colors, board.color[cell]) or (is_special(kind) and _names(kinds, kind)):
            need = WANTED_GEM
        elif frozen or is_obstacle(kind) or unlocks:
            need = OBSTACLE
        else:
            need = ANY_GEM if is_gem(kind) else NO_NEED
        scratch.needs[cell] = need


@inlined
def _names(bits: int, subject: int) -> bool:
    return bits >> subject & 1 == 1


@compiled
def _choose_target(board: Board, level: Level, scratch: Scratch) -> int:
    wave, need = scratch.wave, NO_NEED
    for cell in each(level.cells):
        need = min(need, NO_NEED if wave.is_hit[cell] else scratch.needs[cell])
    if need == NO_NEED:
        return NOWHERE
    target, best = NOWHERE, 0
    for cell in each(level.cells):
        if scratch.needs[cell] == need and not wave.is_hit[cell]:
            # The cell that lines reach least is best, but any cell is better than a special's.
            hardness = (1 if is_special(board.kind[cell]) else 2) * _MANY_TRIPLES - _triples(board, cell)
            rank = hardness * FRAME + lowness(cell)
            if rank > best:
                target, best = cell, rank
    return target


@compiled
def _triples(board: Board, cell: int) -> int:
    """How many triples reach a cell. They reach an obstacle from beside it too."""
    count = 0
    for along, across in ((DOWN, RIGHT), (RIGHT, DOWN)):
        if is_obstacle(board.kind[cell]):
            count += _triples_near(board, cell, along, 2)
            count += _triples_near(board, cell - across, along, 1)
            count += _triples_near(board, cell + across, along, 1)
        else:
            count += _triples_near(board, cell, along, 1)
    return count


@compiled
def _triples_near(board: Board, cell: int, step: int, reach: int) -> int:
    """Those of one direction whose middle is at most `reach` steps from a cell."""
    count = run = 0
    for distance in range(-reach - 1, reach + 2):
        other = cell + distance * step
        run = (run + 1) * (is_movable(board, other) | (board.ice[other] > 0))
        count += run >= 3
    return count
