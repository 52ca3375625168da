"""A game as arrays. Each element says which plane it is shown in."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from gemline.engine.board import Board
from gemline.engine.cells import Cell
from gemline.engine.colors import COLORS
from gemline.engine.game import Game
from gemline.engine.goals import opening_goals
from gemline.engine.level import Level
from gemline.engine.pieces import CODES, COVER, FLOOR

Observation = dict[str, NDArray[Any]]

# What every observation of Gemline-v0 has. Planes and goals beyond these follow them, on the levels that have
# their elements or devices and on no others, so an agent that was trained on a level keeps its input's shape.
_V0_PLANES = 14
_V0_GOALS = ("layers", "dwarfs", *COLORS, "score")
_V0_MAX_VALUE = 3


def device_planes(level: Level) -> dict[int, Mapping[Cell, int]]:
    """The planes of a level's devices by number, each with its cells that are not 0."""
    return {number: cells for device in level.devices for number, cells in device.rl_planes(level).items()}


def plane_numbers(level: Level) -> set[int]:
    """Those of the elements and devices that a level has."""
    return {each.rl_plane for each in level.elements if each.rl_plane is not None} | set(device_planes(level))


class Planes:
    """Spells out one level's boards in the planes of the given numbers."""

    def __init__(self, level: Level, numbers: Sequence[int]) -> None:
        grid, drawn = level.board.grid, device_planes(level)
        self._devices, self._has_devices = np.zeros((grid.size, len(numbers)), np.uint8), bool(drawn)
        for number, cells in drawn.items():
            self._devices[[grid.index[cell] for cell in cells], numbers.index(number)] = list(cells.values())
        self._cover, self._floor = (numbers.index(each.rl_plane or 0) for each in (COVER, FLOOR))
        # For each code: its 1 in its colour's plane, and a mark in its element's.
        self._colors, self._marks = np.zeros((2, len(CODES), len(numbers)), np.uint8)
        for (element, color), code in CODES.items():
            self._colors[code, : len(COLORS)] = [color == each for each in COLORS]
            if element.rl_plane is not None and element.rl_plane in numbers:
                self._marks[code, numbers.index(element.rl_plane)] = 1
        self._uncounted = self._colors + self._marks

    def of(self, board: Board) -> NDArray[np.uint8]:
        """By plane, row and column. It is not contiguous."""
        grid, codes = board.grid, np.frombuffer(board.pieces, np.uint8)
        if board.counts:
            counts = np.frombuffer(grid.values(board.counts), np.uint8).clip(1, None)
            planes = self._colors[codes] + self._marks[codes] * counts[:, None]
        else:
            planes = self._uncounted[codes]
        if self._has_devices:
            planes += self._devices
        for number, plane in ((self._cover, board.cover), (self._floor, board.floor)):
            if plane:
                planes[:, number] = np.frombuffer(grid.values(plane), np.uint8)
        return np.asarray(planes.reshape(grid.width, grid.stride, -1)[:, : grid.height].T)


class Observer:
    """Makes Gemline-v0's observations of one level's games."""

    def __init__(self, level: Level) -> None:
        numbers = sorted({*range(_V0_PLANES), *plane_numbers(level)})
        self._planes = Planes(level, numbers)
        self._goals = list(
            dict.fromkeys([*_V0_GOALS, *(goal.color or goal.name for goal in opening_goals(level))])
        )
        counts = [count for element in level.elements for count in (*element.counts, *element.later_counts)]
        marks = [mark for cells in device_planes(level).values() for mark in cells.values()]
        highest = max(_V0_MAX_VALUE, *counts, *marks)
        self.space: spaces.Space[Any] = spaces.Dict(
            board=spaces.Box(0, highest, (len(numbers), level.board.height, level.board.width), np.uint8),
            goals=spaces.Box(0, 1, (len(self._goals),), np.float32),
            moves_left=spaces.Box(0, level.moves, (1,), np.float32),
        )

    def observe(self, game: Game) -> Observation:
        goals = np.zeros(len(self._goals), np.float32)
        for goal in game.goals:
            # What spreads can have more left than it started with.
            goals[self._goals.index(goal.color or goal.name)] = min(goal.left / goal.target, 1)
        return {
            "board": self._planes.of(game.board).copy(),
            "goals": goals,
            "moves_left": np.array([game.moves_left], np.float32),
        }
