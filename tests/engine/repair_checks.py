"""What a repair may change, whatever chance decides. Each check raises AssertionError."""

from collections import Counter

from gemline import Board, Level
from gemline.engine.cells import Cell
from gemline.engine.pieces import Piece
from gemline.engine.turns import Shuffle


def check_repair(repair: Shuffle, level: Level) -> None:
    before, after = repair.before, repair.after
    changed = [cell for cell in before.grid.index if before[cell] != after[cell]]
    assert not after.matches(level.squares), "a line stands after a repair"
    if repair.moved:
        assert all(_is_plain(before[cell]) for cell in changed), "a shuffle moved more than loose plain gems"
        old, new = (Counter(str(board[cell]) for cell in changed) for board in (before, after))
        assert old == new, "a shuffle changed the gems"
        assert after.legal_moves(level.squares), "a shuffle left no swap"
    else:
        _check_recoloring(before, after, changed, level)


def check_given_up(board: Board, level: Level) -> None:
    cells = board.grid.index
    assert level.rules == "classic" or not any(
        _is_plain(board[Cell(row, column)]) and other in cells and board[Cell(*other)].is_movable
        for row, column in cells
        for other in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1))
    ), "the board was given up, though a bomb would have given a swap"


def _check_recoloring(before: Board, after: Board, changed: list[Cell], level: Level) -> None:
    in_lines, bombs = before.matches(level.squares), 0
    # Stripes are the last resort against lines that stand, and spare no gem.
    striped = bool(in_lines) and _is_striped(after, level)
    for cell in changed:
        old, new = before[cell], after[cell]
        assert _is_plain(old) or cell in in_lines or striped, f"a repair changed {old} in {cell}"
        assert new.color in (*level.palette, old.color), f"a repair painted {cell} {new.color}"
        if str(new)[1:] != str(old)[1:]:
            assert _is_plain(old) and str(new)[1:] == "*", f"a repair made {new} of {old}"
            bombs += 1
    assert bombs <= (0 if level.rules == "classic" else 1), "a repair made a bomb too many"


def _is_striped(board: Board, level: Level) -> bool:
    """Only the gems that are not loose and plain are asked, because a swap may be planted in the others."""
    return all(
        board[cell].color in ("", level.palette[sum(cell) % 3])
        for cell in board.grid.index
        if board[cell].is_gem and not _is_plain(board[cell])
    )


def _is_plain(piece: Piece) -> bool:
    return piece.kind == "gem" and not piece.ice
