"""The legal swaps. A swap is a number: twice its upper or left cell, plus 1 if the other is the one below."""

from gemline.kernel.compiling import compiled, inlined
from gemline.kernel.rules.cells import DOWN, END, FIRST, RIGHT, each, select
from gemline.kernel.rules.lines import has_squares, would_line
from gemline.kernel.rules.pieces import Board, is_movable, is_special
from gemline.kernel.rules.scratch import Scratch
from gemline.kernel.rules.state import Game, Level


@inlined
def first_of(swap: int) -> int:
    return swap // 2


@inlined
def second_of(swap: int) -> int:
    return swap // 2 + (DOWN if swap % 2 else RIGHT)


@compiled
def find_swaps(game: Game, level: Level, scratch: Scratch) -> bool:
    """List those within rows, then those within columns, each column by column. False if there are none."""
    board, squares = game.board, has_squares(level)
    for cell in range(FIRST, END):
        scratch.swaps_right[cell] = is_legal(board, cell, RIGHT, squares)
    for cell in range(FIRST, END):
        scratch.swaps_down[cell] = is_legal(board, cell, DOWN, squares)
    select(scratch.in_rows, scratch.swaps_right)
    select(scratch.in_columns, scratch.swaps_down)
    size = 0
    for cell in each(scratch.in_rows):
        game.swaps.items[size], size = 2 * cell, size + 1
    for cell in each(scratch.in_columns):
        game.swaps.items[size], size = 2 * cell + 1, size + 1
    game.swaps.size = size
    return size > 0


@inlined
def is_legal(board: Board, cell: int, step: int, squares: bool) -> bool:
    other = cell + step
    fires = is_special(board.kind[cell]) | is_special(board.kind[other])
    lines_here = would_line(board, cell, board.color[other], squares, step)
    lines_there = would_line(board, other, board.color[cell], squares, -step)
    return is_movable(board, cell) & is_movable(board, other) & (fires | lines_here | lines_there)
