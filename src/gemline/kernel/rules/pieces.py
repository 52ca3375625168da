"""What a cell can hold, and a board of such cells."""

from gemline.kernel.compiling import compiled, inlined
from gemline.kernel.records import Record
from gemline.kernel.rules.cells import END, FIRST, Area, Plane

# The kinds of piece, in an order that makes each trait below a range.
EMPTY, GEM, FUSE, KEY, BOMB, CROSS, FIREFLY, RAINBOW = range(8)
DWARF, BOULDER, STONE, GEODE, SLIME, GATE, HOLE = range(8, 15)
# These two are no pieces, but goals count them like kinds.
ICE, LAYER = 15, 16
KINDS = 17

# Between these two come the six colours, in the order of RYGBVM.
NO_COLOR, UNDRAWN = 0, 7
COLORS = 8


class Board(Record):
    kind: Plane
    # The colour with which a piece stands in lines. A geode has none.
    color: Plane
    # The hits of a stone or a geode, the locks of a gate, or the count of a fuse.
    count: Plane
    # Whether a spawn supplied the piece in this turn.
    fresh: Area
    ice: Plane
    layers: Plane


@inlined
def is_gem(kind: int) -> bool:
    return (kind >= GEM) & (kind <= RAINBOW)


@inlined
def is_special(kind: int) -> bool:
    return (kind >= BOMB) & (kind <= RAINBOW)


@inlined
def is_obstacle(kind: int) -> bool:
    """These wear down at a hit, and a line beside them can be one."""
    return (kind >= BOULDER) & (kind <= SLIME)


@inlined
def can_be_hit(kind: int) -> bool:
    return kind < GATE


@inlined
def is_movable(board: Board, cell: int) -> bool:
    return (board.kind[cell] >= GEM) & (board.kind[cell] <= BOULDER) & (board.ice[cell] == 0)


@inlined
def is_fixed(board: Board, cell: int) -> bool:
    return ((board.kind[cell] >= STONE) & (board.kind[cell] <= GATE)) | (board.ice[cell] > 0)


@inlined
def is_plain(board: Board, cell: int) -> bool:
    """A loose plain gem."""
    return (board.kind[cell] == GEM) & (board.ice[cell] == 0)


@inlined
def holds(board: Board, cell: int, kind: int) -> bool:
    if kind == LAYER:
        return board.layers[cell] > 0
    return board.ice[cell] > 0 if kind == ICE else board.kind[cell] == kind


@compiled
def amount(board: Board, kind: int) -> int:
    """How much of a kind a goal counts: every layer, or else every cell that holds it."""
    total = 0
    if kind == LAYER:
        for cell in range(FIRST, END):
            total += board.layers[cell]
    else:
        for cell in range(FIRST, END):
            total += holds(board, cell, kind)
    return total


@inlined
def put(board: Board, cell: int, kind: int, color: int, count: int) -> None:
    board.kind[cell], board.color[cell], board.count[cell], board.fresh[cell] = kind, color, count, False


@inlined
def remove(board: Board, cell: int) -> None:
    put(board, cell, EMPTY, NO_COLOR, 0)


@inlined
def bring(board: Board, cell: int, source: Board, source_cell: int) -> None:
    """Give a cell the piece of another, of this board or of a copy."""
    board.kind[cell], board.color[cell] = source.kind[source_cell], source.color[source_cell]
    board.count[cell], board.fresh[cell] = source.count[source_cell], source.fresh[source_cell]


@inlined
def exchange(board: Board, one: int, other: int) -> None:
    kind, color, count, fresh = board.kind[one], board.color[one], board.count[one], board.fresh[one]
    bring(board, one, board, other)
    board.kind[other], board.color[other], board.count[other], board.fresh[other] = kind, color, count, fresh


@compiled
def look_alike(one: Board, other: Board) -> bool:
    """Whether two boards have the same kind and colour in every cell."""
    differ = False
    for cell in range(FIRST, END):
        differ |= (one.kind[cell] != other.kind[cell]) | (one.color[cell] != other.color[cell])
    return not differ
