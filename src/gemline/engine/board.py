"""A position, and its board text."""

from collections.abc import Sequence

from gemline.engine.cells import Cell
from gemline.engine.errors import LevelError, quoted
from gemline.engine.grid import Area, Grid, grid_of, only, where
from gemline.engine.moves import Move
from gemline.engine.pieces import CODES, HOLE, PIECES, Piece

SMALLEST, LARGEST = 3, 12

# Every token of board text, with its piece's code and its number of layers.
TOKENS = {
    token + str(depth or ""): (code, depth)
    for token, code in CODES.items()
    for depth in range(1 if code == HOLE else 4)
}


class Board:
    """Pieces and tile layers. A board never changes: a game moves on to a new one."""

    __slots__ = ("grid", "layers", "pieces")

    def __init__(self, grid: Grid, pieces: bytes, layers: int = 0) -> None:
        self.grid = grid
        self.pieces = pieces
        self.layers = layers

    @classmethod
    def parse(cls, text: str) -> "Board":
        """Read board text: any position, with lines standing or not."""
        return cls.from_rows([line.split() for line in text.splitlines() if line.strip()])

    @classmethod
    def from_rows(cls, rows: Sequence[Sequence[str]]) -> "Board":
        grid = _grid_for(rows)
        pieces = bytearray([HOLE]) * grid.size
        layers = 0
        for cell in sorted(grid.index):
            token = rows[cell.row][cell.column]
            if token.upper() not in TOKENS:
                raise LevelError(f"Cell {cell} holds {quoted(token)}, which is not a piece.", [cell])
            index = grid.index[cell]
            pieces[index], depth = TOKENS[token.upper()]
            layers += depth * only(index)
        return cls(grid, bytes(pieces), layers)

    @property
    def width(self) -> int:
        return self.grid.width

    @property
    def height(self) -> int:
        return self.grid.height

    def __getitem__(self, cell: Cell | str) -> Piece:
        return PIECES[self.pieces[self._index(cell)]]

    def layers_at(self, cell: Cell | str) -> int:
        return self.grid.depths(self.layers)[self._index(cell)]

    def layers_left(self) -> int:
        return sum(self.grid.depths(self.layers))

    def matches(self) -> frozenset[Cell]:
        """The cells that stand in a line."""
        return self.grid.cells_in(self.grid.lines(self.pieces))

    def legal_moves(self) -> tuple[Move, ...]:
        """Each legal swap once, the upper or left cell first."""
        return self.grid.swaps(self.pieces)

    def where(self, kind: bytes) -> Area:
        return where(self.pieces, kind)

    def holding(self, pieces: bytes | bytearray) -> "Board":
        """The same cells and layers with other pieces."""
        return Board(self.grid, bytes(pieces), self.layers)

    def rows(self) -> list[list[str]]:
        """Each cell's whole token, row by row."""
        depths = self.grid.depths(self.layers)
        tokens = [f"{PIECES[code]}{depth or ''}" for code, depth in zip(self.pieces, depths, strict=True)]
        return [tokens[row :: self.grid.stride] for row in range(self.height)]

    def _index(self, cell: Cell | str) -> int:
        return self.grid.index[Cell.parse(cell) if isinstance(cell, str) else cell]

    def __str__(self) -> str:
        rows = self.rows()
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        return "\n".join(" ".join(map(str.ljust, row, widths)).rstrip() for row in rows)

    def __repr__(self) -> str:
        return f"Board.parse({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Board):
            return NotImplemented
        return (self.grid, self.pieces, self.layers) == (other.grid, other.pieces, other.layers)

    def __hash__(self) -> int:
        return hash((self.pieces, self.layers))


def _grid_for(rows: Sequence[Sequence[str]]) -> Grid:
    allowed = f"it must have {SMALLEST} to {LARGEST}"
    if not SMALLEST <= len(rows) <= LARGEST:
        raise LevelError(f"The board has {_counted(len(rows), 'row')}; {allowed}.")
    # The odd row out is the ragged one, even when it is the first.
    widths = [len(row) for row in rows]
    width = max(widths, key=widths.count)
    for number, row in enumerate(rows, 1):
        if len(row) != width:
            raise LevelError(f"Row {number} has {_counted(len(row), 'cell')}, where the others have {width}.")
    if not SMALLEST <= width <= LARGEST:
        raise LevelError(f"The board has {_counted(width, 'column')}; {allowed}.")
    return grid_of(width, len(rows))


def _counted(number: int, thing: str) -> str:
    return f"{number} {thing}{'' if number == 1 else 's'}"
