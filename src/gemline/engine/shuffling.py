"""The two guarantees: no line stands, and a swap exists."""

from typing import NamedTuple

from gemline.engine.board import Board
from gemline.engine.cells import Cell
from gemline.engine.chance import Chance
from gemline.engine.coloring import lining_colors, mend_lines, plant_swap
from gemline.engine.grid import changed
from gemline.engine.level import RULES, Level
from gemline.engine.pieces import (
    COLORED,
    COLORS,
    LIFTED,
    LOOSE_PLAIN_GEMS,
    MOVABLE,
    PAINTED,
    PIECES,
    UNDRAWN_GEMS,
    Piece,
    code_of,
)

_SHUFFLES = 40
_PAINTS = dict(enumerate(PAINTED.values(), 1))


class Shuffle(NamedTuple):
    """`moved` says where each gem went. Any other difference is a gem that was recoloured or made a bomb."""

    before: Board
    after: Board
    moved: dict[Cell, Cell]


def deal(level: Level, chance: Chance) -> Board:
    """The opening board: every `?` drawn, and the given gems touched only if no drawing gives a swap."""
    board, grid = level.board, level.board.grid
    undrawn = board.where(UNDRAWN_GEMS)
    pieces = bytearray(board.pieces)
    drawn = chance.gems(undrawn.bit_count(), level.colors)
    for index, color in zip(grid.indices(undrawn), drawn, strict=True):
        pieces[index] = _PAINTS[color][pieces[index]]
    if mend_lines(grid, pieces, undrawn, level.colors, chance) and grid.swaps(pieces):
        return board.holding(pieces)
    board = board.holding(pieces)
    return plant_swap(board, undrawn, level.colors, chance) or repair(board, level, chance).after


def repair(board: Board, level: Level, chance: Chance) -> Shuffle:
    """Shuffle; failing that, recolour; failing that, make a bomb.

    No line stands afterwards. A swap exists unless none of the three can give one.
    """
    for _ in range(_SHUFFLES):
        if shuffle := _shuffle(board, chance):
            return shuffle
    after = _recolor(board, level.colors, chance)
    if RULES[level.rules].specials and not after.legal_moves():
        after = _add_bomb(after, chance)
    return Shuffle(board, after, {})


def _shuffle(board: Board, chance: Chance) -> Shuffle | None:
    """Lift the plain gems and put them back in a random order, passing over any that would make a line.

    A blind shuffle of a large board with few colours would almost never be free of lines.
    """
    grid = board.grid
    loose = board.where(LOOSE_PLAIN_GEMS)
    places = list(grid.indices(loose))
    pieces = bytearray(changed(board.pieces, loose, LIFTED))
    lifted = chance.shuffled(places)
    moved = {}
    for place in places:
        lining = lining_colors(grid, pieces, place)
        source = next((each for each in lifted if PIECES[board.pieces[each]].color not in lining), None)
        if source is None:
            return None
        lifted.remove(source)
        pieces[place] = board.pieces[source]
        if source != place:
            moved[grid.cells[source]] = grid.cells[place]
    if pieces == board.pieces or grid.lines(pieces) or not grid.swaps(pieces):
        return None
    return Shuffle(board, board.holding(pieces), moved)


def _recolor(board: Board, colors: int, chance: Chance) -> Board:
    grid = board.grid
    free = board.where(LOOSE_PLAIN_GEMS) | grid.lines(board.pieces)
    pieces = bytearray(board.pieces)
    if not mend_lines(grid, pieces, free, colors, chance):
        # Diagonal stripes of three colours never hold a line, whatever the board.
        for index in grid.indices(board.where(COLORED)):
            pieces[index] = PAINTED[COLORS[sum(grid.cells[index]) % 3]][pieces[index]]
    mended = board.holding(pieces)
    return mended if mended.legal_moves() else plant_swap(mended, free, colors, chance) or mended


def _add_bomb(board: Board, chance: Chance) -> Board:
    grid = board.grid
    swappable = board.where(LOOSE_PLAIN_GEMS) & grid.beside(board.where(MOVABLE))
    if not swappable:
        return board
    index = chance.choice(list(grid.indices(swappable)))
    pieces = bytearray(board.pieces)
    pieces[index] = code_of(Piece("bomb", PIECES[pieces[index]].color))
    return board.holding(pieces)
