"""Falling, sliding, refilling and rescuing."""

import re
from typing import Literal

from gemline.engine.grid import Grid, only, where
from gemline.engine.pieces import DWARF, EMPTIES, EMPTY, FIXED, HOLE, LOOSE_GEMS, table
from gemline.engine.supply import Supply

# What happened, and the pieces after it.
Stage = tuple[Literal["drop", "slide", "rescue"], bytes]

_GAP, _HOLE = bytes([EMPTY]), bytes([HOLE])
_MOVABLE_OR_EMPTY = table(lambda piece: piece.is_movable or piece.kind == "empty")
_FIXED_CODES = bytes(code for code, fixed in enumerate(FIXED) if fixed)
_split_at_fixed = re.compile(b"([" + re.escape(_FIXED_CODES) + b"])").split


def settle(grid: Grid, start: bytes, supply: Supply) -> list[Stage]:
    """Every stage until nothing moves.

    This ends because pieces only ever move down, new gems only fill cells, and no dwarf is ever added.
    """
    pieces = bytearray(start)
    stages: list[Stage] = []
    nothing_in_the_way = grid.is_all(start, _MOVABLE_OR_EMPTY)
    while True:
        # One drop does all straight falls, so a second one straight after it would find nothing.
        if _drop(grid, pieces, supply, nothing_in_the_way):
            stages.append(("drop", bytes(pieces)))
        if EMPTY in pieces and _slide(grid, pieces):
            stages.append(("slide", bytes(pieces)))
        elif DWARF in pieces and (saved := dwarfs_at_exits(grid, pieces)):
            for index in saved:
                pieces[index] = EMPTY
            stages.append(("rescue", bytes(pieces)))
        else:
            return stages


def exits(grid: Grid, pieces: bytes | bytearray) -> list[int]:
    """The lowest cell of each column that has any."""
    tops = range(0, grid.size, grid.stride)
    depths = (len(pieces[top : top + grid.height].rstrip(_HOLE)) for top in tops)
    return [top + depth - 1 for top, depth in zip(tops, depths, strict=True) if depth]


def dwarfs_at_exits(grid: Grid, pieces: bytes | bytearray) -> list[int]:
    return [index for index in exits(grid, pieces) if pieces[index] == DWARF]


def _drop(grid: Grid, pieces: bytearray, supply: Supply, nothing_in_the_way: bool) -> bool:
    moved = False
    stride, height = grid.stride, grid.height
    gap = pieces.find(EMPTY)
    while gap >= 0:
        column = gap // stride
        top = column * stride
        bottom = top + height
        old = pieces[top:bottom]
        if nothing_in_the_way:
            kept = old.replace(_GAP, b"")
            pieces[top:bottom] = supply.take(column, height - len(kept)) + kept
            moved = True
        elif (new := _drop_past_obstacles(bytes(old), column, supply)) != old:
            pieces[top:bottom] = new
            moved = True
        gap = pieces.find(EMPTY, bottom)
    return moved


def _drop_past_obstacles(old: bytes, column: int, supply: Supply) -> bytes:
    # Pieces fall through holes, so the column is treated as if it had none, and they are put back.
    open_stretch, *stretches = _split_at_fixed(old.replace(_HOLE, b""))
    new: bytes = open_stretch.replace(_GAP, b"")
    if missing := len(open_stretch) - len(new):
        new = supply.take(column, missing) + new
    for stretch in stretches:
        new += stretch.replace(_GAP, b"").rjust(len(stretch), _GAP)
    if len(new) == len(old):
        return new
    falling = iter(new)
    return bytes([HOLE if code == HOLE else next(falling) for code in old])


def _slide(grid: Grid, pieces: bytearray) -> bool:
    gems = where(pieces, LOOSE_GEMS)
    from_left = grid.below_right(gems)
    open_cells = where(pieces, EMPTIES) & (from_left | grid.below_left(gems))
    if not open_cells:
        return False
    target = grid.lowest(open_cells)
    source = target - 1 + (-grid.stride if from_left & only(target) else grid.stride)
    pieces[target], pieces[source] = pieces[source], EMPTY
    return True
