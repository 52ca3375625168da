"""Finding lines.

The tests here use `&` and `|` where `and` and `or` would do: with no branches, many cells are tested at once.
"""

from gemline.kernel.compiling import compiled, inlined
from gemline.kernel.rules.cells import DOWN, END, FIRST, RIGHT, select
from gemline.kernel.rules.pieces import FIREFLY, NO_COLOR, Board
from gemline.kernel.rules.state import Level, Wave

# For a colour that does not come by a swap.
IN_PLACE = 0


@inlined
def has_squares(level: Level) -> bool:
    """Whether a 2×2 square of one colour is a line."""
    return level.makes[FIREFLY]


@inlined
def would_line(board: Board, cell: int, color: int, squares: bool, source: int) -> bool:
    """Whether a colour would stand in a line in a cell, once swapped there from `source` steps away."""
    up, down = _has(board, cell, -DOWN, color, source), _has(board, cell, DOWN, color, source)
    left, right = _has(board, cell, -RIGHT, color, source), _has(board, cell, RIGHT, color, source)
    in_three = (
        (up & down)
        | (left & right)
        | (up & (board.color[cell - 2 * DOWN] == color))
        | (down & (board.color[cell + 2 * DOWN] == color))
        | (left & (board.color[cell - 2 * RIGHT] == color))
        | (right & (board.color[cell + 2 * RIGHT] == color))
    )
    in_square = (
        (up & left & (board.color[cell - DOWN - RIGHT] == color))
        | (up & right & (board.color[cell - DOWN + RIGHT] == color))
        | (down & left & (board.color[cell + DOWN - RIGHT] == color))
        | (down & right & (board.color[cell + DOWN + RIGHT] == color))
    )
    return (color != NO_COLOR) & (in_three | (squares & in_square))


@inlined
def _has(board: Board, cell: int, step: int, color: int, source: int) -> bool:
    """Whether a neighbour has the colour. The one that was swapped now has the cell's."""
    return board.color[cell if step == source else cell + step] == color


@compiled
def find_lines(board: Board, level: Level, wave: Wave) -> bool:
    """Give a wave the cells that stand in lines. False if there are none."""
    squares = has_squares(level)
    for cell in range(FIRST, END):
        wave.in_line[cell] = would_line(board, cell, board.color[cell], squares, IN_PLACE)
    select(wave.lines, wave.in_line)
    return wave.lines.size > 0
