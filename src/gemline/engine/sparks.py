"""How each kind of move begins. From there on, all of them are the same waves."""

from dataclasses import dataclass

from gemline.engine.blasts import Blast, color_blast, fire, fire_pair, shaped_blast
from gemline.engine.board import Board
from gemline.engine.errors import IllegalMove
from gemline.engine.grid import Area, only
from gemline.engine.moves import Move
from gemline.engine.pieces import FIXED, HOLE, LOOSE_GEMS, LOOSE_SPECIALS, MOVABLE, PIECES


@dataclass(slots=True)
class Spark:
    """The board as a first wave finds it, and what the move has set off there."""

    board: Board
    swapped: Area = 0
    blasts: tuple[Blast, ...] = ()
    # Specials whose blasts are given above, and which so must not fire again.
    spent: Area = 0
    # What a breaker reaches. It strips cells and does not hit them.
    breaker: Blast | None = None


def spark_of(board: Board, move: Move, legal: tuple[Move, ...]) -> Spark:
    """For any move but those in `legal`. Raises IllegalMove if it is not allowed or would do nothing."""
    indices = _aim(board, move)
    if len(indices) == 2:
        _check_swap(board, move, legal)
        return swap_spark(board, move)
    return _AIMED[move.power_up](board, *indices) if indices else Spark(board)


def _aim(board: Board, move: Move) -> list[int]:
    for cell in move.cells:
        if cell not in board.grid.index:
            raise IllegalMove(f"{cell} is off the board.")
        if board.pieces[board.grid.index[cell]] == HOLE:
            raise IllegalMove(f"{cell} is a hole.")
    return [board.grid.index[cell] for cell in move.cells]


def _check_swap(board: Board, move: Move, legal: tuple[Move, ...]) -> None:
    first, second = move.cells
    if abs(first.row - second.row) + abs(first.column - second.column) != 1:
        raise IllegalMove(f"{first} and {second} are not neighbours.")
    for cell in move.cells:
        piece = board[cell]
        if not piece.is_movable:
            state = "frozen" if piece.ice else "a stone" if piece.hits else "empty"
            raise IllegalMove(f"{cell} is {state} and cannot be swapped.")
    if not move.power_up and Move((second, first)) not in legal:
        raise IllegalMove(f"{move} makes no line.")
    if board[first] == board[second] and not board[first].is_special:
        raise IllegalMove(f"{first} and {second} are alike, so swapping them would do nothing.")


def swap_spark(board: Board, move: Move) -> Spark:
    """For a swap that is known to be allowed."""
    grid = board.grid
    start, end = move.cells
    first, second = grid.index[start], grid.index[end]
    pieces = bytearray(board.pieces)
    one, other = pieces[second], pieces[first]
    pieces[first], pieces[second] = one, other
    board = Board(grid, bytes(pieces), board.layers)
    swapped = only(first) | only(second)
    if LOOSE_SPECIALS[one] and LOOSE_SPECIALS[other]:
        blasts = tuple(fire_pair(board, first, second))
    elif LOOSE_SPECIALS[one]:
        blasts = (fire(board, first, PIECES[other].color),)
    elif LOOSE_SPECIALS[other]:
        blasts = (fire(board, second, PIECES[one].color),)
    else:
        return Spark(board, swapped)
    return Spark(board, swapped, blasts, swapped)


def _hammer(board: Board, index: int) -> Spark:
    code, cell = board.pieces[index], board.grid.cells[index]
    if not (LOOSE_GEMS[code] or FIXED[code] or board.layers_at(cell)):
        holds = "a dwarf" if MOVABLE[code] else "nothing"
        raise IllegalMove(f"{cell} holds {holds}, so the hammer would do nothing.")
    return Spark(board, blasts=(shaped_blast(board, "hammer", index),))


def _wand(board: Board, index: int) -> Spark:
    color = PIECES[board.pieces[index]].color
    if not color:
        raise IllegalMove(f"{board.grid.cells[index]} has no colour for the wand to take.")
    return Spark(board, blasts=(color_blast(board, "wand", index, color),))


def _breaker(board: Board, index: int) -> Spark:
    reach = shaped_blast(board, "breaker", index)
    if not reach.area & (board.where(FIXED) | board.grid.layered(board.layers)):
        raise IllegalMove(f"There are no layers, ice or stones around {reach.cell} to break.")
    return Spark(board, breaker=reach)


_AIMED = {"hammer": _hammer, "wand": _wand, "breaker": _breaker}
