"""The geometry of a board, and every bit trick in the engine.

A board is a byte a cell, column after column, with one hole after each column so that nothing wraps round an
edge. An *area* is a set of cells held in one integer with the same layout: byte n is 1 when cell n belongs.
So `|`, `&`, `& ~` and `bit_count()` are union, intersection, difference and size, and one shift moves every
cell a step. The *planes* of a board give each colour its own bit of the byte, which lets a handful of shifts
find the lines or the swaps of all six colours at once.
"""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import compress

from gemline.engine.cells import Cell
from gemline.engine.moves import Move
from gemline.engine.pieces import COLORS, LOOSE_PLAIN_GEMS, LOOSE_SPECIALS, OF_COLOR, table

Area = int

_PLANES = table(lambda piece: 1 << COLORS.index(piece.color) if piece.color in OF_COLOR else 0)
_MOVABLE_BYTES = table(lambda piece: 0xFF * piece.is_movable)
_number = int.from_bytes


def only(index: int) -> Area:
    return 1 << 8 * index


def where(pieces: bytes | bytearray, kind: bytes) -> Area:
    """The cells whose piece is of a kind, such as `pieces.STONES`."""
    return _number(pieces.translate(kind), "little")


def changed(pieces: bytes, area: Area, change: bytes) -> bytes:
    """The pieces, with a change such as `pieces.AFTER_HIT` made to those in an area."""
    old = _number(pieces, "little")
    new = _number(pieces.translate(change), "little")
    return (old ^ (old ^ new) & area * 255).to_bytes(len(pieces), "little")


class Grid:
    """One size of board. Get it from `grid_of`, so that boards of a size share their tables."""

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.stride = height + 1
        self.size = width * self.stride
        self.cells = tuple(Cell(index % self.stride, index // self.stride) for index in range(self.size))
        self.index = {cell: index for index, cell in enumerate(self.cells) if cell.row < height}
        self.everywhere: Area = sum(map(only, self.index.values()))
        self._across = 8 * self.stride
        self._color_bits = self.everywhere * 0x3F
        self._every_cell = self.everywhere.to_bytes(self.size, "little")
        self._all_neighbours = self._neighbours(self.everywhere * 0xFF)
        top_row = self.area(lambda cell: cell.row == 0)
        self._rows_upwards = tuple(top_row << 8 * row for row in reversed(range(height)))
        self._swaps = tuple(
            Move((cell, Cell(cell.row + down, cell.column + 1 - down)))
            for down in (0, 1)
            for cell in self.cells
        )

    def __reduce__(self) -> tuple[Callable[[int, int], "Grid"], tuple[int, int]]:
        return grid_of, (self.width, self.height)

    def indices(self, area: Area) -> Iterator[int]:
        return compress(range(self.size), area.to_bytes(self.size, "little"))

    def cells_in(self, area: Area) -> frozenset[Cell]:
        return frozenset(compress(self.cells, area.to_bytes(self.size, "little")))

    def area(self, belongs: Callable[[Cell], bool]) -> Area:
        return sum(only(index) for cell, index in self.index.items() if belongs(cell))

    def is_all(self, pieces: bytes | bytearray, kind: bytes) -> bool:
        """Whether the board has no holes and every piece is of a kind. It is quicker to ask than `where`."""
        return pieces.translate(kind) == self._every_cell

    def lowest(self, area: Area) -> int:
        """The lowest cell of an area; among equals, the leftmost."""
        for row in self._rows_upwards:
            if found := area & row:
                return (found & -found).bit_length() // 8
        raise ValueError("An empty area has no lowest cell.")

    def beside(self, area: Area) -> Area:
        return (area << 8 | area >> 8 | area << self._across | area >> self._across) & self.everywhere

    def in_threes(self, area: Area) -> Area:
        """The cells of an area that are among three of it side by side."""
        found = 0
        for step in (8, self._across):
            middles = area & area >> step & area << step
            found |= middles | middles >> step | middles << step
        return found

    def below(self, area: Area) -> Area:
        return area << 8 & self.everywhere

    def below_right(self, area: Area) -> Area:
        return area << self._across + 8

    def below_left(self, area: Area) -> Area:
        return area >> self._across - 8

    # Tile layers are laid out like an area, with a byte from 0 to 3 for each cell.

    def depths(self, layers: int) -> bytes:
        return layers.to_bytes(self.size, "little")

    def layered(self, layers: int) -> Area:
        return (layers | layers >> 1) & self.everywhere

    def peeled(self, layers: int, area: Area) -> int:
        return layers - (area & self.layered(layers))

    def stripped(self, layers: int, area: Area) -> int:
        return layers & ~(area * 3)

    def lines(self, pieces: bytes | bytearray) -> Area:
        """The cells that stand in a line."""
        planes = _number(pieces.translate(_PLANES), "little")
        across = self._across
        lines = 0
        if middles := planes & planes >> 8 & planes << 8:
            lines = middles | middles >> 8 | middles << 8
        if middles := planes & planes >> across & planes << across:
            lines |= middles | middles >> across | middles << across
        return lines and self._any_color(lines)

    def each_line(self, pieces: bytes) -> Iterator[Area]:
        """Every line at its full length, one area each."""
        planes = _number(pieces.translate(_PLANES), "little")
        for step in (8, self._across):
            starts = self._any_color(planes & planes >> step & planes >> 2 * step)
            while starts:
                line = 0
                start = starts & -starts
                while start & starts:
                    starts ^= start
                    line |= start | start << step | start << 2 * step
                    start <<= step
                yield line

    def swaps(self, pieces: bytes | bytearray, settled: bool = False) -> tuple[Move, ...]:
        """The legal swaps: those within rows, then those within columns. `settled`: no line stands."""
        planes = _number(pieces.translate(_PLANES), "little")
        across = self._across
        # At each cell, the colours of its neighbours; then the colours that would complete a line there.
        up, down, left, right = planes << 8, planes >> 8, planes << across, planes >> across
        two_up, two_left = up & up << 8, left & left << across
        two_down, two_right = two_up >> 24, two_left >> 3 * across
        in_column = two_up | two_down | up & down
        in_row = two_left | two_right | left & right
        # A gem cannot line up with the cell that it has just left.
        with_right = right & (in_column | two_left) | planes & (in_column | two_right) >> across
        with_below = down & (in_row | two_up) | planes & (in_row | two_down) >> 8
        if not settled and (standing := planes & (in_column | in_row)):
            # Swapping equal colours leaves a standing line where it is, running through the swap.
            with_right |= standing & right | planes & standing >> across
            with_below |= standing & down | planes & standing >> 8
        if self.is_all(pieces, LOOSE_PLAIN_GEMS):
            can_go_right, can_go_down = self._all_neighbours
        else:
            specials = where(pieces, LOOSE_SPECIALS)
            with_right |= specials | specials >> across
            with_below |= specials | specials >> 8
            can_go_right, can_go_down = self._neighbours(where(pieces, _MOVABLE_BYTES))
        size = self.size
        legal = with_right & can_go_right | (with_below & can_go_down) << 8 * size
        return tuple(compress(self._swaps, legal.to_bytes(2 * size, "little")))

    def _neighbours(self, cells: int) -> tuple[int, int]:
        """Of some cells, those with another to their right, and those with another below."""
        return cells & cells >> self._across, cells & cells >> 8

    def _any_color(self, planes: int) -> Area:
        # Adding 0x3F carries into bit 6 of just those bytes that have a colour bit set.
        return (planes + self._color_bits) >> 6 & self.everywhere


@cache
def grid_of(width: int, height: int) -> Grid:
    return Grid(width, height)
