"""One step of many games, each of which Python sees through a seat."""

from typing import Annotated

import numpy as np

from gemline.kernel.compiling import compiled, inlined
from gemline.kernel.records import Array, Record, Word
from gemline.kernel.rules.cells import SIDE, cell_at, column_of, each, row_of
from gemline.kernel.rules.pieces import COLORS, GEODE, HOLE
from gemline.kernel.rules.scratch import Scratch
from gemline.kernel.rules.state import MAX_GOALS, ByGoal, Game, Level
from gemline.kernel.rules.swaps import first_of
from gemline.kernel.rules.turns import play_swap, start

# Orders, besides the place of a swap in `legal`.
WAIT, DEAL = -1, -2
_PLANE = SIDE * SIDE


class Seat(Record):
    order: int
    level: int
    seed: Word

    status: int
    score: int
    moves_left: int
    goals_left: ByGoal
    # Four planes in reading order: the engine's code of the piece, its count, the ice and the layers.
    cells: Annotated[list[int], Array(np.uint8, 4 * _PLANE)]
    # Two planes: whether a cell can be swapped to the right, and downwards.
    legal: Annotated[list[bool], Array(bool, 2 * _PLANE)]


@compiled
def step(seats: list[Seat], games: list[Game], levels: list[Level], scratch: Scratch) -> None:
    for number in range(len(seats)):
        seat, game = seats[number], games[number]
        if seat.order == WAIT:
            continue
        level = levels[seat.level]
        if seat.order == DEAL:
            start(game, level, scratch, seat.seed)
            for place in range(4 * _PLANE):
                seat.cells[place] = level.codes[HOLE * COLORS] if place < _PLANE else 0
        else:
            cell = cell_at(seat.order % _PLANE // SIDE, seat.order % SIDE)
            play_swap(game, level, scratch, 2 * cell + seat.order // _PLANE)
        seat.order = WAIT
        _show(seat, game, level)


@compiled
def _show(seat: Seat, game: Game, level: Level) -> None:
    board = game.board
    seat.status, seat.score, seat.moves_left = game.status, game.score, game.moves_left
    for number in range(MAX_GOALS):
        seat.goals_left[number] = game.goals_left[number]
    for cell in each(level.cells):
        kind, place = board.kind[cell], _place(cell)
        color = level.geode_colors[cell] if kind == GEODE else board.color[cell]
        seat.cells[place] = level.codes[kind * COLORS + color]
        seat.cells[_PLANE + place] = board.count[cell]
        seat.cells[2 * _PLANE + place] = board.ice[cell]
        seat.cells[3 * _PLANE + place] = board.layers[cell]
    for place in range(2 * _PLANE):
        seat.legal[place] = False
    for swap in each(game.swaps):
        seat.legal[swap % 2 * _PLANE + _place(first_of(swap))] = True


@inlined
def _place(cell: int) -> int:
    return row_of(cell) * SIDE + column_of(cell)
