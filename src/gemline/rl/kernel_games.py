"""Many games in the compiled kernel. This needs the `fast` extra.

Compiled code checks no index, so it relies on `Episodes` to pass on only the actions that are legal.
"""

import numpy as np
from numpy.typing import NDArray

from gemline.engine.board import Board
from gemline.engine.elements import ELEMENTS
from gemline.engine.level import Level
from gemline.kernel.calling import call
from gemline.kernel.levels import KINDS, cell_number, tokens_of, translated
from gemline.kernel.records import records
from gemline.kernel.rules.state import MAX_GOALS, Game
from gemline.kernel.tasks.desk import Desk
from gemline.kernel.tasks.entry import DRAW, STEP
from gemline.kernel.tasks.stepping import DEAL, NO_ROW, WAIT, Seat
from gemline.rl.games import Numbers, Standings
from gemline.rl.layout import PADDING_PLANE, PLANES, Layout
from gemline.rl.observations import device_planes


class KernelGames:
    """For levels that the kernel supports."""

    def __init__(self, layout: Layout, standings: Standings) -> None:
        self._layout, self._standings = layout, standings
        count = len(standings.level)
        self._levels, self._games = translated(layout.levels), records(Game, count)
        self._seats, self._desk = records(Seat, count), _desk_for(layout)
        self._seats["order"] = WAIT
        self._backgrounds = np.array([_background(level, layout.size) for level in layout.levels]).ravel()
        self._goal_places = np.zeros((len(layout.levels), MAX_GOALS), np.uint8)
        for row, places in zip(self._goal_places, layout.goal_places, strict=True):
            row[: len(places)] = places
        self._share_seats()

    def deal(self, copies: Numbers, seeds: NDArray[np.uint64]) -> None:
        seats = self._seats
        seats["seed"][copies], seats["goals_left"][copies] = seeds, 0
        seats["goal_places"][copies] = self._goal_places[seats["level"][copies]]
        self._carry_out(copies, DEAL)

    def play(self, copies: Numbers, actions: Numbers) -> None:
        self._carry_out(copies, actions)

    def draw(self, copies: Numbers) -> NDArray[np.uint8]:
        boards = np.empty((len(copies), PLANES, self._layout.size, self._layout.size), np.uint8)
        self._seats["row"] = NO_ROW
        self._seats["row"][copies] = np.arange(len(copies))
        pictures = {"pictures": boards.ravel(), "backgrounds": self._backgrounds}
        call(DRAW, self._desk, self._levels, seats=self._seats, games=self._games, **pictures)
        return boards

    def board(self, copy: int) -> Board:
        index = self._standings.level[copy]
        shape = self._layout.levels[index].board
        cells = [[cell_number((row, column)) for column in range(shape.width)] for row in range(shape.height)]
        return Board.from_rows(
            [tokens_of(self._games[copy]["board"], self._levels[index], row) for row in cells]
        )

    def _carry_out(self, copies: Numbers, orders: Numbers | int) -> None:
        if len(copies):
            self._seats["order"][copies] = orders
            call(STEP, self._desk, self._levels, seats=self._seats, games=self._games)

    def _share_seats(self) -> None:
        """Make the standings views of the seats, so that a step copies nothing."""
        seats, standings = self._seats, self._standings
        standings.level, standings.score, standings.moves_left = (
            seats["level"],
            seats["score"],
            seats["moves_left"],
        )
        standings.won, standings.ended, standings.goals_left = (
            seats["won"],
            seats["ended"],
            seats["goals_left"],
        )
        standings.legal = seats["legal"].view(np.bool_)[:, : len(self._layout.swaps)]

    def __getstate__(self) -> dict[str, object]:
        # The desk is large, and holds nothing of the games between steps.
        return {**vars(self), "_desk": None}

    def __setstate__(self, state: dict[str, object]) -> None:
        vars(self).update(state)
        self._desk = _desk_for(self._layout)
        self._share_seats()


def _desk_for(layout: Layout) -> NDArray[np.void]:
    desk = records(Desk, 1)
    legend = desk[0]["legend"]
    legend["side"], legend["planes"] = layout.size, PLANES
    for element in ELEMENTS:
        if element.name in KINDS and element.rl_plane is not None:
            legend["plane_of"][KINDS[element.name]] = element.rl_plane
    for action, ((first, second), _) in enumerate(layout.swaps):
        swap = 2 * cell_number(first) + second.row - first.row
        legend["swap_of"][action], legend["action_of"][swap] = swap, action
    return desk


def _background(level: Level, size: int) -> NDArray[np.uint8]:
    """The planes of what never changes: the holes and the devices."""
    planes, board = np.zeros((PLANES, size, size), np.uint8), level.board
    planes[PADDING_PLANE] = 1
    for cell in board.grid.index:
        planes[PADDING_PLANE, *cell] = board[cell].kind == "hole"
    for plane, cells in device_planes(level).items():
        for cell, value in cells.items():
            planes[plane, *cell] = value
    return planes
