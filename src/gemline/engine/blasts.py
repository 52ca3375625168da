"""What specials hit: alone, in pairs, and in chains."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from gemline.engine.board import Board
from gemline.engine.cells import Cell
from gemline.engine.grid import Area, Grid, only, where
from gemline.engine.pieces import CELLS, COLORS, LOOSE_PLAIN_GEMS, LOOSE_SPECIALS, OF_COLOR, PIECES

# Whether a blast reaches a cell that is so many rows and columns from its centre.
_REACH: dict[str, Callable[[int, int], bool]] = {
    "bomb": lambda rows, columns: max(rows, columns) <= 1,
    "cross": lambda rows, columns: min(rows, columns) == 0,
    "bomb+bomb": lambda rows, columns: max(rows, columns) <= 2,
    "cross+cross": lambda rows, columns: min(rows, columns) == 0 or rows == columns,
    "bomb+cross": lambda rows, columns: min(rows, columns) <= 1,
    "rainbow+rainbow": lambda rows, columns: True,
    "hammer": lambda rows, columns: rows == columns == 0,
    "breaker": lambda rows, columns: max(rows, columns) <= 1,
}


class Blast(NamedTuple):
    """One firing. `kind` is a special, a pair such as "bomb+cross", or a power-up."""

    kind: str
    cell: Cell
    area: Area
    color: str = ""
    # The place, in the wave's list, of the blast that set this one off; None if the move or a line did.
    cause: int | None = None


@cache
def _shape(grid: Grid, kind: str, index: int) -> Area:
    row, column = grid.cells[index]
    return grid.area(lambda cell: _REACH[kind](abs(cell.row - row), abs(cell.column - column)))


def shaped_blast(board: Board, kind: str, index: int, color: str = "", cause: int | None = None) -> Blast:
    area = _shape(board.grid, kind, index) & board.where(CELLS)
    return Blast(kind, board.grid.cells[index], area, color, cause)


def color_blast(board: Board, kind: str, index: int, color: str, cause: int | None = None) -> Blast:
    return Blast(kind, board.grid.cells[index], only(index) | board.where(OF_COLOR[color]), color, cause)


def fire(board: Board, index: int, color: str = "", cause: int | None = None) -> Blast:
    """The blast of the special in a cell. A rainbow that is given no colour takes the commonest."""
    piece = PIECES[board.pieces[index]]
    if piece.kind != "rainbow":
        return shaped_blast(board, piece.kind, index, piece.color, cause)
    color = color or max(COLORS, key=lambda each: board.where(OF_COLOR[each]).bit_count())
    return color_blast(board, "rainbow", index, color, cause)


def fire_pair(board: Board, first: int, second: int) -> list[Blast]:
    """The blasts of two specials that have just been swapped."""
    one, other = sorted((first, second), key=lambda index: PIECES[board.pieces[index]].kind)
    piece, partner = PIECES[board.pieces[one]], PIECES[board.pieces[other]]
    if partner.kind != "rainbow" or piece.kind == "rainbow":
        return [shaped_blast(board, f"{piece.kind}+{partner.kind}", second, piece.color)]
    gems = board.where(OF_COLOR[piece.color])
    spread = Blast(f"rainbow+{piece.kind}", board.grid.cells[second], gems | only(other), piece.color)
    armed = (one, *board.grid.indices(gems & board.where(LOOSE_PLAIN_GEMS)))
    return [spread, *(shaped_blast(board, piece.kind, index, piece.color, cause=0) for index in armed)]


def chain(board: Board, lines: Area, first: tuple[Blast, ...], spent: Area) -> tuple[Area, tuple[Blast, ...]]:
    """All the cells hit and all the blasts, in order, once every special that is hit has fired."""
    waiting = where(board.pieces, LOOSE_SPECIALS)
    if not first and not waiting & lines:
        return lines, ()
    waiting &= ~spent
    blasts = [*first, *(fire(board, index) for index in board.grid.indices(waiting & lines))]
    waiting &= ~lines
    hit = lines
    # The list grows while it is walked, by at most one blast for each special.
    for cause, blast in enumerate(blasts):
        hit |= blast.area
        if caught := waiting & blast.area:
            waiting &= ~caught
            blasts.extend(fire(board, index, cause=cause) for index in board.grid.indices(caught))
    return hit, tuple(blasts)
