"""Gemline-v1's spaces, which are the same for every level, and where each level's facts go in them."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import spaces

from gemline.engine.colors import COLORS, weights_of
from gemline.engine.elements import hole
from gemline.engine.goals import Goal, opening_goals
from gemline.engine.level import Level
from gemline.engine.rows import MIN_SIDE
from gemline.messages import UserError, quoted
from gemline.rl.actions import swaps_of
from gemline.rl.level_lists import called
from gemline.rl.observations import plane_numbers

# These are promised, so none is worked out from the engine's limits or from the size of its registry.
PLANES = 32
MAX_SIZE = 12
_MAX_VALUE = 144
_MAX_MOVES = 999
_MAX_DIGITS = 10
# A goal has the place of its colour's or its element's plane, and the score comes after those.
GOALS = PLANES + 1
# What lies beyond a level's board is shown as holes.
PADDING_PLANE = hole.ELEMENT.rl_plane or 0


class Layout:
    """The arrays have a row for each level."""

    def __init__(self, levels: Sequence[Level], size: int) -> None:
        if not isinstance(size, int | np.integer) or not MIN_SIDE <= size <= MAX_SIZE:
            raise UserError(f"size is a number of cells from {MIN_SIDE} to {MAX_SIZE}, not {quoted(size)}.")
        self.levels, self.size = tuple(levels), int(size)
        self.swaps = swaps_of(self.size, self.size)
        # For each level, the place of each of its goals.
        self.goal_places: list[list[int]] = []
        self.targets = np.zeros((len(levels), GOALS))
        self.new_pieces = np.zeros((len(levels), PLANES), np.float32)
        for row, level in enumerate(levels):
            _check_fits(level, self.size)
            goals = opening_goals(level)
            self.goal_places.append([_place_of(goal) for goal in goals])
            # A goal to clear all of something can start with none of it.
            self.targets[row, self.goal_places[row]] = [max(goal.target, 1) for goal in goals]
            weights = weights_of(level.colors)
            for color, weight in weights.items():
                self.new_pieces[row, COLORS.index(color)] = weight / sum(weights.values())
            for special in level.hooks.specials:
                self.new_pieces[row, special.rl_plane] = 1

    def action_space(self) -> spaces.Space[Any]:
        return spaces.Discrete(len(self.swaps))

    def observation_space(self) -> spaces.Space[Any]:
        return spaces.Dict(
            board=spaces.Box(0, _MAX_VALUE, (PLANES, self.size, self.size), np.uint8),
            goals=spaces.Box(0, 1, (GOALS,), np.float32),
            moves_left=spaces.Box(0, _MAX_MOVES, (1,), np.float32),
            new_pieces=spaces.Box(0, 1, (PLANES,), np.float32),
            targets=spaces.Box(0, _MAX_DIGITS, (GOALS,), np.float32),
        )


def _check_fits(level: Level, size: int) -> None:
    width, height = level.board.width, level.board.height
    if max(width, height) > size:
        raise UserError(f"size={size} is too small for {called(level)}, which is {width}×{height}.")
    if (last := max(plane_numbers(level))) >= PLANES:
        raise UserError(
            f"Gemline-v1 has planes 0 to {PLANES - 1}, so it cannot show {called(level)}, "
            f"which needs plane {last}."
        )


def _place_of(goal: Goal) -> int:
    if goal.color:
        return COLORS.index(goal.color)
    return goal.element.rl_plane or 0 if goal.element else PLANES
