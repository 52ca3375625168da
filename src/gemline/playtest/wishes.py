"""What a player wants from a position, and how much of it a wave gives.

Every weight is a whole number, so that a bot chooses alike on every platform.
"""

from collections.abc import Sequence

from gemline.engine.board import Board
from gemline.engine.goals import Goal
from gemline.engine.grid import Area
from gemline.engine.pieces import CELLS, DWARF, DWARFS, FIXED
from gemline.engine.waves import Wave

SPECIAL_WORTH = {"bomb": 40, "cross": 55, "rainbow": 90}
_GEM, _GEM_FOR_POINTS = 2, 10
_OBSTACLE = 12
_GOAL = 20
# Shared among the pieces that a goal still needs, so that the last few outweigh everything else.
_FINISH = 120
# Clearing gems beside or under a layer brings new ones to it.
_STIR = 3


class Wishes:
    def __init__(self, board: Board, goals: Sequence[Goal]) -> None:
        self._board = board
        self._gem = _GEM if goals else _GEM_FOR_POINTS
        self._targets: list[tuple[Area, int]] = [(board.where(FIXED), _OBSTACLE)]
        self._colors: list[tuple[str, int]] = []
        self._shafts = 0
        for goal in goals:
            if not goal.left:
                continue
            if goal.kind == "score":
                self._gem = _GEM_FOR_POINTS
            elif goal.kind == "collect":
                self._colors.append((goal.color, _GOAL + _FINISH // (goal.left + 2)))
            elif goal.kind == "dwarfs":
                self._shafts = _shafts(board)
            else:
                layered = board.grid.layered(board.layers)
                around = (board.grid.beside(layered) | _under(board, layered)) & ~layered
                self._targets += [(layered, _GOAL + _FINISH // goal.left), (around, _STIR)]

    def worth(self, wave: Wave) -> int:
        """The progress of one wave that starts from this position, or from a swap in it."""
        hit = wave.hit_area
        total = self._gem * wave.removed_area.bit_count() * wave.multiplier
        for area, weight in self._targets:
            total += weight * (hit & area).bit_count()
        for color, weight in self._colors:
            total += weight * wave.collected(color)
        for birth in wave.births:
            total += SPECIAL_WORTH[birth.piece.kind]
        if self._shafts:
            stayed = wave.before.where(DWARFS) == self._board.where(DWARFS)
            still_to_dig = (self._shafts if stayed else _shafts(wave.before)) & ~hit
            total += (_GOAL + _OBSTACLE) * (self._shafts.bit_count() - still_to_dig.bit_count())
        return total


def _shafts(board: Board) -> Area:
    """The cells between the dwarfs and their exits."""
    if DWARF not in board.pieces:
        return 0
    dwarfs = board.where(DWARFS)
    return _under(board, dwarfs) & ~dwarfs


def _under(board: Board, area: Area) -> Area:
    """The cells anywhere below one of an area's."""
    under = 0
    while area := board.grid.below(area) & ~under:
        under |= area
    return under & board.where(CELLS)
