"""Cells as numbers, and lists and areas of them.

Every board lies in one frame, column after column, with holes all round it. So a neighbour is always the same
step away, and a rule can look three cells in any direction without asking where the edge is.
"""

from typing import Annotated, TypeAlias

import numpy as np

from gemline.kernel.compiling import compiled, inlined
from gemline.kernel.primitives import WORD_BITS, bits, lowest_bit
from gemline.kernel.primitives import each as each
from gemline.kernel.records import Array, Record

SIDE = 12
DOWN, RIGHT = 1, 16
_MARGIN = 3 * RIGHT
FIRST, END = _MARGIN, _MARGIN + SIDE * RIGHT
FRAME = END + _MARGIN
# A hole of the margin, which stands for no cell.
NOWHERE = 0
BESIDE = (-DOWN, DOWN, -RIGHT, RIGHT)

# A small number, or a truth, for each cell.
Plane: TypeAlias = Annotated[list[int], Array(np.uint8, FRAME)]
Area: TypeAlias = Annotated[list[bool], Array(bool, FRAME)]
# A slice of a list.
Items: TypeAlias = Annotated[list[int], Array(np.uint16)]


class List(Record):
    """Of cells, swaps or colours."""

    size: int
    items: Annotated[list[int], Array(np.uint16, FRAME)]


@inlined
def append(items: List, item: int) -> None:
    items.items[items.size] = item
    items.size += 1


@compiled
def pop(items: List, place: int) -> int:
    item = items.items[place]
    items.size -= 1
    for later in range(place, items.size):
        items.items[later] = items.items[later + 1]
    return item


@inlined
def select(chosen: List, area: Area) -> None:
    """Make `chosen` the cells of an area, in order. Few are in it, so they are found as the bits of words."""
    size = 0
    for start in range(FIRST, END, WORD_BITS):
        left = bits(area, start)
        while left:
            chosen.items[size] = start + lowest_bit(left)
            size, left = size + 1, left & (left - 1)
    chosen.size = size


@inlined
def clear(area: Area) -> None:
    for cell in range(FRAME):
        area[cell] = False


@inlined
def cell_at(row: int, column: int) -> int:
    return FIRST + row * DOWN + column * RIGHT


@inlined
def row_of(cell: int) -> int:
    return cell % RIGHT


@inlined
def column_of(cell: int) -> int:
    return (cell - FIRST) // RIGHT


@inlined
def lowness(cell: int) -> int:
    """Greatest for the lowest cell, and among those for the leftmost. It is below FRAME."""
    return row_of(cell) * SIDE + SIDE - column_of(cell)
