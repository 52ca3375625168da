"""Room to work in, which any number of games can share, and the log of a turn's steps."""

from typing import Annotated

import numpy as np

from gemline.kernel.compiling import compiled
from gemline.kernel.primitives import copy
from gemline.kernel.records import Array, Record
from gemline.kernel.rules.cells import SIDE, Area, List, Plane
from gemline.kernel.rules.pieces import Board
from gemline.kernel.rules.state import Game, Wave

# A wave is up to three steps: its aim, its damage if it hit anything, and its fall if anything moved.
AIM, DAMAGE, FALL, BELTS, SPREAD, FUSES, REPAIR, ARMING = range(8)
# Enough for any turn without its finale, and for all but the wildest with it.
MAX_STEPS = 2048


class Step(Record):
    kind: int
    # As the step left them.
    board: Board
    wave: Wave


class Scratch(Record):
    wave: Wave
    # Lists and planes for one rule at a time.
    cells: List
    options: List
    area: Area
    swaps_right: Area
    swaps_down: Area
    in_rows: List
    in_columns: List
    needs: Plane
    # The gems that may be recoloured, and the boards before a repair and before one try at it.
    free: Area
    unrepaired: Board
    saved: Board
    # Each cell has ten shapes of line through it, and four neighbours.
    patterns: Annotated[list[int], Array(np.uint16, SIDE * SIDE * 10 * 4)]
    colors: List
    # A copy of a game, on which something is tried.
    spare: Game

    logging: bool
    step_count: int
    steps: Annotated[list[Step], Array(Step, MAX_STEPS)]


@compiled
def log(scratch: Scratch, kind: int, board: Board) -> None:
    if scratch.logging and scratch.step_count < MAX_STEPS:
        step = scratch.steps[scratch.step_count]
        step.kind = kind
        copy(step.board, board)
        copy(step.wave, scratch.wave)
        scratch.step_count += 1
