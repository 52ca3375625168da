"""A level, a game and a wave, as records."""

from typing import Annotated, TypeAlias

import numpy as np

from gemline.kernel.records import Array, Record, Word
from gemline.kernel.rules.cells import FRAME, SIDE, Area, List, Plane
from gemline.kernel.rules.chance import Rng
from gemline.kernel.rules.pieces import COLORS, KINDS, Board
from gemline.kernel.sizes import MAX_SCRIPT, MAX_SPAWNS

PLAYING, WON, LOST, OVER = range(4)
NOT_LOST, BY_FUSE, BY_MOVES, STUCK = range(4)
# What a goal asks for: none left of a kind; so many of a kind gone, or of a colour; or so many points.
CLEAR_ALL, CLEAR, COLLECT, SCORE = range(4)
MAX_GOALS = 20
# The effort of a dwarf's step. A move often clears several cells under it, a ride takes a whole move,
# and a swap that moves it has to be waited for.
DROP_EFFORT, RIDE_EFFORT, SWAP_EFFORT = 2, 3, 9

ByGoal: TypeAlias = Annotated[list[int], Array(int, MAX_GOALS)]
ByKind: TypeAlias = Annotated[list[int], Array(int, KINDS)]
BySpawn: TypeAlias = Annotated[list[int], Array(int, MAX_SPAWNS)]
ByColumn: TypeAlias = Annotated[list[int], Array(int, SIDE)]


class Goal(Record):
    asks: int
    # A kind or a colour.
    subject: int
    target: int


class Spawn(Record):
    kind: int
    color: int
    count: int
    # A bit for each column.
    columns: int
    every: int
    # For these two, 0 is no limit.
    most: int
    total: int


class Way(Record):
    """One way down."""

    # Its first and its last place in the level's `way_cells`.
    top: int
    bottom: int
    # The column whose new pieces enter it, or -1.
    column: int


class Level(Record):
    start: Board
    # The cells that are no holes: column by column, and row by row from the lowest.
    cells: List
    lowest_first: List
    geode_colors: Plane
    # The kinds that a game can ever hold, and the specials that lines make.
    has: Annotated[list[bool], Array(bool, KINDS)]
    makes: Annotated[list[bool], Array(bool, KINDS)]
    has_things_to_clear: bool
    classic: bool
    moves: int
    palette: List
    # The colour that each byte of a random word gives, or none if the byte is skipped.
    dice: Annotated[list[int], Array(np.uint8, 256)]

    goal_count: int
    goals: Annotated[list[Goal], Array(Goal, MAX_GOALS)]

    way_count: int
    ways: Annotated[list[Way], Array(Way, SIDE * SIDE)]
    way_cells: List
    # For each cell: its way, the next cell of that way, and the cells from which a piece may slide into it.
    way_of: Plane
    below: Plane
    upper_left: Plane
    upper_right: Plane
    exits: List

    has_devices: bool
    belt_cells: List
    next_on_belt: Plane
    spawn_count: int
    spawns: Annotated[list[Spawn], Array(Spawn, MAX_SPAWNS)]
    # For bots: the effort that it takes to bring a dwarf from each cell to an exit.
    efforts: Annotated[list[int], Array(np.int32, FRAME)]

    script_starts: ByColumn
    script_ends: ByColumn
    # A piece is its kind times COLORS, plus its colour.
    script: Annotated[list[int], Array(np.uint8, MAX_SCRIPT)]


class Game(Record):
    board: Board
    # The legal swaps, as `swaps.py` numbers them.
    swaps: List
    status: int
    score: int
    moves_left: int
    goals_left: ByGoal
    # Without a budget, a swap uses up no move and a win has no finale.
    budgeted: bool
    in_finale: bool
    # How many of each kind and of each colour have left the board.
    gone: ByKind
    collected: Annotated[list[int], Array(int, COLORS)]

    rng: Rng
    # The bytes of the last word that have not yet become gems, and how many they are.
    queue: Word
    queued: int
    spawning: bool
    waits: BySpawn
    supplied: BySpawn
    # For each column, the place in the level's script of its next piece.
    script_places: ByColumn

    # What a playtest reports and no rule reads. The finale is left out.
    shuffles: int
    made: ByKind
    lost_a_gem: Area


class Birth(Record):
    """A new special."""

    cell: int
    kind: int
    color: int


class Wave(Record):
    """What a wave will do, worked out on the board as it finds it."""

    in_line: Area
    lines: List
    is_hit: Area
    hits: List
    # So many of the hits have had their chance to fire a special.
    followed: int
    # A breaker's wave strips its cells instead.
    strips: bool
    first_swapped: int
    second_swapped: int
    # The targets that fireflies have yet to take, and the special whose blast the first takes along.
    flights: int
    carried: int
    # For each flight its target, or NOWHERE, and what was needed there.
    targets: List
    needs: List
    removed: List
    birth_count: int
    births: Annotated[list[Birth], Array(Birth, SIDE * SIDE // 3)]
    multiplier: int
    score: int
    # Once it has fallen: the exit that each rescued dwarf took.
    rescued: List
