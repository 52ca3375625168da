"""One step of many games, each of which Python sees through a seat, and their boards as planes."""

from typing import Annotated, TypeAlias

import numpy as np

from gemline.kernel.compiling import compiled, inlined
from gemline.kernel.primitives import prefetch
from gemline.kernel.records import Array, Record, Word
from gemline.kernel.rules.cells import (
    END,
    FIRST,
    FRAME,
    SIDE,
    Plane,
    cell_at,
    column_of,
    each,
    row_of,
    select,
)
from gemline.kernel.rules.pieces import GEM, GEODE, HOLE, ICE, LAYER, NO_COLOR, UNDRAWN, Board
from gemline.kernel.rules.scratch import Scratch
from gemline.kernel.rules.state import MAX_GOALS, PLAYING, WON, ByKind, Game, Level
from gemline.kernel.rules.turns import play_swap, start

# Orders, besides the number of an action.
WAIT, DEAL = -1, -2
NO_ROW = -1
_MAX_ACTIONS, _GOAL_PLACES = 2 * SIDE * (SIDE - 1), 33

# By row, plane, and cell in reading order.
Pictures: TypeAlias = Annotated[list[int], Array(np.uint8)]


class Legend(Record):
    """How the caller numbers swaps and planes. The six colours have the first planes."""

    swap_of: Annotated[list[int], Array(np.uint16, _MAX_ACTIONS)]
    action_of: Annotated[list[int], Array(np.uint16, 2 * FRAME)]
    side: int
    planes: int
    plane_of: ByKind


class Seat(Record):
    order: int
    level: int
    seed: Word
    # Which of the pictures is to show its board.
    row: int
    # The place in `goals_left` of each of its level's goals.
    goal_places: Annotated[list[int], Array(np.uint8, MAX_GOALS)]

    won: bool
    ended: bool
    score: int
    moves_left: int
    goals_left: Annotated[list[float], Array(float, _GOAL_PLACES)]
    legal: Annotated[list[bool], Array(bool, _MAX_ACTIONS)]


@compiled
def step(seats: list[Seat], games: list[Game], levels: list[Level], legend: Legend, scratch: Scratch) -> None:
    for number in range(len(seats)):
        seat, game = seats[number], games[number]
        if seat.order == WAIT:
            continue
        # A thousand games do not fit in the cache, so the next one is fetched while this one is played.
        prefetch(games[min(number + 1, len(seats) - 1)])
        prefetch(seats[min(number + 1, len(seats) - 1)])
        if seat.order == DEAL:
            start(game, levels[seat.level], scratch, seat.seed)
        else:
            play_swap(game, levels[seat.level], scratch, legend.swap_of[seat.order])
        seat.order = WAIT
        _show(seat, game, levels[seat.level], legend)


@compiled
def draw(
    seats: list[Seat],
    games: list[Game],
    levels: list[Level],
    legend: Legend,
    pictures: Pictures,
    backgrounds: Pictures,
    scratch: Scratch,
) -> None:
    """Each picture starts as its level's background."""
    size = legend.planes * legend.side * legend.side
    for number in range(len(seats)):
        seat = seats[number]
        if seat.row != NO_ROW:
            prefetch(games[number].board)
            picture, background = pictures[seat.row * size :], backgrounds[seat.level * size :]
            for place in range(size):
                picture[place] = background[place]
            _draw_board(picture, games[number].board, levels[seat.level], legend, scratch)


@compiled
def _draw_board(picture: Pictures, board: Board, level: Level, legend: Legend, scratch: Scratch) -> None:
    """Mark each cell in the planes of its colour and its kind, and in those of the ice and the layers."""
    side, area = legend.side, legend.side * legend.side
    if level.has[ICE]:
        _lay_out(picture[legend.plane_of[ICE] * area :], board.ice, side)
    if level.has[LAYER]:
        _lay_out(picture[legend.plane_of[LAYER] * area :], board.layers, side)
    colors = scratch.needs
    _lay_out(colors[:], board.color, side)
    for color in range(NO_COLOR + 1, UNDRAWN):
        plane = picture[(color - 1) * area :]
        for place in range(area):
            plane[place] = colors[place] == color

    for cell in range(FIRST, END):
        scratch.area[cell] = (board.kind[cell] > GEM) & (board.kind[cell] < HOLE)
    select(scratch.cells, scratch.area)
    for cell in each(scratch.cells):
        place, kind = row_of(cell) * side + column_of(cell), board.kind[cell]
        picture[legend.plane_of[kind] * area + place] = max(board.count[cell], 1)
        if kind == GEODE:
            picture[(level.geode_colors[cell] - 1) * area + place] = 1


@inlined
def _lay_out(target: Pictures, plane: Plane, side: int) -> None:
    """In reading order."""
    for row in range(side):
        line = target[row * side :]
        for column in range(side):
            line[column] = plane[cell_at(row, column)]


@compiled
def _show(seat: Seat, game: Game, level: Level, legend: Legend) -> None:
    seat.won, seat.ended = game.status == WON, game.status != PLAYING
    seat.score, seat.moves_left = game.score, game.moves_left
    for number in range(level.goal_count):
        seat.goals_left[seat.goal_places[number]] = game.goals_left[number]
    for action in range(_MAX_ACTIONS):
        seat.legal[action] = False
    for swap in each(game.swaps):
        seat.legal[legend.action_of[swap]] = True
