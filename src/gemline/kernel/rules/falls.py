"""Dropping, sliding and leaving."""

from gemline.kernel.compiling import compiled, inlined
from gemline.kernel.rules.cells import END, FIRST, NOWHERE, Area, append, clear, each
from gemline.kernel.rules.pieces import DWARF, EMPTY, Board, bring, holds, is_fixed, is_movable, remove
from gemline.kernel.rules.state import Game, Level, Wave, Way
from gemline.kernel.rules.supply import refill


@compiled
def fall(game: Game, level: Level, wave: Wave) -> bool:
    """Move pieces until none can. False if none could."""
    moved = False
    wave.rescued.size = 0
    while True:
        if _has_gaps(game.board):
            for number in range(level.way_count):
                moved |= _drop(game, level, level.ways[number])
            while _has_gaps(game.board) and _slide(game, level):
                moved = True
        if not _rescue(game.board, level, wave):
            return moved
        moved = True


@compiled
def _has_gaps(board: Board) -> bool:
    found = False
    for cell in range(FIRST, END):
        found |= board.kind[cell] == EMPTY
    return found


@compiled
def _drop(game: Game, level: Level, way: Way) -> bool:
    """Let a way's pieces drop as far as they can, and refill it. False if nothing moved."""
    board, cells, moved = game.board, level.way_cells.items, False
    # The place of the lowest gap that the next piece up the way can reach.
    gap = -1
    for place in range(way.bottom, way.top - 1, -1):
        cell = cells[place]
        if board.kind[cell] == EMPTY:
            gap = max(gap, place)
        elif gap >= 0:
            if is_fixed(board, cell):
                gap = -1
            else:
                bring(board, cells[gap], board, cell)
                remove(board, cell)
                gap, moved = gap - 1, True
    if gap >= 0 and way.column >= 0:
        refill(game, level, way, gap)
        return True
    return moved


@compiled
def _slide(game: Game, level: Level) -> bool:
    """Let one piece slide, and the two ways that this changes drop. False if none can."""
    board = game.board
    for cell in each(level.lowest_first):
        if board.kind[cell] == EMPTY:
            for source in (level.upper_left[cell], level.upper_right[cell]):
                if _slides(board, source):
                    bring(board, cell, board, source)
                    remove(board, source)
                    _drop(game, level, level.ways[level.way_of[cell]])
                    _drop(game, level, level.ways[level.way_of[source]])
                    return True
    return False


@inlined
def _slides(board: Board, cell: int) -> bool:
    return is_movable(board, cell) and board.kind[cell] != DWARF


@compiled
def _rescue(board: Board, level: Level, wave: Wave) -> bool:
    """Take the dwarfs that stand in exits off the board. False if there are none."""
    before = wave.rescued.size
    for cell in each(level.exits):
        if board.kind[cell] == DWARF:
            remove(board, cell)
            append(wave.rescued, cell)
    return wave.rescued.size > before


@compiled
def mark_downstream(area: Area, board: Board, level: Level, kind: int) -> None:
    """Make an area the cells that come after one with this kind on its way down."""
    clear(area)
    if level.has[kind]:
        for cell in each(level.way_cells):
            area[level.below[cell]] = area[cell] | holds(board, cell, kind)
        area[NOWHERE] = False
