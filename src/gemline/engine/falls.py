"""The path of each falling piece, read off the stages of a fall. Only a view or a test pays for this."""

from dataclasses import dataclass, field

from gemline.engine.board import Board
from gemline.engine.cells import Cell
from gemline.engine.gravity import Stage
from gemline.engine.pieces import EMPTY, HOLE, MOVABLE, PIECES, Piece


@dataclass
class Fall:
    """`path` goes down a row a step. A `new` gem's starts just above its column; a `rescued` dwarf leaves.

    `beats` says when each step starts. A step takes one beat, and no two pieces ever share a cell.
    """

    piece: Piece
    path: list[Cell]
    new: bool = False
    rescued: bool = False
    beats: list[int] = field(default_factory=list)

    @property
    def landing_beat(self) -> int:
        return self.beats[-1] + 1 if self.beats else 0


def trace(board: Board, stages: list[Stage]) -> tuple[Fall, ...]:
    tracer = _Tracer(board)
    for kind, pieces in stages:
        {"drop": tracer.drop, "slide": tracer.slide, "rescue": tracer.rescue}[kind](pieces)
        tracer.pieces = pieces
    return tuple(tracer.falls)


class _Tracer:
    def __init__(self, board: Board) -> None:
        self.grid = board.grid
        self.pieces = board.pieces
        self.falls: list[Fall] = []
        self.resting: dict[Cell, Fall] = {}
        self.free_from: dict[Cell, int] = {}

    def drop(self, after: bytes) -> None:
        grid, before = self.grid, self.pieces
        for top in range(0, grid.size, grid.stride):
            upwards = [index for index in reversed(range(top, top + grid.height)) if before[index] != HOLE]
            # Pieces keep their order in a column, so they pair off from the bottom; the rest are new.
            sources = (index for index in upwards if MOVABLE[before[index]])
            for target in (index for index in upwards if MOVABLE[after[index]]):
                source = next(sources, None)
                if source == target:
                    continue
                row, column = grid.cells[target]
                if source is None:
                    fall = Fall(PIECES[after[target]], [Cell(upwards[-1] - top - 1, column)], new=True)
                    self.falls.append(fall)
                else:
                    fall = self._lift(source)
                self._move(fall, [Cell(each, column) for each in range(fall.path[-1].row + 1, row + 1)])

    def slide(self, after: bytes) -> None:
        source, target = sorted(self._differences(after), key=lambda index: after[index] != EMPTY)
        self._move(self._lift(source), [self.grid.cells[target]])

    def rescue(self, after: bytes) -> None:
        for index in self._differences(after):
            dwarf = self._lift(index)
            dwarf.rescued = True
            self.free_from[dwarf.path[-1]] = dwarf.landing_beat + 1

    def _differences(self, after: bytes) -> list[int]:
        return [index for index, code in enumerate(after) if code != self.pieces[index]]

    def _lift(self, index: int) -> Fall:
        cell = self.grid.cells[index]
        if cell in self.resting:
            return self.resting.pop(cell)
        self.falls.append(Fall(PIECES[self.pieces[index]], [cell]))
        return self.falls[-1]

    def _move(self, fall: Fall, steps: list[Cell]) -> None:
        for cell in steps:
            beat = max(fall.landing_beat, self.free_from.get(cell, 0))
            self.free_from[fall.path[-1]] = beat
            fall.path.append(cell)
            fall.beats.append(beat)
        self.resting[fall.path[-1]] = fall
