"""Which specials a wave's lines leave behind, and where."""

from typing import NamedTuple

from gemline.engine.board import Board
from gemline.engine.cells import Cell
from gemline.engine.grid import Area
from gemline.engine.pieces import PIECES, Piece


class Birth(NamedTuple):
    cell: Cell
    piece: Piece
    # The lines that made it.
    group: Area


class _Group(NamedTuple):
    cells: Area
    longest: int
    junctions: Area


def births(board: Board, removed: Area, swapped: Area) -> list[Birth]:
    born = []
    for cells, longest, junctions in _groups(board):
        places = cells & removed
        if not places or (longest < 4 and not junctions):
            continue
        index = board.grid.lowest(places & swapped or places & junctions or places)
        color = PIECES[board.pieces[index]].color
        piece = Piece("rainbow") if longest >= 5 else Piece("cross" if junctions else "bomb", color)
        born.append(Birth(board.grid.cells[index], piece, cells))
    return born


def _groups(board: Board) -> list[_Group]:
    """The board's lines, with those that share a cell joined."""
    groups: list[_Group] = []
    for line in board.grid.each_line(board.pieces):
        cells, longest, junctions = line, line.bit_count(), 0
        apart = []
        for group in groups:
            if group.cells & line:
                cells |= group.cells
                longest = max(longest, group.longest)
                junctions |= group.junctions | group.cells & line
            else:
                apart.append(group)
        groups = [*apart, _Group(cells, longest, junctions)]
    return groups
