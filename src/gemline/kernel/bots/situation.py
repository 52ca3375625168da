"""What a bot notes about a position before it rates the waves that start from there."""

from typing import Annotated

from gemline.kernel.compiling import compiled, inlined
from gemline.kernel.primitives import copy
from gemline.kernel.records import Array, Record
from gemline.kernel.rules.cells import DOWN, END, FIRST, RIGHT, Area
from gemline.kernel.rules.falls import mark_downstream
from gemline.kernel.rules.goals import shortest_fuse
from gemline.kernel.rules.pieces import (
    COLORS,
    CROSS,
    DWARF,
    FUSE,
    GATE,
    KEY,
    LAYER,
    RAINBOW,
    Board,
    amount,
    is_fixed,
    is_special,
)
from gemline.kernel.rules.state import COLLECT, SCORE, BySpawn, Game, Level, Spawn
from gemline.kernel.rules.supply import has_room

OBSTACLE_WORTH, GOAL_WORTH, KEY_WORTH, WIN_WORTH = 12, 20, 72, 10_000
_FINISH_WORTH = 120
_GEM, _GEM_FOR_POINTS = 2, 10
_PRESSING_COUNT = 3


class Situation(Record):
    board: Board
    gem_worth: int
    color_worths: Annotated[list[int], Array(int, COLORS)]
    # Whether a fuse is about to lose the level.
    alarmed: bool
    has_gates: bool
    under_layers: Area
    around_layers: Area
    # The cells further along a dwarf's way down.
    shafts: Area
    # For each spawn that is due, what its piece is worth.
    spawn_worths: BySpawn
    # For each cell that new pieces can reach, a bit for the column by which they come.
    fed_by: Annotated[list[int], Array(int, END)]


@inlined
def goal_worth(left: int) -> int:
    """The worth of one of the things that a goal still needs."""
    return GOAL_WORTH + _FINISH_WORTH // left


@inlined
def birth_worth(special: int) -> int:
    return 90 if special == RAINBOW else 55 if special == CROSS else 40


@compiled
def size_up(situation: Situation, game: Game, level: Level, board: Board) -> None:
    """The goals and the spawns are the game's. The board may be one from later in its turn."""
    copy(situation.board, board)
    situation.gem_worth = _GEM if level.goal_count else _GEM_FOR_POINTS
    for color in range(COLORS):
        situation.color_worths[color] = 0
    for number in range(level.goal_count):
        goal, left = level.goals[number], game.goals_left[number]
        if left and goal.asks == COLLECT:
            situation.color_worths[goal.subject] = goal_worth(left + 2)
        elif left and goal.asks == SCORE:
            situation.gem_worth = _GEM_FOR_POINTS
    situation.alarmed = level.has[FUSE] and shortest_fuse(board, 0) <= _PRESSING_COUNT
    situation.has_gates = level.has[GATE] and amount(board, GATE) > 0
    if level.has[DWARF]:
        mark_downstream(situation.shafts, board, level, DWARF)
    if level.has[LAYER]:
        _note_layers(situation, level)
    if level.spawn_count:
        _note_spawns(situation, game, level)


@compiled
def _note_layers(situation: Situation, level: Level) -> None:
    layers = situation.board.layers
    mark_downstream(situation.under_layers, situation.board, level, LAYER)
    for cell in range(FIRST, END):
        beside = layers[cell - DOWN] | layers[cell + DOWN] | layers[cell - RIGHT] | layers[cell + RIGHT]
        situation.around_layers[cell] = (beside > 0) | situation.under_layers[cell]


@compiled
def _note_spawns(situation: Situation, game: Game, level: Level) -> None:
    board = situation.board
    for number in range(level.spawn_count):
        spawn = level.spawns[number]
        # The swap takes one off the wait before anything falls.
        is_due = game.waits[number] <= 1 and has_room(spawn, game.supplied[number], board)
        situation.spawn_worths[number] = _entry_worth(situation, game, level, spawn) if is_due else 0
    for number in range(level.way_count):
        way = level.ways[number]
        column_bit = 1 << way.column if way.column >= 0 else 0
        for place in range(way.top, way.bottom + 1):
            cell = level.way_cells.items[place]
            if is_fixed(board, cell):
                column_bit = 0
            situation.fed_by[cell] = column_bit


@compiled
def _entry_worth(situation: Situation, game: Game, level: Level, spawn: Spawn) -> int:
    total = birth_worth(spawn.kind) // 2 if is_special(spawn.kind) else 0
    if spawn.kind == KEY and situation.has_gates:
        total += KEY_WORTH // 2
    for number in range(level.goal_count):
        goal, left = level.goals[number], game.goals_left[number]
        if (
            left
            and goal.asks != SCORE
            and goal.subject == (spawn.color if goal.asks == COLLECT else spawn.kind)
        ):
            total += goal_worth(left)
    return total
