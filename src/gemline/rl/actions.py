"""How the environments number their actions."""

from functools import cache

from gemline.engine.cells import Cell
from gemline.engine.moves import Move

# An agent that ignores the mask could otherwise repeat one refused swap for ever.
MAX_REFUSALS = 500


@cache
def swaps_of(height: int, width: int) -> tuple[Move, ...]:
    """Those within rows in reading order, then those within columns."""
    return tuple(
        Move((Cell(row, column), Cell(row + down, column + right)))
        for down, right in ((0, 1), (1, 0))
        for row in range(height - down)
        for column in range(width - right)
    )
