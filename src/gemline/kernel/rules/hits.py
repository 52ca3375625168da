"""Which cells a wave hits: lines, what stands beside them, and the specials that set each other off."""

from gemline.kernel.compiling import compiled, inlined
from gemline.kernel.rules.cells import BESIDE, END, FIRST, NOWHERE, append, clear, column_of, each, row_of
from gemline.kernel.rules.pieces import (
    BOMB,
    CROSS,
    EMPTY,
    FIREFLY,
    GEODE,
    NO_COLOR,
    RAINBOW,
    UNDRAWN,
    Board,
    can_be_hit,
    is_obstacle,
    is_plain,
    is_special,
)
from gemline.kernel.rules.state import Level, Wave

# The shapes of blasts, besides BOMB and CROSS.
_TWO_BOMBS, _TWO_CROSSES, _BOMB_AND_CROSS, _EVERYWHERE = range(20, 24)
_TARGETS_OF_TWO_FIREFLIES = 3


@compiled
def begin_wave(wave: Wave) -> None:
    """A wave that has hit nothing so far. Its lines are left alone."""
    clear(wave.is_hit)
    wave.hits.size = wave.followed = wave.flights = wave.targets.size = wave.needs.size = 0
    wave.first_swapped = wave.second_swapped = NOWHERE
    wave.carried, wave.strips = EMPTY, False


@inlined
def hit(board: Board, wave: Wave, cell: int) -> None:
    if can_be_hit(board.kind[cell]) and not wave.is_hit[cell]:
        wave.is_hit[cell] = True
        append(wave.hits, cell)


@compiled
def hit_lines(board: Board, level: Level, wave: Wave) -> None:
    for cell in each(wave.lines):
        hit(board, wave, cell)
        for step in BESIDE:
            kind = board.kind[cell + step]
            if is_obstacle(kind) and (kind != GEODE or level.geode_colors[cell + step] == board.color[cell]):
                hit(board, wave, cell + step)


@compiled
def hit_color(board: Board, level: Level, wave: Wave, color: int) -> None:
    for cell in each(level.cells):
        if board.color[cell] == color:
            hit(board, wave, cell)


@compiled
def blast(board: Board, level: Level, wave: Wave, shape: int, centre: int) -> None:
    for cell in each(level.cells):
        if _reaches(shape, abs(row_of(cell) - row_of(centre)), abs(column_of(cell) - column_of(centre))):
            hit(board, wave, cell)


@inlined
def _reaches(shape: int, rows: int, columns: int) -> bool:
    """Whether a blast reaches a cell that is so many rows and columns from its centre."""
    if shape == BOMB:
        return max(rows, columns) <= 1
    if shape == CROSS:
        return min(rows, columns) == 0
    if shape == _TWO_BOMBS:
        return max(rows, columns) <= 2
    if shape == _TWO_CROSSES:
        return min(rows, columns) == 0 or rows == columns
    if shape == _BOMB_AND_CROSS:
        return min(rows, columns) <= 1
    return True


@compiled
def follow_hits(board: Board, level: Level, wave: Wave) -> None:
    """Fire each loose special that has been hit, and those that it hits in turn."""
    while wave.followed < wave.hits.size:
        cell = wave.hits.items[wave.followed]
        wave.followed += 1
        if is_special(board.kind[cell]) and not board.ice[cell]:
            _fire(board, level, wave, cell, NO_COLOR)


@compiled
def fire_swapped(board: Board, level: Level, wave: Wave, first: int, second: int) -> None:
    """For two cells whose pieces have just changed places, in a wave that has hit nothing yet."""
    wave.first_swapped, wave.second_swapped = first, second
    for cell in (first, second):
        if is_special(board.kind[cell]):
            hit(board, wave, cell)
    # These fire here, and so not again.
    wave.followed = wave.hits.size
    if wave.hits.size == 2:
        if board.kind[first] <= board.kind[second]:
            _fire_pair(board, level, wave, first, second)
        else:
            _fire_pair(board, level, wave, second, first)
    elif wave.is_hit[first]:
        _fire(board, level, wave, first, board.color[second])
    elif wave.is_hit[second]:
        _fire(board, level, wave, second, board.color[first])


@compiled
def _fire(board: Board, level: Level, wave: Wave, cell: int, swapped_with: int) -> None:
    kind = board.kind[cell]
    if kind == FIREFLY:
        wave.flights += 1
    elif kind == RAINBOW:
        hit_color(board, level, wave, swapped_with or _commonest_color(board))
    else:
        blast(board, level, wave, kind, cell)


@compiled
def _fire_pair(board: Board, level: Level, wave: Wave, lesser: int, greater: int) -> None:
    """The two cells come in the order of their kinds: bomb, cross, firefly, rainbow."""
    one, other, centre = board.kind[lesser], board.kind[greater], wave.second_swapped
    if other == BOMB:
        blast(board, level, wave, _TWO_BOMBS, centre)
    elif other == CROSS:
        blast(board, level, wave, _TWO_CROSSES if one == CROSS else _BOMB_AND_CROSS, centre)
    elif other == FIREFLY and one == FIREFLY:
        wave.flights = _TARGETS_OF_TWO_FIREFLIES
    elif other == FIREFLY:
        wave.flights, wave.carried = 1, one
    elif one == RAINBOW:
        blast(board, level, wave, _EVERYWHERE, centre)
    elif one == FIREFLY:
        color, wave.flights = _commonest_color(board), 1
        for cell in each(level.cells):
            if board.color[cell] == color and is_plain(board, cell):
                hit(board, wave, cell)
                wave.flights += 1
    else:
        hit_color(board, level, wave, board.color[lesser])
        for cell in each(level.cells):
            if cell == lesser or (board.color[cell] == board.color[lesser] and is_plain(board, cell)):
                blast(board, level, wave, one, cell)


@compiled
def _commonest_color(board: Board) -> int:
    commonest, most = NO_COLOR, -1
    for color in range(NO_COLOR + 1, UNDRAWN):
        gems = 0
        for cell in range(FIRST, END):
            gems += board.color[cell] == color
        if gems > most:
            commonest, most = color, gems
    return commonest
